/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One textbook search, or two in step, at a pace for people to follow. It works on the caller's
 * thread, a few milliseconds at a time. Each search keeps its history, so going back is free. */
#pragma once

#include "puzzle/puzzle.h"
#include "search/history.h"
#include "search/strategies.h"

enum { LANES_MAX = 2 };

/* One of the searches. */
typedef struct {
    SearchChoice choice;
    Budget budget;
    SearchHistory *history;
} Lane;

typedef enum {
    UNTIL_NOTHING,
    UNTIL_COUNT, /* so many steps; after the last expansion, each walks one pointer */
    UNTIL_STEP,  /* the step with this number */
    UNTIL_DEPTH, /* a new depth, or a new round */
    UNTIL_REPEAT,
    UNTIL_GOAL,
    UNTIL_END,
} Until;

/* Where a watch is running to. */
typedef struct {
    Until until;
    uint32_t steps; /* for UNTIL_COUNT and UNTIL_STEP */
    bool gradual;   /* it starts slowly enough to be followed, and speeds up */
} Destination;

typedef struct {
    Puzzle *puzzle;
    Position from;
    int lane_count;
    Lane lanes[LANES_MAX];

    uint32_t step;   /* that is shown; a search that has ended sooner stays at its last */
    uint32_t walked; /* parent pointers, after a single search has found its plan */
    bool paused;
    int speed;
    Destination destination;

    /* Private. */
    double clock;         /* up to which steps have been granted, or at which a gradual run began */
    uint32_t steps_taken; /* towards the destination */
    uint32_t depths[LANES_MAX]; /* when it set out */
} Watch;

/* It starts paused, at step 0. Each search may use `memory`. */
Watch *watch_new(const Puzzle *puzzle, Position from, const SearchChoice *choices, int count,
                 size_t memory);
void watch_free(Watch *watch);

/* Does a slice of what is due. Returns when it next wants calling, or INFINITY. */
double watch_update(Watch *watch, double now);

/* Each drops the destination. */
void watch_pause(Watch *watch);
void watch_resume(Watch *watch, double now);
void watch_change_speed(Watch *watch, int by, double now);
/* Pauses too. */
void watch_step_back(Watch *watch, uint32_t steps);
/* Sets out; watch_update does the rest. It stays paused or running, as it was. */
void watch_run_to(Watch *watch, Destination destination, double now);

static inline bool watch_is_under_way(const Watch *watch)
{
    return watch->destination.until != UNTIL_NOTHING;
}

/* Whether every search has ended by the step that is shown. */
bool watch_has_ended(const Watch *watch);
/* How many pointers there are to walk, at the step that is shown. */
uint32_t watch_pointer_count(const Watch *watch);
/* How far back it is to before the last step that reached a new depth. */
uint32_t watch_steps_in_depth(const Watch *watch);
/* Steps a second; 0 for flat out. */
int watch_rate(const Watch *watch);

static inline uint32_t watch_lane_step(const Watch *watch, const Lane *lane)
{
    return watch->step < lane->history->step ? watch->step : lane->history->step;
}
