/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is on the screen, beyond the session itself. Commands change it; drawing only reads it. */
#pragma once

#include <math.h>

#include "app/keymap.h"
#include "puzzle/view.h"
#include "session/session.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* A move being shown. The game is already past it, so no key has to wait. */
typedef struct {
    const Node *node; /* the move's; nullptr when all is at rest */
    bool backwards;
    double start, seconds;
} Motion;

/* The board lies under every other screen, for as long as a game is open. */
typedef struct {
    const View *view;
    void *view_state;

    /* These last until the cursor moves. */
    bool has_aim, hinted;
    Move aim;
    Explanation explanation;
    int scroll;
    Motion motion;
    bool card_closed; /* the one that a win brings up */
    bool playing;
    double next_step; /* of play */
} BoardState;

/* The line being typed, which the front end lends. */
typedef struct {
    const char *lead; /* nullptr while the prompt is closed */
    const char *line;
    int point;    /* in bytes */
    Text matches; /* for completion, each ended by a zero byte */
} PromptView;

typedef struct {
    const struct Screen *screen;
    void *state;
} OpenScreen;

enum { OPEN_SCREENS_MAX = 8 };

typedef struct {
    int width, height;                    /* of the terminal; the front end sets them */
    OpenScreen screens[OPEN_SCREENS_MAX]; /* the board first, and the one in sight last */
    int screen_count;
    BoardState board;
    KeyTable keymap;
    PromptView prompt;

    Text message;
    Tone tone;
    Text question;            /* that waits for a yes or a no; or empty */
    Text caption;             /* of a script's pause */
    bool script_paused;       /* until the player goes on */
    bool has_earlier_caption; /* that pause is a lesson's, and not its first */

    Job *task;         /* what the player is waiting for, or nullptr */
    double busy_since; /* 0 while no job is running */
} UiState;

constexpr double AT_REST = (double)INFINITY; /* a time for a frame in which nothing moves */

/* One frame's inputs. */
typedef struct {
    const Session *session;
    const UiState *ui;
    double now;
} Frame;

static inline const Puzzle *frame_puzzle(const Frame *frame)
{
    return frame->session->game->puzzle;
}

static inline const Node *frame_cursor(const Frame *frame)
{
    return frame->session->game->tree.cursor;
}

/* The move that is being shown, or nullptr. `share` is how far along it is, from its parent. */
static inline const Node *frame_motion(const Frame *frame, double *share)
{
    const Motion *motion = &frame->ui->board.motion;
    const double elapsed = frame->now - motion->start;
    if (!motion->node || elapsed >= motion->seconds)
        return nullptr;
    const double even = elapsed > 0 ? elapsed / motion->seconds : 0;
    const double eased = even * even * (3 - 2 * even);
    *share = motion->backwards ? 1 - eased : eased;
    return motion->node;
}
