/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/shortest.h"

#include "kinds/yard/solver/beams.h"
#include "kinds/yard/solver/bidirectional.h"
#include "kinds/yard/solver/deepening.h"

enum {
    DEEPENING_VISITS = 20000, /* a millisecond or two */
    FIRST_WIDTH = 16,
    WIDENING = 4,
    WIDTH_MAX = 1 << 16,
    COUPLINGS_PER_WIDTH = 1000, /* which gives the beams about a tenth of the time */
    LONG_STEP = 1 << 12,
};

static void tell(QueryListener *listener, const Query *query)
{
    if (listener)
        listener->narrowed(listener, query);
}

/* Once memory has stopped the exact search, the beams have it all. */
static void widen_to_the_end(Beams *beams, size_t width, Budget *budget, QueryListener *listener)
{
    for (; width <= WIDTH_MAX && !query_is_answered(beams->query); width *= WIDENING) {
        tell(listener, beams->query);
        if (!beams_run(beams, width, budget))
            return;
    }
}

static void take_turns(Query *query, const Tokens *tokens, Budget *budget, QueryListener *listener)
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
            tell(listener, query);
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
        widen_to_the_end(&beams, width, budget, listener);
}

bool query_answer(Query *query, Budget *budget, QueryListener *listener)
{
    const Symmetry symmetry = symmetry_none(query->group);
    Couplers couplers;
    Tokens tokens;
    couplers_init(&couplers, query->group, &symmetry, query->start);
    tokens_init(&tokens, &couplers, TOKENS_OF_DEAD_ENDS, query->start, query->goal);
    query->bounds.at_least = max_int(query->bounds.at_least, tokens.lacking);
    query_deepen(query, &couplers, &tokens, DEEPENING_VISITS);
    if (!query_is_answered(query) && budget_advance(budget, 0))
        take_turns(query, &tokens, budget, listener);
    return query_is_answered(query);
}
