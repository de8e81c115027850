/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/solution.h"

#include <inttypes.h>

#include "base/clock.h"

Solution solution_of_search(const Search *search)
{
    const SearchProblem *problem = &search->problem;
    Solution solution = {.counts = search->counts, .memory = search->budget->memory_peak};
    if (search->status == SEARCH_EXHAUSTED)
        solution.verdict.outcome = OUTCOME_LOST;
    if (search->status == SEARCH_STOPPED)
        solution.verdict =
            (Verdict){.outcome = outcome_of_limit(search->budget), .cost = search->budget->bound};
    if (search->status != SEARCH_FOUND)
        return solution;
    solution.verdict.outcome = OUTCOME_WINS;
    solution.is_unproved_plan = problem->space->asks_least_cost && !problem->strategy->fewest_moves;
    search_plan(search, &solution.plan);
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        if (search->found[side] != NO_NODE)
            solution.verdict.cost += (int)search_node(search, search->found[side])->cost;
    return solution;
}

static Solution run_textbook(const Puzzle *puzzle, Position from, Algorithm algorithm,
                             Budget *budget)
{
    const SearchProblem problem = {.strategy = strategy_of(algorithm),
                                   .space = puzzle->kind->space,
                                   .puzzle = puzzle,
                                   .start = from};
    Search *search = search_new(problem, budget, nullptr);
    search_run(search, UINT64_MAX);
    const Solution solution = solution_of_search(search);
    search_free(search);
    return solution;
}

static Solution run_best(const Puzzle *puzzle, Position from, bool want_plan, Budget *budget)
{
    Solution solution = {};
    if (want_plan || from != puzzle->start) {
        Solver *solver = puzzle->kind->solver->create(puzzle);
        solution.verdict = puzzle_plan(puzzle, solver, from, budget, &solution.plan);
        puzzle->kind->solver->destroy(solver);
    } else {
        solution.verdict = puzzle->kind->solver->solve_quickly(puzzle, budget);
    }
    solution.counts.stored = budget->states;
    solution.memory = budget->memory_peak;
    return solution;
}

Solution solution_find(const Puzzle *puzzle, Position from, Algorithm algorithm, bool want_plan,
                       Budget *budget)
{
    budget->states = 0;
    budget->bound = 0;
    budget->at_most = 0;
    budget->limit_hit = LIMIT_NONE;
    budget->memory_peak = 0;
    const double start = clock_now();
    Solution solution = algorithm == ALGORITHM_BEST ? run_best(puzzle, from, want_plan, budget)
                                                    : run_textbook(puzzle, from, algorithm, budget);
    solution.algorithm = algorithm;
    solution.seconds = clock_now() - start;
    return solution;
}

void solution_free(Solution *solution)
{
    plan_free(&solution->plan);
}

Label solution_answer(const Puzzle *puzzle, Verdict verdict)
{
    if (verdict.outcome == OUTCOME_WINS || verdict.outcome == OUTCOME_LOST)
        return label_printf("%d", puzzle->kind->solver->contest_answer(verdict));
    return (Label){"?"};
}

void solution_write_stats(const Solution *solution, Text *text)
{
    const SearchCounts *counts = &solution->counts;
    text_printf(text, "%s: ", algorithm_names[solution->algorithm]);
    if (solution->algorithm != ALGORITHM_BEST)
        text_printf(text,
                    "expanded %" PRIu64 ", generated %" PRIu64 ", seen before %" PRIu64
                    ", cut %" PRIu64 ", ",
                    counts->expanded, counts->generated, counts->seen_before, counts->cut);
    text_printf(text, "stored %" PRIu64 ", memory %s, time %s", counts->stored,
                label_bytes(solution->memory).text, label_seconds(solution->seconds).text);
}

void solution_report_limit(Verdict verdict, const Budget *budget, Error *error)
{
    Text bounds = {};
    if (verdict.cost > 0)
        text_printf(&bounds, "; it takes at least %d move%s", verdict.cost, plural(verdict.cost));
    if (verdict.at_most > 0)
        text_printf(&bounds, "%s at most %d", verdict.cost > 0 ? " and" : "; it takes",
                    verdict.at_most);
    Error limit;
    budget_report_limit(budget, &limit);
    error_set(error, limit.kind, "%s%s", limit.message, text_string(&bounds));
    text_free(&bounds);
}
