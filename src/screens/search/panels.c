/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/panels.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "puzzle/view.h"
#include "screens/search/words.h"

static Label number_of(const Snapshot *snapshot, TreeId id)
{
    return label_printf("%" PRIu32, snapshot_node(snapshot, id)->number);
}

static Style entry_style(const Snapshot *snapshot, TreeId id)
{
    return id == snapshot->next ? BADGE(COLOR_GOOD) : INK(COLOR_GOOD);
}

static void draw_heading(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    int x = canvas_text(canvas, rect.x, rect.y, BOLD(COLOR_PLAIN), frontier_name(snapshot));
    if (snapshot->strategy->bidirectional)
        x = canvas_text(canvas, x, rect.y, BOLD(COLOR_PLAIN), "s");
    x = canvas_printf(canvas, x, rect.y, DIM, ", %s", frontier_rule(snapshot));
    if (snapshot->strategy->bidirectional)
        canvas_text_right(canvas, rect.x + rect.width, rect.y, DIM, "length");
    if (snapshot->strategy->deepens)
        canvas_printf(canvas, x, rect.y, PLAIN, " · bound %" PRIu32, snapshot->moment.bound);
}

/* The first states that fit in a row, and how many more there are. */
static void draw_entries(Canvas *canvas, Rect rect, const Snapshot *snapshot, Side side)
{
    const uint32_t size = snapshot->moment.frontier_sizes[side];
    int x = rect.x;
    uint32_t shown = 0;
    for (; shown < size && shown < FRONTIER_LISTED; shown++) {
        const TreeId id = snapshot->frontiers[side][shown];
        const Label number = number_of(snapshot, id);
        const int width = (int)strlen(number.text);
        const int rest = shown + 1 < size ? 2 + (int)strlen(label_short_count(size).text) : 0;
        if (x + width + rest > rect.x + rect.width)
            break;
        snapshot_hotspot(canvas, (Rect){x, rect.y, width, 1}, snapshot, id);
        x = canvas_text(canvas, x, rect.y, entry_style(snapshot, id), number.text) + 1;
    }
    if (shown < size)
        canvas_printf(canvas, x, rect.y, DIM, "+%s", label_short_count(size - shown).text);
    if (size == 0)
        canvas_text(canvas, x, rect.y, DIM, "empty");
}

/* A pipe: in at the right, and out at the left. Two have their lengths, which decide the turn. */
static void draw_queue(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    enum { END_WIDTH = 6 };
    const bool has_two = snapshot->strategy->bidirectional;
    const Rect pipe = {rect.x + END_WIDTH, rect.y, rect.width - END_WIDTH - 5, 1};
    int y = rect.y;
    canvas_fill(canvas, (Rect){pipe.x, y++, pipe.width, 1}, L'─', INK(COLOR_FRAME));
    const Side last = has_two ? SIDE_GOAL : SIDE_START;
    for (Side side = SIDE_START; side <= last; side++) {
        if (has_two)
            canvas_text(canvas, rect.x, y, INK(side_color(side)), side ? "goal" : "start");
        else
            canvas_text(canvas, rect.x, y, DIM, "out ←");
        draw_entries(canvas, (Rect){pipe.x, y, pipe.width, 1}, snapshot, side);
        canvas_text_right(canvas, rect.x + rect.width, y++, has_two ? PLAIN : DIM,
                          has_two ? label_short_count(snapshot->moment.frontier_sizes[side]).text
                                  : "← in");
        canvas_fill(canvas, (Rect){pipe.x, y++, pipe.width, 1}, L'─', INK(COLOR_FRAME));
    }
}

/* One entry of a stack or a heap, with its number ending `digits` columns from `x`. */
static void draw_entry(Canvas *canvas, Rect row, int digits, const Snapshot *snapshot, TreeId id)
{
    const TreeNode *node = snapshot_node(snapshot, id);
    const Puzzle *puzzle = snapshot->puzzle;
    const Label name = space_name_state(puzzle->kind->space, puzzle, node->position);
    int x = row.x + digits + 4;
    if (id == snapshot->next)
        canvas_put(canvas, row.x, row.y, L'▸', BOLD(COLOR_GOOD));
    canvas_text_right(canvas, x - 2, row.y, entry_style(snapshot, id),
                      number_of(snapshot, id).text);
    if (snapshot->strategy->uses_heuristic)
        x = canvas_printf(canvas, x, row.y, PLAIN, "%2" PRIu32 " %2d %2" PRIu32 "  ", node->cost,
                          node->estimate, node->cost + node->estimate);
    if (x + (int)strlen(name.text) <= row.x + row.width)
        canvas_text(canvas, x, row.y, DIM, name.text);
    snapshot_hotspot(canvas, row, snapshot, id);
}

/* A stack has walls and a floor. */
static void draw_column(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    const bool is_stack = snapshot->strategy->frontier == FRONTIER_STACK;
    const uint32_t size = snapshot->moment.frontier_sizes[SIDE_START];
    const int digits =
        max_int(2, (int)strlen(label_printf("%" PRIu32, snapshot->moment.states).text));
    const Style wall = INK(COLOR_FRAME);
    int y = rect.y;
    if (snapshot->strategy->uses_heuristic)
        canvas_text(canvas, rect.x + digits + 4, y++, DIM, " g  h  f");
    const int room = clamp_int(rect.y + rect.height - y - 1, 1, FRONTIER_LISTED);
    const int shown = size < (uint32_t)room ? (int)size : room;
    for (int i = 0; i < shown; i++, y++) {
        draw_entry(canvas, (Rect){rect.x, y, rect.width, 1}, digits, snapshot,
                   snapshot->frontiers[SIDE_START][i]);
        canvas_put(canvas, rect.x + 1, y, is_stack ? L'│' : L' ', wall);
        canvas_put(canvas, rect.x + digits + 2, y, is_stack ? L'│' : L' ', wall);
    }
    if (is_stack) {
        canvas_put(canvas, rect.x + 1, y, L'╰', wall);
        canvas_fill(canvas, (Rect){rect.x + 2, y, digits, 1}, L'─', wall);
        canvas_put(canvas, rect.x + digits + 2, y, L'╯', wall);
    }
    if (size == 0)
        canvas_text(canvas, rect.x + digits + 4, y, DIM, "empty");
    else if ((uint32_t)shown < size)
        canvas_printf(canvas, rect.x + digits + 4, y, DIM, "and %s more",
                      label_count(size - (uint32_t)shown).text);
}

void frontier_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    const Rect before = canvas_clip(canvas, rect);
    const Rect below = {rect.x, rect.y + 1, rect.width, rect.height - 1};
    draw_heading(canvas, rect, snapshot);
    if (snapshot->strategy->frontier == FRONTIER_QUEUE)
        draw_queue(canvas, below, snapshot);
    else
        draw_column(canvas, below, snapshot);
    canvas->clip = before;
}

void frontier_draw_row(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    const int x = canvas_text(canvas, rect.x, rect.y, DIM, frontier_name(snapshot)) + 1;
    draw_entries(canvas, (Rect){x, rect.y, rect.x + rect.width - x, 1}, snapshot,
                 snapshot->moment.next_side);
}

int selected_draw(Canvas *canvas, Rect rect, int board_rows, const Snapshot *snapshot,
                  Verdict truth)
{
    const TreeNode *node = snapshot_node(snapshot, snapshot->selected);
    const View *view = snapshot->puzzle->kind->view;
    int y = rect.y;
    canvas_text_within(canvas, rect.x, y++, rect.width, BOLD(COLOR_PLAIN),
                       selected_heading(snapshot).text);
    y += min_int(board_rows, (view->draw_stored ? view->draw_stored : view->draw_small)(
                                 canvas, (Rect){rect.x, y, rect.width, board_rows},
                                 snapshot->puzzle, node->position));
    Text text = {};
    if (node->parent != NO_NODE) {
        write_way_back(snapshot, rect.width, &text);
        canvas_text_within(canvas, rect.x, y++, rect.width, INK(snapshot_path_color(snapshot)),
                           text_string(&text));
    }
    text_truncate(&text, 0);
    write_distances(snapshot, truth, &text);
    y += canvas_paragraphs(canvas, (Rect){rect.x, y, rect.width, 2}, 0, PLAIN, text_string(&text));
    text_truncate(&text, 0);
    write_estimate(snapshot, &text);
    y += canvas_paragraphs(canvas, (Rect){rect.x, y, rect.width, rect.y + rect.height - y}, 0, DIM,
                           text_string(&text));
    text_free(&text);
    return y - rect.y;
}
