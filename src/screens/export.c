/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/export.h"

#include <stdlib.h>

#include "app/status.h"
#include "base/memory.h"
#include "base/number.h"
#include "canvas/asciicast.h"
#include "canvas/svg.h"
#include "screens/board.h"

enum { PICTURE_WIDTH = 100, PICTURE_HEIGHT = 30 }; /* where there is no terminal to go by */
enum { REPLAY_WIDTH = 80, REPLAY_HEIGHT = 24, FRAMES_A_SECOND = 20, FRAMES_MAX = 2000 };

constexpr double first_look_seconds = 1.5;
constexpr double last_look_seconds = 3;
constexpr double share_in_motion = 0.85; /* of the time from one move to the next */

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

/* Shallow copies, so that a cursor can go along the line while the player's stays where it is. */
typedef struct {
    Session session;
    Game game;
    UiState ui;
    Text title;
    Canvas canvas;
    Asciicast cast;
} Replay;

static void add_frame(Replay *replay, double seconds)
{
    canvas_reset(&replay->canvas, REPLAY_WIDTH, REPLAY_HEIGHT);
    draw_board(&replay->canvas, &(Frame){&replay->session, &replay->ui, seconds});
    asciicast_add_frame(&replay->cast, &replay->canvas, seconds, text_string(&replay->title));
}

/* The last of the frames has it at rest. */
static void add_move(Replay *replay, Motion motion, int frames)
{
    replay->ui.board.motion = motion;
    for (int i = 1; i < frames; i++)
        add_frame(replay, motion.start + motion.seconds * i / frames);
    replay->ui.board.motion = (Motion){};
    add_frame(replay, motion.start + motion.seconds);
}

/* A long line has fewer frames for each move, and a very long one passes over moves. */
static double add_moves(Replay *replay, double start)
{
    const View *view = replay->game.puzzle->kind->view;
    const double period = view->move_duration / settings_pace(&replay->session.settings);
    Tree *tree = &replay->game.tree;
    const int moves = tree->line_length - 1;
    const int stride = 1 + max_int(0, moves - 1) / FRAMES_MAX;
    const int smooth =
        replay->session.settings.motion ? (int)(period * (double)FRAMES_A_SECOND) : 1;
    const int frames = max_int(1, min_int(smooth, FRAMES_MAX / max_int(1, moves)));
    for (int depth = 0; depth < moves;) {
        depth = min_int(depth + stride, moves);
        tree->cursor = tree->line[depth];
        add_move(replay, (Motion){tree->cursor, false, start, period * share_in_motion}, frames);
        start += period;
    }
    return start;
}

void export_replay(const Frame *frame, Text *text)
{
    Replay replay = {*frame->session, *frame->session->game, quiet_ui(frame->ui),
                     .canvas.color = true};
    const View *view = frame_puzzle(frame)->kind->view;
    replay.session.game = &replay.game;
    replay.session.evaluating = false;
    replay.game.tree.cursor = replay.game.tree.root;
    replay.ui.board = (BoardState){view, memory_new(1, view->state_size + 1), .playing = true};
    session_name_puzzle(frame->session, &replay.title);

    add_frame(&replay, 0);
    asciicast_end(&replay.cast, add_moves(&replay, first_look_seconds) + last_look_seconds);
    text_add(text, text_string(&replay.cast.text));

    asciicast_free(&replay.cast);
    canvas_free(&replay.canvas);
    text_free(&replay.title);
    free(replay.ui.board.view_state);
}
