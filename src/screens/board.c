/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/board.h"

#include <stdlib.h>

#include "app/board_view.h"
#include "app/play.h"
#include "app/status.h"
#include "base/memory.h"
#include "base/number.h"
#include "screens/board_hints.h"
#include "screens/history.h"
#include "screens/title.h"
#include "screens/win_card.h"

enum { SIDEBAR_WIDTH = 30, SIDEBAR_FROM = 124 };

static bool has_sidebar(const Canvas *canvas)
{
    return canvas->width >= SIDEBAR_FROM;
}

/* What the history leaves for the kind's view. */
static Rect picture_in(const Canvas *canvas, Rect body)
{
    if (has_sidebar(canvas))
        body.width -= SIDEBAR_WIDTH + 2;
    else
        body.height--;
    return body;
}

void board_draw_game(Canvas *canvas, Rect body, const Frame *frame, const char *status)
{
    const Rect picture = picture_in(canvas, body);
    title_draw_game(canvas, frame, status);
    if (has_sidebar(canvas)) {
        const Rect side = {picture.x + picture.width + 3, body.y + 1, SIDEBAR_WIDTH - 1,
                           body.height - 1};
        canvas_fill(canvas, (Rect){side.x - 2, side.y, 1, side.height}, L'│', INK(COLOR_FRAME));
        canvas_text(canvas, side.x, side.y, DIM, "Moves");
        history_draw_tree(canvas, (Rect){side.x, side.y + 1, side.width, side.height - 1}, frame);
    } else {
        history_draw_row(canvas, (Rect){body.x, body.y + picture.height, body.width, 1}, frame);
    }
    BoardFrame board;
    board_frame_open(&board, frame);
    frame_puzzle(frame)->kind->view->draw(canvas, picture, &board.view);
    board_frame_close(&board);
}

static Rect room_for_card(const Canvas *canvas, Rect body, const Frame *frame)
{
    const View *view = frame_puzzle(frame)->kind->view;
    const Rect picture = picture_in(canvas, body);
    Rect room = {};
    if (view->spare_room) {
        BoardFrame board;
        board_frame_open(&board, frame);
        room = view->spare_room(picture, &board.view, WIN_CARD_HEIGHT);
        board_frame_close(&board);
    }
    return room.height ? room
                       : (Rect){body.x, body.y + body.height - WIN_CARD_HEIGHT, picture.width,
                                WIN_CARD_HEIGHT};
}

static void draw(const void *, Canvas *canvas, Rect body, const Frame *frame)
{
    board_draw_game(canvas, body, frame, nullptr);
    if (win_card_is_up(frame))
        win_card_draw(canvas, room_for_card(canvas, body, frame), frame);
}

void board_write(const Frame *frame, Text *text)
{
    /* A state of its own, so that nothing that is under way gets into the picture. */
    const UiState still = {.screens = {{.screen = &board_screen}},
                           .screen_count = 1,
                           .keymap = frame->ui->keymap,
                           .board.view_state =
                               memory_new(1, frame_puzzle(frame)->kind->view->state_size)};
    Canvas canvas = {.ascii = true};
    canvas_reset(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    board_draw_game(&canvas, (Rect){1, 1, canvas.width - 2, canvas.height - 1},
                    &(Frame){frame->session, &still, AT_REST}, nullptr);
    canvas_write(&canvas, text);
    canvas_free(&canvas);
    free(still.board.view_state);
}

static void add_repair_status(const Session *session, StatusLine *status)
{
    const Verdict par = analysis_verdict(&session->analysis, session->game->puzzle->start);
    if (par.outcome == OUTCOME_LOST) {
        text_truncate(&status->badge, 0);
        text_add(&status->badge,
                 session->repair.changes ? "Still impossible." : "This puzzle is impossible.");
    }
    status_repair(session, &status->remark);
}

void board_fill_status(const void *, const Frame *frame, StatusLine *status)
{
    const Session *session = frame->session;
    const char *note = frame_puzzle(frame)->note;
    if (game_is_won(session->game) && (win_card_is_up(frame) || frame_motion(frame, &(double){})))
        return;
    status->tone = status_verdict(session, &status->badge);
    if (session_is_warning(session) && !session->evaluating)
        text_add(&status->remark, "A warning counts as help; :set warn off stops it.");
    else if (repair_is_under_way(&session->repair) && status->tone != TONE_GOOD)
        add_repair_status(session, status);
    else if (status->tone == TONE_BAD && frame_cursor(frame)->parent && !status_is_helped(session))
        text_printf(&status->remark, "%s is free; %s and %s count as help.",
                    frame_key(frame, "undo").text, frame_key(frame, "back").text,
                    frame_key(frame, "why").text);
    else if (status_is_helped(session) && !frame->ui->board.playing && !session->evaluating)
        text_printf(&status->remark, "Help leaves one star; %s starts a new attempt.",
                    frame_key(frame, "restart").text);
    else if (status->tone == TONE_PLAIN && note && !frame_cursor(frame)->parent)
        text_add(&status->remark, note);
}

static double update(void *, App *app, double now)
{
    const Frame frame = app_frame(app, now);
    return win_card_next_change(&frame);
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

static Response act(void *, App *app, Action action, Error *error)
{
    BoardState *board = &app->ui.board;
    if ((action == ACTION_CANCEL || action == ACTION_CHOOSE) &&
        (board->playing || board->explanation.text.length > 0)) {
        explanation_free(&board->explanation);
        board->playing = false;
        return RESPONSE_DONE;
    }
    const Frame frame = app_frame(app, AT_REST);
    if (action == ACTION_CANCEL && win_card_is_up(&frame) && !app->ui.task && !app->script) {
        board->card_closed = true;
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

static Response take_key(void *, App *app, const char *key, Error *error)
{
    const View *view = app_puzzle(app)->kind->view;
    if (!view->take_key)
        return RESPONSE_IGNORED;
    BoardCall call;
    const Response response = view->take_key(board_call_begin(&call, app), key, error);
    board_call_end(&call, app);
    return response;
}

static bool holds_script(const void *, const Frame *frame)
{
    return frame->ui->board.explanation.text.length > 0;
}

const Screen board_screen = {
    .name = "board",
    .shows_game = true,
    .shows_view = true,
    .draw = draw,
    .hints = board_add_hints,
    .act = act,
    .status = board_fill_status,
    .update = update,
    .take_key = take_key,
    .holds_script = holds_script,
};
