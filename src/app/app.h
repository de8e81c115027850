/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What commands and screens act on: a session, and what is shown of it. It prints nothing. On a
 * full screen it speaks through `ui`, and otherwise through `output` and `complaints`. */
#pragma once

#include "app/screen.h"

/* What a front end can do. */
typedef struct {
    bool is_interactive; /* there is a person to ask, whose games are stored */
    bool has_screen;
    bool narrates; /* a person reads line by line, and is told each position in words */
    /* Set by one that must let go of the terminal while an editor runs. */
    void (*lend_terminal)(bool lent);
    void (*copy)(const char *text); /* to the clipboard; nullptr if it cannot even try */
} FrontEnd;

typedef enum { FROM_KEY, FROM_PROMPT, FROM_SCRIPT } Origin;

/* The line of a script that was run last. */
typedef struct {
    Text place;    /* "FILE:LINE" */
    bool failed;   /* it was refused, or its task was */
    bool guarded;  /* its script may be someone else's, and must ask before it destroys anything */
    bool replayed; /* it has been run before, by a lesson that is now going back */
} ScriptLine;

struct App {
    FrontEnd front;
    Session session;
    UiState ui;

    Text output, complaints;
    ErrorKind worst; /* of all complaints so far */
    bool quitting, wants_prompt, wants_redraw;

    Origin origin;       /* of the command that is running */
    Text next_command;   /* to run when that one returns */
    Text asking_command; /* to run again if the answer to `ui.question` is yes */
    Origin asking_origin;
    bool confirmed;        /* it is running again now */
    struct Script *script; /* the innermost that is running */
    ScriptLine script_line;
    double replay_start; /* when a lesson last set out to go back */

    KeyTable configured_keys; /* as the configuration file left them */
    Node *before_restart;     /* what undo goes back to, right after a restart */
    bool aided_before_restart;
    bool gives_up_unsaved; /* the user has chosen to leave without work that cannot be saved */
    bool verdict_owed;     /* in line mode: the position has changed since it was last told */
    Text parting_words;    /* for standard error, once the screen has gone */
};

[[gnu::format(printf, 2, 3)]]
void app_say(App *app, const char *format, ...);
/* Bad news that is no command's failure. */
void app_warn(App *app, const char *message);
void app_complain(App *app, const Error *error);
/* What to tell the player to press, or to type, for a command. */
Label app_key(const App *app, const char *command);

/* Has a command line run as soon as the running command, key or action returns. */
[[gnu::format(printf, 2, 3)]]
void app_run_next(App *app, const char *format, ...);
/* Asks a question such as "Replace notes.txt?", and returns false; the command must then return
 * true, having done nothing. On a yes the command is run again, and this returns true. With nobody
 * to ask, it returns true at once. */
[[gnu::format(printf, 2, 3)]]
bool app_confirm(App *app, const char *format, ...);
/* Whether the running command must use app_confirm before it replaces a file or deletes play. */
bool app_is_guarded(const App *app);

/* Whether it is a line that a lesson runs again, in order to go back. */
bool app_is_replaying(const App *app);

/* Takes the state over. With no full screen, the screen is written as text, and closed. */
void app_open_screen(App *app, const Screen *screen, void *state);
/* Closes the one in sight, unless it is the board. */
void app_close_screen(App *app);
void app_show_board(App *app);
/* nullptr unless that screen is open, whether in sight or under an overlay. */
void *app_screen_state(const App *app, const Screen *screen);
bool app_is_open(const App *app, const Screen *screen);
bool app_is_showing(const App *app, const Screen *screen);
/* Passes an action to the screen in sight. */
Response app_act(App *app, Action action, Error *error);

/* How the screen in sight scrolls: what its `draw` says through view_scroll, at the present size.
 */
typedef struct {
    int limit, page;
} ScrollRange;

ScrollRange app_scroll_range(const App *app);
/* Moves a row number from 0 to `limit` for UP, DOWN, FIRST, LAST, the page keys and the wheel. */
Response scroll_by_action(int *row, Action action, ScrollRange range);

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
