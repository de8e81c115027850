/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/strategies.h"

#include <stdlib.h>

#include "base/memory.h"

extern const Strategy dfs_strategy, iddfs_strategy, bfs_strategy, bidirectional_strategy,
    greedy_strategy, astar_strategy, idastar_strategy;

const char *const algorithm_names[ALGORITHM_COUNT] = {
    "best", "dfs", "iddfs", "bfs", "bidirectional", "greedy", "astar", "idastar"};

const Strategy *strategy_of(Algorithm algorithm)
{
    static const Strategy *const strategies[ALGORITHM_COUNT] = {
        [ALGORITHM_DFS] = &dfs_strategy,
        [ALGORITHM_IDDFS] = &iddfs_strategy,
        [ALGORITHM_BFS] = &bfs_strategy,
        [ALGORITHM_BIDIRECTIONAL] = &bidirectional_strategy,
        [ALGORITHM_GREEDY] = &greedy_strategy,
        [ALGORITHM_ASTAR] = &astar_strategy,
        [ALGORITHM_IDASTAR] = &idastar_strategy,
    };
    return strategies[algorithm];
}

static bool has_few_goals(const Space *space, const Puzzle *puzzle)
{
    Position *goals = memory_new(SEARCH_GOALS_MAX, sizeof *goals);
    const bool few = space->goals(puzzle, goals, SEARCH_GOALS_MAX) >= 0;
    free(goals);
    return few;
}

bool algorithm_check(Algorithm algorithm, const Space *space, const Puzzle *puzzle, Error *error)
{
    if (algorithm == ALGORITHM_BEST)
        return true;
    const Strategy *strategy = strategy_of(algorithm);
    const char *name = algorithm_names[algorithm];
    if (strategy->uses_heuristic && !space->estimate)
        return REFUSE(error, "%s needs a heuristic, and this puzzle has none; try bfs", name);
    if (strategy->bidirectional && !space->searches_backward)
        return REFUSE(error,
                      "%s cannot search back from the goal, since no move here can be undone; "
                      "try bfs",
                      name);
    if (strategy->bidirectional && !has_few_goals(space, puzzle))
        return REFUSE(error,
                      "%s cannot search back from the goal, since over %s positions meet it; "
                      "try astar",
                      name, label_count(SEARCH_GOALS_MAX).text);
    return true;
}

static bool check_without_visited(Algorithm algorithm, Error *error)
{
    if (algorithm == ALGORITHM_BEST)
        return REFUSE(error, "best has no visited set to switch off; try dfs or bfs");
    return !strategy_of(algorithm)->bidirectional ||
           REFUSE(error, "%s needs its visited sets: they are how the two sides find each other",
                  algorithm_names[algorithm]);
}

bool search_choice_check(SearchChoice choice, const Space *space, const Puzzle *puzzle,
                         Error *error)
{
    return algorithm_check(choice.algorithm, space, puzzle, error) &&
           (!choice.no_visited_set || check_without_visited(choice.algorithm, error));
}

Algorithm algorithm_textbook(const Space *space, const Puzzle *puzzle)
{
    Error refusal;
    return algorithm_check(space->textbook, space, puzzle, &refusal) ? space->textbook
                                                                     : ALGORITHM_BFS;
}
