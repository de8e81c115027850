/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dijkstra's search from both ends, on the solver's graph and costs. It runs on one thread, and
 * stores every coupling that it makes, with its parent. tests/cli/seeds.test guards the order. */
#include "kinds/yard/solver/seeded.h"

#include <stdlib.h>

#include "base/memory.h"
#include "jobs/block_array.h"
#include "kinds/yard/solver/layer.h"
#include "kinds/yard/solver/successors.h"
#include "kinds/yard/solver/way.h"
#include "search/node.h"

enum { COSTS = 2 * YARD_WAY_MAX, ROOT = UINT8_MAX, RECENT_BITS = 12, BATCH_SIZE = 96 };

static_assert(BATCH_SIZE <= BATCH_READY, "a batch must fit");

typedef struct {
    Key key;
    uint32_t parent;     /* its place among the nodes of `parent_cost` */
    uint8_t parent_cost; /* or ROOT */
    uint8_t joint;       /* cutting here gives back the position that it was made from */
    uint8_t cost;
} SeededNode;

typedef struct {
    CouplingGraph graph;
    int done; /* every position with this cost or less has been coupled in every way */
    BlockArray nodes[COSTS];
    Layer keys[COSTS];
    Position recent[1 << RECENT_BITS];
} Half;

typedef struct {
    Budget *budget;
    Half halves[SIDE_COUNT];
    Side side; /* the one that is growing */
    int best_cost;
    SeededNode meeting[SIDE_COUNT];
    bool stopped;
    Batch batch;
    SeededNode made[BATCH_MAX]; /* the batch, with parents */
} Search;

static const SeededNode *node_at(const Half *half, int cost, uint32_t place)
{
    return block_array_at(&half->nodes[cost], place, sizeof(SeededNode));
}

static Parking cut_node(const Half *half, const SeededNode *node, int kept)
{
    Parking parking;
    key_park_others(&half->graph.couplers, node->key, &parking);
    parking_cut(&parking, half->graph.couplers.of[key_link(node->key)].link, key_coupled(node->key),
                kept);
    return parking;
}

/* `node` has the position's cost and parent. */
static void couple(Search *search, const Parking *parking, int skipped_link, SeededNode node)
{
    const CouplingGraph *graph = &search->halves[search->side].graph;
    const int first = search->batch.count;
    graph_couple(graph, parking, node.cost, skipped_link, (CostRange){0, search->best_cost - 2},
                 &search->batch);
    for (int i = first; i < search->batch.count; i++) {
        node.key = search->batch.couplings[i].key;
        node.cost = (uint8_t)search->batch.couplings[i].cost;
        node.joint = (uint8_t)parking->from[graph->couplers.of[key_link(node.key)].link.a].length;
        search->made[i] = node;
    }
}

/* Goes on from each cut of a node that brings its cost to exactly `cost`. */
static void expand(Search *search, const SeededNode *node, uint32_t place, int cost)
{
    Half *half = &search->halves[search->side];
    const int link = key_link(node->key);
    const Train coupled = key_coupled(node->key);
    for (int kept = 0; kept <= coupled.length; kept++) {
        const int cut = cost_of_cut(&half->graph, link, coupled, kept);
        if (kept == node->joint || node->cost + cut != cost)
            continue;
        const Parking parking = cut_node(half, node, kept);
        const Position position = parking_pack(&parking);
        Position *recent = &half->recent[hash_to_bits(position, RECENT_BITS)];
        if (*recent != position)
            couple(search, &parking, link,
                   (SeededNode){.parent = place, .parent_cost = node->cost, .cost = (uint8_t)cost});
        *recent = position;
    }
}

/* The least cost from `low` to `high`, in steps of two, at which a key is stored; or -1. */
static int find_cost(const Half *half, Key key, int low, int high)
{
    for (int cost = low; cost <= min_int(high, half->done + 1 + HALF_MOVE_COST_MAX); cost += 2)
        if (half->keys[cost].count > 0 && layer_finds(&half->keys[cost], key))
            return cost;
    return -1;
}

static void look_for_meeting(Search *search, const SeededNode *node)
{
    const Side far = other_side(search->side);
    const int cost = find_cost(&search->halves[far], node->key, node->cost % 2,
                               search->best_cost - 1 - node->cost);
    if (cost < 0)
        return;
    uint32_t place = 0;
    while (node_at(&search->halves[far], cost, place)->key != node->key)
        place++;
    search->best_cost = node->cost + cost;
    search->meeting[search->side] = *node;
    search->meeting[far] = *node_at(&search->halves[far], cost, place);
}

static bool store(Half *half, const SeededNode *node, Budget *budget)
{
    Layer *keys = &half->keys[node->cost];
    if (keys->size == 0 ? !layer_init(keys, 0, budget)
                        : keys->count == layer_capacity(keys) && !layer_enlarge(keys, budget))
        return false;
    SeededNode *stored = block_array_push(&half->nodes[node->cost], sizeof *stored, budget);
    if (stored) {
        *stored = *node;
        keys->count += layer_add(keys, node->key);
    }
    return stored != nullptr;
}

/* Nodes dearer than `keep_up_to` are only tried against the other side. */
static void post_batch(Search *search, int keep_up_to)
{
    Half *half = &search->halves[search->side];
    uint64_t stored = 0;
    for (const SeededNode *node = search->made; node < search->made + search->batch.count; node++) {
        if (search->stopped || find_cost(half, node->key, node->cost % 2, node->cost) >= 0)
            continue;
        look_for_meeting(search, node);
        stored += node->cost <= keep_up_to;
        search->stopped = node->cost <= keep_up_to && !store(half, node, search->budget);
    }
    search->batch.count = 0;
    search->stopped |= !budget_advance(search->budget, stored);
}

/* Whether no cheaper way is left, once the growing side has done `more`. */
static bool is_proved(const Search *search, int more)
{
    const int covered = search->halves[SIDE_START].done + search->halves[SIDE_GOAL].done + more + 1;
    return search->best_cost - 2 <= covered;
}

/* Expands some nodes of one cost, and after each batch those that it adds at no cost. */
static void expand_span(Search *search, int from, uint32_t next, uint32_t end)
{
    const Half *half = &search->halves[search->side];
    const int cost = half->done + 1;
    while (next < end && !search->stopped && !is_proved(search, 0)) {
        for (; next < end && search->batch.count < BATCH_SIZE; next++)
            expand(search, node_at(half, from, next), next, cost);
        const uint32_t before = half->nodes[cost].count;
        post_batch(search, is_proved(search, 1) ? cost : COSTS);
        expand_span(search, cost, before, half->nodes[cost].count);
    }
}

static uint64_t work_ahead(const Half *half)
{
    uint64_t nodes = 0;
    for (int cost = max_int(0, half->done + 1 - HALF_MOVE_COST_MAX); cost <= half->done + 1; cost++)
        nodes += half->nodes[cost].count;
    return nodes;
}

static void advance(Search *search)
{
    const Half *halves = search->halves;
    search->side =
        work_ahead(&halves[SIDE_GOAL]) < work_ahead(&halves[SIDE_START]) ? SIDE_GOAL : SIDE_START;
    Half *half = &search->halves[search->side];
    const int cost = half->done + 1;
    const uint32_t seeds = half->nodes[cost].count;
    for (int from = max_int(0, cost - HALF_MOVE_COST_MAX); from <= cost; from++)
        expand_span(search, from, 0, from == cost ? seeds : half->nodes[from].count);
    if (!search->stopped)
        half->done = cost;
}

/* Adds the positions from the meeting back to a side's root. */
static void read_back(const Search *search, Side side, Way *way)
{
    const Half *half = &search->halves[side];
    for (const SeededNode *node = &search->meeting[side];;
         node = node_at(half, node->parent_cost, node->parent)) {
        const Parking parking = cut_node(half, node, node->joint);
        way->positions[++way->moves] = parking_pack(&parking);
        if (node->parent_cost == ROOT)
            return;
    }
}

static void search_free(Search *search)
{
    for (Half *half = search->halves; half < search->halves + SIDE_COUNT; half++)
        for (int cost = 0; cost <= half->done + 1 + HALF_MOVE_COST_MAX; cost++) {
            block_array_free(&half->nodes[cost], sizeof(SeededNode), search->budget);
            layer_free(&half->keys[cost], search->budget);
        }
    free(search);
}

static bool find_way(const Group *group, const Position roots[SIDE_COUNT], Budget *budget, Way *way)
{
    Search *search = memory_new(1, sizeof *search);
    search->budget = budget;
    search->best_cost = COSTS;
    search->halves[SIDE_START].done = search->halves[SIDE_GOAL].done = -1;
    const Symmetry symmetry = symmetry_none(group);
    Couplers couplers;
    Tokens tokens;
    couplers_init(&couplers, group, &symmetry, roots[SIDE_START]);
    tokens_init(&tokens, &couplers, TOKENS_OF_LINES, roots[SIDE_START], roots[SIDE_GOAL]);
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        graph_init(&search->halves[side].graph, &couplers, &tokens, side);
        const Parking parking = parking_unpack(roots[side]);
        search->side = side;
        couple(search, &parking, NO_LINK, (SeededNode){.parent_cost = ROOT});
        post_batch(search, COSTS);
    }
    while (!search->stopped && !is_proved(search, 0))
        advance(search);
    const bool proved = is_proved(search, 0);
    if (proved) {
        way->moves = -1;
        read_back(search, SIDE_START, way);
        way_reverse(way);
        read_back(search, SIDE_GOAL, way);
    }
    search_free(search);
    return proved;
}

static bool is_one_move(const Group *group, Position start, Position goal)
{
    Position neighbours[STEPS_MAX];
    bool found = false;
    for (int i = group_neighbours(group, start, neighbours); i > 0; i--)
        found |= neighbours[i - 1] == goal;
    return found;
}

Verdict yard_plan_reproducibly(const Yard *yard, Budget *budget, Plan *plan)
{
    if (!yard_is_possible(yard, yard->puzzle.start))
        return (Verdict){.outcome = OUTCOME_LOST};
    const size_t count_before = plan->count;
    Group groups[YARD_LINES_MAX];
    const int group_count = yard_groups(yard, groups);
    for (const Group *group = groups; group < groups + group_count; group++) {
        const Position start = group_transplant(group, yard->puzzle.start, yard->goal);
        Way way = {start != yard->goal, {start, yard->goal}};
        if (way.moves > 0 && !is_one_move(group, start, yard->goal) &&
            !find_way(group, (Position[]){start, yard->goal}, budget, &way)) {
            plan->count = count_before;
            return (Verdict){.outcome = outcome_of_limit(budget)};
        }
        for (int i = 0; i < way.moves; i++)
            plan_add(plan, space_move_between(yard_kind.space, &yard->puzzle, way.positions[i],
                                              way.positions[i + 1]));
    }
    return (Verdict){.outcome = OUTCOME_WINS, .cost = (int)(plan->count - count_before)};
}
