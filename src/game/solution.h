/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of one named search, with what it cost. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzle/solver.h"
#include "search/strategies.h"

typedef struct {
    Algorithm algorithm;
    Verdict verdict;       /* if it wins, `cost` is that of the plan, which may not be the least */
    bool is_unproved_plan; /* the answer is the least cost, and this search does not prove one */
    Plan plan;
    SearchCounts counts; /* the default solver has only `stored` */
    size_t memory;
    double seconds;
} Solution;

/* Without `want_plan`, the default solver finds no more than the judge's answer. */
Solution solution_find(const Puzzle *puzzle, Position from, Algorithm algorithm, bool want_plan,
                       Budget *budget);
/* What a search has come to so far. */
Solution solution_of_search(const Search *search);
void solution_free(Solution *solution);

/* The judge's answer, or "?". */
Label solution_answer(const Puzzle *puzzle, Verdict verdict);
/* The counts, memory and time, on one line. */
void solution_write_stats(const Solution *solution, Text *text);
/* Sets the error for a verdict that is OUTCOME_UNPROVED: the limit, and both bounds. */
void solution_report_limit(Verdict verdict, const Budget *budget, Error *error);
