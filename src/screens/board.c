/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/board.h"

#include <stdlib.h>

#include "app/board_view.h"
#include "app/play.h"
#include "base/memory.h"
#include "base/number.h"
#include "screens/history.h"
#include "screens/title.h"

enum { SIDEBAR_WIDTH = 30, SIDEBAR_FROM = 124 };

static void draw(const void *state, Canvas *canvas, Rect rect, const Frame *frame)
{
    Rect picture = rect;
    title_draw_game(canvas, frame, NULL);
    if (canvas->width >= SIDEBAR_FROM) {
        picture.width -= SIDEBAR_WIDTH + 2;
        const Rect side = {picture.x + picture.width + 3, rect.y + 1, SIDEBAR_WIDTH - 1,
                           rect.height - 1};
        canvas_fill(canvas, (Rect){side.x - 2, side.y, 1, side.height}, L'│', INK(COLOR_FRAME));
        canvas_text(canvas, side.x, side.y, DIM, "Moves");
        history_draw_tree(canvas, (Rect){side.x, side.y + 1, side.width, side.height - 1}, frame);
    } else {
        picture.height--;
        history_draw_row(canvas, (Rect){rect.x, rect.y + picture.height, rect.width, 1}, frame);
    }
    BoardFrame board;
    board_frame_open(&board, frame);
    frame_puzzle(frame)->kind->view->draw(canvas, picture, &board.view);
    board_frame_close(&board);
}

void board_write(const Frame *frame, Text *text)
{
    /* A state of its own, so that nothing that is under way gets into the picture. */
    const UiState still = {.screens = {{&board_screen}},
                           .screen_count = 1,
                           .keymap = frame->ui->keymap,
                           .board.view_state =
                               memory_new(1, frame_puzzle(frame)->kind->view->state_size + 1)};
    Canvas canvas = {.ascii = true};
    canvas_reset(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    draw(NULL, &canvas, (Rect){1, 1, canvas.width - 2, canvas.height - 1},
         &(Frame){frame->session, &still, AT_REST});
    canvas_write(&canvas, text);
    canvas_free(&canvas);
    free(still.board.view_state);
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
    hints_add(hints, "hint", "hint");
    hints_add(hints, "solve", "solve");
    if (cursor->chosen)
        hints_add(hints, "play", "play");
    hints_add(hints, "evaluate", "evaluate");
    hints_add(hints, "why", "why");
    hints_add(hints, "search", "search");
    hints_add(hints, "tree", "tree");
    hints_add(hints, "list", "list");
}

static void add_hints(const void *state, const Frame *frame, Hints *hints)
{
    const BoardState *board = &frame->ui->board;
    const Session *session = frame->session;
    const bool impossible =
        analysis_verdict(&session->analysis, frame_puzzle(frame)->start).outcome == OUTCOME_LOST;
    Hints own = {0};
    add_view_hints(frame, &own);
    if (own.complete) {
        *hints = own;
    } else if (board->playing) {
        hints_add(hints, "play", "pause");
        hints_add(hints, "faster|slower", "speed");
        hints_add(hints, "undo|redo", "step");
        hints_add(hints, "first|last", "seek");
    } else if (board->explanation.text.length > 0) {
        if (board->explanation.remedy)
            hints_add(hints, "relax", "make those changes");
        else if (board->explanation.outcome == OUTCOME_LOST && !impossible)
            hints_add(hints, "back", "back");
        hints_add(hints, "cancel", "close");
        hints_add(hints, "search", "watch the search");
    } else if (frame->ui->script_paused) {
        hints_add(hints, "cancel", "end the script");
    } else if (game_is_won(session->game)) {
        hints_add(hints, "next", "next puzzle");
        hints_add(hints, "list", "list");
        hints_add(hints, "restart", "restart");
        hints_add(hints, "undo", "undo");
        hints_add(hints, "evaluate", "evaluate");
    } else if (session_is_dead_end(session)) {
        if (!impossible) {
            hints_add(hints, "back", "back");
            hints_add(hints, "undo", "undo");
        }
        hints_add(hints, "why", "why");
        hints_add(hints, "search", "watch the search");
        hints_add(hints, "next", "next puzzle");
        hints_add(hints, "list", "list");
    } else {
        *hints = own;
        add_play_hints(frame, hints);
    }
}

static bool toggle_play(App *app, Error *error)
{
    const Tree *tree = app_tree(app);
    if (app->ui.board.playing) {
        app->ui.board.playing = false;
        return true;
    }
    if (tree->line_length == 1)
        return REFUSE(error, "no moves to play yet; %s finds some", app_key(app, "solve").text);
    if (!tree->cursor->chosen)
        app_go(app, tree->root);
    app_start_playing(app);
    return true;
}

Response board_play_back(App *app, Action action, Error *error)
{
    Settings *settings = &app->session.settings;
    switch (action) {
    case ACTION_PLAY:
        return response_of(toggle_play(app, error));
    case ACTION_FASTER:
    case ACTION_SLOWER:
        settings->speed =
            clamp_int(settings->speed + (action == ACTION_FASTER ? 1 : -1), SPEED_MIN, SPEED_MAX);
        if (app->origin != FROM_SCRIPT)
            session_remember(&app->session, "speed");
        app_say(app, "Speed %d of %d.", settings->speed, SPEED_MAX);
        return RESPONSE_DONE;
    case ACTION_FIRST:
    case ACTION_LAST:
        app_go(app, action == ACTION_FIRST ? app_tree(app)->root : tree_tip(app_tree(app)));
        return RESPONSE_DONE;
    default:
        return RESPONSE_IGNORED;
    }
}

/* What the aiming keys do in a view that has no ideas of its own. */
static Response aim_by_default(ViewCall *call, Action action)
{
    const ViewFrame *frame = call->frame;
    const bool back = action == ACTION_UP || action == ACTION_LEFT || action == ACTION_CYCLE_BACK;
    const bool on = action == ACTION_DOWN || action == ACTION_RIGHT || action == ACTION_CYCLE;
    if (frame->move_count == 0 || !(back || on || action == ACTION_CHOOSE))
        return RESPONSE_IGNORED;
    int index = frame->move_count - 1;
    while (index > 0 && frame->moves[index].step.move != frame->aim)
        index--;
    index = (index + frame->move_count + on - back) % frame->move_count;
    (action == ACTION_CHOOSE ? view_play : view_aim)(call, frame->moves[index].step.move);
    return RESPONSE_DONE;
}

static Response act_in_view(App *app, Action action, Error *error)
{
    const View *view = app_puzzle(app)->kind->view;
    BoardCall own;
    ViewCall *call = board_call_begin(&own, app);
    Response response = view->act ? view->act(call, action, error) : RESPONSE_IGNORED;
    if (response == RESPONSE_IGNORED)
        response = aim_by_default(call, action);
    board_call_end(&own, app);
    return response;
}

static Response act(void *state, App *app, Action action, Error *error)
{
    BoardState *board = &app->ui.board;
    if ((action == ACTION_CANCEL || action == ACTION_CHOOSE) &&
        (board->playing || board->explanation.text.length > 0)) {
        explanation_free(&board->explanation);
        board->playing = false;
        return RESPONSE_DONE;
    }
    if (action == ACTION_CHOOSE && game_is_won(app->session.game)) {
        app_run_next(app, "next");
        return RESPONSE_DONE;
    }
    const Response response = act_in_view(app, action, error);
    if (response != RESPONSE_IGNORED)
        return response;
    if (action == ACTION_CANCEL)
        board->has_aim = board->hinted = false;
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN || action == ACTION_WHEEL_UP ||
        action == ACTION_WHEEL_DOWN)
        return scroll_by_action(&board->scroll, action, app_scroll_range(app));
    return board_play_back(app, action, error);
}

static Response take_key(void *state, App *app, const char *key, Error *error)
{
    const View *view = app_puzzle(app)->kind->view;
    if (!view->take_key)
        return RESPONSE_IGNORED;
    BoardCall call;
    const Response response = view->take_key(board_call_begin(&call, app), key, error);
    board_call_end(&call, app);
    return response;
}

static bool holds_script(const void *state, const Frame *frame)
{
    return frame->ui->board.explanation.text.length > 0;
}

const Screen board_screen = {
    .name = "board",
    .shows_game = true,
    .shows_view = true,
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .take_key = take_key,
    .holds_script = holds_script,
};
