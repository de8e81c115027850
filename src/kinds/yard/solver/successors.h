/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The graph of couplings, with reduced costs, which let a search run far ahead along the half moves
 * that make progress.
 *
 * A token weighs +1 if the target has more of it than the root, -1 if it has fewer, and else 0. A
 * coupling costs 1 less that weight and a cut 1 plus it. Weights cancel along a way, so n moves
 * from root to target cost 2 * (n - fewest_moves). */
#pragma once

#include "kinds/yard/solver/tokens.h"

enum {
    HALF_MOVE_COST_MAX = 2,
    MOVE_COST_MAX = 2 * HALF_MOVE_COST_MAX,
    NO_LINK = YARD_LINKS_MAX,
};

/* Couplings wait in a batch, so that their places in a table can be fetched together. */
constexpr int BATCH_READY = 96;
constexpr int BATCH_MAX = BATCH_READY + (YARD_CARS_MAX + 1) * YARD_LINKS_MAX;

typedef struct {
    Key key;
    int cost; /* from the root of its side */
} Coupling;

typedef struct {
    int count;
    Coupling couplings[BATCH_MAX];
} Batch;

typedef struct {
    int low, high;
} CostRange;

/* The yard as one side of a search sees it. */
typedef struct {
    Position root;
    Couplers couplers;
    int fewest_moves;
    /* Of coupling across each link, by the joint. Above MOVE_COST_MAX if both lines are empty. */
    uint8_t costs[YARD_LINKS_MAX][JOINTS];
    bool is_wanted[JOINTS]; /* of two neighbouring cars: the target has more such than the root */
} CouplingGraph;

void graph_init(CouplingGraph *graph, const Couplers *couplers, const Tokens *tokens, Side side);

static inline int cost_of_coupling(const CouplingGraph *graph, const Parking *parking, int link)
{
    return graph->costs[link][joint_across(parking, graph->couplers.of[link].link)];
}

static inline int cost_of_cut(const CouplingGraph *graph, int link, Train coupled, int kept)
{
    return HALF_MOVE_COST_MAX - graph->costs[link][joint_at(coupled, kept)];
}

enum { PROMISE_MAX = 2 * YARD_CARS_MAX };

/* How likely a coupling looks to lie on a cheapest way: each wanted pair of cars that it has makes
 * up for one wasted move. */
static inline int coupling_promise(const CouplingGraph *graph, Coupling coupling)
{
    const uint64_t cars = key_trains(&graph->couplers, coupling.key);
    int pairs = 0;
#pragma GCC unroll 14
    for (int i = 0; i < YARD_CARS_MAX + OTHER_LINES - 1; i++)
        pairs += graph->is_wanted[(cars >> i * CAR_BITS) % JOINTS];
    return 2 * pairs - coupling.cost;
}

/* Each of these adds to a batch the couplings whose cost is wanted, so no time goes into keys that
 * a search would drop. The batch must not have reached BATCH_READY. */

/* Those of a position that costs `cost`, but for that across `skipped_link`. */
void graph_couple(const CouplingGraph *graph, const Parking *parking, int cost, int skipped_link,
                  CostRange wanted, Batch *batch);
/* Those of every cut of a coupling. */
void graph_expand(const CouplingGraph *graph, Coupling from, CostRange wanted, Batch *batch);
void graph_expand_root(const CouplingGraph *graph, CostRange wanted, Batch *batch);
