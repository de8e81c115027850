/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/watch.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "search/strategies.h"

enum { FIRST_SPEED = 1, FLAT_OUT = 8 };

static const int rates[FLAT_OUT + 1] = {1, 3, 10, 30, 200, 1000, 10000, 100000, 0};
constexpr double slice_seconds = 0.01;
constexpr double frame_seconds = 0.025;
constexpr double pointer_seconds = 0.6;
constexpr double walk_seconds_max = 6;
constexpr double gradual_growth = 5; /* of the steps taken, each second */

Watch *watch_new(const Puzzle *puzzle, Position from, const SearchChoice *choices, int count,
                 size_t memory)
{
    Watch *watch = memory_new(1, sizeof *watch);
    watch->puzzle = puzzle_copy(puzzle);
    watch->from = from;
    watch->lane_count = count;
    watch->paused = true;
    watch->speed = FIRST_SPEED;
    for (int i = 0; i < count; i++) {
        Lane *lane = &watch->lanes[i];
        const SearchProblem problem = {strategy_of(choices[i].algorithm), puzzle->kind->space,
                                       watch->puzzle, from, choices[i].no_visited_set};
        lane->choice = choices[i];
        lane->budget.memory_limit = memory;
        lane->history = search_history_new(problem, &lane->budget);
    }
    return watch;
}

void watch_free(Watch *watch)
{
    for (int i = 0; i < watch->lane_count; i++)
        search_history_free(watch->lanes[i].history);
    puzzle_free(watch->puzzle);
    free(watch);
}

bool watch_has_ended(const Watch *watch)
{
    for (const Lane *lane = watch->lanes; lane < watch->lanes + watch->lane_count; lane++)
        if (search_history_status(lane->history, watch_lane_step(watch, lane)) == SEARCH_RUNNING)
            return false;
    return true;
}

uint32_t watch_pointer_count(const Watch *watch)
{
    const SearchHistory *history = watch->lanes[0].history;
    return watch->lane_count == 1 && watch_has_ended(watch) ? search_history_plan_length(history)
                                                            : 0;
}

int watch_rate(const Watch *watch)
{
    return rates[watch->speed];
}

static bool expand_one(Watch *watch)
{
    bool any = false;
    for (int i = 0; i < watch->lane_count; i++) {
        SearchHistory *history = watch->lanes[i].history;
        any |= history->step > watch->step || search_history_extend(history);
    }
    watch->step += any;
    return any;
}

static bool walk_one(Watch *watch)
{
    const bool any = watch->walked < watch_pointer_count(watch);
    watch->walked += any;
    return any;
}

static uint32_t depths_at(const SearchHistory *history, uint32_t step)
{
    const Moment moment = search_history_moment(history, step);
    return moment.depths[SIDE_START] + moment.depths[SIDE_GOAL];
}

uint32_t watch_steps_in_depth(const Watch *watch)
{
    const SearchHistory *history = watch->lanes[0].history;
    uint32_t step = watch_lane_step(watch, watch->lanes);
    const uint32_t depths = depths_at(history, step);
    while (step > 0 && depths_at(history, step) == depths)
        step--;
    return watch->walked + watch->step - step;
}

static bool tried_one(const SearchHistory *history, uint32_t step, Until until)
{
    const Moment moment = search_history_moment(history, step);
    for (uint32_t i = moment.first_try; i < moment.try_end; i++) {
        const TriedMove *tried = search_history_try(history, i);
        if (until == UNTIL_GOAL ? tried->fate == FATE_GOAL || tried->fate == FATE_MEETS
                                : search_history_is_repeat(history, tried))
            return true;
    }
    return false;
}

static bool lane_has_arrived(const Watch *watch, int index)
{
    const SearchHistory *history = watch->lanes[index].history;
    const Until until = watch->destination.until;
    if (history->step < watch->step)
        return false;
    if (until == UNTIL_DEPTH)
        return depths_at(history, watch->step) != watch->depths[index] ||
               search_history_begins_round(history, watch->step);
    return (until == UNTIL_REPEAT || until == UNTIL_GOAL) && tried_one(history, watch->step, until);
}

/* Takes one step. False if that ends the run. */
static bool approach(Watch *watch)
{
    const Destination *destination = &watch->destination;
    watch->steps_taken++;
    if (destination->until == UNTIL_COUNT)
        return (expand_one(watch) || walk_one(watch)) && watch->steps_taken < destination->steps;
    if (!expand_one(watch) || watch_has_ended(watch))
        return false;
    if (destination->until == UNTIL_STEP)
        return watch->step < destination->steps;
    for (int i = 0; i < watch->lane_count; i++)
        if (lane_has_arrived(watch, i))
            return false;
    return true;
}

static bool is_slice_over(uint64_t steps, double deadline)
{
    return steps % 64 == 63 && clock_now() > deadline;
}

static double update_run(Watch *watch, double now)
{
    const bool gradual = watch->destination.gradual;
    const double allowed = gradual ? pow(gradual_growth, now - watch->clock) : INFINITY;
    const double deadline = clock_now() + slice_seconds;
    for (uint64_t steps = 0; watch->steps_taken + 1 <= allowed; steps++) {
        if (!approach(watch)) {
            watch->destination.until = UNTIL_NOTHING;
            watch->clock = now + pointer_seconds; /* time to see where it got to */
            return watch->paused ? now : watch->clock;
        }
        if (is_slice_over(steps, deadline))
            return now;
    }
    return now + frame_seconds;
}

/* The whole steps that have come due, at `rate` a second. */
static uint64_t grant(Watch *watch, double rate, double now)
{
    const double steps = floor(fmax(0, now - watch->clock) * rate);
    watch->clock += steps / rate;
    return (uint64_t)steps;
}

static double update_search(Watch *watch, double now)
{
    const int rate = watch_rate(watch);
    const uint64_t due = rate ? grant(watch, rate, now) : UINT64_MAX;
    const double deadline = clock_now() + slice_seconds;
    for (uint64_t steps = 0; steps < due && expand_one(watch) && !is_slice_over(steps, deadline);)
        steps++;
    if (watch_has_ended(watch))
        watch->clock = now + pointer_seconds;
    return rate ? watch->clock + fmax(1.0 / rate, frame_seconds) : now;
}

/* It rests on the last pointer for as long as on any other, and then pauses. */
static double update_walk(Watch *watch, double now)
{
    const uint32_t total = watch_pointer_count(watch);
    const double rate = fmax(1 / pointer_seconds, total / walk_seconds_max);
    const uint64_t walked = watch->walked + grant(watch, rate, now);
    watch->paused = walked > total;
    watch->walked = watch->paused ? total : (uint32_t)walked;
    return watch->paused ? INFINITY : watch->clock + fmax(1 / rate, frame_seconds);
}

double watch_update(Watch *watch, double now)
{
    if (watch_is_under_way(watch))
        return update_run(watch, now);
    if (watch->paused)
        return INFINITY;
    return watch_has_ended(watch) ? update_walk(watch, now) : update_search(watch, now);
}

void watch_pause(Watch *watch)
{
    watch->paused = true;
    watch->destination.until = UNTIL_NOTHING;
}

void watch_resume(Watch *watch, double now)
{
    watch->paused = false;
    watch_change_speed(watch, 0, now);
}

void watch_change_speed(Watch *watch, int by, double now)
{
    watch->speed = clamp_int(watch->speed + by, 0, FLAT_OUT);
    watch->destination.until = UNTIL_NOTHING;
    watch->clock = now;
}

static uint32_t take_up_to(uint32_t *from, uint32_t most)
{
    const uint32_t taken = most < *from ? most : *from;
    *from -= taken;
    return taken;
}

void watch_step_back(Watch *watch, uint32_t steps)
{
    watch_pause(watch);
    take_up_to(&watch->step, steps - take_up_to(&watch->walked, steps));
}

void watch_run_to(Watch *watch, Destination destination, double now)
{
    if (destination.until == UNTIL_STEP && destination.steps <= watch->step) {
        watch->step = destination.steps;
        watch->walked = 0;
        destination.until = UNTIL_NOTHING;
    }
    if (destination.until == UNTIL_COUNT && destination.steps == 0)
        destination.until = UNTIL_NOTHING;
    watch->destination = destination;
    watch->steps_taken = 0;
    watch->clock = now;
    for (int i = 0; i < watch->lane_count; i++) {
        const Lane *lane = &watch->lanes[i];
        watch->depths[i] = depths_at(lane->history, watch_lane_step(watch, lane));
    }
}
