/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/shortest.h"

#include "kinds/yard/solver/beams.h"
#include "kinds/yard/solver/bidirectional.h"
#include "kinds/yard/solver/deepening.h"

enum {
    FIRST_WIDTH = 16,
    WIDENING = 4,
    WIDTH_MAX = 1 << 16,
    COUPLINGS_PER_WIDTH = 1000, /* which gives the beams about a tenth of the time */
    LONG_STEP = 1 << 12,
};

/* Once memory has stopped the exact search, the beams have it all. */
static void widen_to_the_end(Beams *beams, size_t width, Budget *budget)
{
    for (; width <= WIDTH_MAX && !query_is_answered(beams->query); width *= WIDENING) {
        query_tell(beams->query);
        if (!beams_run(beams, width, budget))
            return;
    }
}

static void take_turns(Query *query, const Tokens *tokens, Budget *budget)
{
    Bidirectional search;
    Beams beams;
    bidirectional_init(&search, query, budget);
    beams_init(&beams, query, tokens);
    size_t width = FIRST_WIDTH;
    size_t widest = WIDTH_MAX;
    for (bool go_on = true; go_on && !query_is_answered(query);) {
        const size_t work = bidirectional_forecast(&search);
        if (work >= LONG_STEP)
            query_tell(query);
        if (width > min_size(widest, work / COUPLINGS_PER_WIDTH)) {
            go_on = bidirectional_step(&search);
        } else if (beams_run(&beams, width, budget)) {
            width *= WIDENING;
        } else {
            widest = 0;
            go_on = budget_is_worth_stretching(budget);
        }
    }
    bidirectional_free(&search);
    if (budget_is_worth_stretching(budget))
        widen_to_the_end(&beams, width, budget);
}

/* The more exchange lines, the longer it stays ahead of the search from both ends. */
static int deepening_visits(const Group *group)
{
    enum { PER_LINK_SQUARED = 400, MOST = 250000 };
    return min_int(PER_LINK_SQUARED * group->link_count * group->link_count, MOST);
}

bool query_answer(Query *query, Budget *budget)
{
    const Symmetry symmetry = symmetry_none(query->group);
    Couplers couplers;
    Tokens tokens;
    couplers_init(&couplers, query->group, &symmetry, query->start);
    tokens_init(&tokens, &couplers, TOKENS_OF_DEAD_ENDS, query->start, query->goal);
    query->bounds.at_least = max_int(query->bounds.at_least, tokens.lacking);
    query_deepen(query, &couplers, &tokens, deepening_visits(query->group));
    if (!query_is_answered(query) && budget_advance(budget, 0))
        take_turns(query, &tokens, budget);
    return query_is_answered(query);
}
