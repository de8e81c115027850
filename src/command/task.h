/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The slow half of a command. It runs on the worker, and its conclusion runs afterwards unless the
 * player has moved on by then. There is one at a time. */
#pragma once

#include "command/app.h"
#include "puzzle/solver.h"

typedef struct {
    const char *activity; /* for the progress line */
    size_t size;          /* of the struct that starts with the Task */
    void (*work)(Task *task);
    bool (*conclude)(App *app, Task *task, Error *error);
    void (*release)(Task *task); /* what it holds beyond the Task; may be NULL */
} TaskKind;

struct Task {
    Job job;
    const TaskKind *kind;
    App *app; /* NULL once it is abandoned; not for `work` to touch */

    /* The game as it stood, if one is open. Of a node, `work` may read only what never changes. */
    const Puzzle *puzzle;
    Solver *solver;
    const Node *node;
};

/* A zeroed task, for the caller to fill in further and start. */
void *task_new(App *app, const TaskKind *kind);
/* Returns true, to be a command's last word. */
bool task_start(Task *task);
void task_abandon(App *app);

/* Fails, with the bound that was proved, for a search that ran out of memory. */
bool task_check_memory(const Task *task, Verdict verdict, Error *error);
