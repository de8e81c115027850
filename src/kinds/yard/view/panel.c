/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/panel.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/view/entry.h"
#include "kinds/yard/view/plan.h"

enum { SHORT_ROWS = 3, LONG_ROWS_MIN = 5, WIN_ROWS = 7, MOVE_WIDTH = 11, GRID_PITCH = 26 };

static const char result_lead[] = "gives ";

int yard_panel_rows(const ViewFrame *frame, int board_height)
{
    if (frame->evaluating || frame->explanation->text.length > 0)
        return max_int(LONG_ROWS_MIN + 1, board_height / 4);
    /* The card of a win lies over the foot of the board, and must not hide the finished train. */
    const bool celebrating = frame->won && !frame->moving && board_height < 4 * WIN_ROWS;
    return max_int(celebrating ? WIN_ROWS : SHORT_ROWS, board_height / 9);
}

static void draw_entry(Canvas *canvas, Point at, const ViewFrame *frame)
{
    const YardInput *input = frame->state;
    const char *entry = input->entry.text;
    const int x =
        canvas_text(canvas, at.x, at.y, BOLD(COLOR_ACCENT), input->laying ? "Rail: " : "Move: ");
    canvas->caret = (Point){canvas_text(canvas, x, at.y, BOLD(COLOR_PLAIN), entry), at.y};
    if (input->laying)
        canvas_text(canvas, x + MOVE_WIDTH, at.y, DIM, "click its two ends, or type them: 1e2w");
    else if (entry_siding(frame) == NO_END)
        canvas_text(canvas, x + MOVE_WIDTH, at.y, DIM, "end, cars, end, as in 1e30w");
    else
        canvas_printf(canvas, at.x + MOVE_WIDTH - 1, at.y, PLAIN,
                      "into siding %s, and out with how many cars?", entry);
}

static void describe_shunt(const Yard *yard, Position position, Shunt shunt, Text *text)
{
    const Train outward = train_head(parking_unpack(position).from[shunt.from], shunt.cars);
    const char *gap = shunt.cars > 6 ? "" : " ";
    const Label leaving =
        yard_name_train(yard, end_is_east(shunt.from) ? train_reversed(outward) : outward, gap);
    const Label arriving =
        yard_name_train(yard, end_is_east(shunt.to) ? outward : train_reversed(outward), gap);
    const End headshunt = yard_headshunt(yard);
    const char *ending = shunt.cars == 1 ? "s" : "";
    if (shunt.from == headshunt)
        text_printf(text, "push %s into siding %d", leaving.text, end_line(shunt.to));
    else if (shunt.to == headshunt)
        text_printf(text, "draw %s out of siding %d", leaving.text, end_line(shunt.from));
    else
        text_printf(text, "%s leave%s by %s and arrive%s at %s", leaving.text, ending,
                    yard_name_end(shunt.from).text, ending, yard_name_end(shunt.to).text);
    if (strcmp(leaving.text, arriving.text) != 0)
        text_printf(text, " as %s", arriving.text);
}

static void draw_selection(Canvas *canvas, Point at, const ViewFrame *frame, Shunt shunt)
{
    const Position position = frame->moving ? frame->motion.from : frame->position;
    const bool legal = frame->moving || input_is_legal(frame, shunt);
    Text words = {};
    if (legal)
        describe_shunt(yard_of(frame->puzzle), position, shunt, &words);
    else
        yard_refuse_move(frame->puzzle, position, shunt_pack(shunt), &words);
    canvas_text(canvas, at.x, at.y, BOLD(legal ? COLOR_ACCENT : COLOR_BAD),
                yard_name_move(shunt_pack(shunt)).text);
    canvas_text(canvas, at.x + MOVE_WIDTH - 1, at.y, PLAIN, text_string(&words));
    text_free(&words);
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
static void draw_evaluation(Canvas *canvas, Rect rect, const ViewFrame *frame, Shunt selection)
{
    const Evaluation *moves = frame->moves;
    const int count = frame->move_count;
    const Yard *yard = yard_of(frame->puzzle);
    const int across = clamp_int((count + rect.height - 1) / max_int(1, rect.height), 1,
                                 (rect.width + 3) / GRID_PITCH);
    const int pitch = (rect.width + 3) / across;
    const bool with_yards = pitch > GRID_PITCH + (int)strlen(result_lead) +
                                        position_cars(frame->position).length + 3 * yard->lines;
    const int skip = view_scroll(canvas, frame->scroll, (count + across - 1) / across, rect.height);
    for (int i = skip * across; i < count && i / across - skip < rect.height; i++) {
        const Point at = {rect.x + i % across * pitch, rect.y + i / across - skip};
        const Label name = yard_name_move(moves[i].step.move);
        const bool selected = moves[i].step.move == shunt_pack(selection);
        Style style;
        const Label result = view_result(frame, &moves[i], &style);
        if (selected)
            canvas_put(canvas, at.x - 1, at.y, L'▸', BOLD(COLOR_ACCENT));
        canvas_text(canvas, at.x, at.y, selected ? BOLD(COLOR_ACCENT) : PLAIN, name.text);
        canvas_text(canvas, at.x + MOVE_WIDTH - 1, at.y, style, result.text);
        if (with_yards && !moves[i].step.violation)
            draw_trains(canvas, (Point){at.x + GRID_PITCH, at.y}, yard, moves[i].step.position);
        canvas_hotspot(canvas, (Rect){at.x, at.y, GRID_PITCH - 2, 1},
                       label_printf("%s %s", selected ? "move" : "aim", name.text));
    }
    if (skip < canvas->scroll_limit)
        canvas_text(canvas, rect.x + rect.width, rect.y + rect.height - 1, BOLD(COLOR_ACCENT), "↓");
}

/* The one rule of this yard that its picture tells least. */
static const char *main_rule(const Yard *yard)
{
    if (!yard_is_plain(yard))
        return yard_spares(yard).length > 0
                   ? "Make up the train marked goal. Grey cars may stand anywhere else."
                   : "Make every line match its goal. A line takes only the cars that fit.";
    if (yard_reversing_links(yard))
        return "Make every line match its goal. A rail that doubles back reverses cars.";
    if (yard->link_count > 1 && yard_headshunt(yard) != NO_END)
        return "Make every line match its goal. You may type a siding, then how many cars.";
    return "Make every line match its goal, in as few moves as you can.";
}

void yard_draw_panel(Canvas *canvas, Rect rect, const ViewFrame *frame, Shunt selection)
{
    if (view_draw_explanation(canvas, rect, frame))
        return;
    if (input_is_open(frame))
        draw_entry(canvas, (Point){rect.x, rect.y}, frame);
    else if (selection.cars > 0)
        draw_selection(canvas, (Point){rect.x, rect.y}, frame, selection);
    else if (frame->won)
        canvas_text(canvas, rect.x, rect.y, BOLD(COLOR_GOOD),
                    "Every train stands as its goal asks.");

    const int air = rect.height > LONG_ROWS_MIN;
    if (frame->evaluating && !frame->won)
        draw_evaluation(canvas, (Rect){rect.x, rect.y + 1 + air, rect.width, rect.height - 1 - air},
                        frame, selection);
    else if (frame->line_length == 1 && !frame->won)
        canvas_text(canvas, rect.x, rect.y + 1, DIM, main_rule(yard_of(frame->puzzle)));
}
