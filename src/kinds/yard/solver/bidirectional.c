/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/bidirectional.h"

#include "kinds/yard/solver/sweep.h"

enum {
    /* Where layers grow slowly, a sweep after every move would cost more than the layers do. */
    GROWTH_BETWEEN_SWEEPS = 3,
    /* Once memory is full, the cost that is still searched depth first. Each unit takes a few
     * times as long as the one before. */
    DEPTH_FIRST_COST_MAX = 2,
    LOOK_AHEAD_EDGE_MIN = 512,
    LOOK_AHEAD_RARITY = 64,
};

static int fewest_moves(const Bidirectional *search)
{
    return search->fronts[SIDE_START].graph.fewest_moves;
}

void bidirectional_init(Bidirectional *search, Query *query, Budget *budget)
{
    const Symmetry of_start = symmetry_find(query->group, query->start);
    const Symmetry of_goal = symmetry_find(query->group, query->goal);
    search->query = query;
    search->budget = budget;
    search->symmetric_side = of_start.order > of_goal.order ? SIDE_START : SIDE_GOAL;
    search->symmetry = search->symmetric_side == SIDE_START ? of_start : of_goal;
    search->edge_at_last_sweep = 0;
    search->is_full = false;
    Couplers couplers;
    Tokens tokens;
    couplers_init(&couplers, query->group, &search->symmetry, query->start);
    tokens_init(&tokens, &couplers, TOKENS_OF_DEAD_ENDS, query->start, query->goal);
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        front_init(&search->fronts[side], &couplers, &tokens, side);
    query->bounds.at_least = max_int(query->bounds.at_least, fewest_moves(search));
}

void bidirectional_free(Bidirectional *search)
{
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        front_free(&search->fronts[side], search->budget);
}

/* Plays a way that is right up to swaps of twins, from the root that such swaps change. They do not
 * change the other, so it arrives there. */
static void unfold_twins(const Bidirectional *search, Way *way)
{
    const Query *query = search->query;
    const bool backwards = search->symmetric_side == SIDE_START;
    if (backwards)
        way_reverse(way);
    way->positions[0] = backwards ? query->goal : query->start;
    for (int i = 1; i <= way->moves; i++) {
        Position neighbours[STEPS_MAX];
        const Position *next = neighbours;
        group_neighbours(query->group, way->positions[i - 1], neighbours);
        while (symmetry_canonical(&search->symmetry, *next) != way->positions[i])
            next++;
        way->positions[i] = *next;
    }
    if (backwards)
        way_reverse(way);
}

static void offer_way(Bidirectional *search, Side near, Meeting meeting)
{
    Way way = front_trace(&search->fronts[near], (Coupling){meeting.key, meeting.near});
    const Way rest =
        front_trace(&search->fronts[other_side(near)], (Coupling){meeting.key, meeting.far});
    for (int i = rest.moves; i >= 0; i--)
        way_add(&way, rest.positions[i]);
    if (near == SIDE_GOAL)
        way_reverse(&way);
    if (search->symmetry.order > 1)
        unfold_twins(search, &way);
    query_offer(search->query, &way);
}

/* The costs of the ways that are still in question. */
static CostRange open_costs(const Bidirectional *search)
{
    const Bounds bounds = search->query->bounds;
    return (CostRange){2 * (bounds.at_least - fewest_moves(search)),
                       2 * (bounds.beat - 1 - fewest_moves(search))};
}

/* What a sweep covers with no search depth first. */
static int cost_in_reach(const Bidirectional *search)
{
    return search->fronts[SIDE_START].top + search->fronts[SIDE_GOAL].top + 1;
}

static Side smaller_side(const Bidirectional *search, size_t (*measure)(const Front *))
{
    const Front *start = &search->fronts[SIDE_START];
    const Front *goal = &search->fronts[SIDE_GOAL];
    if (measure(start) == measure(goal))
        return goal->top < start->top ? SIDE_GOAL : SIDE_START;
    return measure(goal) < measure(start) ? SIDE_GOAL : SIDE_START;
}

static size_t smaller_edge(const Bidirectional *search)
{
    return front_edge(&search->fronts[smaller_side(search, front_edge)]);
}

static bool sweep_from(Bidirectional *search, Side near, int cost, const int *least_promise)
{
    const SweepRequest request = {&search->fronts[near], &search->fronts[other_side(near)], cost,
                                  open_costs(search), least_promise};
    Meeting meeting;
    if (!sweep(request, search->budget, &meeting))
        return false;
    if (meeting.key)
        offer_way(search, near, meeting);
    return true;
}

/* A way that is found now need only be proved best, and then the largest layers are never made. */
static bool look_ahead(Bidirectional *search)
{
    for (Side near = SIDE_START; near < SIDE_COUNT && !query_is_answered(search->query); near++) {
        const int least = front_rare_promise(&search->fronts[near], LOOK_AHEAD_RARITY);
        if (!sweep_from(search, near, open_costs(search).low, &least))
            return false;
    }
    return true;
}

static bool cover(Bidirectional *search, int cost)
{
    if (!sweep_from(search, smaller_side(search, front_edge), cost, nullptr))
        return false;
    Bounds *bounds = &search->query->bounds;
    bounds->at_least = min_int(bounds->beat, fewest_moves(search) + cost / 2 + 1);
    search->edge_at_last_sweep = smaller_edge(search);
    return search->edge_at_last_sweep < LOOK_AHEAD_EDGE_MIN || look_ahead(search);
}

static bool is_time_to_sweep(const Bidirectional *search)
{
    const CostRange open = open_costs(search);
    const int reach = cost_in_reach(search);
    return reach >= open.high ||
           (reach >= open.low && reach % 2 == 0 &&
            smaller_edge(search) >= GROWTH_BETWEEN_SWEEPS * search->edge_at_last_sweep);
}

size_t bidirectional_forecast(const Bidirectional *search)
{
    if (search->is_full || is_time_to_sweep(search))
        return smaller_edge(search);
    return front_forecast(&search->fronts[smaller_side(search, front_forecast)]);
}

static bool go_on_when_full(Bidirectional *search)
{
    const CostRange open = open_costs(search);
    const int reach = cost_in_reach(search);
    const int cost = clamp_int(reach - reach % 2, open.low, open.high);
    const int lower_top = min_int(search->fronts[SIDE_START].top, search->fronts[SIDE_GOAL].top);
    const int beyond = lower_top >= HALF_MOVE_COST_MAX ? DEPTH_FIRST_COST_MAX : 0;
    return cost <= reach + beyond && cover(search, cost);
}

bool bidirectional_step(Bidirectional *search)
{
    if (search->is_full)
        return go_on_when_full(search);
    if (is_time_to_sweep(search))
        return cover(search, min_int(cost_in_reach(search), open_costs(search).high));
    if (front_grow(&search->fronts[smaller_side(search, front_forecast)], search->budget))
        return true;
    search->is_full = budget_is_worth_stretching(search->budget);
    return search->is_full;
}
