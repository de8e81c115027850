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
    int from, to;
} Chord;

enum { EDGE_LENGTH = 2 * (2 * YARD_LINES_MAX + 1) };

typedef struct {
    int count;
    Chord chords[YARD_LINKS_MAX];
} Gap;

typedef struct {
    Gap gaps[YARD_LINES_MAX + 1];
} Sketch;

/* A link from west to east: the gaps of its ends, and their points on the edges of those. */
typedef struct {
    int first, last;
    int from, to;
} Span;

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

static int chord_climb(Chord chord)
{
    return abs(edge_height(chord.from) - edge_height(chord.to));
}

static int count_crossings(const Gap *gap, Chord a)
{
    int count = 0;
    for (const Chord *b = gap->chords; b < gap->chords + gap->count; b++)
        count += (b->from - a.from) * (b->from - a.to) * (b->to - a.from) * (b->to - a.to) < 0;
    return count;
}

static Span span_of(const Placement *placement, Link link)
{
    const bool eastward = gap_of(placement->columns, link.a) <= gap_of(placement->columns, link.b);
    const End west = eastward ? link.a : link.b;
    const End east = eastward ? link.b : link.a;
    return (Span){gap_of(placement->columns, west), gap_of(placement->columns, east),
                  edge_point(!end_is_east(west), height_of(placement, west)),
                  edge_point(!end_is_east(east), height_of(placement, east))};
}

/* Each of these is for a link that passes any columns at `height`. */

static Chord chord_in(int gap, Span span, int height)
{
    return (Chord){gap == span.first ? span.from : edge_point(false, height),
                   gap == span.last ? span.to : edge_point(true, height)};
}

/* What it costs beyond the arrangements, or at least `limit`. */
static int span_cost(const Sketch *sketch, Span span, int height, int limit)
{
    int cost = 0;
    if (span.first < span.last) {
        const int detour = abs(edge_height(span.from) - height) +
                           abs(edge_height(span.to) - height) -
                           chord_climb((Chord){span.from, span.to});
        cost = detour * COST_LEVEL / 2 + (height % 2 == 0 ? COST_LANE : 0);
    }
    for (int gap = span.first; gap <= span.last && cost < limit; gap++)
        cost += count_crossings(&sketch->gaps[gap], chord_in(gap, span, height)) * COST_CROSSING;
    return cost;
}

static void sketch_add(Sketch *sketch, Span span, int height)
{
    for (int i = span.first; i <= span.last; i++)
        sketch->gaps[i].chords[sketch->gaps[i].count++] = chord_in(i, span, height);
}

/* Each of these adds a link, and returns its cost. */

static int sketch_short_link(Sketch *sketch, Span span)
{
    const int cost = span_cost(sketch, span, 0, INT_MAX);
    sketch_add(sketch, span, 0);
    return cost;
}

/* `taken` has a bit for each column in which something is at that height. */
static int sketch_long_link(Sketch *sketch, Placement *placement, Span span, unsigned *taken)
{
    const unsigned passed = (1U << span.last) - (1U << span.first);
    int best = 0;
    int least = INT_MAX;
    for (int height = 2 * placement->level_count; height >= 0; height--) {
        if (height % 2 && taken[height] & passed)
            continue;
        const int cost = span_cost(sketch, span, height, least);
        best = cost < least ? height : best;
        least = min_int(least, cost);
    }
    if (best % 2 == 0)
        placement->lanes[best / 2] += !taken[best] || taken[best] & passed;
    taken[best] |= passed;
    sketch_add(sketch, span, best);
    return least;
}

static void measure_gaps(Placement *placement, const Sketch *sketch, int height)
{
    for (int gap = 0; gap <= placement->column_count; gap++) {
        int bends = 0;
        for (int i = 0; i < sketch->gaps[gap].count; i++) {
            const int climb = chord_climb(sketch->gaps[gap].chords[i]);
            bends += climb > 0;
            placement->climbs[gap] = max_int(placement->climbs[gap], (climb + 1) / 2);
        }
        const bool outer = gap == 0 || gap == placement->column_count;
        const int allowance = curve_allowance(height);
        placement->gaps[gap] =
            (outer ? (bends > 0) * (1 + allowance) : GAP_STRAIGHT + 2 * allowance) +
            bends * (GAP_PER_BEND + allowance / 2);
    }
}

/* False if two lines have the same place. */
static bool take_places(const Placement *placement, const TrackPlan *plan, unsigned *taken)
{
    for (int line = 0; line < plan->line_count; line++) {
        unsigned *columns = &taken[height_of(placement, west_end(line))];
        if (has_bit(*columns, placement->columns[line]))
            return false;
        *columns |= 1U << placement->columns[line];
    }
    return true;
}

/* False if the cost reaches `limit`. */
static bool estimate(Placement *placement, const TrackPlan *plan, unsigned *taken, int height,
                     int limit)
{
    Sketch sketch;
    for (int gap = 0; gap <= placement->column_count; gap++)
        sketch.gaps[gap].count = 0;
    Span long_ones[YARD_LINKS_MAX];
    int long_count = 0;
    for (int link = 0; link < plan->link_count; link++) {
        const Span span = span_of(placement, plan->links[link]);
        if (span.first < span.last)
            long_ones[long_count++] = span;
        else
            placement->cost += sketch_short_link(&sketch, span);
    }
    for (int i = 0; i < long_count && placement->cost < limit; i++)
        placement->cost += sketch_long_link(&sketch, placement, long_ones[i], taken);
    if (placement->cost >= limit)
        return false;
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
            const int limit =
                count == most ? best[most - 1].cost - size_penalty(&base, height) : INT_MAX;
            Placement placement = base;
            placement.cost = columns[i].cost + level->cost;
            if (placement.cost >= limit)
                break;
            placement.level_count = level->count;
            for (int line = 0; line < plan->line_count; line++)
                placement.levels[line] = level->ranks[line];
            unsigned taken[2 * YARD_LINES_MAX + 1] = {};
            if (!take_places(&placement, plan, taken))
                continue;
            estimates++;
            if (!estimate(&placement, plan, taken, height, limit) ||
                !shrink_to_fit(&placement, plan, width, height))
                continue;
            placement.cost += size_penalty(&placement, height);
            count = insert(best, count, most, &placement);
        }
    }
    return count;
}
