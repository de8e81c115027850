/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A textbook search that runs at a pace for people to follow. The real engine runs on the worker,
 * a slice at a time; between slices the main thread takes a snapshot to draw. */
#pragma once

#include "game/solution.h"
#include "game/tree.h"
#include "jobs/worker.h"

typedef enum {
    PHASE_SEARCHING,
    PHASE_TRACING, /* a plan was found, and its parent pointers are being walked */
    PHASE_OVER,
} Phase;

enum { WATCH_FIRST_SPEED = 1 };

typedef struct Runner Runner;

typedef struct {
    const Puzzle *puzzle;
    Position from;
    int from_depth;
    size_t memory_limit;
    Algorithm algorithm;
    Phase phase;
    bool paused;
    int speed;

    /* The snapshot. */
    Solution solution;
    Expansion expansion;
    Plan trail;
    Levels levels[SIDE_COUNT];
    size_t meeting; /* the plan's moves that the start's side found */
    size_t traced;  /* pointers walked so far */

    /* Private. */
    Worker *worker;
    Runner *runner;
    Job *slice;
    uint64_t states_due;
    int levels_due;
    double clock; /* the time up to which steps have been granted */
} Watch;

Watch *watch_new(Worker *worker, const Puzzle *puzzle, const Node *from, Algorithm algorithm,
                 size_t memory, int speed, double now);
void watch_free(Watch *watch);

/* Does what is due. Returns when it next wants calling, or INFINITY if only the worker can tell.
 * If a job cannot start, it sets `error`, and the search is over. */
double watch_update(Watch *watch, double now, Error *error);
/* Whether the worker still owes it steps. */
bool watch_is_busy(const Watch *watch);

void watch_toggle_pause(Watch *watch, double now);
void watch_change_speed(Watch *watch, int by, double now);
/* Both pause. While tracing, they walk one pointer. */
void watch_step_state(Watch *watch);
void watch_step_level(Watch *watch);
/* Runs flat out to the end of the search, or of the tracing. */
void watch_finish(Watch *watch);

/* States a second; 0 for flat out. */
int watch_rate(const Watch *watch);
/* How many of the plan's moves lie before the position that tracing has got to. */
size_t watch_trace_depth(const Watch *watch);
