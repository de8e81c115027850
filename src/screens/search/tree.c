/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/tree.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "base/utf8.h"
#include "screens/search/outline.h"

enum { ROOMY_WIDTH = 60, TRY_WIDTH = 7 /* of " seen: " */, MOVE_WIDTH = 8, RESULT_WIDTH = 18 };

/* Where one side's tree goes. Distances count from its root's edge. */
typedef struct {
    Canvas *canvas;
    const Snapshot *snapshot;
    Side side;
    Rect rect;
    int label_width, pitch, columns;
} TreeFrame;

static int draw_text(const TreeFrame *frame, int along, int row, Style style, const char *text)
{
    const int width = utf8_width(text);
    const Rect rect = frame->rect;
    canvas_text(frame->canvas,
                frame->side == SIDE_START ? rect.x + along : rect.x + rect.width - along - width,
                rect.y + row, style, text);
    return along + width;
}

static void draw_line(const TreeFrame *frame, int along, int row, wchar_t glyph, bool lit)
{
    static const wchar_t facing_right[] = L"├╰┣┗┡┠┱", facing_left[] = L"┤╯┫┛┩┨┲";
    const wchar_t *turned = frame->side == SIDE_GOAL ? wcschr(facing_right, glyph) : nullptr;
    const Rect rect = frame->rect;
    canvas_put(frame->canvas,
               frame->side == SIDE_START ? rect.x + along : rect.x + rect.width - 1 - along,
               rect.y + row, turned ? facing_left[turned - facing_right] : glyph,
               INK(lit ? snapshot_path_color(frame->snapshot) : COLOR_FRAME));
}

static bool is_lit(const TreeFrame *frame, const OutlineItem *item)
{
    return item->kind == OUTLINE_STATE && snapshot_is_lit(frame->snapshot, item->node);
}

/* Where a child's line leaves the upright one. That is heavy down to the lit child. */
static wchar_t junction(bool first, bool last, bool lit, bool lit_below)
{
    if (first && last)
        return lit ? L'━' : L'─';
    if (first)
        return lit ? L'┯' : lit_below ? L'┱' : L'┬';
    if (last)
        return lit ? L'┗' : L'╰';
    return lit ? L'┡' : lit_below ? L'┠' : L'├';
}

static void draw_branches(const TreeFrame *frame, const Outline *outline, int parent)
{
    const OutlineItem *from = &outline->items[parent];
    const OutlineItem *end = outline->items + outline->count;
    int lit_row = -1;
    int last_row = -1;
    for (const OutlineItem *item = from + 1; item < end && item->column > from->column; item++) {
        last_row = item->parent == parent ? item->row : last_row;
        lit_row = item->parent == parent && is_lit(frame, item) ? item->row : lit_row;
    }
    const int fork = (from->column + 1) * frame->pitch - 2;
    for (int along = from->column * frame->pitch; along < fork && last_row >= 0; along++)
        draw_line(frame, along, from->row, lit_row >= 0 ? L'━' : L'─', lit_row >= 0);
    for (int row = from->row; row < last_row; row++)
        draw_line(frame, fork, row, row < lit_row ? L'┃' : L'│', row < lit_row);
    for (const OutlineItem *item = from + 1; item < end && item->column > from->column; item++) {
        if (item->parent != parent)
            continue;
        const int row = item->row;
        draw_line(frame, fork, row,
                  junction(row == from->row, row == last_row, row == lit_row, row < lit_row),
                  row <= lit_row);
        draw_line(frame, fork + 1, row,
                  row == lit_row              ? L'━'
                  : item->kind == OUTLINE_TRY ? L'╌'
                                              : L'─',
                  row == lit_row);
    }
}

static int draw_state(const TreeFrame *frame, int along, const OutlineItem *item)
{
    const Snapshot *snapshot = frame->snapshot;
    int end = draw_text(frame, along, item->row, snapshot_style(snapshot, item->node),
                        snapshot_label(snapshot, item->node).text);
    const Rect rect = frame->rect;
    snapshot_hotspot(frame->canvas,
                     (Rect){rect.x + (frame->side == SIDE_START ? along : rect.width - end),
                            rect.y + item->row, end - along, 1},
                     snapshot, item->node);
    if (item->folded)
        return draw_text(frame, end, item->row, DIM, "…");
    const TreeId copy = search_history_earlier_copy(snapshot->history, item->node);
    if (copy != NO_NODE && !snapshot_is_expanded(snapshot, item->node))
        end = draw_text(frame, end, item->row, INK(COLOR_SEEN),
                        label_printf(" = %" PRIu32, snapshot_node(snapshot, copy)->number).text);
    else if (item->in_full && snapshot_node(snapshot, item->node)->fate == FATE_CHEAPER &&
             !snapshot_is_expanded(snapshot, item->node))
        end = draw_text(frame, end, item->row, INK(COLOR_SEEN), " cheaper");
    return end;
}

/* Returns where it ends. */
static int draw_item(const TreeFrame *frame, const OutlineItem *item)
{
    const int along = item->column * frame->pitch;
    if (item->kind == OUTLINE_STATE)
        return draw_state(frame, along, item);
    if (item->kind == OUTLINE_OTHERS)
        return draw_text(frame, along + 1, item->row, DIM, label_printf("+%d", item->count).text);
    if (item->node == NO_NODE)
        return draw_text(frame, along + 1, item->row, INK(COLOR_BAD), "cut");
    const TreeNode *node = snapshot_node(frame->snapshot, item->node);
    if (item->kind == OUTLINE_TRY)
        return draw_text(frame, along + 1, item->row, item->in_full ? INK(COLOR_SEEN) : DIM,
                         label_printf("seen: %" PRIu32, node->number).text);
    const bool is_open = node->fate != FATE_BOUND;
    return draw_text(frame, along, item->row, is_open ? INK(COLOR_GOOD) : DIM,
                     label_printf("%c%" PRIu32 "-%" PRIu32 "%c", is_open ? '(' : ' ', node->number,
                                  node->number + (uint32_t)item->count - 1, is_open ? ')' : '|')
                         .text);
}

/* Beside a child of the node in focus: the move, and where it leads or the rule that it breaks. */
static void draw_move(const TreeFrame *frame, const OutlineItem *item, int end, const Step *step)
{
    const Puzzle *puzzle = frame->snapshot->puzzle;
    const Label move = puzzle->kind->name_move(step->move);
    const Label result = step->violation
                             ? label_printf("%s", step->violation)
                             : space_name_state(puzzle->kind->space, puzzle, step->position);
    int along = max_int(end + 1, item->column * frame->pitch + TRY_WIDTH + frame->label_width - 1);
    if (along + utf8_width(move.text) > frame->rect.width)
        return;
    draw_text(frame, along, item->row, PLAIN, move.text);
    along += max_int(2, utf8_width(move.text)) + 1;
    if (along + utf8_width(result.text) <= frame->rect.width)
        draw_text(frame, along, item->row, DIM, result.text);
}

static void draw_depths(const TreeFrame *frame, const Outline *outline)
{
    const Snapshot *snapshot = frame->snapshot;
    for (int column = 0; column < frame->columns; column++) {
        const uint32_t depth = outline->first_depth + (uint32_t)column;
        if (depth >= snapshot->moment.depths[frame->side])
            break;
        Label name = label_printf(" %" PRIu32, depth + (uint32_t)snapshot->first_level);
        if (depth == 0 && !snapshot->first_level)
            name = label_printf("%s", frame->side == SIDE_START ? "start" : "goal");
        else if (depth == 0 && (int)strlen(name.text) + 3 < frame->pitch + 1)
            name = label_printf("%s%s", snapshot->puzzle->kind->turn_word, name.text);
        else if (column == 0)
            name = label_printf("…%s", name.text + 1);
        draw_text(frame, column * frame->pitch + (frame->side == SIDE_GOAL && depth > 0), -1, DIM,
                  name.text);
    }
}

static void draw_side(const TreeFrame *frame)
{
    const Snapshot *snapshot = frame->snapshot;
    Outline outline = outline_make(snapshot, frame->side, frame->columns, frame->rect.height);
    Step steps[STEPS_MAX];
    if (outline.unfolded != NO_NODE)
        snapshot->puzzle->kind->space->steps(
            snapshot->puzzle, snapshot_node(snapshot, outline.unfolded)->position, steps);
    draw_depths(frame, &outline);
    for (size_t i = 0; i < outline.count; i++) {
        const OutlineItem *item = &outline.items[i];
        const bool is_leaf = i + 1 == outline.count || item[1].parent != (int)i;
        if (!is_leaf)
            draw_branches(frame, &outline, (int)i);
        const int end = draw_item(frame, item);
        if (item->in_full && is_leaf)
            draw_move(frame, item, end, &steps[item->try_index]);
    }
    outline_free(&outline);
}

/* Moves that made no state need a column too. */
static int columns_wanted(const Snapshot *snapshot, Side side)
{
    const TreeId focus = snapshot->focus[side];
    const int to_moves =
        (int)snapshot_node(snapshot, focus)->depth + 1 + snapshot_is_expanded(snapshot, focus);
    return max_int(2, max_int((int)snapshot->moment.depths[side], to_moves));
}

/* The width of the start's tree. They share by their depths, but what the tree without the selected
 * state does not need goes to the other, for its moves. */
static int share_width(const Snapshot *snapshot, int width, int pitch, int last_width)
{
    const int start = (columns_wanted(snapshot, SIDE_START) - 1) * pitch + last_width;
    const int goal = (columns_wanted(snapshot, SIDE_GOAL) - 1) * pitch + last_width;
    const bool is_start_selected = snapshot_node(snapshot, snapshot->selected)->side == SIDE_START;
    const int wanted = start + goal >= width ? (width + start - goal) / 2
                       : is_start_selected   ? width - goal - 1
                                             : start;
    return clamp_int(wanted, pitch + last_width, width - pitch - last_width - 1);
}

/* The first row is for the depths' names. */
static TreeFrame frame_of(Rect rect, const Snapshot *snapshot, Side side, TreeExtent extent)
{
    const bool has_two = snapshot->focus[SIDE_GOAL] != NO_NODE;
    const int digits = (int)strlen(label_printf("%" PRIu32, snapshot->moment.states).text);
    TreeFrame frame = {.snapshot = snapshot, .side = side, .label_width = max_int(2, digits) + 2};
    frame.pitch = frame.label_width + (rect.width >= ROOMY_WIDTH * (1 + has_two) ? 4 : 2);
    frame.rect = (Rect){rect.x, rect.y + 1, rect.width, rect.height - 1};
    const int last_width = TRY_WIDTH + frame.label_width - 2;
    if (has_two) {
        const int left = share_width(snapshot, rect.width, frame.pitch, last_width);
        frame.rect.x += side == SIDE_GOAL ? left + 1 : 0;
        frame.rect.width = side == SIDE_GOAL ? rect.width - left - 1 : left;
    }
    const bool wants_results =
        extent == TREE_CLOSE_UP && !(snapshot->shows_plan && snapshot->walked > 0);
    const int words = has_two ? 0 : MOVE_WIDTH + (wants_results ? RESULT_WIDTH : 0);
    frame.columns = max_int(2, (frame.rect.width - last_width - words) / frame.pitch + 1);
    return frame;
}

void search_tree_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot, TreeExtent extent)
{
    for (Side side = SIDE_START; side < SIDE_COUNT && snapshot->focus[side] != NO_NODE; side++) {
        TreeFrame frame = frame_of(rect, snapshot, side, extent);
        frame.canvas = canvas;
        const Rect before =
            canvas_clip(canvas, (Rect){frame.rect.x, rect.y, frame.rect.width, rect.height});
        draw_side(&frame);
        canvas->clip = before;
    }
}

bool search_tree_fits(Rect rect, const Snapshot *snapshot)
{
    bool fits = true;
    for (Side side = SIDE_START; side < SIDE_COUNT && snapshot->focus[side] != NO_NODE; side++) {
        const TreeFrame frame = frame_of(rect, snapshot, side, TREE_WHOLE);
        Outline outline = outline_make(snapshot, side, frame.columns, frame.rect.height);
        fits &= outline.detail <= DETAIL_RUNS &&
                snapshot->moment.depths[side] <= (uint32_t)frame.columns;
        outline_free(&outline);
    }
    return fits;
}
