/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/successors.h"

void graph_init(CouplingGraph *graph, const Couplers *couplers, const Tokens *tokens, Side side)
{
    enum { OUT_OF_RANGE = 100 };
    graph->root = tokens->roots[side];
    graph->couplers = *couplers;
    graph->fewest_moves = tokens->lacking;
    uint8_t costs[TOKENS_MAX];
    for (int token = 0; token < TOKENS_MAX; token++)
        costs[token] = (uint8_t)(1 - clamp_int(tokens_wanted(tokens, side, token), -1, 1));
    costs[TOKEN_NONE] = OUT_OF_RANGE;
    for (int link = 0; link < couplers->count; link++)
        for (int joint = 0; joint < JOINTS; joint++)
            graph->costs[link][joint] = costs[tokens->of_joint[link][joint]];
    for (int joint = 0; joint < JOINTS; joint++)
        graph->is_wanted[joint] = costs[tokens->of_pair[joint]] == 0;
}

static inline bool is_within(int cost, CostRange range)
{
    return (unsigned)(cost - range.low) <= (unsigned)(range.high - range.low);
}

static inline void face_line(const Parking *parking, End end, Car facing[YARD_ENDS_MAX])
{
    facing[end] = train_car(parking->from[end], 0);
    facing[other_end(end)] = train_car(parking->from[other_end(end)], 0);
}

/* The links whose coupling is wanted, as bits. Which they are cannot be predicted, so no branch
 * depends on it. */
static inline uint64_t wanted_links(const CouplingGraph *graph, const Car facing[YARD_ENDS_MAX],
                                    int cost, CostRange wanted)
{
    uint64_t links = 0;
    for (int i = graph->couplers.count - 1; i >= 0; i--) {
        const Link link = graph->couplers.of[i].link;
        const int total = cost + graph->costs[i][joint_of(facing[link.a], facing[link.b])];
        links = 2 * links + is_within(total, wanted);
    }
    return links;
}

static inline void add_couplings(const CouplingGraph *graph, const Parking *parking, int cost,
                                 uint64_t links, Batch *batch)
{
    Coupling *next = &batch->couplings[batch->count];
    for (; links; links &= links - 1, next++) {
        const int link = lowest_bit(links);
        next->key = key_of(&graph->couplers.of[link], parking);
        next->cost = cost + cost_of_coupling(graph, parking, link);
    }
    batch->count = (int)(next - batch->couplings);
}

static inline uint64_t all_but(int link)
{
    return ~(UINT64_C(1) << link);
}

void graph_couple(const CouplingGraph *graph, const Parking *parking, int cost, int skipped_link,
                  CostRange wanted, Batch *batch)
{
    wanted.high = min_int(wanted.high, cost + HALF_MOVE_COST_MAX);
    if (wanted.high < wanted.low)
        return;
    Car facing[YARD_ENDS_MAX];
    for (int line = 0; line < YARD_LINES_MAX; line++)
        face_line(parking, west_end(line), facing);
    const uint64_t links = wanted_links(graph, facing, cost, wanted) & all_but(skipped_link);
    add_couplings(graph, parking, cost, links, batch);
}

void graph_expand_root(const CouplingGraph *graph, CostRange wanted, Batch *batch)
{
    const Parking parking = parking_unpack(graph->root);
    graph_couple(graph, &parking, 0, NO_LINK, wanted, batch);
}

void graph_expand(const CouplingGraph *graph, Coupling from, CostRange wanted, Batch *batch)
{
    const int by = key_link(from.key);
    const Coupler *coupler = &graph->couplers.of[by];
    const Link link = coupler->link;
    const Train coupled = key_coupled(from.key);
    wanted.high = min_int(wanted.high, from.cost + MOVE_COST_MAX);
    const CostRange useful = {wanted.low - HALF_MOVE_COST_MAX, wanted.high};
    unsigned cuts = 0;
    for (int kept = coupled.length; kept >= 0; kept--)
        cuts = 2 * cuts + is_within(from.cost + cost_of_cut(graph, by, coupled, kept), useful);
    if (!cuts)
        return;

    Parking parking;
    Car facing[YARD_ENDS_MAX];
    key_park_others(&graph->couplers, from.key, &parking);
    for (int i = 0; i < OTHER_LINES; i++)
        face_line(&parking, coupler->others[i], facing);
    const Car first = train_car(coupled, 0);
    const Car last = train_car(train_reversed(coupled), 0);
    for (; cuts; cuts &= cuts - 1) {
        const int kept = lowest_bit(cuts);
        const int cost = from.cost + cost_of_cut(graph, by, coupled, kept);
        facing[link.a] = joint_at(coupled, kept) % CAR_CODES;
        facing[link.b] = joint_at(coupled, kept) / CAR_CODES;
        facing[other_end(link.a)] = kept > 0 ? first : 0;
        facing[other_end(link.b)] = kept < coupled.length ? last : 0;
        const uint64_t links = wanted_links(graph, facing, cost, wanted) & all_but(by);
        if (!links)
            continue;
        parking_cut(&parking, link, coupled, kept);
        add_couplings(graph, &parking, cost, links, batch);
    }
}
