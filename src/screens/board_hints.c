/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/board_hints.h"

#include "app/board_view.h"
#include "app/result.h"
#include "screens/win_card.h"

static bool is_impossible(const Session *session)
{
    return analysis_verdict(&session->analysis, session->game->puzzle->start).outcome ==
           OUTCOME_LOST;
}

static void add_view_hints(const Frame *frame, Hints *hints)
{
    const View *view = frame_puzzle(frame)->kind->view;
    if (!view->hints) {
        hints_add(hints, "left|right", "aim");
        hints_add(hints, "choose", "go");
        return;
    }
    BoardFrame board;
    board_frame_open(&board, frame);
    view->hints(&board.view, hints);
    board_frame_close(&board);
}

static void add_play_hints(const Frame *frame, Hints *hints)
{
    const Node *cursor = frame_cursor(frame);
    if (cursor->parent)
        hints_add(hints, "undo", "undo");
    if (cursor->chosen)
        hints_add(hints, "redo", "redo");
    hints_add(hints, "nudge", "nudge");
    hints_add(hints, "hint", "hint");
    hints_add(hints, "solve", "solve");
    if (cursor->chosen)
        hints_add(hints, "play", "play");
    if (cursor->parent)
        hints_add(hints, "review", "give up");
    hints_add(hints, "evaluate", "evaluate");
    hints_add(hints, "why", "why");
    hints_add(hints, "search", "search");
    hints_add(hints, "tree", "tree");
    hints_add(hints, "list", "home");
}

static void add_playback_hints(Hints *hints)
{
    hints_add(hints, "play", "pause");
    hints_add(hints, "faster|slower", "speed");
    hints_add(hints, "undo|redo", "step");
    hints_add(hints, "first|last", "seek");
}

static void add_explanation_hints(const Frame *frame, Hints *hints)
{
    const Explanation *explanation = &frame->ui->board.explanation;
    if (explanation->remedy)
        hints_add(hints, "relax", "repair it");
    else if (explanation->outcome == OUTCOME_LOST && !is_impossible(frame->session))
        hints_add(hints, "back", "back");
    hints_add(hints, "cancel", "close");
    hints_add(hints, "search", "watch the search");
}

static void add_win_hints(const Frame *frame, Hints *hints)
{
    hints_add(hints, "next", "next puzzle");
    if (result_is_worth_review(frame->session))
        hints_add(hints, "review", "review");
    const bool helped = result_of(frame->session).credit != CREDIT_PLAYER;
    if (helped)
        hints_add(hints, "restart", "try unaided");
    hints_add(hints, "share", "copy");
    if (win_card_is_up(frame))
        hints_add(hints, "cancel", "board");
    hints_add(hints, "list", "home");
    if (!helped)
        hints_add(hints, "restart", "restart");
    hints_add(hints, "undo", "undo");
    hints_add(hints, "evaluate", "evaluate");
}

static void add_dead_end_hints(const Session *session, Hints *hints)
{
    if (!is_impossible(session)) {
        hints_add(hints, "back", "back");
        hints_add(hints, "undo", "undo");
        hints_add(hints, "review", "review");
    } else if (session->repair.changes > 0) {
        hints_add(hints, "undo", "undo");
    }
    hints_add(hints, "why", "why");
    hints_add(hints, "search", "watch the search");
    hints_add(hints, "next", "next puzzle");
    hints_add(hints, "list", "home");
}

void board_add_hints(const void *, const Frame *frame, Hints *hints)
{
    const BoardState *board = &frame->ui->board;
    const Session *session = frame->session;
    Hints own = {};
    add_view_hints(frame, &own);
    if (own.complete) {
        *hints = own;
    } else if (board->playing) {
        add_playback_hints(hints);
    } else if (board->explanation.text.length > 0) {
        add_explanation_hints(frame, hints);
    } else if (frame->ui->script_paused) {
        hints_add(hints, "cancel", "end the script");
    } else if (game_is_won(session->game)) {
        add_win_hints(frame, hints);
    } else if (session_is_dead_end(session)) {
        if (is_impossible(session) && repair_is_under_way(&session->repair))
            *hints = own;
        add_dead_end_hints(session, hints);
    } else {
        *hints = own;
        add_play_hints(frame, hints);
    }
}
