/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A screen: a table of operations over a state of its own. A command opens it, with
 * app_open_screen. Its own keys are the commands of a CommandGroup that names it. */
#pragma once

#include "app/ui_state.h"

typedef struct App App;

enum { SCREEN_WIDTH_MIN = 80, SCREEN_HEIGHT_MIN = 23, FOOTER_ROWS = 2 };

/* What the row above the hints says, beside any message. {} is a blank one. */
typedef struct {
    Text badge;
    Tone tone;   /* of the badge */
    Text remark; /* gives way to a message */
} StatusLine;

typedef struct Screen {
    const char *name;

    /* Traits. */
    bool shows_game;     /* moves can be made here, and the game is analysed and judged */
    bool shows_view;     /* the kind's own keys hold here */
    bool grades_moves;   /* the history marks mistakes, even with evaluation off */
    bool is_overlay;     /* it closes to the screen that it was opened from, and not to the board */
    bool must_be_closed; /* before a script goes on */
    bool has_own_picture;   /* 'export picture' draws it, and not the board */
    bool hides_prompt_hint; /* for room on the hint line */

    /* Draws `body`, and the title bar above it. It changes nothing but the canvas. */
    void (*draw)(const void *state, Canvas *canvas, Rect body, const Frame *frame);
    void (*hints)(const void *state, const Frame *frame, Hints *hints);
    /* If it ignores CANCEL, the screen is closed. It may close the screen itself, which frees the
     * state. */
    Response (*act)(void *state, App *app, Action action, Error *error);

    /* Each of the rest may be nullptr. */

    void (*status)(const void *state, const Frame *frame, StatusLine *status);
    /* Sees each key, by its name, before the bindings do. It is for text that is being typed. */
    Response (*take_key)(void *state, App *app, const char *key, Error *error);
    /* Does what is due, while it is in sight. Returns when it next wants calling, or INFINITY. It
     * is also called after each key, and each job that finishes. */
    double (*update)(void *state, App *app, double now);
    /* Whether a script must wait for now, for the player to have seen this. */
    bool (*holds_script)(const void *state, const Frame *frame);
    /* The same as plain text, for a front end that has no full screen. A screen without this
     * stays open there, and speaks from `update`. */
    void (*write)(void *state, App *app, Text *text);
    /* Abandons its jobs, and frees the state. Without this, the state is passed to free. */
    void (*close)(void *state, App *app);
} Screen;

/* The screen in sight. */
static inline const OpenScreen *ui_top(const UiState *ui)
{
    return &ui->screens[ui->screen_count - 1];
}

/* What lies between the title bar and the footer. */
Rect screen_body(const Canvas *canvas);

KeyContext frame_key_context(const Frame *frame);
/* The key that runs a command on the screen in sight, as it is shown. */
Label frame_key(const Frame *frame, const char *command);
/* Whether something is being shown that a script must wait for. */
bool frame_holds_script(const Frame *frame);
