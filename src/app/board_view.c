/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/board_view.h"

#include <stdlib.h>

#include "base/memory.h"

static Label name_key(const ViewKeys *keys, const char *command)
{
    return frame_key(&((const BoardFrame *)keys)->frame, command);
}

Turn *board_line(const Tree *tree)
{
    Turn *line = memory_new((size_t)tree->line_length, sizeof *line);
    for (int depth = 0; depth < tree->line_length; depth++) {
        const Node *node = tree->line[depth];
        line[depth] = (Turn){node->position, node->move, node->cost};
    }
    return line;
}

static void set_aim(ViewFrame *view, const BoardState *state)
{
    const View *ops = view->puzzle->kind->view;
    for (int i = 0; i < view->move_count && state->has_aim; i++)
        view->has_aim |= view->moves[i].step.move == state->aim;
    view->hinted = view->has_aim && state->hinted;
    if (view->has_aim)
        view->aim = state->aim;
    else if (view->move_count > 0)
        view->aim = ops->default_aim ? ops->default_aim(view) : view->moves[0].step.move;
}

void board_frame_open(BoardFrame *board, const Frame *frame)
{
    const Session *session = frame->session;
    const Game *game = session->game;
    const Repair *repair = &session->repair;
    const BoardState *state = &frame->ui->board;
    board->keys.name = name_key;
    board->frame = *frame;
    board->line = board_line(&game->tree);

    ViewFrame *view = &board->view;
    *view = (ViewFrame){.puzzle = game->puzzle,
                        .original = repair_is_under_way(repair) ? repair->original : nullptr,
                        .repair = repair->ops,
                        .state = state->view_state,
                        .marks = game->marks ? game->marks : "",
                        .position = game->tree.cursor->position,
                        .line = board->line,
                        .depth = game->tree.cursor->depth,
                        .line_length = game->tree.line_length,
                        .won = game_is_won(game),
                        .evaluating = session->evaluating,
                        .explanation = &state->explanation,
                        .playing = state->playing,
                        .scroll = state->scroll,
                        .keys = &board->keys};
    view->move_count =
        analysis_evaluate(&session->analysis, view->position, view->evaluating, view->moves);
    if (view->evaluating)
        view->verdict = analysis_verdict(&session->analysis, view->position);
    double share = 0;
    const Node *moving = frame_motion(frame, &share);
    view->moving = moving != nullptr;
    if (moving)
        view->motion = (ViewMotion){moving->parent->position, moving->position, moving->move, share,
                                    frame->now - state->motion.start};
    set_aim(view, state);
}

void board_frame_close(BoardFrame *board)
{
    free(board->line);
}

void board_aim(BoardState *board, Move move)
{
    board->hinted &= board->aim == move;
    board->aim = move;
    board->has_aim = true;
    board->playing = false;
    board->motion.node = nullptr;
    explanation_free(&board->explanation);
}

ViewCall *board_call_begin(BoardCall *own, const App *app)
{
    const Frame frame = app_frame(app, AT_REST);
    board_frame_open(&own->board, &frame);
    own->call = (ViewCall){.frame = &own->board.view, .state = app->ui.board.view_state};
    return &own->call;
}

void board_call_end(BoardCall *own, App *app)
{
    ViewCall *call = &own->call;
    if (call->has_aim)
        board_aim(&app->ui.board, call->aim);
    if (call->has_marks)
        game_set_marks(app->session.game, text_string(&call->marks));
    if (call->message.length > 0)
        app_say(app, "%s", text_string(&call->message));
    if (call->command.length > 0)
        app_run_next(app, "%s", text_string(&call->command));
    text_free(&call->marks);
    text_free(&call->message);
    text_free(&call->command);
    board_frame_close(&own->board);
}
