/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/placement.h"

#include <limits.h>
#include <stdlib.h>

#include "base/number.h"

enum {
    ARRANGEMENTS_MAX = 541, /* the ways to rank five things, with ties */
    ESTIMATES_MAX = 2500,

    COST_LEVEL = 2, /* for each level that a rail climbs */
    COST_U_TURN = 10,
    COST_COLUMN = 8, /* for each column that a rail passes */
    COST_LANE = 2,
    COST_CROSSING = 9,

    GAP_STRAIGHT = 4,
    GAP_PER_BEND = 2,
};

/* The columns of the lines, or their levels. No rank is left out. */
typedef struct {
    int ranks[YARD_LINES_MAX];
    int count;
    int cost; /* that no placement with it can avoid */
    int order;
} Arrangement;

/* A rail's way through a gap. The gap's edge is numbered round: down the west side, up the east.
 * Heights are in half levels, with the lanes at the even ones. */
typedef struct {
    int gap, from, to;
    int link;
} Chord;

enum {
    EDGE_LENGTH = 2 * (2 * YARD_LINES_MAX + 1),
    CHORDS_MAX = YARD_LINKS_MAX * (YARD_LINES_MAX + 1)
};

typedef struct {
    int count;
    Chord chords[CHORDS_MAX];
} Sketch;

static int gap_of(const int *columns, End end)
{
    return columns[end_line(end)] + end_is_east(end);
}

static int cost_of_columns(const TrackPlan *plan, const int *columns)
{
    int cost = 0;
    for (int i = 0; i < plan->link_count; i++) {
        const Link link = plan->links[i];
        const int span = gap_of(columns, link.b) - gap_of(columns, link.a);
        const int u_turns =
            span == 0 ? link_reverses(link)
                      : (end_is_east(link.a) != (span > 0)) + (end_is_east(link.b) != (span < 0));
        cost += abs(span) * COST_COLUMN + u_turns * COST_U_TURN;
    }
    return cost;
}

static int cost_of_levels(const TrackPlan *plan, const int *levels)
{
    int cost = 0;
    for (int i = 0; i < plan->link_count; i++)
        cost += abs(levels[end_line(plan->links[i].a)] - levels[end_line(plan->links[i].b)]);
    return cost * COST_LEVEL;
}

/* Negative if the lines are more out of the order of their numbers than in it. */
static int orderliness(const int *ranks, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            sum += (ranks[j] > ranks[i]) - (ranks[j] < ranks[i]);
    return sum;
}

static int compare_arrangements(const void *first, const void *second)
{
    const Arrangement *a = first;
    const Arrangement *b = second;
    return a->cost != b->cost ? a->cost - b->cost : a->order - b->order;
}

/* Cheapest first, and among equals those that keep the lines in the order of their numbers. */
static int list_arrangements(const TrackPlan *plan, bool of_levels,
                             Arrangement arrangements[ARRANGEMENTS_MAX])
{
    const int lines = plan->line_count;
    int codes = 1;
    for (int line = 0; line < lines; line++)
        codes *= lines;
    int count = 0;
    for (int code = 0; code < codes; code++) {
        Arrangement arrangement = {};
        unsigned used = 0;
        for (int line = lines - 1, rest = code; line >= 0; line--, rest /= lines) {
            arrangement.ranks[line] = rest % lines;
            used |= 1U << arrangement.ranks[line];
        }
        if (used & (used + 1))
            continue;
        const int order = orderliness(arrangement.ranks, lines);
        if (of_levels && order < 0)
            continue; /* its mirror image is as good */
        arrangement.count = count_bits(used);
        arrangement.cost = (of_levels ? cost_of_levels : cost_of_columns)(plan, arrangement.ranks);
        arrangement.order = code - order * codes;
        arrangements[count++] = arrangement;
    }
    qsort(arrangements, (size_t)count, sizeof *arrangements, compare_arrangements);
    return count;
}

static int edge_point(bool east_side, int height)
{
    return east_side ? EDGE_LENGTH - 1 - height : height;
}

static int edge_height(int point)
{
    return min_int(point, EDGE_LENGTH - 1 - point);
}

static int height_of(const Placement *placement, End end)
{
    return 2 * placement->levels[end_line(end)] + 1;
}

static bool chords_cross(Chord a, Chord b)
{
    const int from = (b.from - a.from) * (b.from - a.to);
    const int to = (b.to - a.from) * (b.to - a.to);
    return a.gap == b.gap && from * to < 0;
}

/* Adds the link, passing any columns at `height`. Returns what it costs beyond the arrangements. */
static int sketch_link(Sketch *sketch, const Placement *placement, const TrackPlan *plan, int link,
                       int height)
{
    const Link ends = plan->links[link];
    const bool eastward = gap_of(placement->columns, ends.a) <= gap_of(placement->columns, ends.b);
    const End west = eastward ? ends.a : ends.b;
    const End east = eastward ? ends.b : ends.a;
    const int first = gap_of(placement->columns, west);
    const int last = gap_of(placement->columns, east);
    const int before = sketch->count;
    int climbed = -abs(height_of(placement, west) - height_of(placement, east));
    int cost = first < last && height % 2 == 0 ? COST_LANE : 0;
    for (int gap = first; gap <= last; gap++) {
        const Chord chord = {
            gap,
            gap == first ? edge_point(!end_is_east(west), height_of(placement, west))
                         : edge_point(false, height),
            gap == last ? edge_point(!end_is_east(east), height_of(placement, east))
                        : edge_point(true, height),
            link};
        climbed += abs(edge_height(chord.from) - edge_height(chord.to));
        for (int i = 0; i < before; i++)
            cost += chords_cross(chord, sketch->chords[i]) ? COST_CROSSING : 0;
        sketch->chords[sketch->count++] = chord;
    }
    return cost + climbed * COST_LEVEL / 2;
}

/* `taken` has a bit for each column in which something is at that height. */
static int sketch_long_link(Sketch *sketch, Placement *placement, const TrackPlan *plan, int link,
                            unsigned *taken)
{
    const unsigned passed = ((1U << gap_of(placement->columns, plan->links[link].a)) - 1) ^
                            ((1U << gap_of(placement->columns, plan->links[link].b)) - 1);
    const int before = sketch->count;
    int best = 0;
    int least = INT_MAX;
    for (int height = 2 * placement->level_count; height >= 0; height--) {
        if (height % 2 && taken[height] & passed)
            continue;
        const int cost = sketch_link(sketch, placement, plan, link, height);
        sketch->count = before;
        best = cost < least ? height : best;
        least = min_int(least, cost);
    }
    if (best % 2 == 0)
        placement->lanes[best / 2] += !taken[best] || taken[best] & passed;
    taken[best] |= passed;
    return sketch_link(sketch, placement, plan, link, best);
}

static void measure_gaps(Placement *placement, const Sketch *sketch, int height)
{
    int bends[YARD_LINES_MAX + 1] = {};
    for (const Chord *chord = sketch->chords; chord < sketch->chords + sketch->count; chord++) {
        const int climb = abs(edge_height(chord->from) - edge_height(chord->to));
        bends[chord->gap] += climb > 0;
        placement->climbs[chord->gap] = max_int(placement->climbs[chord->gap], (climb + 1) / 2);
    }
    for (int gap = 0; gap <= placement->column_count; gap++) {
        const bool outer = gap == 0 || gap == placement->column_count;
        const int allowance = curve_allowance(height);
        placement->gaps[gap] =
            (outer ? (bends[gap] > 0) * (1 + allowance) : GAP_STRAIGHT + 2 * allowance) +
            bends[gap] * (GAP_PER_BEND + allowance / 2);
    }
}

/* False if two lines have the same place. */
static bool estimate(Placement *placement, const TrackPlan *plan, int height)
{
    unsigned taken[2 * YARD_LINES_MAX + 1] = {};
    for (int line = 0; line < plan->line_count; line++) {
        unsigned *columns = &taken[height_of(placement, west_end(line))];
        if (has_bit(*columns, placement->columns[line]))
            return false;
        *columns |= 1U << placement->columns[line];
    }
    Sketch sketch;
    sketch.count = 0;
    for (int long_ones = 0; long_ones < 2; long_ones++)
        for (int link = 0; link < plan->link_count; link++) {
            const bool is_long = gap_of(placement->columns, plan->links[link].a) !=
                                 gap_of(placement->columns, plan->links[link].b);
            if (is_long == long_ones)
                placement->cost += is_long ? sketch_long_link(&sketch, placement, plan, link, taken)
                                           : sketch_link(&sketch, placement, plan, link, 0);
        }
    measure_gaps(placement, &sketch, height);
    return true;
}

int placement_column_width(const Placement *placement, const TrackPlan *plan, int column, bool full)
{
    int width = 0;
    for (int line = 0; line < plan->line_count; line++) {
        const int cars = full ? plan->lines[line].places : plan->lines[line].usual;
        if (placement->columns[line] == column)
            width = max_int(width, scale_line_width(scales[placement->scale], plan, line, cars));
    }
    return width;
}

bool placement_fits(const Placement *placement, const TrackPlan *plan, int width, int height)
{
    for (int i = 0; i <= YARD_LINES_MAX; i++) {
        width -= placement->gaps[i];
        height -= placement->lanes[i];
    }
    if (height < placement->level_count * scale_line_height(scales[placement->scale]))
        return false;
    for (int column = 0; column < placement->column_count; column++)
        width -= placement_column_width(placement, plan, column, false);
    return width >= 0;
}

/* Goes on to smaller scales until one fits. */
static bool shrink_to_fit(Placement *placement, const TrackPlan *plan, int width, int height)
{
    while (placement->scale < SCALE_COUNT && !placement_fits(placement, plan, width, height))
        placement->scale++;
    return placement->scale < SCALE_COUNT;
}

/* Small cars look worse in a tall picture, and there are rows to spare for longer rails. */
static int size_penalty(const Placement *placement, int height)
{
    return scales[placement->scale].penalty * (2 + curve_allowance(height)) / 2;
}

/* Keeps the list sorted, and returns its new length. */
static int insert(Placement *best, int count, int most, const Placement *placement)
{
    int at = count;
    for (; at > 0 && best[at - 1].cost > placement->cost; at--)
        if (at < most)
            best[at] = best[at - 1];
    if (at < most)
        best[at] = *placement;
    return min_int(count + 1, most);
}

int placements_rank(const TrackPlan *plan, int width, int height, int first_scale, Placement *best,
                    int most)
{
    Arrangement columns[ARRANGEMENTS_MAX];
    Arrangement levels[ARRANGEMENTS_MAX];
    const int column_arrangements = list_arrangements(plan, false, columns);
    const int level_arrangements = list_arrangements(plan, true, levels);
    int count = 0;
    int estimates = 0;
    for (int i = 0; i < column_arrangements && estimates < ESTIMATES_MAX; i++) {
        Placement base = {.column_count = columns[i].count, .scale = first_scale};
        for (int line = 0; line < plan->line_count; line++)
            base.columns[line] = columns[i].ranks[line];
        if (!shrink_to_fit(&base, plan, width - (base.column_count - 1) * GAP_STRAIGHT, height))
            continue;
        for (const Arrangement *level = levels; level < levels + level_arrangements; level++) {
            Placement placement = base;
            placement.cost = columns[i].cost + level->cost;
            if (count == most &&
                placement.cost + size_penalty(&base, height) >= best[most - 1].cost)
                break;
            placement.level_count = level->count;
            for (int line = 0; line < plan->line_count; line++)
                placement.levels[line] = level->ranks[line];
            if (!estimate(&placement, plan, height))
                continue;
            estimates++;
            if (!shrink_to_fit(&placement, plan, width, height))
                continue;
            placement.cost += size_penalty(&placement, height);
            count = insert(best, count, most, &placement);
        }
    }
    return count;
}
