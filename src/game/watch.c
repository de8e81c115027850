/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/watch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"

enum { FLAT_OUT = 8 };

#define ALL_STATES (UINT64_MAX / 2) /* and room to add more */

static const int rates[FLAT_OUT + 1] = {1, 3, 10, 30, 200, 1000, 10000, 100000, 0};
static const double slice_seconds = 0.025;
static const double first_look_seconds = 1; /* at the first state */
static const double trace_step_seconds = 0.6, trace_seconds_max = 6;

/* What the slices share. */
struct Runner {
    Puzzle *puzzle;
    Engine *engine;
    Budget budget;
};

typedef struct {
    Job job;
    uint64_t states, states_done;
    int levels, levels_done;
} Slice;

/* For depth-first search, a new level is a day that it has not reached before. */
static size_t level_mark(const Engine *engine)
{
    return engine_levels(engine, SIDE_START)->depths + engine_levels(engine, SIDE_GOAL)->depths;
}

static void run_slice(Job *job)
{
    Slice *slice = (Slice *)job;
    Engine *engine = ((Runner *)job->shared)->engine;
    const double deadline = clock_now() + slice_seconds;
    const size_t first_mark = level_mark(engine);
    for (uint64_t steps = 1;
         slice->states_done < slice->states || slice->levels_done < slice->levels; steps++) {
        const SearchStatus status = engine_step(engine);
        slice->states_done += slice->states_done < slice->states;
        slice->levels_done = min_int(slice->levels, (int)(level_mark(engine) - first_mark));
        if (status != SEARCH_RUNNING || (steps % 64 == 0 && clock_now() > deadline))
            break;
    }
}

static void release_runner(void *thing)
{
    Runner *runner = thing;
    engine_free(runner->engine);
    puzzle_free(runner->puzzle);
    free(runner);
}

static void copy_levels(Levels *copy, const Levels *levels)
{
    copy->states = memory_reserve(copy->states, &copy->capacity, levels->depths, sizeof(uint32_t));
    copy->depths = levels->depths;
    if (levels->depths > 0)
        memcpy(copy->states, levels->states, levels->depths * sizeof(uint32_t));
}

static void take_snapshot(Watch *watch)
{
    const Engine *engine = watch->runner->engine;
    solution_free(&watch->solution);
    watch->solution =
        solution_of_engine(engine, watch->puzzle, watch->from, &watch->runner->budget);
    watch->expansion = *engine_expansion(engine);
    watch->trail.count = 0;
    engine_trail(engine, &watch->trail);
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        copy_levels(&watch->levels[side], engine_levels(engine, side));
    if (engine_status(engine) == SEARCH_RUNNING)
        return;
    watch->meeting = engine_meeting_depth(engine);
    watch->phase = engine_status(engine) == SEARCH_FOUND ? PHASE_TRACING : PHASE_OVER;
    watch->states_due = 0;
    watch->levels_due = 0;
    watch->clock = clock_now() + trace_step_seconds; /* time to see the meeting */
}

static void finish_slice(Job *job, void *owner)
{
    const Slice *slice = (Slice *)job;
    Watch *watch = owner;
    watch->states_due -=
        slice->states_done < watch->states_due ? slice->states_done : watch->states_due;
    watch->levels_due = max_int(0, watch->levels_due - slice->levels_done);
    take_snapshot(watch);
}

Watch *watch_new(Worker *worker, const Puzzle *puzzle, const Node *from, Algorithm algorithm,
                 size_t memory, int speed, double now)
{
    Watch *watch = memory_new(1, sizeof *watch);
    Runner *runner = memory_new(1, sizeof *runner);
    runner->puzzle = puzzle_copy(puzzle);
    *watch = (Watch){.puzzle = runner->puzzle,
                     .from = from->position,
                     .from_depth = from->depth,
                     .memory_limit = memory,
                     .algorithm = algorithm,
                     .speed = speed,
                     .worker = worker,
                     .runner = runner,
                     .states_due = 1,
                     .clock = now + first_look_seconds};
    runner->budget.memory_limit = memory;
    runner->engine =
        engine_new(algorithm, puzzle->kind->space, runner->puzzle, watch->from, &runner->budget);
    take_snapshot(watch);
    return watch;
}

void watch_free(Watch *watch)
{
    if (!watch)
        return;
    job_abandon(&watch->slice);
    worker_dispose(watch->worker, release_runner, watch->runner);
    solution_free(&watch->solution);
    plan_free(&watch->trail);
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        free(watch->levels[side].states);
    free(watch);
}

/* The whole steps that have come due, at `rate` a second. */
static uint64_t grant(Watch *watch, double rate, double now)
{
    const double steps = floor(fmax(0, now - watch->clock) * rate);
    watch->clock += steps / rate;
    return (uint64_t)steps;
}

static void trace(Watch *watch, uint64_t pointers)
{
    const size_t total = watch->solution.plan.count;
    if (pointers > total - watch->traced)
        watch->phase = PHASE_OVER;
    watch->traced = watch->phase == PHASE_OVER ? total : watch->traced + (size_t)pointers;
}

static double update_trace(Watch *watch, double now)
{
    const double rate =
        fmax(1 / trace_step_seconds, (double)watch->solution.plan.count / trace_seconds_max);
    trace(watch, grant(watch, rate, now));
    return watch->clock + 1 / rate;
}

double watch_update(Watch *watch, double now, Error *error)
{
    if (watch->phase != PHASE_SEARCHING)
        return watch->phase == PHASE_TRACING && !watch->paused ? update_trace(watch, now)
                                                               : INFINITY;
    if (watch->slice)
        return INFINITY;
    const int rate = watch_rate(watch);
    const double interval = rate ? fmax(1.0 / rate, slice_seconds) : 0;
    if (!watch->paused && now >= watch->clock + interval)
        watch->states_due = rate ? watch->states_due + grant(watch, rate, now) : ALL_STATES;
    if (watch_is_busy(watch)) {
        static const JobType type = {"Searching", sizeof(Slice), .run = run_slice,
                                     .finish = finish_slice};
        Slice *slice = job_new(&type, 0);
        slice->job.shared = watch->runner;
        slice->states = watch->states_due;
        slice->levels = watch->levels_due;
        if (!job_start(watch->worker, &slice->job, &watch->slice, watch, error))
            watch->phase = PHASE_OVER;
    }
    return watch->paused || watch->slice ? INFINITY : watch->clock + interval;
}

bool watch_is_busy(const Watch *watch)
{
    return watch->slice || watch->states_due > 0 || watch->levels_due > 0;
}

static void pause_watch(Watch *watch)
{
    if (!watch->paused)
        watch->states_due = 0;
    watch->paused = true;
}

void watch_toggle_pause(Watch *watch, double now)
{
    /* While it runs to a level or to the end, it counts as running. */
    watch->paused = !watch->paused || watch->states_due > 1 || watch->levels_due > 0;
    watch->states_due = 0;
    watch->levels_due = 0;
    watch->clock = now;
}

void watch_change_speed(Watch *watch, int by, double now)
{
    watch->speed = clamp_int(watch->speed + by, 0, FLAT_OUT);
    watch->states_due = 0;
    watch->clock = now;
}

void watch_step_state(Watch *watch)
{
    pause_watch(watch);
    if (watch->phase == PHASE_TRACING)
        trace(watch, 1);
    else if (watch->phase == PHASE_SEARCHING)
        watch->states_due++;
}

void watch_step_level(Watch *watch)
{
    pause_watch(watch);
    if (watch->phase == PHASE_TRACING)
        trace(watch, 1);
    else if (watch->phase == PHASE_SEARCHING)
        watch->levels_due++;
}

void watch_finish(Watch *watch)
{
    if (watch->phase == PHASE_TRACING)
        trace(watch, UINT64_MAX);
    else if (watch->phase == PHASE_SEARCHING)
        watch->states_due = ALL_STATES;
}

int watch_rate(const Watch *watch)
{
    return rates[watch->speed];
}

/* First back to the start, and then from the meeting on to the goal. */
size_t watch_trace_depth(const Watch *watch)
{
    return watch->traced <= watch->meeting ? watch->meeting - watch->traced : watch->traced;
}
