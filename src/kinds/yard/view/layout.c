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

static Depot with_slots(Depot depot)
{
    const int cars = position_cars(depot.yard->goal).length;
    depot.car_width = depot.large ? LARGE_CAR_WIDTH : SMALL_CAR_WIDTH;
    depot.first_x = depot.plan.west + WEST_LABEL_WIDTH;
    depot.slots = (depot.plan.east + 1 - EAST_LABEL_WIDTH - depot.first_x) / depot.car_width;
    depot.home_slot = max_int(0, depot.slots - cars) / 2;
    return depot;
}

static bool lay_out_with_lists(Depot *depot, RailRoom room, End end)
{
    for (depot->list_width = FULL_LIST_WIDTH;; depot->list_width = SHORT_LIST_WIDTH) {
        rails_plan_one(&depot->plan, depot->yard, room, end, depot->list_width);
        const bool fits =
            2 * (depot->plan.margin + depot->list_width) + room.least_width <= room.rect.width;
        if (fits || depot->list_width == SHORT_LIST_WIDTH)
            return fits && depot->plan.height <= room.rect.height;
    }
}

/* Rails matter more than large cars. */
Depot depot_lay_out(Rect rect, const Yard *yard, const Traffic *traffic)
{
    Depot depot = {.yard = yard, .all_rails = true};
    for (int large = 1; large >= 0; large--) {
        depot.large = large;
        if (rails_plan_all(&depot.plan, yard, room_for(rect, yard, depot.large)))
            return with_slots(depot);
    }
    depot.all_rails = false;
    const End end = traffic->has_move ? traffic->shunt.from : YARD_ENDS_MAX;
    for (int large = 1; large >= 0; large--) {
        depot.large = large;
        if (lay_out_with_lists(&depot, room_for(rect, yard, depot.large), end))
            break;
    }
    return with_slots(depot);
}

Depot depot_lay_out_bare(Rect rect, const Yard *yard, bool with_goals)
{
    Depot depot = {.yard = yard, .all_rails = true};
    const int rows = 1 + with_goals;
    for (int line = 0; line < yard->lines; line++)
        depot.plan.track_y[line] = rect.y + line * rows;
    depot.plan.west = rect.x;
    depot.plan.east = rect.x + min_int(rect.width, room_for(rect, yard, false).most_width) - 1;
    depot.plan.height = yard->lines * rows;
    depot = with_slots(depot);
    depot.home_slot = 0;
    return depot;
}

Rect depot_slot(const Depot *depot, int line, int slot)
{
    return (Rect){depot->first_x + slot * depot->car_width,
                  depot->plan.track_y[line] - depot->large, depot->car_width, depot->large ? 3 : 1};
}

int depot_first_slot(const Depot *depot, const Traffic *traffic, int line)
{
    const bool arriving =
        traffic->has_move && !traffic->moving && traffic->shunt.to == west_end(line);
    return arriving ? max_int(depot->home_slot, traffic->shunt.cars) : depot->home_slot;
}

static void draw_small_car(Canvas *canvas, Point at, char letter, Color color, Livery livery)
{
    static const wchar_t *const rich_sides[] = {L"▐▌", L"◀▌", L"▐▶", L"()"};
    static const wchar_t *const plain_sides[] = {L"[]", L"<]", L"[>", L"()"};
    const bool rich = canvas_is_rich(canvas);
    const wchar_t *sides = (rich ? rich_sides : plain_sides)[livery];
    const bool ghost = livery == LIVERY_GHOST;
    const Style body = {COLOR_ON_LIGHT, color, true, livery != LIVERY_STANDING};
    for (int i = 0; i < 2; i++) {
        const bool arrow = livery == (i ? LIVERY_EASTBOUND : LIVERY_WESTBOUND);
        canvas_put(canvas, at.x + 2 * i, at.y, sides[i],
                   ghost || (arrow && rich) ? BOLD(COLOR_ACCENT)
                   : rich                   ? INK(color)
                                            : body);
    }
    canvas_put(canvas, at.x + 1, at.y, letter, ghost ? BOLD(COLOR_ACCENT) : body);
}

static void draw_large_car(Canvas *canvas, Point at, char letter, Color color, Livery livery)
{
    const char *west = livery == LIVERY_WESTBOUND ? "◀" : " ";
    const char *east = livery == LIVERY_EASTBOUND ? "▶" : " ";
    if (livery == LIVERY_GHOST || !canvas_is_rich(canvas)) {
        const bool ghost = livery == LIVERY_GHOST;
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

void depot_draw_car(Canvas *canvas, const Depot *depot, Point at, Car car, Livery livery)
{
    (depot->large ? draw_large_car : draw_small_car)(canvas, at, depot->yard->letters[car],
                                                     (Color)(COLOR_CAR + car - 1), livery);
}

static Point slot_point(const Depot *depot, int line, int slot)
{
    return (Point){depot_slot(depot, line, slot).x, depot->plan.track_y[line]};
}

static void draw_end_label(Canvas *canvas, const Depot *depot, const Traffic *traffic, End end)
{
    const int x = end_is_east(end) ? depot->plan.east - 1 : depot->plan.west;
    const bool selected =
        traffic->has_move && (traffic->shunt.from == end || traffic->shunt.to == end);
    const Style style = selected                            ? BADGE(COLOR_ACCENT)
                        : yard_neighbours(depot->yard, end) ? BOLD(COLOR_PLAIN)
                                                            : DIM;
    canvas_text(canvas, x, depot->plan.track_y[end_line(end)], style, yard_name_end(end).text);
}

static void draw_track(Canvas *canvas, const Depot *depot, const Traffic *traffic, int line)
{
    const RailPlan *plan = &depot->plan;
    const int y = plan->track_y[line];
    const bool fixed = traffic->reasons && has_bit(traffic->reasons->fixed_order, line);
    canvas_fill(canvas, (Rect){plan->west, y, plan->east - plan->west + 1, 1}, L'═',
                INK(fixed ? COLOR_BAD : COLOR_RAIL));
    /* The route is lit all the way from train to train. */
    const End ends[] = {traffic->shunt.from, traffic->shunt.to};
    for (int i = 0; i < 2 && traffic->has_move; i++) {
        const int home = depot_slot(depot, line, depot_first_slot(depot, traffic, line)).x;
        const Rect lit = end_is_east(ends[i]) ? (Rect){home, y, plan->east - home, 1}
                                              : (Rect){plan->west, y, home - plan->west, 1};
        if (end_line(ends[i]) == line)
            canvas_fill(canvas, lit, L'━', BOLD(COLOR_ACCENT));
    }
    draw_end_label(canvas, depot, traffic, west_end(line));
    draw_end_label(canvas, depot, traffic, other_end(west_end(line)));
}

/* Two rows, each for two of the other lines. */
static void draw_list(Canvas *canvas, const Depot *depot, End end)
{
    const unsigned neighbours = yard_neighbours(depot->yard, end);
    Text rows[2] = {{0}};
    for (int line = 0, listed = 0; line < depot->yard->lines; line++) {
        const bool west = has_bit(neighbours, west_end(line));
        const bool east = has_bit(neighbours, other_end(west_end(line)));
        if (!west && !east)
            continue;
        Text *row = &rows[listed++ / 2];
        text_printf(row, "%s%d%s", row->length ? " " : "", line, west ? "W" : "");
        if (west && east && depot->list_width == FULL_LIST_WIDTH)
            text_printf(row, " %d", line);
        text_add(row, east ? "E" : "");
    }
    for (int i = 0; i < 2; i++) {
        const int y = depot->plan.track_y[end_line(end)] + i;
        if (end_is_east(end))
            canvas_text(canvas, depot->plan.east + depot->plan.margin + 2, y, DIM,
                        text_string(&rows[i]));
        else
            canvas_text_right(canvas, depot->plan.west - depot->plan.margin - 1, y, DIM,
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

static void draw_goal(Canvas *canvas, const Depot *depot, const Traffic *traffic, int line,
                      Train train)
{
    const Train goal = parking_unpack(depot->yard->goal).from[west_end(line)];
    const int y = depot->plan.track_y[line] + 1 + depot->large;
    const int home = depot_slot(depot, line, depot->home_slot).x;
    const int letter_at = (depot->car_width - 1) / 2;
    canvas_text_right(canvas, home - 1, y, DIM, "goal");
    if (goal.length == 0)
        canvas_text(canvas, home + 1, y, DIM, "empty");
    for (int i = 0; i < goal.length; i++) {
        const int x = home + i * depot->car_width + letter_at;
        const bool placed = i < train.length && train_car(train, i) == train_car(goal, i);
        canvas_put(canvas, x, y, depot->yard->letters[train_car(goal, i)],
                   BOLD(placed ? COLOR_GOOD : COLOR_PLAIN));
        if (placed)
            canvas_put(canvas, x + 1, y, L'✓', INK(COLOR_GOOD));
        if (i + 1 < goal.length &&
            needs_coupling(traffic->reasons, train_head(train_tail(goal, i), 2)))
            canvas_fill(canvas, (Rect){x + 1, y, depot->car_width - 1, 1}, L'━', INK(COLOR_WARN));
    }
}

static void draw_train(Canvas *canvas, const Depot *depot, const Traffic *traffic, int line,
                       Train train)
{
    const Shunt shunt = traffic->shunt;
    const int first = depot_first_slot(depot, traffic, line);
    for (int i = 0; i < train.length; i++) {
        Livery livery = LIVERY_STANDING;
        if (traffic->has_move && end_line(shunt.from) == line &&
            (end_is_east(shunt.from) ? train.length - 1 - i : i) < shunt.cars)
            livery = end_is_east(shunt.from) ? LIVERY_EASTBOUND : LIVERY_WESTBOUND;
        const Point at = slot_point(depot, line, first + i);
        const Car car = train_car(train, i);
        depot_draw_car(canvas, depot, at, car, livery);
        if (traffic->reasons && census_count(traffic->reasons->stranded[line], car))
            canvas_printf(canvas, at.x + (depot->car_width - 3) / 2, at.y, BADGE(COLOR_BAD), "!%c!",
                          depot->yard->letters[car]);
    }
}

/* The first car to leave is the first to arrive, so it ends up next to the train that is there. */
static void draw_arrivals(Canvas *canvas, const Depot *depot, const Traffic *traffic,
                          const Parking *parking)
{
    const Shunt shunt = traffic->shunt;
    const int line = end_line(shunt.to);
    const int first = depot_first_slot(depot, traffic, line);
    for (int i = 0; i < shunt.cars; i++) {
        const int slot =
            end_is_east(shunt.to) ? first + parking->from[shunt.to].length + i : first - 1 - i;
        depot_draw_car(canvas, depot, slot_point(depot, line, slot),
                       train_car(parking->from[shunt.from], i), LIVERY_GHOST);
    }
}

void depot_draw(Canvas *canvas, const Depot *depot, const Traffic *traffic)
{
    const Yard *yard = depot->yard;
    const Shunt shunt = traffic->shunt;
    const Parking parking = parking_unpack(traffic->position);
    rails_draw(canvas, &depot->plan,
               traffic->has_move ? yard_find_link(yard, shunt.from, shunt.to) : -1,
               traffic->reasons ? traffic->reasons->reversing : 0);
    for (int line = 0; line < yard->lines; line++) {
        const bool changing =
            traffic->moving && (line == end_line(shunt.from) || line == end_line(shunt.to));
        draw_track(canvas, depot, traffic, line);
        if (depot->plan.height > yard->lines)
            draw_goal(canvas, depot, traffic, line,
                      changing ? (Train){0} : parking_train(&parking, line));
        if (!changing)
            draw_train(canvas, depot, traffic, line, parking_train(&parking, line));
    }
    for (End end = 0; end < 2 * yard->lines && !depot->all_rails; end++)
        draw_list(canvas, depot, end);
    if (traffic->moving)
        depot_draw_run(canvas, depot, traffic);
    else if (traffic->has_move)
        draw_arrivals(canvas, depot, traffic, &parking);
}
