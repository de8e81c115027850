/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/sweep.h"

#include "kinds/yard/solver/expansion.h"

typedef struct {
    Meeting meeting;
    size_t chunk;
} Find;

typedef struct {
    Expansion expansion;
    SweepRequest request;
    int reach; /* near couplings up to this cost are expanded */
    Find finds[PARALLEL_THREADS_MAX];
} Sweep;

static int total_cost(Meeting meeting)
{
    return meeting.near + meeting.far;
}

/* Ties are broken by what does not depend on timing. */
static void keep_better(Find *best, Find find)
{
    const int dearer = total_cost(find.meeting) - total_cost(best->meeting);
    const bool earlier =
        find.chunk != best->chunk ? find.chunk < best->chunk : find.meeting.key < best->meeting.key;
    if (find.meeting.key && (!best->meeting.key || dearer < 0 || (dearer == 0 && earlier)))
        *best = find;
}

/* The other side's costs that would make a wanted way. Only every second one can occur. */
static CostRange matching_costs(CostRange wanted, const Front *other, int cost)
{
    return (CostRange){max_int(wanted.low - cost, cost % 2),
                       min_int(wanted.high - cost, other->top)};
}

/* The cheapest of them at which it has the coupling, or -1. */
static int find_match(CostRange wanted, const Front *other, Coupling coupling)
{
    const CostRange costs = matching_costs(wanted, other, coupling.cost);
    for (int cost = costs.low; cost <= costs.high; cost += 2)
        if (layer_has(&other->layers[cost], coupling.key))
            return cost;
    return -1;
}

static void note_meeting(Sweep *sweep, const Expander *expander, Meeting meeting)
{
    keep_better(&sweep->finds[expander->index], (Find){meeting, expander->chunk});
    if (total_cost(meeting) > sweep->request.wanted.low)
        return;
    /* None can be cheaper, so only the earlier chunks still matter. */
    size_t limit = sweep->expansion.chunk_limit;
    while (limit > expander->chunk &&
           !atomic_compare_exchange_weak(&sweep->expansion.chunk_limit, &limit, expander->chunk))
        continue;
}

static void look_up_batch(Expansion *expansion, Expander *expander)
{
    Sweep *sweep = (Sweep *)expansion;
    const SweepRequest request = sweep->request;
    const Coupling *const end = expander->batch.couplings + expander->batch.count;
    for (const Coupling *coupling = expander->batch.couplings; coupling < end; coupling++) {
        const CostRange costs = matching_costs(request.wanted, request.far, coupling->cost);
        for (int cost = costs.low; cost <= costs.high; cost += 2)
            __builtin_prefetch(
                layer_filter_word(&request.far->layers[cost], hash_word(coupling->key)));
    }
    Coupling *deeper = expander_reserve(expander);
    for (const Coupling *coupling = expander->batch.couplings; coupling < end; coupling++) {
        const int far = find_match(request.wanted, request.far, *coupling);
        if (far >= 0)
            note_meeting(sweep, expander, (Meeting){coupling->key, coupling->cost, far});
        if (coupling->cost <= sweep->reach && !front_has_cheaper(request.near, *coupling))
            *deeper++ = *coupling;
    }
    expander->stack_count = (size_t)(deeper - expander->stack);
}

/* A way may lie within the near side's layers all the way to the far root. */
static Find meet_far_root(SweepRequest request)
{
    Batch batch;
    batch.count = 0;
    graph_expand_root(&request.far->graph, (CostRange){0, HALF_MOVE_COST_MAX}, &batch);
    Find best = {};
    for (const Coupling *far = batch.couplings; far < batch.couplings + batch.count; far++) {
        const int near = find_match(request.wanted, request.near, *far);
        if (near >= 0)
            keep_better(&best, (Find){.meeting = {far->key, near, far->cost}});
    }
    return best;
}

bool sweep(SweepRequest request, Budget *budget, Meeting *meeting)
{
    const Front *near = request.near;
    const int reach = max_int(-1, request.covered - request.far->top - 1);
    const int top = min_int(near->top, reach);
    Sweep sweep = {.expansion = {.graph = &near->graph,
                                 .layers = near->layers,
                                 .wanted = {top + 1, request.wanted.high},
                                 .least_promise = request.least_promise,
                                 .take = look_up_batch,
                                 .budget = budget},
                   .request = request,
                   .reach = reach};
    Expander expanders[PARALLEL_THREADS_MAX];
    expansion_begin(&sweep.expansion, expanders);
    const bool done =
        expansion_run(&sweep.expansion, top < 0 ? 1 : layer_thread_count(&near->layers[top]));
    expansion_end(&sweep.expansion);
    Find best = meet_far_root(request);
    for (int i = 0; i < PARALLEL_THREADS_MAX; i++)
        keep_better(&best, sweep.finds[i]);
    *meeting = best.meeting;
    return done;
}
