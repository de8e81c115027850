/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one table of commands. Keys, clicks, the prompt, completion, help, scripts and the
 * configuration file all go through it. */
#pragma once

#include <limits.h>

#include "base/options.h"
#include "command/app.h"

/* What a command needs before it can run. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_GAME,
    NEEDS_BOARD,  /* a game, in sight: its key is refused on a screen that hides it */
    NEEDS_SCREEN, /* a game and the full screen; meant for keys, so never matched by a prefix */
} Needs;

/* What an operand is, for completion. */
typedef enum {
    OPERAND_NONE,
    OPERAND_FILE,
    OPERAND_PUZZLE,
    OPERAND_MOVES,
    OPERAND_ALGORITHM,
    OPERAND_GENERATOR,
    OPERAND_EXPORT,
    OPERAND_SETTING,
    OPERAND_BINDING,
    OPERAND_COMMAND,
    OPERAND_EVALUATION,
} Operand;

enum { ANY_NUMBER = INT_MAX };

typedef struct {
    const char *name;
    const char *usage;   /* of the operands */
    const char *help;    /* one line */
    const char *example; /* NULL where it is just the name */
    int fewest, most;    /* operands */
    Operand operand;
    Needs needs;
    /* The first word is the command's full name. */
    bool (*run)(App *app, Arguments arguments, Error *error);
} Command;

typedef struct {
    const char *title;
    const Command *rows; /* ends with a row that has no name */
} CommandGroup;

/* Each file of commands has its own rows. */
extern const Command play_commands[], analysis_commands[], why_commands[], search_commands[],
    puzzle_commands[], file_commands[], program_commands[], screen_commands[];
/* `edit`, and each kind's toggle. */
const Command *edit_commands(void);

/* Counts from 0. Past the last group, the title is NULL. */
CommandGroup command_group(int index);
/* Goes through all rows: start with NULL, and stop at NULL. */
const Command *command_after(const Command *command);

/* With `by_prefix`, a unique prefix is enough. The error names the nearest command. */
const Command *command_find(const char *name, bool by_prefix, Error *error);

typedef enum { FROM_KEY, FROM_PROMPT, FROM_SCRIPT } Origin;

/* Both report a failure through app_complain. */
void command_run(App *app, const char *line, Origin origin);
void command_run_words(App *app, Arguments arguments, Origin origin);

/* An optional operand from 0 up; `fallback` if it is not there. */
bool command_count(Arguments arguments, int fallback, int *count, Error *error);
