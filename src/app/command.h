/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A command, as a row of the one table. Keys, clicks, the prompt, completion, help, scripts and the
 * configuration file all go through that. */
#pragma once

#include <limits.h>

#include "app/completions.h"

/* What a command needs before it can run. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_GAME,
    NEEDS_BOARD,  /* a game, in sight: its key is refused on a screen that hides it */
    NEEDS_SCREEN, /* a game and the full screen; meant for keys, so never matched by a prefix */
} Requirement;

enum { ANY_NUMBER = INT_MAX };

typedef struct {
    const char *name;
    const char *usage;   /* of the operands */
    const char *help;    /* one line */
    const char *example; /* nullptr where it is just the name */
    int fewest, most;    /* operands */
    /* Its default keys, parted by spaces; hints show the last. KEY=OPERAND gives it an operand. */
    const char *keys;
    Requirement needs;
    Action action; /* in place of `run`: what to pass to the screen in sight */
    void (*complete)(Completions *completions); /* may be nullptr */
    /* The first word is the command's full name. */
    bool (*run)(App *app, Arguments arguments, Error *error);
} Command;

/* Each file of commands has one, which is a line in command/groups.c. */
typedef struct {
    const char *title;
    const Command *rows; /* ends with a row that has no name */
    /* If this is set, their keys hold only on that screen, and they run only while it is open. */
    const Screen *screen;
    const PuzzleKind *kind; /* for a kind's own commands, whose keys hold only on its board */
} CommandGroup;

/* An optional operand from 0 up; `fallback` if it is not there. */
bool command_count(Arguments arguments, int fallback, int *count, Error *error);
