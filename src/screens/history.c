/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/history.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"

static const struct {
    const char *mark, *words;
    Color color;
} grades[] = {
    [GRADE_UNKNOWN] = {"", "", COLOR_PLAIN},
    [GRADE_BEST] = {"", "", COLOR_PLAIN},
    [GRADE_SLIP] = {"?", " left par", COLOR_WARN},
    [GRADE_BLUNDER] = {"??", " lost it", COLOR_BAD},
};

static Grade grade_of(const Frame *frame, const Node *node)
{
    const bool grades_moves = frame->session->evaluating || ui_top(frame->ui)->screen->grades_moves;
    return grades_moves ? analysis_grade(&frame->session->analysis, node) : GRADE_UNKNOWN;
}

static Label name_node(const Frame *frame, const Node *node)
{
    if (!node->parent)
        return (Label){"start"};
    return label_printf("%s%s", frame_puzzle(frame)->kind->name_move(node->move).text,
                        grades[grade_of(frame, node)].mark);
}

static Style style_of(const Frame *frame, const Node *node)
{
    const Tree *tree = &frame->session->game->tree;
    const Color color = grades[grade_of(frame, node)].color;
    if (node == tree->cursor)
        return BADGE(color == COLOR_PLAIN ? COLOR_ACCENT : color);
    if (color != COLOR_PLAIN)
        return BOLD(color);
    return tree_is_on_line(tree, node) && node->depth < tree->cursor->depth ? PLAIN : DIM;
}

static Label go_command(const Node *node)
{
    return label_printf("goto @%" PRIx64, node->id);
}

/* A move that has alternatives is followed by a plus. */
static Label row_entry(const Frame *frame, const Node *node)
{
    const bool forks = node->parent && node->parent->first_child->next_sibling;
    return label_printf(" %s%s ", name_node(frame, node).text, forks ? "+" : "");
}

void history_draw_row(Canvas *canvas, Rect rect, const Frame *frame)
{
    const Tree *tree = &frame->session->game->tree;
    if (tree->size == 1)
        return;
    /* Moves to come get up to a third of the row. */
    int room = rect.width - 5;
    for (int depth = tree->cursor->depth + 1;
         depth < tree->line_length && room > rect.width * 2 / 3; depth++)
        room -= (int)strlen(row_entry(frame, tree->line[depth]).text) - 1;
    int depth = tree->cursor->depth + 1;
    while (depth > 0 && (room -= (int)strlen(row_entry(frame, tree->line[depth - 1]).text) - 1) > 0)
        depth--;

    int x = depth > 0 ? canvas_text(canvas, rect.x + 1, rect.y, DIM, "…") : rect.x;
    for (; depth < tree->line_length; depth++) {
        const Node *node = tree->line[depth];
        const Label entry = row_entry(frame, node);
        const int width = (int)strlen(entry.text);
        if (x + width >= rect.x + rect.width) {
            canvas_text(canvas, x + 1, rect.y, DIM, "…");
            return;
        }
        /* Entries share their spaces, but for the cursor's, which are painted. */
        const bool apart = node == tree->cursor;
        x += apart && depth > 0;
        canvas_text(canvas, x, rect.y, style_of(frame, node), entry.text);
        canvas_hotspot(canvas, (Rect){x, rect.y, width, 1}, go_command(node));
        x += width - !apart;
    }
}

/* The tree is drawn in the order of tree_walk. At a fork the newest line goes straight on, and
 * the older ones are set in beside it. */
static int row_of(const Tree *tree, const Node *wanted)
{
    int row = 0;
    for (const Node *node = tree->root; node != wanted; node = tree_walk(node))
        row++;
    return row;
}

static Node *node_at_row(const Tree *tree, int row)
{
    Node *node = tree->root;
    for (; row > 0 && tree_walk(node); row--)
        node = tree_walk(node);
    return node;
}

Node *history_tree_neighbour(const Tree *tree, int by)
{
    return node_at_row(tree, row_of(tree, tree->cursor) + by);
}

static int indent_of(const Node *node)
{
    int indent = 0;
    for (; node; node = node->parent)
        indent += node->next_sibling != nullptr;
    return indent;
}

static void draw_tree_row(Canvas *canvas, Rect rect, const Frame *frame, const Node *node,
                          int indent)
{
    const Tree *tree = &frame->session->game->tree;
    const int shown = min_int(indent, max_int(1, (rect.width - 24) / 2));
    int x = rect.x;
    for (int level = 1; level <= shown; level++)
        x = canvas_text(canvas, x, rect.y, DIM, level == shown && node->next_sibling ? "├─" : "│ ");
    x = canvas_text(canvas, x, rect.y, tree_is_on_line(tree, node) ? INK(COLOR_ACCENT) : DIM,
                    tree_is_on_line(tree, node) ? "●" : "○");
    if (node->parent)
        x = canvas_printf(canvas, x, rect.y, DIM, " %d%s", node->depth,
                          node == tree->cursor ? " " : "");
    x = canvas_printf(canvas, x, rect.y, style_of(frame, node), " %s ",
                      name_node(frame, node).text);
    const Grade grade = grade_of(frame, node);
    x = canvas_text(canvas, x - 1 + (node == tree->cursor), rect.y, INK(grades[grade].color),
                    grades[grade].words);
    const Node *parent = node->parent;
    if (parent && node->by_solver && (!parent->by_solver || parent->first_child->next_sibling))
        x = canvas_text(canvas, x, rect.y, DIM, " solver");
    if (puzzle_is_goal(tree->puzzle, node->position))
        canvas_text(canvas, x, rect.y, BOLD(COLOR_GOOD), " ✓ solved");
    canvas_hotspot(canvas, rect, go_command(node));
}

void history_draw_tree(Canvas *canvas, Rect rect, const Frame *frame)
{
    const Tree *tree = &frame->session->game->tree;
    const int top =
        clamp_int(row_of(tree, tree->cursor) - rect.height / 2, 0, (int)tree->size - rect.height);
    const Rect before = canvas_clip(canvas, rect);
    const Node *node = node_at_row(tree, top);
    const Node *above = nullptr;
    int indent = 0;
    for (int y = rect.y; node && y < rect.y + rect.height; y++) {
        indent = above && node->parent == above ? indent + (node->next_sibling != nullptr)
                                                : indent_of(node);
        draw_tree_row(canvas, (Rect){rect.x, y, rect.width, 1}, frame, node, indent);
        above = node;
        node = tree_walk(node);
    }
    canvas->clip = before;
}

void history_write_tree(const Tree *tree, Text *text)
{
    for (const Node *node = tree->root; node; node = tree_walk(node)) {
        if (node->parent && node->parent->first_child->next_sibling)
            text_printf(text, "\n%*s%d.", 2 * indent_of(node), "", node->depth);
        if (node->parent)
            text_printf(text, " %s", tree->puzzle->kind->name_move(node->move).text);
        else
            text_add(text, "start");
        if (node == tree->cursor)
            text_add(text, " (here)");
    }
    text_add(text, "\n");
}
