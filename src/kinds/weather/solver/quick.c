/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Depth-first branch and bound on the graph of states, for the latest day that can be reached. A
 * state that fails takes all that are no better with it. A schedule that is impossible is nearly
 * always so within a few days, which the search tests for before it backs up through the year. */
#include "kinds/weather/solver/quick.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/solver/states.h"

enum { FIRST_RETREAT = 8 };

typedef struct {
    MoveSet allowed; /* by its festivals, of the moves that lead to it */
    MoveSet untried; /* from its state */
    State state;
    StateSet failed; /* cannot beat the record */
} Day;

typedef struct {
    const Weather *weather;
    const StateGraph *graph;
    Day *days;  /* set as far as the day after the record */
    int record; /* the latest day reached */
    uint64_t entered;
} Search;

/* The clouds that rain on none of the festivals, in every tier. */
static MoveSet moves_allowed(Areas festivals)
{
    unsigned spoiled = festivals | festivals >> 1; /* by a cloud with its north-west area there */
    spoiled |= spoiled >> COUNTRY_SIDE;
    const unsigned clouds = (~spoiled & 07) | (~spoiled >> 1 & 070) | (~spoiled >> 2 & 0700);
    return clouds * UINT64_C(01001001001001); /* three octal digits are a tier */
}

/* The tiers whose states last at least that many days. */
static MoveSet moves_lasting(int days)
{
    return ((MoveSet)1 << (tier_of(days) + 1) * CLOUDS) - 1;
}

/* The state must be allowed, and last long enough. */
static inline bool enter(Search *search, int day, State state)
{
    Day *today = &search->days[day];
    if (states_have(&today->failed, state))
        return false;
    today->state = state;
    today->untried = search->graph->moves[state].moves;
    search->entered++;
    return true;
}

static bool start(Search *search, int day, State state)
{
    const StateNode *node = &search->graph->nodes[state];
    return !(node->cover & search->weather->festivals[day]) && day + node->lasts > search->record &&
           enter(search, day, state);
}

/* Goes on from `day` until it beats the record or falls below `first`. Returns where it is then. */
static int descend(Search *search, int day, int first)
{
    while (day <= search->record && day >= first) {
        Day *today = &search->days[day];
        const MoveSet moves =
            today->untried & today[1].allowed & moves_lasting(search->record - day);
        if (moves) {
            today->untried = moves & (moves - 1);
            const unsigned cloud = (unsigned)lowest_bit(moves) % CLOUDS;
            day += enter(search, day + 1, search->graph->moves[today->state].by_cloud[cloud]);
        } else {
            states_add_all(&today->failed, &search->graph->no_better[today->state]);
            day--;
        }
    }
    return day;
}

/* Whether any state at all on day `first` could beat the record. */
static bool is_passable(Search *search, int first)
{
    for (int i = 0; i < search->graph->wettest_count; i++)
        if (start(search, first, search->graph->wettest[i]) &&
            descend(search, first, first) > search->record)
            return true;
    return false;
}

static bool beat_record(Search *search, int first)
{
    int day = search->record;
    /* Doubling the retreat keeps the tests from costing more than the search that they save. */
    for (int retreat = FIRST_RETREAT;; retreat *= 2) {
        day = descend(search, day, max_int(first, search->record + 1 - retreat));
        if (day > search->record)
            return true;
        if (day < first || !is_passable(search, day + 1))
            return false;
    }
}

/* Whether festivals keep the cloud off some corner for the whole week up to `last`. */
static bool ends_drought(const Search *search, int first, int last)
{
    constexpr MoveSet to_corners = 0505;
    if (last - DRY_DAYS_MAX <= first)
        return false;
    MoveSet allowed = 0;
    for (int day = last - DRY_DAYS_MAX; day <= last; day++)
        allowed |= search->days[day].allowed;
    return (allowed & to_corners) != to_corners;
}

static void hold_out(Search *search, Position sky)
{
    const int first = sky_day(sky);
    search->record = first - 1;
    search->days[first] = (Day){};
    if (!start(search, first, state_of(sky)))
        return;
    while (++search->record < search->weather->days) {
        const int next = search->record + 1;
        search->days[next].allowed = moves_allowed(search->weather->festivals[next]);
        search->days[next].failed = (StateSet){};
        if (ends_drought(search, first, next) || !beat_record(search, first))
            break;
    }
}

Verdict weather_hold_out(const Weather *weather, Position sky, Budget *budget)
{
    Search search = {.weather = weather, .graph = weather_states()};
    const size_t days = (size_t)weather->days + 2;
    if (!budget_allows(budget, days * sizeof(Day)))
        return (Verdict){.outcome = OUTCOME_UNPROVED};
    search.days = memory_unset(days, sizeof(Day));
    hold_out(&search, sky);
    free(search.days);
    budget_advance(budget, search.entered);
    if (search.record == weather->days)
        return (Verdict){.outcome = OUTCOME_WINS};
    return (Verdict){.outcome = OUTCOME_LOST, .lost_by = search.record + 1};
}

Verdict weather_solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    return weather_hold_out(weather_of(puzzle), puzzle->start, budget);
}

int weather_contest_answer(Verdict verdict)
{
    return verdict.outcome == OUTCOME_WINS;
}
