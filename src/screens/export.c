/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/export.h"

#include <stdlib.h>

#include "app/play.h"
#include "app/status.h"
#include "base/memory.h"
#include "base/number.h"
#include "canvas/asciicast.h"
#include "canvas/svg.h"
#include "screens/board.h"

enum { PICTURE_WIDTH = 100, PICTURE_HEIGHT = 30 }; /* where there is no terminal to go by */
enum { REPLAY_WIDTH = 80, REPLAY_HEIGHT = 24, FRAMES_A_SECOND = 20, FRAMES_MAX = 2000 };
enum { BATCH_FRAMES = 16 };

constexpr double first_look_seconds = 1.5;
constexpr double last_look_seconds = 3;

/* Only the board is open, and nothing is being said, typed or waited for. */
static UiState quiet_ui(const UiState *ui)
{
    return (UiState){.screens = {ui->screens[0]}, .screen_count = 1, .keymap = ui->keymap};
}

static void draw_board(Canvas *canvas, const Frame *frame)
{
    Rect body = screen_body(canvas);
    body.height++;
    board_draw_game(canvas, body, frame, nullptr);
    Text result = {};
    if (!frame->ui->board.motion.node && status_verdict(frame->session, &result) == TONE_GOOD)
        canvas_printf(canvas, 1, canvas->height - 1, BADGE(COLOR_GOOD), " %s ",
                      text_string(&result));
    text_free(&result);
}

static void draw_own_picture(Canvas *canvas, OpenScreen open, const Frame *frame)
{
    const Rect body = screen_body(canvas);
    StatusLine status = {};
    open.screen->draw(open.state, canvas, body, frame);
    if (open.screen->status)
        open.screen->status(open.state, frame, &status);
    canvas_text(canvas, body.x, body.y + body.height, DIM, text_string(&status.remark));
    text_free(&status.badge);
    text_free(&status.remark);
}

static bool is_blank_row(const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++)
        if (canvas_at(canvas, x, y)->glyph != ' ' ||
            canvas_at(canvas, x, y)->style.paper != COLOR_PLAIN)
            return false;
    return true;
}

void export_picture(const Frame *frame, Text *text)
{
    const UiState *ui = frame->ui;
    const bool fits = ui->width >= SCREEN_WIDTH_MIN && ui->height >= SCREEN_HEIGHT_MIN;
    Canvas canvas = {.color = true};
    canvas_reset(&canvas, fits ? ui->width : PICTURE_WIDTH, fits ? ui->height : PICTURE_HEIGHT);
    UiState quiet = quiet_ui(ui);
    quiet.width = canvas.width;
    quiet.height = canvas.height;
    quiet.board = ui->board;
    quiet.board.motion = (Motion){};
    const Frame still = {frame->session, &quiet, AT_REST};

    int place = ui->screen_count - 1;
    while (place > 0 && !ui->screens[place].screen->has_own_picture)
        place--;
    if (place > 0)
        draw_own_picture(&canvas, ui->screens[place], &still);
    else
        draw_board(&canvas, &still);
    while (canvas.height > 1 && is_blank_row(&canvas, canvas.height - 1))
        canvas.height--;

    Text title = {};
    session_name_puzzle(frame->session, &title);
    canvas_write_svg(&canvas, text_string(&title), text);
    text_free(&title);
    canvas_free(&canvas);
}

struct Replay {
    int stride;      /* moves in a step */
    int steps;       /* after the first frame */
    int step_frames; /* the last of which has the step at rest */
    double period;   /* of a step */
    void *view_state;
    Text title;

    int encoded, drawn; /* frames so far; those between are in the batch */
    Canvas batch[BATCH_FRAMES];
    Asciicast cast;
};

/* A long line has fewer frames for each move, and a very long one passes over moves. */
Replay *replay_new(const Frame *frame)
{
    const Session *session = frame->session;
    const int moves = max_int(1, session->game->tree.line_length - 1);
    Replay *replay = memory_new(1, sizeof *replay);
    replay->period = play_seconds_a_move(session);
    replay->stride = 1 + (moves - 1) / FRAMES_MAX;
    replay->steps = 1 + (moves - 1) / replay->stride;
    const int smooth =
        session->settings.motion ? (int)(replay->period * (double)FRAMES_A_SECOND) : 1;
    replay->step_frames = max_int(1, min_int(smooth, FRAMES_MAX / moves));
    replay->view_state = memory_new(1, frame_puzzle(frame)->kind->view->state_size);
    session_name_puzzle(session, &replay->title);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    for (int i = 0; i < BATCH_FRAMES; i++)
        canvas_free(&replay->batch[i]);
    asciicast_free(&replay->cast);
    text_free(&replay->title);
    free(replay->view_state);
    free(replay);
}

/* Steps count from 1. The first frame is the whole of step 0. */
static int step_of(const Replay *replay, int index)
{
    return (index + replay->step_frames - 1) / replay->step_frames;
}

static Motion motion_of(const Replay *replay, int step)
{
    return (Motion){.start = first_look_seconds + (step - 1) * replay->period,
                    .seconds = replay->period * PLAY_SHARE_IN_MOTION};
}

static double time_of(const Replay *replay, int index)
{
    const int step = step_of(replay, index);
    const Motion motion = motion_of(replay, step);
    const int part = index - (step - 1) * replay->step_frames;
    return step ? motion.start + motion.seconds * part / replay->step_frames : 0;
}

static void draw_frame(const Replay *replay, int index, Canvas *canvas, const Frame *frame)
{
    /* Shallow copies, so that a cursor can go along the line while the player's stays put. */
    Session session = *frame->session;
    Game game = *session.game;
    UiState ui = quiet_ui(frame->ui);
    const int step = step_of(replay, index);
    session.game = &game;
    session.evaluating = false;
    game.tree.cursor = game.tree.line[min_int(step * replay->stride, game.tree.line_length - 1)];
    ui.board = (BoardState){game.puzzle->kind->view, replay->view_state, .playing = true};
    if (index % replay->step_frames != 0) {
        ui.board.motion = motion_of(replay, step);
        ui.board.motion.node = game.tree.cursor;
    }
    canvas->color = true;
    canvas_reset(canvas, REPLAY_WIDTH, REPLAY_HEIGHT);
    draw_board(canvas, &(Frame){&session, &ui, time_of(replay, index)});
}

bool replay_draw(Replay *replay, const Frame *frame)
{
    const int end =
        min_int(replay->encoded + BATCH_FRAMES, 1 + replay->steps * replay->step_frames);
    for (; replay->drawn < end; replay->drawn++)
        draw_frame(replay, replay->drawn, &replay->batch[replay->drawn % BATCH_FRAMES], frame);
    return replay->drawn > replay->encoded;
}

void replay_encode(Replay *replay)
{
    for (; replay->encoded < replay->drawn; replay->encoded++)
        asciicast_add_frame(&replay->cast, &replay->batch[replay->encoded % BATCH_FRAMES],
                            time_of(replay, replay->encoded), text_string(&replay->title));
}

void replay_finish(Replay *replay, Text *text)
{
    asciicast_end(&replay->cast, motion_of(replay, replay->steps + 1).start + last_look_seconds);
    text_add(text, text_string(&replay->cast.text));
}
