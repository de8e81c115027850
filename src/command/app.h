/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The program between its front ends and its games: a session, a scene, and the commands that act
 * on both. It prints nothing. On a screen it speaks through the scene, and otherwise through
 * `output` and `complaints`. */
#pragma once

#include "catalog/generator_request.h"
#include "screens/ui_state.h"

typedef enum {
    MODE_SCREEN,
    MODE_LINES,  /* a person at a terminal, with no full screen */
    MODE_SCRIPT, /* starts fresh, and stores nothing unasked */
} Mode;

typedef struct Task Task;
typedef struct Script Script;

typedef struct App {
    Mode mode;
    Session session;
    UiState ui;

    Text output, complaints;
    ErrorKind worst; /* of all complaints so far */
    bool quitting, wants_prompt, wants_redraw;
    /* Set by a front end that must let go of the terminal while an editor runs. */
    void (*lend_terminal)(bool lent);

    Task *task;
    Script *script;           /* the innermost that is running */
    bool configuring;         /* the script is the configuration file, which waits for no one */
    GeneratorRequest request; /* that made the open file, if it has a kind */
    Node *before_restart;     /* what undo goes back to, right after a restart */
    char *draft;              /* the editor's file, while it holds text that could not be read */
    bool verdict_owed;        /* in line mode: the position has changed since it was last told */
} App;

void app_init(App *app, Mode mode);
void app_free(App *app);

/* Does what is due: scripts, play, analysis, saving. Returns when it next wants calling, or
 * INFINITY. Call it after every command, and whenever the worker wakes the caller. */
double app_update(App *app, double now);
/* Without a screen: waits until all that was asked for has been done and said. */
void app_settle(App *app);
/* Stops whatever the player may be waiting for. Returns whether there was anything. */
bool app_interrupt(App *app);

/* For commands. */
void app_say(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_complain(App *app, const Error *error);
/* Shows a longer text, which it frees. */
void app_show_page(App *app, const char *title, Text *text);
void app_switch_screen(App *app, Screen screen);
/* Moves the cursor, with motion if it is one step. Stops play. */
void app_go(App *app, Node *node);
/* Adds a plan after the cursor, and plays it. */
void app_play_plan(App *app, const Plan *plan);
void app_start_playing(App *app);
/* Call this before another game is opened, and the other after. */
void app_leave_game(App *app);
void app_enter_game(App *app);

static inline Tree *app_tree(const App *app)
{
    return &app->session.game->tree;
}

static inline const Puzzle *app_puzzle(const App *app)
{
    return app->session.game->puzzle;
}

static inline Frame app_frame(const App *app, double now)
{
    return (Frame){&app->session, &app->ui, now};
}
