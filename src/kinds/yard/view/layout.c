/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/layout.h"

#include "base/number.h"
#include "kinds/yard/format.h"

enum {
    WEST_LABEL_WIDTH = 5, /* "0W───", with room for the word "goal" beneath */
    EAST_LABEL_WIDTH = 3,
    LABELS_WIDTH = WEST_LABEL_WIDTH + EAST_LABEL_WIDTH,
    SMALL_CAR_WIDTH = 3,
    LARGE_CAR_WIDTH = 6,
    FULL_LIST_WIDTH = 12,
    SHORT_LIST_WIDTH = 8,
};

static const Color car_colors[YARD_CARS_MAX] = {
    MAKE_COLOR(210, BASIC_RED),  MAKE_COLOR(221, BASIC_YELLOW),  MAKE_COLOR(114, BASIC_GREEN),
    MAKE_COLOR(75, BASIC_CYAN),  MAKE_COLOR(183, BASIC_MAGENTA), MAKE_COLOR(215, BASIC_WHITE),
    MAKE_COLOR(80, BASIC_RED),   MAKE_COLOR(218, BASIC_YELLOW),  MAKE_COLOR(149, BASIC_GREEN),
    MAKE_COLOR(147, BASIC_CYAN), MAKE_COLOR(180, BASIC_MAGENTA), MAKE_COLOR(250, BASIC_WHITE)};

static RailRoom room_for(Rect rect, const Yard *yard, bool large)
{
    const int cars = position_cars(yard->goal).length;
    const int width = large ? LARGE_CAR_WIDTH : SMALL_CAR_WIDTH;
    return (RailRoom){.rect = rect,
                      .rows_above = large,
                      .rows_below = 1 + large,
                      .least_width = LABELS_WIDTH + cars * width,
                      .most_width = LABELS_WIDTH + max_int(2 * cars, 12) * width};
}

static YardLayout with_slots(YardLayout layout)
{
    const int cars = position_cars(layout.yard->goal).length;
    layout.car_width = layout.large ? LARGE_CAR_WIDTH : SMALL_CAR_WIDTH;
    layout.first_x = layout.plan.west + WEST_LABEL_WIDTH;
    layout.slots = (layout.plan.east + 1 - EAST_LABEL_WIDTH - layout.first_x) / layout.car_width;
    layout.home_slot = max_int(0, layout.slots - cars) / 2;
    return layout;
}

static bool lay_out_with_lists(YardLayout *layout, RailRoom room, End end)
{
    for (layout->list_width = FULL_LIST_WIDTH;; layout->list_width = SHORT_LIST_WIDTH) {
        rails_plan_one(&layout->plan, layout->yard, room, end, layout->list_width);
        const bool fits =
            2 * (layout->plan.margin + layout->list_width) + room.least_width <= room.rect.width;
        if (fits || layout->list_width == SHORT_LIST_WIDTH)
            return fits && layout->plan.height <= room.rect.height;
    }
}

/* Rails matter more than large cars. */
YardLayout yard_layout_lay_out(Rect rect, const Yard *yard, const YardFrame *yard_frame)
{
    YardLayout layout = {.yard = yard, .all_rails = true};
    for (int large = 1; large >= 0; large--) {
        layout.large = large;
        if (rails_plan_all(&layout.plan, yard, room_for(rect, yard, layout.large)))
            return with_slots(layout);
    }
    layout.all_rails = false;
    const End end = yard_frame->has_move ? yard_frame->shunt.from : YARD_ENDS_MAX;
    for (int large = 1; large >= 0; large--) {
        layout.large = large;
        if (lay_out_with_lists(&layout, room_for(rect, yard, layout.large), end))
            break;
    }
    return with_slots(layout);
}

YardLayout yard_layout_lay_out_bare(Rect rect, const Yard *yard, bool with_goals)
{
    YardLayout layout = {.yard = yard, .all_rails = true};
    const int rows = 1 + with_goals;
    for (int line = 0; line < yard->lines; line++)
        layout.plan.track_y[line] = rect.y + line * rows;
    layout.plan.west = rect.x;
    layout.plan.east = rect.x + min_int(rect.width, room_for(rect, yard, false).most_width) - 1;
    layout.plan.height = yard->lines * rows;
    layout = with_slots(layout);
    layout.home_slot = 0;
    return layout;
}

Rect yard_layout_slot(const YardLayout *layout, int line, int slot)
{
    return (Rect){layout->first_x + slot * layout->car_width,
                  layout->plan.track_y[line] - layout->large, layout->car_width,
                  layout->large ? 3 : 1};
}

int yard_layout_first_slot(const YardLayout *layout, const YardFrame *yard_frame, int line)
{
    const bool arriving =
        yard_frame->has_move && !yard_frame->moving && yard_frame->shunt.to == west_end(line);
    return arriving ? max_int(layout->home_slot, yard_frame->shunt.cars) : layout->home_slot;
}

static void draw_small_car(Canvas *canvas, Point at, char letter, Color color, CarStyle car_style)
{
    static const wchar_t *const rich_sides[] = {L"▐▌", L"◀▌", L"▐▶", L"()"};
    static const wchar_t *const plain_sides[] = {L"[]", L"<]", L"[>", L"()"};
    const bool rich = canvas_is_rich(canvas);
    const wchar_t *sides = (rich ? rich_sides : plain_sides)[car_style];
    const bool ghost = car_style == CAR_STYLE_GHOST;
    const Style body = {COLOR_ON_LIGHT, color, true, car_style != CAR_STYLE_STANDING};
    for (int i = 0; i < 2; i++) {
        const bool arrow = car_style == (i ? CAR_STYLE_EASTBOUND : CAR_STYLE_WESTBOUND);
        canvas_put(canvas, at.x + 2 * i, at.y, sides[i],
                   ghost || (arrow && rich) ? BOLD(COLOR_ACCENT)
                   : rich                   ? INK(color)
                                            : body);
    }
    canvas_put(canvas, at.x + 1, at.y, letter, ghost ? BOLD(COLOR_ACCENT) : body);
}

static void draw_large_car(Canvas *canvas, Point at, char letter, Color color, CarStyle car_style)
{
    const char *west = car_style == CAR_STYLE_WESTBOUND ? "◀" : " ";
    const char *east = car_style == CAR_STYLE_EASTBOUND ? "▶" : " ";
    if (car_style == CAR_STYLE_GHOST || !canvas_is_rich(canvas)) {
        const bool ghost = car_style == CAR_STYLE_GHOST;
        const Style style = ghost ? INK(COLOR_ACCENT) : (Style){COLOR_ON_LIGHT, color, true, false};
        canvas_text(canvas, at.x, at.y - 1, style, ghost ? "╭───╮" : "┌───┐");
        canvas_printf(canvas, at.x, at.y, style, ghost && canvas->ascii ? "(%s%c%s)" : "│%s%c%s│",
                      west, letter, east);
        canvas_text(canvas, at.x, at.y + 1, style, ghost ? "╰───╯" : "└o─o┘");
        return;
    }
    canvas_text(canvas, at.x, at.y - 1, INK(color), "▄▄▄▄▄");
    canvas_printf(canvas, at.x, at.y, (Style){COLOR_ON_LIGHT, color, true, false}, "%s %c %s", west,
                  letter, east);
    canvas_text(canvas, at.x, at.y + 1, INK(color), "▀▀▀▀▀");
    canvas_pixel(canvas, at.x + 1, 2 * (at.y + 1) + 1, COLOR_DIM);
    canvas_pixel(canvas, at.x + 3, 2 * (at.y + 1) + 1, COLOR_DIM);
}

void yard_layout_draw_car(Canvas *canvas, const YardLayout *layout, Point at, Car car,
                          CarStyle car_style)
{
    (layout->large ? draw_large_car : draw_small_car)(canvas, at, layout->yard->letters[car],
                                                      car_colors[car - 1], car_style);
}

static Point slot_point(const YardLayout *layout, int line, int slot)
{
    return (Point){yard_layout_slot(layout, line, slot).x, layout->plan.track_y[line]};
}

static void draw_end_label(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame,
                           End end)
{
    const int x = end_is_east(end) ? layout->plan.east - 1 : layout->plan.west;
    const bool selected =
        yard_frame->has_move && (yard_frame->shunt.from == end || yard_frame->shunt.to == end);
    const Style style = selected                             ? BADGE(COLOR_ACCENT)
                        : yard_neighbours(layout->yard, end) ? BOLD(COLOR_PLAIN)
                                                             : DIM;
    canvas_text(canvas, x, layout->plan.track_y[end_line(end)], style, yard_name_end(end).text);
}

static void draw_track(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame,
                       int line)
{
    const RailPlan *plan = &layout->plan;
    const int y = plan->track_y[line];
    const bool fixed = yard_frame->reasons && has_bit(yard_frame->reasons->fixed_order, line);
    canvas_fill(canvas, (Rect){plan->west, y, plan->east - plan->west + 1, 1}, L'═',
                INK(fixed ? COLOR_BAD : COLOR_FRAME));
    /* The route is lit all the way from train to train. */
    const End ends[] = {yard_frame->shunt.from, yard_frame->shunt.to};
    for (int i = 0; i < 2 && yard_frame->has_move; i++) {
        const int home =
            yard_layout_slot(layout, line, yard_layout_first_slot(layout, yard_frame, line)).x;
        const Rect lit = end_is_east(ends[i]) ? (Rect){home, y, plan->east - home, 1}
                                              : (Rect){plan->west, y, home - plan->west, 1};
        if (end_line(ends[i]) == line)
            canvas_fill(canvas, lit, L'━', BOLD(COLOR_ACCENT));
    }
    draw_end_label(canvas, layout, yard_frame, west_end(line));
    draw_end_label(canvas, layout, yard_frame, other_end(west_end(line)));
}

/* Two rows, each for two of the other lines. */
static void draw_list(Canvas *canvas, const YardLayout *layout, End end)
{
    const unsigned neighbours = yard_neighbours(layout->yard, end);
    Text rows[2] = {{0}};
    for (int line = 0, listed = 0; line < layout->yard->lines; line++) {
        const bool west = has_bit(neighbours, west_end(line));
        const bool east = has_bit(neighbours, other_end(west_end(line)));
        if (!west && !east)
            continue;
        Text *row = &rows[listed++ / 2];
        text_printf(row, "%s%d%s", row->length ? " " : "", line, west ? "W" : "");
        if (west && east && layout->list_width == FULL_LIST_WIDTH)
            text_printf(row, " %d", line);
        text_add(row, east ? "E" : "");
    }
    for (int i = 0; i < 2; i++) {
        const int y = layout->plan.track_y[end_line(end)] + i;
        if (end_is_east(end))
            canvas_text(canvas, layout->plan.east + layout->plan.margin + 2, y, DIM,
                        text_string(&rows[i]));
        else
            canvas_text_right(canvas, layout->plan.west - layout->plan.margin - 1, y, DIM,
                              text_string(&rows[i]));
        text_free(&rows[i]);
    }
}

static bool needs_coupling(const YardReasons *reasons, Train pair)
{
    for (int i = 0; reasons && i < reasons->coupling_count; i++)
        if (reasons->couplings[i].cars == pair.cars)
            return true;
    return false;
}

static void draw_goal(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame,
                      int line, Train train)
{
    const Train goal = parking_unpack(layout->yard->goal).from[west_end(line)];
    const int y = layout->plan.track_y[line] + 1 + layout->large;
    const int home = yard_layout_slot(layout, line, layout->home_slot).x;
    const int letter_at = (layout->car_width - 1) / 2;
    canvas_text_right(canvas, home - 1, y, DIM, "goal");
    if (goal.length == 0)
        canvas_text(canvas, home + 1, y, DIM, "empty");
    for (int i = 0; i < goal.length; i++) {
        const int x = home + i * layout->car_width + letter_at;
        const bool placed = i < train.length && train_car(train, i) == train_car(goal, i);
        canvas_put(canvas, x, y, layout->yard->letters[train_car(goal, i)],
                   BOLD(placed ? COLOR_GOOD : COLOR_PLAIN));
        if (placed)
            canvas_put(canvas, x + 1, y, L'✓', INK(COLOR_GOOD));
        if (i + 1 < goal.length &&
            needs_coupling(yard_frame->reasons, train_head(train_tail(goal, i), 2)))
            canvas_fill(canvas, (Rect){x + 1, y, layout->car_width - 1, 1}, L'━', INK(COLOR_WARN));
    }
}

static void draw_train(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame,
                       int line, Train train)
{
    const Shunt shunt = yard_frame->shunt;
    const int first = yard_layout_first_slot(layout, yard_frame, line);
    for (int i = 0; i < train.length; i++) {
        CarStyle car_style = CAR_STYLE_STANDING;
        if (yard_frame->has_move && end_line(shunt.from) == line &&
            (end_is_east(shunt.from) ? train.length - 1 - i : i) < shunt.cars)
            car_style = end_is_east(shunt.from) ? CAR_STYLE_EASTBOUND : CAR_STYLE_WESTBOUND;
        const Point at = slot_point(layout, line, first + i);
        const Car car = train_car(train, i);
        yard_layout_draw_car(canvas, layout, at, car, car_style);
        if (yard_frame->reasons && census_count(yard_frame->reasons->stranded[line], car))
            canvas_printf(canvas, at.x + (layout->car_width - 3) / 2, at.y, BADGE(COLOR_BAD),
                          "!%c!", layout->yard->letters[car]);
    }
}

/* The first car to leave is the first to arrive, so it ends up next to the train that is there. */
static void draw_arrivals(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame,
                          const Parking *parking)
{
    const Shunt shunt = yard_frame->shunt;
    const int line = end_line(shunt.to);
    const int first = yard_layout_first_slot(layout, yard_frame, line);
    for (int i = 0; i < shunt.cars; i++) {
        const int slot =
            end_is_east(shunt.to) ? first + parking->from[shunt.to].length + i : first - 1 - i;
        yard_layout_draw_car(canvas, layout, slot_point(layout, line, slot),
                             train_car(parking->from[shunt.from], i), CAR_STYLE_GHOST);
    }
}

void yard_layout_draw(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame)
{
    const Yard *yard = layout->yard;
    const Shunt shunt = yard_frame->shunt;
    const Parking parking = parking_unpack(yard_frame->position);
    rails_draw(canvas, &layout->plan,
               yard_frame->has_move ? yard_find_link(yard, shunt.from, shunt.to) : -1,
               yard_frame->reasons ? yard_frame->reasons->reversing : 0);
    for (int line = 0; line < yard->lines; line++) {
        const bool changing =
            yard_frame->moving && (line == end_line(shunt.from) || line == end_line(shunt.to));
        draw_track(canvas, layout, yard_frame, line);
        if (layout->plan.height > yard->lines)
            draw_goal(canvas, layout, yard_frame, line,
                      changing ? (Train){0} : parking_train(&parking, line));
        if (!changing)
            draw_train(canvas, layout, yard_frame, line, parking_train(&parking, line));
    }
    for (End end = 0; end < 2 * yard->lines && !layout->all_rails; end++)
        draw_list(canvas, layout, end);
    if (yard_frame->moving)
        yard_layout_draw_run(canvas, layout, yard_frame);
    else if (yard_frame->has_move)
        draw_arrivals(canvas, layout, yard_frame, &parking);
}
