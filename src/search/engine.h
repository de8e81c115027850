/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The textbook searches, one state at a time, so that they can be watched as well as run.
 * They differ only in which state they take next. */
#pragma once

#include "jobs/budget.h"
#include "search/space.h"

typedef enum { SIDE_START, SIDE_GOAL, SIDE_COUNT } Side;

typedef enum { SEARCH_RUNNING, SEARCH_FOUND, SEARCH_EXHAUSTED, SEARCH_OUT_OF_MEMORY } SearchStatus;

typedef enum {
    FATE_NEW,
    FATE_SEEN,
    FATE_CHEAPER, /* seen before, but this way to it costs less */
    FATE_CUT,     /* breaks a rule */
    FATE_GOAL,
    FATE_MEETS, /* the other side has seen it */
} Fate;

typedef struct {
    uint64_t expanded, generated, seen_before, cut, stored;
} SearchCounts;

/* The state that was expanded last. */
typedef struct {
    Position position;
    Side side;
    int depth;
    int backed_up; /* levels that depth-first search climbed to reach it */
    int child_count;
    Step children[STEPS_MAX];
    Fate fates[STEPS_MAX];
} Expansion;

/* How many states are stored at each depth. */
typedef struct {
    uint32_t *states;
    size_t depths, capacity;
} Levels;

typedef struct Engine Engine;

/* Borrows all but `start`. Bidirectional search needs a space with one goal. */
Engine *engine_new(Algorithm algorithm, const Space *space, const Puzzle *puzzle, Position start,
                   Budget *budget);
void engine_free(Engine *engine);

/* Expands one state, unless the search has ended. */
SearchStatus engine_step(Engine *engine);
/* Runs to the end. Returns SEARCH_RUNNING if the budget is cancelled. */
SearchStatus engine_run(Engine *engine);

SearchStatus engine_status(const Engine *engine);
SearchCounts engine_counts(const Engine *engine);
const Expansion *engine_expansion(const Engine *engine);
const Levels *engine_levels(const Engine *engine, Side side);
/* Adds the moves from its side's root to the state that was expanded last. */
void engine_trail(const Engine *engine, Plan *trail);
/* After SEARCH_FOUND: the plan, and how many of its moves the start's side found. */
void engine_plan(const Engine *engine, Plan *plan);
size_t engine_meeting_depth(const Engine *engine);
