/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looking at the variations, and switching between them. */
#include "app/command.h"
#include "app/play.h"
#include "screens/tree.h"

static bool run_tree(App *app, Arguments, Error *)
{
    if (app_is_showing(app, &tree_screen))
        app_close_screen(app);
    else
        app_open_screen(app, &tree_screen, nullptr);
    return true;
}

static bool run_variation(App *app, Arguments, Error *error)
{
    const Tree *tree = app_tree(app);
    Node *cursor = tree->cursor;
    /* At a fork, choose what comes next. Past one, go back to it and take the other way. */
    Node *taken = cursor->chosen && cursor->first_child->next_sibling ? cursor->chosen : cursor;
    while (taken->parent && !taken->parent->first_child->next_sibling)
        taken = taken->parent;
    if (!taken->parent)
        return REFUSE(error, "no other variation so far; undo and a different move make one");
    Node *other = taken->next_sibling ? taken->next_sibling : taken->parent->first_child;
    app_go(app, other);
    if (taken->parent == cursor)
        app_go(app, cursor);
    app->ui.board.motion.node = nullptr;
    app_say(app, "Move %d is %s in this variation.", other->depth,
            tree->puzzle->kind->name_move(other->move).text);
    return true;
}

static const Command rows[] = {
    {"variation", "", "switch to the next variation", .keys = "v", .needs = NEEDS_BOARD,
     .run = run_variation},
    {"tree", "", "show every line that has been tried", .keys = "T", .needs = NEEDS_BOARD,
     .run = run_tree},
    {},
};

const CommandGroup tree_commands = {"Variations", .rows = rows};
