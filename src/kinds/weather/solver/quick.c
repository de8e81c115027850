/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Depth-first search on the graph of states. A state that fails takes all that are no better with
 * it. A schedule that is impossible is nearly always so within a few days, which the search tests
 * for before it backs up through the whole year. */
#include "kinds/weather/solver/quick.h"

#include "kinds/weather/solver/states.h"

enum { FIRST_RETREAT = 4 };

typedef struct {
    StateSet failed; /* cannot get from this day to the end */
    State state;
    uint8_t tried; /* of its successors */
} Day;

typedef struct {
    const Weather *weather;
    const StateGraph *graph;
    Day *days;
    uint64_t entered;
} Search;

/* Where one descent has got to. It has failed when `day` falls below the one it began on. */
typedef struct {
    int day, deepest;
} Descent;

static bool enter(Search *search, int day, State state)
{
    const StateNode *node = &search->graph->nodes[state];
    if ((node->cover & search->weather->festivals[day]) ||
        node->lasts < search->weather->days - day || states_have(&search->days[day].failed, state))
        return false;
    search->days[day].state = state;
    search->days[day].tried = 0;
    search->entered++;
    return true;
}

/* Goes on until it reaches day `last`, falls below `first`, or backs up by `retreat` days. */
static void descend(Search *search, Descent *descent, int first, int last, int retreat)
{
    int day = descent->day;
    int deepest = descent->deepest;
    while (day < last && day >= first && deepest - day < retreat) {
        Day *today = &search->days[day];
        const StateNode *node = &search->graph->nodes[today->state];
        if (today->tried == node->next_count) {
            states_add_all(&today->failed, &search->graph->no_better[today->state]);
            day--;
        } else if (enter(search, day + 1, node->next[today->tried++]) && ++day > deepest) {
            deepest = day;
        }
    }
    *descent = (Descent){day, deepest};
}

/* Whether any state at all gets from day `first` to day `last`. */
static bool is_passable(Search *search, int first, int last)
{
    for (State state = 0; state < (State)STATES; state++) {
        Descent descent = {first, first};
        if (!enter(search, first, state))
            continue;
        descend(search, &descent, first, last, WEATHER_DAYS_MAX);
        if (descent.day == last)
            return true;
    }
    return false;
}

static bool has_plan(Search *search)
{
    const int last = search->weather->days;
    if (!enter(search, 1, state_of(search->weather->puzzle.start)))
        return false;
    Descent descent = {1, 1};
    /* Doubling the retreat keeps the tests from costing more than the search that they save. */
    for (int retreat = FIRST_RETREAT;; retreat *= 2) {
        descend(search, &descent, 1, last, retreat);
        if (descent.day == last)
            return true;
        if (descent.day < 1 || !is_passable(search, descent.day + 1, descent.deepest + 1))
            return false;
    }
}

Verdict weather_solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    Search search = {.weather = weather_of(puzzle), .graph = weather_states()};
    const size_t bytes = (size_t)(search.weather->days + 1) * sizeof(Day);
    search.days = budget_take(budget, bytes);
    if (!search.days)
        return (Verdict){.outcome = OUTCOME_UNPROVED};
    const bool possible = has_plan(&search);
    budget_advance(budget, search.entered);
    budget_give_back(budget, search.days, bytes);
    return (Verdict){.outcome = possible ? OUTCOME_WINS : OUTCOME_LOST};
}

int weather_contest_answer(Verdict verdict)
{
    return verdict.outcome == OUTCOME_WINS;
}
