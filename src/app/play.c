/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/play.h"

#include <math.h>
#include <stdlib.h>

#include "app/board_view.h"
#include "base/clock.h"
#include "base/memory.h"

constexpr double shortest_motion = 0.04; /* anything quicker is a flicker */

static void forget_position(App *app)
{
    BoardState *board = &app->ui.board;
    job_abandon(&app->ui.task);
    explanation_free(&board->explanation);
    *board = (BoardState){
        .view = board->view, .view_state = board->view_state, .next_step = board->next_step};
    app->before_restart = nullptr;
    app->session.analysis.stopped = false;
}

static void arrive(App *app)
{
    const View *view = app_puzzle(app)->kind->view;
    app->verdict_owed = true;
    if (!view->arrive)
        return;
    BoardCall call;
    view->arrive(board_call_begin(&call, app));
    board_call_end(&call, app);
}

double play_seconds_a_move(const Session *session)
{
    return session->game->puzzle->kind->view->move_duration / settings_pace(&session->settings);
}

static void go_in_motion(App *app, Node *node, double start, double seconds)
{
    const Node *from = app_tree(app)->cursor;
    forget_position(app);
    tree_go(app_tree(app), node);
    arrive(app);
    if (!app->front.has_screen || !app->session.settings.motion || seconds < shortest_motion)
        return;
    if (node->parent == from || from->parent == node)
        app->ui.board.motion =
            (Motion){node->parent == from ? node : from, node->parent != from, start, seconds};
}

void app_go(App *app, Node *node)
{
    go_in_motion(app, node, clock_now(), play_seconds_a_move(&app->session) * 0.5);
}

void app_start_playing(App *app)
{
    if (!app->front.has_screen) {
        app_go(app, tree_tip(app_tree(app)));
        return;
    }
    app->ui.board.playing = app_tree(app)->cursor->chosen != nullptr;
    app->ui.board.next_step = clock_now();
}

void app_play_plan(App *app, const Plan *plan)
{
    Tree *tree = app_tree(app);
    Node *here = tree->cursor;
    Error none;
    game_mark_aided(app->session.game);
    tree_go(tree, game_extend(app->session.game, here, plan, true, &none));
    Node *end = tree->cursor;
    tree_go(tree, here);
    app_show_board(app);
    if (app->front.has_screen)
        app_start_playing(app);
    else
        app_go(app, end);
}

void app_leave_game(App *app)
{
    app_show_board(app);
    forget_position(app);
}

static void enter(App *app, bool keeps_view_state)
{
    BoardState *board = &app->ui.board;
    board->view = app_puzzle(app)->kind->view;
    if (!keeps_view_state) {
        free(board->view_state);
        board->view_state = memory_new(1, board->view->state_size);
    }
    arrive(app);
    if (!app->front.narrates)
        return;
    Text name = {};
    session_name_puzzle(&app->session, &name);
    app_say(app, "%s: %s.%s%s", app_puzzle(app)->kind->proper_name, text_string(&name),
            app_puzzle(app)->note ? " " : "", app_puzzle(app)->note ? app_puzzle(app)->note : "");
    text_free(&name);
}

void app_enter_game(App *app)
{
    enter(app, false);
}

void app_enter_edited_game(App *app)
{
    enter(app, app->ui.board.view == app_puzzle(app)->kind->view);
}

void app_edit_game(App *app, Puzzle *changed, void (*edit)(Session *session, Puzzle *changed),
                   const char *what)
{
    app_leave_game(app);
    edit(&app->session, changed);
    app_enter_edited_game(app);
    app_say(app, "%s %s takes it back.", what, app_key(app, "undo").text);
}

/* Steps keep to the clock, so a slow terminal skips frames and not time. */
double app_update_play(App *app, double now)
{
    BoardState *board = &app->ui.board;
    const double seconds = play_seconds_a_move(&app->session);
    board->next_step = fmax(board->next_step, now - 0.25);
    while (board->playing && now >= board->next_step) {
        Node *next = app_tree(app)->cursor->chosen;
        if (next) {
            go_in_motion(app, next, board->next_step, seconds * PLAY_SHARE_IN_MOTION);
            board->next_step += seconds;
        }
        board->playing = next && next->chosen && !puzzle_is_goal(app_puzzle(app), next->position);
    }
    return board->playing ? board->next_step : INFINITY;
}
