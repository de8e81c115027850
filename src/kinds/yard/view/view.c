/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/view.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/view/aim.h"
#include "kinds/yard/view/layout.h"

enum { PANEL_ROWS_MIN = 5, PICTURE_ROWS_MIN = 14, MOVE_WIDTH = 11, GRID_PITCH = 26 };

static const char result_lead[] = "gives ";

static YardFrame resting_frame(const ViewFrame *frame)
{
    YardFrame yard_frame = {.position = frame->position, .reasons = frame->explanation->reasons};
    yard_frame.has_move = !yard_is_goal(frame->puzzle, yard_frame.position) && !frame->playing &&
                          !yard_frame.reasons && frame->move_count > 0;
    yard_frame.shunt = shunt_unpack(frame->aim);
    return yard_frame;
}

static void draw_selection(Canvas *canvas, Point at, const ViewFrame *frame,
                           const YardFrame *yard_frame)
{
    const Yard *yard = yard_of(frame->puzzle);
    const Shunt shunt = yard_frame->shunt;
    const YardInput *input = frame->state;
    if (input->entry.text[0]) {
        const int x = canvas_text(canvas, at.x, at.y, BOLD(COLOR_ACCENT), "Move: ");
        canvas->caret =
            (Point){canvas_text(canvas, x, at.y, BOLD(COLOR_PLAIN), input->entry.text), at.y};
        canvas_text(canvas, x + MOVE_WIDTH, at.y, DIM, "end, cars, end, as in 1e30w");
        return;
    }
    if (!yard_frame->has_move)
        return;
    const Train outward =
        train_head(parking_unpack(yard_frame->position).from[shunt.from], shunt.cars);
    const Train leaving = end_is_east(shunt.from) ? train_reversed(outward) : outward;
    const Train arriving = end_is_east(shunt.to) ? outward : train_reversed(outward);
    canvas_text(canvas, at.x, at.y, BOLD(COLOR_ACCENT), yard_name_move(shunt_pack(shunt)).text);
    const char *gap = shunt.cars > 6 ? "" : " ";
    const char *ending = shunt.cars == 1 ? "s" : "";
    int x = canvas_printf(canvas, at.x + MOVE_WIDTH - 1, at.y, PLAIN,
                          "%s leave%s by %s and arrive%s at %s",
                          yard_name_train(yard, leaving, gap).text, ending,
                          yard_name_end(shunt.from).text, ending, yard_name_end(shunt.to).text);
    if (shunt.cars > 1)
        canvas_printf(canvas, x, at.y, PLAIN, " as %s", yard_name_train(yard, arriving, gap).text);
}

static void draw_trains(Canvas *canvas, Point at, const Yard *yard, Position position)
{
    const Lettering trains = yard_lettering(yard, position);
    at.x = canvas_text(canvas, at.x, at.y, DIM, result_lead);
    for (int line = 0; line < yard->lines; line++)
        at.x = canvas_printf(canvas, at.x, at.y, DIM, "%s  ",
                             trains.line[line][0] ? trains.line[line] : "-");
}

/* In as few columns as will do. The yard after each move is shown if it fits beside it. */
static void draw_evaluation(Canvas *canvas, Rect rect, const ViewFrame *frame,
                            const YardFrame *yard_frame)
{
    const Evaluation *moves = frame->moves;
    const int count = frame->move_count;
    const Yard *yard = yard_of(frame->puzzle);
    const int across = clamp_int((count + rect.height - 1) / max_int(1, rect.height), 1,
                                 (rect.width + 3) / GRID_PITCH);
    const int pitch = (rect.width + 3) / across;
    const bool with_yards = pitch > GRID_PITCH + (int)strlen(result_lead) +
                                        position_cars(yard->goal).length + 3 * yard->lines;
    const int skip = view_scroll(canvas, frame->scroll, (count + across - 1) / across, rect.height);
    for (int i = skip * across; i < count && i / across - skip < rect.height; i++) {
        const Point at = {rect.x + i % across * pitch, rect.y + i / across - skip};
        const Label name = yard_name_move(moves[i].step.move);
        const bool selected =
            yard_frame->has_move && moves[i].step.move == shunt_pack(yard_frame->shunt);
        Style style;
        const Label result = view_result(frame, &moves[i], &style);
        if (selected)
            canvas_put(canvas, at.x - 1, at.y, L'▸', BOLD(COLOR_ACCENT));
        canvas_text(canvas, at.x, at.y, selected ? BOLD(COLOR_ACCENT) : PLAIN, name.text);
        canvas_text(canvas, at.x + MOVE_WIDTH - 1, at.y, style, result.text);
        if (with_yards)
            draw_trains(canvas, (Point){at.x + GRID_PITCH, at.y}, yard, moves[i].step.position);
        canvas_hotspot(canvas, (Rect){at.x, at.y, GRID_PITCH - 2, 1},
                       label_printf("%s %s", selected ? "move" : "aim", name.text));
    }
    if (skip < canvas->scroll_limit)
        canvas_text(canvas, rect.x + rect.width, rect.y + rect.height - 1, BOLD(COLOR_ACCENT), "↓");
}

static void draw_panel(Canvas *canvas, Rect rect, const ViewFrame *frame,
                       const YardFrame *yard_frame)
{
    if (view_draw_explanation(canvas, rect, frame))
        return;
    draw_selection(canvas, (Point){rect.x, rect.y}, frame, yard_frame);
    const int air = rect.height > PANEL_ROWS_MIN;
    const Rect body = {rect.x, rect.y + 1 + air, rect.width, rect.height - 1 - air};
    if (frame->won)
        canvas_text(canvas, body.x, body.y, BOLD(COLOR_GOOD),
                    yard_frame->moving ? "" : "Every train stands as its goal asks.");
    else if (frame->evaluating)
        draw_evaluation(canvas, body, frame, yard_frame);
    else
        canvas_paragraphs(canvas, body, 0, DIM,
                          "Make every line read as its goal, in as few moves as you can.\n"
                          "A move cuts cars off one end and runs them along one rail.\n"
                          "They go one by one, so west to west or east to east reverses them.");
}

static void draw(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    const Yard *yard = yard_of(frame->puzzle);
    const YardFrame resting = resting_frame(frame);
    YardFrame shown = resting;
    const bool moving = frame->moving;
    if (moving)
        shown = (YardFrame){frame->motion.from,  true, shunt_unpack(frame->motion.move), true,
                            frame->motion.share, NULL};

    const int panel_rows = max_int(PANEL_ROWS_MIN, rect.height / 4);
    const int top = rect.height > PICTURE_ROWS_MIN + PANEL_ROWS_MIN;
    const Rect picture = {rect.x, rect.y + top, rect.width,
                          max_int(PICTURE_ROWS_MIN, rect.height - panel_rows - top)};
    const YardLayout layout = yard_layout_lay_out(picture, yard, &shown);
    yard_layout_draw(canvas, &layout, &shown);
    if (resting.has_move)
        yard_place_hotspots(canvas, &layout, &resting);

    int y = picture.y + layout.plan.height;
    y += rect.y + rect.height - y > PANEL_ROWS_MIN;
    draw_panel(canvas, (Rect){rect.x + 1, y, rect.width - 2, rect.y + rect.height - y}, frame,
               moving ? &shown : &resting);
}

static int draw_small(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position position)
{
    const Yard *yard = yard_of(puzzle);
    const YardFrame yard_frame = {.position = position};
    YardLayout layout = yard_layout_lay_out(rect, yard, &yard_frame);
    if (!layout.all_rails)
        layout = yard_layout_lay_out_bare(rect, yard, rect.height >= 2 * yard->lines);
    const Rect before = canvas_clip(canvas, rect);
    yard_layout_draw(canvas, &layout, &yard_frame);
    canvas->clip = before;
    return layout.plan.height;
}

static Label progress(const ViewFrame *frame)
{
    return label_printf("move %d", frame->depth);
}

static void describe(const Puzzle *puzzle, Position position, Text *text)
{
    const Yard *yard = yard_of(puzzle);
    const Parking now = parking_unpack(position);
    const Parking goal = parking_unpack(yard->goal);
    for (int line = 0; line < yard->lines; line++) {
        const Label has = yard_name_train(yard, parking_train(&now, line), " ");
        const Label wants = yard_name_train(yard, parking_train(&goal, line), " ");
        text_printf(text, "%sLine %d: %s", line ? " " : "", line, has.text[0] ? has.text : "empty");
        if (strcmp(has.text, wants.text) == 0)
            text_add(text, ", as in the goal.");
        else
            text_printf(text, "; goal %s.", wants.text[0] ? wants.text : "empty");
    }
    if (position != puzzle->start)
        return;
    text_add(text, yard->link_count ? " Exchange lines: " : " No exchange lines");
    for (int i = 0; i < yard->link_count; i++)
        text_printf(text, "%s%s to %s", i ? ", " : "", yard_name_end(yard->links[i].a).text,
                    yard_name_end(yard->links[i].b).text);
    text_add(text, ".");
}

const View yard_view = {
    .move_duration = 3,
    .rules =
        "Shunt cars until every line reads as its goal. A move takes one or more cars off an end, "
        "along one exchange line, and couples them to what stands there. Cars go one by one, so "
        "west to west and east to east reverse them. Par is the fewest moves. Up and down choose "
        "the end, left and right the cut, and Tab the target. Or type the move: 1e30w takes three "
        "cars from the east of line 1 to the west of line 0. Or click a car, and then a target "
        "end.",
    .draw = draw,
    .draw_small = draw_small,
    .progress = progress,
    .describe = describe,
    .state_size = sizeof(YardInput),
    .hints = yard_hints,
    .default_aim = yard_default_aim,
    .act = yard_act,
    .take_key = yard_take_key,
    .arrive = yard_arrive,
    .type = yard_type,
};
