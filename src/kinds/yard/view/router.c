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

typedef struct {
    int cost;   /* plus one; 0 until it is reached */
    int parent; /* a state, or the complement of the number of the first fork */
} Visit;

typedef struct {
    Router *router;
    Fork forks[2][FORKS_MAX];
    int fork_counts[2];
    Point labels[2];
    Rect goal;      /* round the forks of the second end */
    int16_t *joins; /* for each cell and heading, the number of such a fork, plus one */
    Visit *visits;
    uint64_t *heap; /* an estimate above a state */
    size_t heap_count, heap_capacity;
    int best_cost, best_state, best_join;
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

static Entry entry_of(const Ground *ground, int state)
{
    const int cell = state / 2 / HEADING_COUNT;
    return (Entry){{cell % ground->width, cell / ground->width},
                   (Heading)(state / 2 % HEADING_COUNT),
                   state % 2};
}

static void heap_push(Search *search, uint64_t item)
{
    search->heap =
        memory_reserve(search->heap, &search->heap_capacity, search->heap_count + 1, sizeof item);
    size_t at = search->heap_count++;
    for (; at > 0 && search->heap[(at - 1) / 2] > item; at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = item;
}

static uint64_t heap_pop(Search *search)
{
    uint64_t *heap = search->heap;
    const uint64_t least = heap[0];
    const uint64_t last = heap[--search->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

static int distance_left(const Search *search, Point at)
{
    const Rect goal = search->goal;
    const int across = abs(at.x - clamp_int(at.x, goal.x, goal.x + goal.width - 1));
    const int down = abs(at.y - clamp_int(at.y, goal.y, goal.y + goal.height - 1));
    return across * ROUTE_COST_COLUMN + down * (COST_DIAGONAL - ROUTE_COST_COLUMN);
}

/* Takes the step from `from`. Only plain rail may lead into points. */
static void advance(Search *search, Point from, Entry entry, int cost, int parent, bool was_plain)
{
    const Ground *ground = &search->router->ground;
    if (!ground_has(ground, entry.at))
        return;
    cost += heading_is_level(entry.heading)      ? ROUTE_COST_COLUMN
            : heading_is_diagonal(entry.heading) ? COST_DIAGONAL
                                                 : COST_ROW;
    const int state = state_of(ground, entry);
    const int join = search->joins[state / 2] - 1;
    if (join >= 0 && (was_plain || !search->forks[1][join].rail)) {
        const int whole = cost + fork_cost(&search->forks[1][join]);
        if (search->best_cost == ROUTE_FAILED || whole < search->best_cost) {
            search->best_cost = whole;
            search->best_state = parent;
            search->best_join = join;
        }
    }
    Visit *visit = &search->visits[state];
    if ((visit->cost && visit->cost <= cost + 1) ||
        (ground_at(ground, entry.at)->kind != TILE_FREE &&
         (entry.plain || !ground_can_cross(ground, entry.at, entry.heading))) ||
        (parent >= 0 && !ground_can_step(ground, from, entry.heading, 0)))
        return;
    *visit = (Visit){cost + 1, parent};
    heap_push(search, (uint64_t)(cost + distance_left(search, entry.at)) << 32 | (uint64_t)state);
}

/* Negative for a turn that no glyph shows. */
static int turn_cost(Heading in, Heading out)
{
    const int turn = (int)heading_turned(out, -(int)in);
    const int eighths = min_int(turn, HEADING_COUNT - turn);
    if (eighths == 0)
        return 0;
    if (heading_is_level(in) == heading_is_level(out))
        return eighths == 1 ? COST_KINK : -1;
    return eighths == 1 ? COST_CURVE : eighths == 2 ? COST_SQUARE_CURVE : -1;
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

static void expand(Search *search, int state)
{
    const Ground *ground = &search->router->ground;
    const Entry entry = entry_of(ground, state);
    const Tile *tile = ground_at(ground, entry.at);
    const bool crossing = tile->kind != TILE_FREE;
    const int cost = search->visits[state].cost - 1 +
                     (crossing ? ROUTE_COST_CROSSING : closeness(ground, entry));
    for (Heading out = EAST; out <= SOUTH_EAST; out++) {
        const bool straight = out == entry.heading;
        const int turn = turn_cost(entry.heading, out);
        if (turn < 0 || (!straight && (crossing || entry.plain)) ||
            (tile->level_only && !(straight && heading_is_level(out))))
            continue;
        const bool plain = straight ? crossing && heading_is_level(out)
                                    : heading_is_diagonal(out) || heading_is_level(out);
        advance(search, entry.at, (Entry){point_ahead(entry.at, out), out, plain},
                cost + (straight ? 0 : turn + nearness_to_end(search, entry.at)), state,
                straight && !crossing);
    }
}

static void set_goal(Search *search)
{
    const Ground *ground = &search->router->ground;
    Point low = {ground->width, ground->height};
    Point high = {0, 0};
    for (int i = 0; i < search->fork_counts[1]; i++) {
        const Fork *fork = &search->forks[1][i];
        const Entry entry = {fork->at, heading_reversed(fork->heading), false};
        search->joins[state_of(ground, entry) / 2] = (int16_t)(i + 1);
        low = (Point){min_int(low.x, fork->at.x), min_int(low.y, fork->at.y)};
        high = (Point){max_int(high.x, fork->at.x), max_int(high.y, fork->at.y)};
    }
    search->goal = (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static void run(Search *search)
{
    const Ground *ground = &search->router->ground;
    for (int i = 0; i < search->fork_counts[0]; i++) {
        const Fork *fork = &search->forks[0][i];
        const Entry entry = {point_ahead(fork->at, fork->heading), fork->heading,
                             fork->rail != nullptr};
        advance(search, fork->at, entry, fork_cost(fork), ~i, false);
    }
    while (search->heap_count > 0) {
        const uint64_t item = heap_pop(search);
        const int state = (int)(item & UINT32_MAX);
        const int estimate = (int)(item >> 32);
        if (search->best_cost != ROUTE_FAILED && estimate >= search->best_cost)
            break;
        if (estimate >=
            search->visits[state].cost + distance_left(search, entry_of(ground, state).at))
            continue; /* it has been reached more cheaply since */
        search->router->work++;
        expand(search, state);
    }
}

/* False if it is too long to hold. */
static bool trace_back(const Search *search, Link link, Rail *rail)
{
    int own = 0;
    int state = search->best_state;
    for (; state >= 0; state = search->visits[state].parent)
        own++;
    const Fork *first = &search->forks[0][~state];
    const Fork *last = &search->forks[1][search->best_join];
    const int count = first->shared + own + last->shared;
    if (count > RAIL_CELLS_MAX)
        return false;
    for (int i = 0; i < first->shared; i++)
        rail->cells[i] = fork_cell(search->router, link.a, first, i);
    for (state = search->best_state; state >= 0; state = search->visits[state].parent)
        rail->cells[first->shared + --own] = entry_of(&search->router->ground, state).at;
    for (int i = 0; i < last->shared; i++)
        rail->cells[count - 1 - i] = fork_cell(search->router, link.b, last, i);
    rail->count = count;
    return true;
}

int router_lay(Router *router, int link)
{
    const Link ends = router->plan->links[link];
    const size_t entries =
        (size_t)router->ground.width * (size_t)router->ground.height * HEADING_COUNT;
    Search *search = memory_new(1, sizeof *search);
    search->router = router;
    search->best_cost = ROUTE_FAILED;
    search->joins = memory_new(entries, sizeof *search->joins);
    search->visits = memory_new(2 * entries, sizeof *search->visits);
    search->fork_counts[0] = list_forks(router, ends.a, search->forks[0]);
    search->fork_counts[1] = list_forks(router, ends.b, search->forks[1]);
    search->labels[0] = router->termini[ends.a].label;
    search->labels[1] = router->termini[ends.b].label;
    set_goal(search);
    if (search->fork_counts[1] > 0)
        run(search);

    Rail *rail = &router->rails[link];
    int cost = search->best_cost;
    if (cost == ROUTE_FAILED || !trace_back(search, ends, rail) ||
        !ground_lay(&router->ground, rail, link)) {
        rail->count = 0;
        cost = ROUTE_FAILED;
    }
    free(search->heap);
    free(search->visits);
    free(search->joins);
    free(search);
    return cost;
}

void router_finish(Router *router)
{
    for (int link = 0; link < router->plan->link_count; link++)
        ground_set_slack(&router->ground, &router->rails[link]);
}
