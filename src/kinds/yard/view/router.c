/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/router.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/view/scale.h"

enum {
    COST_ROW = 5,
    COST_DIAGONAL = 6,
    COST_CURVE = 6,
    COST_SQUARE_CURVE = 18,
    COST_KINK = 5, /* between an upright and a diagonal */
    COST_CLOSE = 2,
    COST_POINTS_OFF_LEVEL = 32,
    COST_NEAR_END = 7, /* for each cell that a curve or points are too near an end */
    APPROACH_CELLS = 4,

    FORKS_MAX = 1024,
    COST_MAX = 2000, /* of one rail */
};

/* A rail comes into a cell. */
typedef struct {
    Point at;
    Heading heading;
    bool plain; /* it must go straight on here, and cross nothing */
} Entry;

/* A place where a new rail can part from an end's track. */
typedef struct {
    Point at;
    Heading heading;
    const Rail *rail; /* that it shares so far; nullptr at the end of a bare stub */
    bool from_a;      /* it follows that rail from its first cell */
    int shared;       /* how many cells, with the label's and this one */
    bool level;       /* the track that it shares is, here */
} Fork;

/* The last step of a way that the search has found. */
typedef struct {
    Entry entry;
    int cost;
    int parent; /* a node, or the complement of the number of the first fork */
    int next;   /* in its bucket, or 0 */
} Node;

typedef struct {
    Router *router;
    Fork *forks[2];
    int fork_counts[2];
    Point labels[2];
    int16_t *joins; /* for each cell and heading, the number of a second end's fork, plus one */
    int16_t *left;  /* for each cell, a cost that the rest of a rail from there cannot beat */
    int16_t *costs; /* for each state, the least so far plus one, or 0 */
    Node *nodes;    /* from 1 */
    size_t node_count, node_capacity;
    int buckets[COST_MAX]; /* for each estimate, the newest node that waits with it, or 0 */
    int best_cost, best_node, best_join;
} Search;

static Heading outward(End end)
{
    return end_is_east(end) ? EAST : WEST;
}

static Point stub_cell(const Router *router, End end, int index)
{
    const Point label = router->termini[end].label;
    return (Point){label.x + (end_is_east(end) ? index : -index), label.y};
}

void router_reserve_stubs(Router *router)
{
    for (End end = 0; end < west_end(router->plan->line_count); end++)
        for (int i = 1; i <= router->termini[end].stub; i++) {
            Tile *tile =
                &router->ground.tiles[ground_index(&router->ground, stub_cell(router, end, i))];
            tile->kind = TILE_BLOCKED;
            tile->stub = true;
        }
}

static Point fork_cell(const Router *router, End end, const Fork *fork, int index)
{
    if (!fork->rail)
        return stub_cell(router, end, index);
    return fork->rail->cells[fork->from_a ? index : fork->rail->count - 1 - index];
}

/* Adds the one or two ways in which a rail can part from another at a cell, where that one comes
 * `in` and goes `out`. Returns how many. */
static int add_forks(const Ground *ground, Fork fork, Heading in, Heading out, Fork *forks)
{
    const Tile *tile = ground_at(ground, fork.at);
    if (tile->kind == TILE_CURVE && heading_is_level(in) && heading_is_diagonal(out) &&
        ground_is_clear_of_junctions(ground, fork.at)) {
        fork.heading = in;
        forks[0] = fork;
        return 1;
    }
    int count = 0;
    for (int side = -1; side <= 1 && ground_can_take_junction(ground, fork.at); side += 2) {
        fork.heading = heading_turned(in, side);
        if ((heading_is_level(fork.heading) || heading_is_diagonal(fork.heading)) &&
            ground_can_step(ground, fork.at, fork.heading, tile->links))
            forks[count++] = fork;
    }
    return count;
}

static int list_forks(const Router *router, End end, Fork forks[FORKS_MAX])
{
    const TrackPlan *plan = router->plan;
    uint64_t own = 0;
    for (int link = 0; link < plan->link_count; link++)
        own |= (uint64_t)(link_touches(plan->links[link], end) && router->rails[link].count)
               << link;
    const int stub = router->termini[end].stub;
    forks[0] = (Fork){stub_cell(router, end, stub), outward(end), nullptr, true, stub + 1, true};
    int count = own == 0;
    for (uint64_t rest = own; rest; rest &= rest - 1) {
        const int link = lowest_bit(rest);
        Fork fork = {.rail = &router->rails[link], .from_a = plan->links[link].a == end};
        for (int i = 1; i + 1 < fork.rail->count && count + 2 <= FORKS_MAX; i++) {
            fork.at = fork_cell(router, end, &fork, i);
            fork.shared = i + 1;
            const uint64_t links = ground_at(&router->ground, fork.at)->links;
            const Heading in = heading_between(fork_cell(router, end, &fork, i - 1), fork.at);
            const Heading out = heading_between(fork.at, fork_cell(router, end, &fork, i + 1));
            fork.level = heading_is_level(in);
            if (!(links & ~own) && lowest_bit(links) == link)
                count += add_forks(&router->ground, fork, in, out, forks + count);
        }
    }
    return count;
}

/* Shared track is cheap, so that rails keep together until they have to part. */
static int fork_cost(const Fork *fork)
{
    if (!fork->rail)
        return 0;
    return fork->shared * ROUTE_COST_COLUMN / 2 +
           max_int(0, APPROACH_CELLS + 1 - fork->shared) * COST_NEAR_END +
           (fork->level ? 0 : COST_POINTS_OFF_LEVEL);
}

static int state_of(const Ground *ground, Entry entry)
{
    return (ground_index(ground, entry.at) * HEADING_COUNT + (int)entry.heading) * 2 + entry.plain;
}

/* Takes the step from `from`. Only plain rail may lead into points. */
[[gnu::always_inline]]
static inline void advance(Search *search, Point from, Entry entry, int cost, int parent,
                           bool was_plain)
{
    const Ground *ground = &search->router->ground;
    if (!ground_has(ground, entry.at))
        return;
    cost += heading_is_level(entry.heading)      ? ROUTE_COST_COLUMN
            : heading_is_diagonal(entry.heading) ? COST_DIAGONAL
                                                 : COST_ROW;
    const int estimate = cost + search->left[ground_index(ground, entry.at)];
    if (estimate >= search->best_cost)
        return;
    const int state = state_of(ground, entry);
    const int join = search->joins[state / 2] - 1;
    if (join >= 0 && (was_plain || !search->forks[1][join].rail)) {
        const int whole = cost + fork_cost(&search->forks[1][join]);
        if (whole < search->best_cost) {
            search->best_cost = whole;
            search->best_node = parent;
            search->best_join = join;
        }
    }
    if ((search->costs[state] && search->costs[state] <= cost + 1) ||
        (ground_at(ground, entry.at)->kind != TILE_FREE &&
         (entry.plain || !ground_can_cross(ground, entry.at, entry.heading))) ||
        (parent >= 0 && heading_is_diagonal(entry.heading) &&
         !ground_can_step(ground, from, entry.heading, 0)))
        return;
    search->costs[state] = (int16_t)(cost + 1);
    if (++search->node_count >= search->node_capacity)
        search->nodes = memory_reserve(search->nodes, &search->node_capacity,
                                       search->node_count + 1, sizeof(Node));
    search->nodes[search->node_count] = (Node){entry, cost, parent, search->buckets[estimate]};
    search->buckets[estimate] = (int)search->node_count;
}

static int closeness(const Ground *ground, Entry entry)
{
    const bool level = heading_is_level(entry.heading);
    int cost = 0;
    const int reach = level ? 1 : 1 + curve_allowance(ground->height);
    for (int side = -reach; side <= reach; side++) {
        const Point beside = {entry.at.x + (level ? 0 : side), entry.at.y + (level ? side : 0)};
        if (ground_has(ground, beside) && ground_at(ground, beside)->kind != TILE_FREE)
            cost += level ? COST_CLOSE / 2 : COST_CLOSE;
    }
    return cost;
}

/* A curve needs room to be round. */
static int nearness_to_end(const Search *search, Point at)
{
    int cells = 0;
    for (int i = 0; i < 2; i++) {
        const Point label = search->labels[i];
        if (label.y == at.y)
            cells = max_int(cells, APPROACH_CELLS + curve_allowance(search->router->ground.height) -
                                       abs(label.x - at.x));
    }
    return cells * COST_NEAR_END;
}

static void expand(Search *search, int node)
{
    const Ground *ground = &search->router->ground;
    const Entry entry = search->nodes[node].entry;
    const Tile *tile = ground_at(ground, entry.at);
    const bool crossing = tile->kind != TILE_FREE;
    const bool level = heading_is_level(entry.heading);
    if (tile->level_only && !level)
        return;
    const int cost =
        search->nodes[node].cost + (crossing ? ROUTE_COST_CROSSING : closeness(ground, entry));
    advance(search, entry.at,
            (Entry){point_ahead(entry.at, entry.heading), entry.heading, crossing && level}, cost,
            node, !crossing);
    if (crossing || entry.plain || tile->level_only)
        return;
    const int turning = cost + nearness_to_end(search, entry.at);
    /* No glyph shows a sharper turn. */
    const int most = heading_is_diagonal(entry.heading) ? 1 : 2;
    for (int eighths = 1; eighths <= most; eighths++)
        for (int side = -1; side <= 1; side += 2) {
            const Heading out = heading_turned(entry.heading, side * eighths);
            const bool to_level = heading_is_level(out);
            const int curve = eighths == 1 ? COST_CURVE : COST_SQUARE_CURVE;
            const int turn = level || to_level ? curve : COST_KINK;
            advance(search, entry.at,
                    (Entry){point_ahead(entry.at, out), out, to_level || heading_is_diagonal(out)},
                    turning + turn, node, false);
        }
}

/* Each of these lowers what is left from a row's cells, to that of a way through another cell. */

static void lower_along(int16_t *row, int width, int from, int cost)
{
    for (int side = -1; side <= 1; side += 2)
        for (int x = from, left = cost; x >= 0 && x < width && left <= row[x];
             x += side, left += ROUTE_COST_COLUMN)
            row[x] = (int16_t)left;
}

static void lower_across(int16_t *restrict row, const int16_t *restrict beside, int width)
{
    for (int x = 0; x < width; x++)
        row[x] = (int16_t)min_int(row[x], beside[x] + COST_DIAGONAL - ROUTE_COST_COLUMN);
}

/* What is left from a cell is at least the cheapest of the second end's forks, with a way to it
 * that has no curve and nothing to pass. */
static void set_goal(Search *search)
{
    const Ground *ground = &search->router->ground;
    const int width = ground->width;
    int16_t *const end = search->left + (ptrdiff_t)width * ground->height;
    for (int16_t *left = search->left; left < end; left++)
        *left = COST_MAX;
    for (int i = 0; i < search->fork_counts[1]; i++) {
        const Fork *fork = &search->forks[1][i];
        const Entry entry = {fork->at, heading_reversed(fork->heading), false};
        search->joins[state_of(ground, entry) / 2] = (int16_t)(i + 1);
        lower_along(&search->left[ground_index(ground, (Point){0, fork->at.y})], width, fork->at.x,
                    fork_cost(fork));
    }
    for (int16_t *row = search->left + width; row < end; row += width)
        lower_across(row, row - width, width);
    for (int16_t *row = end - width; row > search->left; row -= width)
        lower_across(row - width, row, width);
}

/* Estimates never fall along a way, so each bucket is emptied once. */
static void run(Search *search)
{
    const Ground *ground = &search->router->ground;
    for (int i = 0; i < search->fork_counts[0]; i++) {
        const Fork *fork = &search->forks[0][i];
        const Entry entry = {point_ahead(fork->at, fork->heading), fork->heading,
                             fork->rail != nullptr};
        advance(search, fork->at, entry, fork_cost(fork), ~i, false);
    }
    for (int estimate = 0; estimate < search->best_cost;) {
        const int node = search->buckets[estimate];
        if (!node) {
            estimate++;
            continue;
        }
        search->buckets[estimate] = search->nodes[node].next;
        if (search->costs[state_of(ground, search->nodes[node].entry)] <= search->nodes[node].cost)
            continue; /* it has been reached more cheaply since */
        search->router->work++;
        expand(search, node);
    }
}

/* False if it is too long to hold. */
static bool trace_back(const Search *search, Link link, Rail *rail)
{
    int own = 0;
    int node = search->best_node;
    for (; node >= 0; node = search->nodes[node].parent)
        own++;
    const Fork *first = &search->forks[0][~node];
    const Fork *last = &search->forks[1][search->best_join];
    const int count = first->shared + own + last->shared;
    if (count > RAIL_CELLS_MAX)
        return false;
    for (int i = 0; i < first->shared; i++)
        rail->cells[i] = fork_cell(search->router, link.a, first, i);
    for (node = search->best_node; node >= 0; node = search->nodes[node].parent)
        rail->cells[first->shared + --own] = search->nodes[node].entry.at;
    for (int i = 0; i < last->shared; i++)
        rail->cells[count - 1 - i] = fork_cell(search->router, link.b, last, i);
    rail->count = count;
    return true;
}

int router_lay(Router *router, int link, int limit)
{
    const Link ends = router->plan->links[link];
    const size_t cells = (size_t)router->ground.width * (size_t)router->ground.height;
    Fork forks[2][FORKS_MAX];
    limit = min_int(limit, COST_MAX);
    Search search = {
        .router = router,
        .forks = {forks[0], forks[1]},
        .fork_counts = {list_forks(router, ends.a, forks[0]), list_forks(router, ends.b, forks[1])},
        .labels = {router->termini[ends.a].label, router->termini[ends.b].label},
        .joins = memory_new(cells * HEADING_COUNT, sizeof *search.joins),
        .left = memory_unset(cells, sizeof *search.left),
        .costs = memory_new(cells * HEADING_COUNT * 2, sizeof *search.costs),
        .best_cost = limit,
    };
    set_goal(&search);
    run(&search);

    Rail *rail = &router->rails[link];
    const bool laid = search.best_cost < limit && trace_back(&search, ends, rail) &&
                      ground_lay(&router->ground, rail, link);
    if (!laid)
        rail->count = 0;
    free(search.nodes);
    free(search.costs);
    free(search.left);
    free(search.joins);
    return laid ? search.best_cost : ROUTE_FAILED;
}

void router_finish(Router *router)
{
    for (int link = 0; link < router->plan->link_count; link++)
        ground_set_slack(&router->ground, &router->rails[link]);
}
