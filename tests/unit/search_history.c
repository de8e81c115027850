/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A history must show each step as it was, from any later one. */
#include "search/history.h"

#include "search/strategies.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

enum { STEPS = 150 };

static SearchHistory *history_of(const Puzzle *puzzle, Algorithm algorithm, bool no_visited_set,
                                 Budget *budget)
{
    return search_history_new((SearchProblem){strategy_of(algorithm), puzzle->kind->space, puzzle,
                                              puzzle->start, no_visited_set},
                              budget);
}

static void check_tries(const SearchHistory *history, uint32_t step)
{
    const Moment moment = search_history_moment(history, step);
    const SearchProblem *problem = &history->problem;
    Step steps[STEPS_MAX];
    problem->space->steps(problem->puzzle, search_history_node(history, moment.node)->position,
                          steps);
    for (uint32_t i = 0; i < moment.try_end - moment.first_try; i++) {
        const TriedMove *tried = search_history_try(history, moment.first_try + i);
        ck_assert(tried->move == steps[i].move &&
                  (tried->fate == FATE_CUT) == !!steps[i].violation);
        if (tried->fate == FATE_CUT)
            continue;
        const TreeNode *node = search_history_node(history, tried->node);
        ck_assert(!((node->position ^ steps[i].position) & problem->space->identity));
        ck_assert(tried->fate == FATE_SEEN || (node->parent == moment.node && node->made == step));
    }
}

/* Those that are listed are open, and no other open node comes before the last of them. */
static void check_queued_in_turn(const SearchHistory *history, uint32_t step, const TreeId *listed,
                                 uint32_t count)
{
    const Moment moment = search_history_moment(history, step);
    for (uint32_t place = 0; place < count; place++) {
        const NodeSketch *own = search_history_sketch(history, listed[place]);
        uint32_t ahead = 0;
        for (TreeId id = moment.first_node; id < moment.node_end; id++) {
            const NodeSketch *other = search_history_sketch(history, id);
            ahead += other->closed > step && other->side == own->side &&
                     (other->priority != own->priority ? other->priority < own->priority
                                                       : other->tie_break < own->tie_break);
        }
        ck_assert(own->closed > step && ahead == place);
    }
}

static void check_ancestors(const SearchHistory *history, TreeId id)
{
    bool are_found = true;
    for (TreeId up = id; up != NO_NODE; up = search_history_node(history, up)->parent)
        are_found &=
            search_history_ancestor(history, id, search_history_node(history, up)->depth) == up;
    ck_assert(are_found);
}

static void check_past(const Puzzle *puzzle, Algorithm algorithm, bool no_visited_set)
{
    Budget budget = {.memory_limit = 1 << 24};
    SearchHistory *history = history_of(puzzle, algorithm, no_visited_set, &budget);
    uint32_t sizes[STEPS], stored[STEPS];
    do {
        const Search *search = history->search;
        sizes[history->step] = frontier_size(&search->frontiers[search->next_side]);
        stored[history->step] = (uint32_t)search->counts.stored;
    } while (history->step + 1 < STEPS && search_history_extend(history));

    for (uint32_t step = 0; step < history->step; step++) {
        const Moment moment = search_history_moment(history, step);
        const Moment next = search_history_moment(history, step + 1);
        TreeId first[3];
        const uint32_t size = moment.frontier_sizes[moment.next_side];
        search_history_frontier(history, step, moment.next_side, first, 3);
        check_queued_in_turn(history, step, first, size < 3 ? size : 3);
        check_ancestors(history, next.node);
        ck_assert_uint_eq(moment.states, stored[step]);
        /* A*'s heap keeps the dearer entries of a node until they come to the top. */
        ck_assert(algorithm == ALGORITHM_ASTAR ? size <= sizes[step] : size == sizes[step]);
        ck_assert_uint_eq(next.node, size > 0 ? first[0] : next.first_node);
        ck_assert_uint_eq(
            search_history_find(history, step, search_history_node(history, next.node)->number),
            size > 0 ? next.node : NO_NODE);
        check_tries(history, step + 1);
    }
    search_history_free(history);
    ck_assert_uint_eq(budget.memory_used, 0);
}

TEST(the_first_of_each_past_frontier_is_what_was_expanded_next)
{
    Random random = {31};
    for (int round = 0; round < 24; round++) {
        const Puzzle *puzzle = round % 3 == 0   ? &any_weather(&random, 16)->puzzle
                               : round % 3 == 1 ? &any_yard(&random, 4, 5, 5)->puzzle
                                                : &any_yard_with_rooms(&random, 5)->puzzle;
        const Space *space = puzzle->kind->space;
        Error error;
        for (Algorithm algorithm = ALGORITHM_DFS; algorithm < ALGORITHM_COUNT; algorithm++)
            if (algorithm_check(algorithm, space, puzzle, &error))
                check_past(puzzle, algorithm,
                           round % 4 == 0 && search_choice_check((SearchChoice){algorithm, true},
                                                                 space, puzzle, &error));
    }
}

TEST(depth_first_search_dives_and_breadth_first_spreads)
{
    const Puzzle *calm = keep(&weather_new(12)->puzzle);
    static const Algorithm algorithms[] = {ALGORITHM_DFS, ALGORITHM_BFS};
    for (int i = 0; i < 2; i++) {
        Budget budget = {.memory_limit = 1 << 20};
        SearchHistory *history = history_of(calm, algorithms[i], false, &budget);
        while (history->step < 5)
            ck_assert(search_history_extend(history));
        ck_assert_uint_eq(search_history_node(history, history->latest.node)->depth,
                          i == 0 ? 4 : 1);
        search_history_free(history);
    }
}

TEST(a_timeline_that_runs_out_of_memory_stays_whole)
{
    const Puzzle *calm = keep(&weather_new(200)->puzzle);
    for (size_t limit = 1; limit < 60000; limit += limit / 8 + 1) {
        Budget budget = {.memory_limit = limit};
        SearchHistory *history = history_of(calm, ALGORITHM_IDDFS, false, &budget);
        while (search_history_extend(history))
            continue;
        ck_assert_int_eq(search_history_status(history, history->step), SEARCH_STOPPED);
        for (uint32_t step = 1; step <= history->step; step++)
            check_tries(history, step);
        search_history_free(history);
        ck_assert_uint_eq(budget.memory_used, 0);
    }
}
