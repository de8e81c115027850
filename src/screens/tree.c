/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/tree.h"

#include "app/play.h"
#include "base/number.h"
#include "screens/board.h"
#include "screens/history.h"
#include "screens/title.h"

enum { TREE_WIDTH_MIN = 32 };

static void draw(const void *, Canvas *canvas, Rect rect, const Frame *frame)
{
    const Puzzle *puzzle = frame_puzzle(frame);
    const int width = max_int(TREE_WIDTH_MIN, rect.width / 3);
    title_draw_game(canvas, frame, nullptr);
    history_draw_tree(canvas, (Rect){rect.x + 1, rect.y + 1, width, rect.height - 1}, frame);
    puzzle->kind->view->draw_small(
        canvas, (Rect){rect.x + width + 2, rect.y + 1, rect.width - width - 2, rect.height - 1},
        puzzle, frame_cursor(frame)->position);
    canvas->page_size = rect.height - 2;
}

static void add_hints(const void *, const Frame *, Hints *hints)
{
    hints_add(hints, "up|down", "walk");
    hints_add(hints, "left|right", "undo, redo");
    hints_add(hints, "variation", "variation");
    hints_add(hints, "prune", "prune");
    hints_add(hints, "cancel", "back");
}

static Response act(void *, App *app, Action action, Error *error)
{
    const Tree *tree = app_tree(app);
    Node *node = nullptr;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        node = action == ACTION_LEFT ? tree->cursor->parent : tree->cursor->chosen;
    else if (action == ACTION_UP || action == ACTION_WHEEL_UP)
        node = history_tree_neighbour(tree, -1);
    else if (action == ACTION_DOWN || action == ACTION_WHEEL_DOWN)
        node = history_tree_neighbour(tree, 1);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        node = history_tree_neighbour(tree, app_scroll_range(app).page *
                                                (action == ACTION_PAGE_UP ? -1 : 1));
    else if (action == ACTION_CHOOSE)
        app_close_screen(app);
    else
        return board_play_back(app, action, error);
    if (node)
        app_go(app, node);
    return RESPONSE_DONE;
}

static void write_tree(void *, App *app, Text *text)
{
    history_write_tree(app_tree(app), text);
}

const Screen tree_screen = {
    .name = "tree",
    .shows_game = true,
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .status = board_fill_status,
    .write = write_tree,
};
