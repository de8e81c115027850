/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making moves, and walking the tree of them. */
#include <stdlib.h>
#include <string.h>

#include "app/command.h"
#include "app/play.h"
#include "base/number.h"
#include "base/rows.h"

/* Reads as far as the words are moves. Lists are pasted, so any separator or dash will do. */
static bool parse_moves(const Puzzle *puzzle, Arguments arguments, Plan *plan, Error *error)
{
    Text plain = {0};
    for (int i = 1; i < arguments.count; i++) {
        rows_add_plain(&plain, arguments.words[i]);
        text_add(&plain, " ");
    }
    bool whole = true;
    char *rest = NULL;
    for (char *word = strtok_r(plain.bytes, " ", &rest); word && whole;
         word = strtok_r(NULL, " ", &rest)) {
        Move move = 0;
        whole = puzzle->kind->parse_move(word, &move, error);
        if (whole)
            plan_add(plan, move);
    }
    text_free(&plain);
    return whole;
}

static bool run_move(App *app, Arguments arguments, Error *error)
{
    Plan plan = {0};
    const bool parsed = parse_moves(app_puzzle(app), arguments, &plan, error);
    Node *from = app_tree(app)->cursor;
    Node *reached = game_extend(app->session.game, from, &plan, false, error);
    const int played = reached->depth - from->depth;
    const bool whole = parsed && (size_t)played == plan.count;
    plan_free(&plan);
    if (played > 0)
        app_go(app, reached);
    if (!whole && played > 0)
        error_prefix(error, "played %d move%s, then ", played, plural(played));
    return whole;
}

static bool go_to_depth(App *app, int depth)
{
    const Tree *tree = app_tree(app);
    app_go(app, tree->line[clamp_int(depth, 0, tree->line_length - 1)]);
    return true;
}

static bool run_undo(App *app, Arguments arguments, Error *error)
{
    Session *session = &app->session;
    const Node *cursor = app_tree(app)->cursor;
    int count = 0;
    if (!command_count(arguments, 1, &count, error))
        return false;
    if (app->before_restart) {
        app_go(app, app->before_restart);
        return true;
    }
    if (session->edit_count > 0 &&
        (session->edits[session->edit_count - 1].made_at == cursor || !cursor->parent)) {
        app_leave_game(app);
        session_revert(session);
        app_enter_edited_game(app);
        app_say(app, "The edit is undone.");
        return true;
    }
    return cursor->parent ? go_to_depth(app, cursor->depth - count)
                          : REFUSE(error, "nothing to undo");
}

static bool run_redo(App *app, Arguments arguments, Error *error)
{
    const Tree *tree = app_tree(app);
    int count = 0;
    if (!command_count(arguments, 1, &count, error))
        return false;
    if (!tree->cursor->chosen)
        return REFUSE(error, "nothing to redo");
    return go_to_depth(app, tree->cursor->depth + min_int(count, tree->line_length));
}

static bool run_goto(App *app, Arguments arguments, Error *error)
{
    const Tree *tree = app_tree(app);
    int depth = 0;
    if (arguments.words[1][0] == '@') {
        Node *node = tree_find(tree, strtoull(arguments.words[1] + 1, NULL, 16));
        if (!node || node->pruned)
            return REFUSE(error, "the tree has no such position");
        app_go(app, node);
        return true;
    }
    if (!command_count(arguments, 0, &depth, error))
        return false;
    if (depth >= tree->line_length)
        return REFUSE(error, "this line has only %d move%s", tree->line_length - 1,
                      plural(tree->line_length - 1));
    return go_to_depth(app, depth);
}

static bool run_restart(App *app, Arguments arguments, Error *error)
{
    Node *before = app_tree(app)->cursor;
    if (before->parent) {
        go_to_depth(app, 0);
        app->before_restart = before;
    }
    return true;
}

static bool run_prune(App *app, Arguments arguments, Error *error)
{
    Node *node = app_tree(app)->cursor;
    if (!node->parent)
        return REFUSE(error, "the start cannot be pruned; go to the first move that is to go");
    if (app_is_guarded(app) &&
        !app_confirm(app, "Let the script prune your moves from move %d on?", node->depth))
        return true;
    app_go(app, node->parent);
    const size_t count = game_prune(app->session.game, node);
    app_say(app, "Pruned %s move%s.", label_count(count).text, plural((int64_t)count));
    return true;
}

static const Command rows[] = {
    {"move", "MOVE...", "play moves, up to the first illegal one", "move N1 W1 .", 1, ANY_NUMBER,
     .needs = NEEDS_BOARD, .complete = complete_moves, .run = run_move},
    {"undo", "[N]", "take back moves, a restart or an edit", "undo 3", 0, 1, .keys = "Backspace u",
     .needs = NEEDS_BOARD, .run = run_undo},
    {"redo", "[N]", "play moves that were taken back", "redo 3", 0, 1, .keys = "r",
     .needs = NEEDS_BOARD, .run = run_redo},
    {"goto", "N", "go to the position after N moves of this line", "goto 12", 1, 1,
     .needs = NEEDS_BOARD, .run = run_goto},
    {"restart", "", "go back to the start, keeping every line", .keys = "R", .needs = NEEDS_BOARD,
     .run = run_restart},
    {"prune", "", "delete the last move, and all that follows it", .keys = "x",
     .needs = NEEDS_BOARD, .run = run_prune},
    {0},
};

const CommandGroup play_commands = {"Playing", .rows = rows};
