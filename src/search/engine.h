/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search, with the last expansion and the size of each level kept for drawing. */
#pragma once

#include "search/strategies.h"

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

Engine *engine_new(Algorithm algorithm, const Space *space, const Puzzle *puzzle, Position start,
                   Budget *budget);
void engine_free(Engine *engine);
SearchStatus engine_step(Engine *engine);

const Search *engine_search(const Engine *engine);
SearchStatus engine_status(const Engine *engine);
const Expansion *engine_expansion(const Engine *engine);
const Levels *engine_levels(const Engine *engine, Side side);
/* Adds the moves from its side's root to the state that was expanded last. */
void engine_trail(const Engine *engine, Plan *trail);
/* After SEARCH_FOUND: how many of the plan's moves the start's side found. */
size_t engine_meeting_depth(const Engine *engine);
