/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The job that the player is waiting for: the slow half of a command. There is one at a time. It is
 * abandoned if the cursor moves, so its conclusion finds the game as it was. */
#pragma once

#include "app/app.h"

constexpr double TASK_PATIENCE_SECONDS = 0.25;

typedef struct Task Task;

typedef struct {
    const char *activity; /* for the progress line */
    size_t size;          /* of the struct that starts with the Task */
    void (*work)(Task *task);
    bool (*conclude)(App *app, Task *task, Error *error);
    void (*release)(Task *task); /* what it holds beyond the Task; may be nullptr */
    bool is_owed;     /* it writes a file, so later commands wait for it and do not abandon it */
    bool uses_solver; /* the game's own, so it takes turns with the analysis */
    /* Optional: makes do with what is known so far, for a person who has been kept waiting, while
     * `work` may still be running. Returns whether it could. */
    bool (*conclude_early)(App *app, Task *task);
} TaskKind;

struct Task {
    Job job;
    JobType type;
    const TaskKind *kind;
    Origin origin;
    double start;

    /* Copies of the game as it stood, if one is open. */
    Puzzle *puzzle;
    Position position;
    int depth;
    Solver *solver; /* if its kind uses that */
};

/* A zeroed task, for the caller to fill in further and start. */
void *task_new(App *app, const TaskKind *kind);
bool task_start(App *app, Task *task, Error *error);
/* Concludes the task early, if it is time to. Returns when to call again, or INFINITY. */
double task_update(App *app, double now);

/* Waits for the task, if it is owed. */
void task_await(App *app);

/* Fails, with the bound that was proved, for a search that ran out of memory. */
bool task_check_memory(const Task *task, Verdict verdict, Error *error);
