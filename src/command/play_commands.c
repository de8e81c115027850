/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making moves, and walking the tree of them. */
#include <stdlib.h>
#include <string.h>

#include "app/board_view.h"
#include "app/command.h"
#include "app/play.h"
#include "base/number.h"
#include "base/rows.h"
#include "session/revising.h"

/* Reads as far as the words are moves. Lists are pasted, so any separator or dash will do. */
static bool parse_moves(const Puzzle *puzzle, Arguments arguments, Plan *plan, Error *error)
{
    Text plain = {};
    for (int i = 1; i < arguments.count; i++) {
        rows_add_plain(&plain, arguments.words[i]);
        text_add(&plain, " ");
    }
    bool whole = true;
    char *rest = nullptr;
    for (char *word = strtok_r(plain.bytes, " ", &rest); word && whole;
         word = strtok_r(nullptr, " ", &rest)) {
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
    Plan plan = {};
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

static void revise(App *app, RevisionType type, void (*change)(Session *session))
{
    if (type == REVISION_EDIT)
        app_leave_game(app);
    change(&app->session);
    if (type == REVISION_EDIT)
        app_enter_edited_game(app);
    else
        app_go(app, app_tree(app)->cursor);
}

static const char *name_revision(RevisionType type)
{
    return type == REVISION_PRUNE ? "prune" : "edit";
}

/* Undoes or redoes up to `count` changes of the marks. Returns whether there was one. */
static bool revise_marks(App *app, bool (*hook)(ViewCall *call), int count)
{
    int done = 0;
    for (bool more = hook != nullptr; more && done < count; done += more) {
        BoardCall call;
        more = hook(board_call_begin(&call, app));
        board_call_end(&call, app);
    }
    return done > 0;
}

static bool run_undo(App *app, Arguments arguments, Error *error)
{
    const Node *cursor = app_tree(app)->cursor;
    const Revision *revision = session_to_undo(&app->session);
    int count = 0;
    if (!command_count(arguments, 1, &count, error))
        return false;
    if (revise_marks(app, app_puzzle(app)->kind->view->undo, count))
        return true;
    if (app->before_restart) {
        app->session.game->aided |= app->aided_before_restart;
        app_go(app, app->before_restart);
        return true;
    }
    if (revision) {
        const RevisionType type = revision->type;
        revise(app, type, session_undo);
        app_say(app, "The %s is undone.", name_revision(type));
        return true;
    }
    return cursor->parent ? go_to_depth(app, cursor->depth - count)
                          : REFUSE(error, "nothing to undo");
}

static bool may_prune(App *app)
{
    return !app_is_guarded(app) || app->session.lesson_sandbox ||
           app_confirm(app, "Let the script prune your moves from move %d on?",
                       app_tree(app)->cursor->depth);
}

static bool run_redo(App *app, Arguments arguments, Error *error)
{
    const Tree *tree = app_tree(app);
    const Revision *revision = session_to_redo(&app->session);
    int count = 0;
    if (!command_count(arguments, 1, &count, error))
        return false;
    if (revise_marks(app, app_puzzle(app)->kind->view->redo, count))
        return true;
    if (revision) {
        const RevisionType type = revision->type;
        if (type == REVISION_PRUNE && !may_prune(app))
            return true;
        revise(app, type, session_redo);
        app_say(app, "The %s is redone.", name_revision(type));
        return true;
    }
    if (!tree->cursor->chosen)
        return REFUSE(error, "nothing to redo");
    return go_to_depth(app, tree->cursor->depth + min_int(count, tree->line_length));
}

static bool run_goto(App *app, Arguments arguments, Error *error)
{
    const Tree *tree = app_tree(app);
    int depth = 0;
    if (arguments.words[1][0] == '@') {
        Node *node = tree_find(tree, strtoull(arguments.words[1] + 1, nullptr, 16));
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

static bool run_restart(App *app, Arguments, Error *)
{
    Game *game = app->session.game;
    Node *before = game->tree.cursor;
    if (before->parent) {
        app_go(app, game->tree.root);
        app->before_restart = before;
        app->aided_before_restart = game->aided;
    }
    game_restart(game);
    return true;
}

static bool run_prune(App *app, Arguments, Error *error)
{
    if (!app_tree(app)->cursor->parent)
        return REFUSE(error, "the start cannot be pruned; go to the first move that is to go");
    if (!may_prune(app))
        return true;
    const size_t count = session_prune(&app->session);
    app_go(app, app_tree(app)->cursor);
    app_say(app, "Pruned %s move%s.", label_count(count).text, plural((int64_t)count));
    return true;
}

static const Command rows[] = {
    {"move", "MOVE...", "play moves, up to the first illegal one", "move N1 W1 .", 1, ANY_NUMBER,
     .needs = NEEDS_BOARD, .complete = complete_moves, .run = run_move},
    {"undo", "[N]", "take back moves, marks, a restart, an edit or a prune", "undo 3", 0, 1,
     .keys = "Backspace u", .needs = NEEDS_BOARD, .run = run_undo},
    {"redo", "[N]", "do again what undo took back", "redo 3", 0, 1, .keys = "r",
     .needs = NEEDS_BOARD, .run = run_redo},
    {"goto", "N", "go to the position after N moves of this line", "goto 12", 1, 1,
     .needs = NEEDS_BOARD, .run = run_goto},
    {"restart", "", "start a new attempt, keeping every line", .keys = "R", .needs = NEEDS_BOARD,
     .run = run_restart},
    {"prune", "", "delete the last move, and all that follows it", .keys = "x",
     .needs = NEEDS_BOARD, .run = run_prune},
    {},
};

const CommandGroup play_commands = {"Playing", .rows = rows};
