/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is on the screen, beyond the session itself. Commands change it; views only read it. */
#pragma once

#include "game/watch.h"
#include "puzzle/solver.h"
#include "screens/keymap.h"
#include "session/session.h"

typedef enum { SCREEN_BOARD, SCREEN_LIST, SCREEN_TREE, SCREEN_SEARCH, SCREEN_PAGE } Screen;

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* A move being shown. The game is already past it, so no key has to wait. */
typedef struct {
    const Node *node; /* the move's; NULL when all is at rest */
    bool backwards;
    double start, seconds;
} Motion;

/* The line being typed, which the front end lends. */
typedef struct {
    const char *lead; /* NULL while the prompt is closed */
    const char *line;
    int point;    /* in bytes */
    Text matches; /* for completion, each ended by a zero byte */
} PromptView;

typedef struct {
    Screen screen;
    Screen under_page; /* the one that a page closes to */
    KeyTable keymap;
    Text message;
    Tone tone;
    int scroll, page_size; /* of whatever scrolls on this screen */

    /* These last until the cursor moves. */
    bool has_aim;
    Move aim;
    bool hinted;
    Label entry; /* a move that is being typed */
    Explanation explanation;

    Motion motion;
    bool playing;
    double next_step; /* of play */

    bool script_paused; /* until the player goes on */

    const Job *task;      /* what the player is waiting for, or NULL */
    const char *activity; /* the same, in a word */
    double busy_since;    /* 0 while the worker has nothing to do */

    size_t list_row;
    Watch *watch;
    int watch_speed; /* the last that was chosen */
    Text page;
    Label page_title;
    PromptView prompt;
} UiState;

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

/* The move that is being shown, or NULL. `share` is how far along it is, from its parent. */
static inline const Node *frame_motion(const Frame *frame, double *share)
{
    const Motion *motion = &frame->ui->motion;
    const double elapsed = frame->now - motion->start;
    if (!motion->node || elapsed >= motion->seconds)
        return NULL;
    const double even = elapsed > 0 ? elapsed / motion->seconds : 0;
    const double eased = even * even * (3 - 2 * even);
    *share = motion->backwards ? 1 - eased : eased;
    return motion->node;
}
