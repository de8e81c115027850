/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/rails.h"

#include <stdlib.h>

#include "base/number.h"

enum {
    LEGIBLE_LINKS_MAX = 12,
    WIDE_PITCH = 2, /* leaves room for the gap on each side of a crossing */
    NO_GAP = -1,
    SIDES = 2,
};

/* The upright part of a rail, on one side. */
typedef struct {
    int link;
    int from_y, to_y;
    int column; /* counted outwards, from 1 */
} Riser;

typedef struct {
    const Yard *yard;
    RailRoom room;
    uint64_t links;           /* those to route */
    int gaps[YARD_LINKS_MAX]; /* for a link that changes sides, the line below which it does */
    int least_gap_rows;

    RailPlan *plan;
    int lane_y[YARD_LINKS_MAX];
    Riser risers[SIDES][YARD_LINKS_MAX];
    int riser_count[SIDES], columns[SIDES];
} Router;

static bool is_routed(const Router *router, int link)
{
    return has_bit(router->links, link);
}

static void assign_rows(Router *router)
{
    const Yard *yard = router->yard;
    int y = router->room.rect.y;
    for (int line = 0; line < yard->lines; line++) {
        router->plan->track_y[line] = y + router->room.rows_above;
        y += router->room.rows_above + 1 + router->room.rows_below;
        int lanes = 0;
        for (int link = 0; link < yard->link_count; link++)
            lanes += is_routed(router, link) && router->gaps[link] == line;
        const int spare = line + 1 < yard->lines ? max_int(0, router->least_gap_rows - lanes) : 0;
        y += spare / 2;
        for (int link = 0; link < yard->link_count; link++)
            if (is_routed(router, link) && router->gaps[link] == line)
                router->lane_y[link] = y++;
        y += spare - spare / 2;
    }
    router->plan->height = y - router->room.rect.y;
}

static int top_of(const Riser *riser)
{
    return min_int(riser->from_y, riser->to_y);
}

static int bottom_of(const Riser *riser)
{
    return max_int(riser->from_y, riser->to_y);
}

/* Keeps each side's risers in order of length. */
static void add_riser(Router *router, End end, int link, int to_y)
{
    const Riser riser = {link, router->plan->track_y[end_line(end)], to_y, 0};
    Riser *risers = router->risers[end_is_east(end)];
    int at = router->riser_count[end_is_east(end)]++;
    for (; at > 0 && abs(risers[at - 1].to_y - risers[at - 1].from_y) > abs(to_y - riser.from_y);
         at--)
        risers[at] = risers[at - 1];
    risers[at] = riser;
}

/* Short risers go innermost, so that the long ones pass round them. */
static void assign_columns(Router *router)
{
    router->riser_count[0] = router->riser_count[1] = 0;
    for (int i = 0; i < router->yard->link_count; i++) {
        const Link link = router->yard->links[i];
        if (is_routed(router, i) && router->gaps[i] == NO_GAP) {
            add_riser(router, link.a, i, router->plan->track_y[end_line(link.b)]);
        } else if (is_routed(router, i)) {
            add_riser(router, link.a, i, router->lane_y[i]);
            add_riser(router, link.b, i, router->lane_y[i]);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        Riser *risers = router->risers[side];
        router->columns[side] = 0;
        for (int i = 0; i < router->riser_count[side]; i++) {
            uint64_t taken = 1;
            for (int j = 0; j < i; j++)
                if (top_of(&risers[j]) <= bottom_of(&risers[i]) &&
                    top_of(&risers[i]) <= bottom_of(&risers[j]))
                    taken |= UINT64_C(1) << risers[j].column;
            risers[i].column = lowest_bit(~taken);
            router->columns[side] = max_int(router->columns[side], risers[i].column);
        }
    }
}

/* Crossings count most, and then width. */
static int untidiness(Router *router)
{
    assign_rows(router);
    assign_columns(router);
    int score = router->columns[0] + router->columns[1];
    for (int side = 0; side < SIDES; side++) {
        const Riser *risers = router->risers[side];
        for (const Riser *outer = risers; outer < risers + router->riser_count[side]; outer++)
            for (const Riser *inner = risers; inner < risers + router->riser_count[side]; inner++)
                if (inner->column < outer->column)
                    score +=
                        10 * ((outer->from_y > top_of(inner) && outer->from_y < bottom_of(inner)) +
                              (outer->to_y > top_of(inner) && outer->to_y < bottom_of(inner)));
    }
    return score;
}

static void choose_gaps(Router *router)
{
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < router->yard->link_count; i++) {
            const Link link = router->yard->links[i];
            int best_gap = router->gaps[i];
            int best = untidiness(router);
            for (int gap = end_line(link.a); best_gap != NO_GAP && gap < end_line(link.b); gap++) {
                router->gaps[i] = gap;
                const int score = untidiness(router);
                if (score < best) {
                    best = score;
                    best_gap = gap;
                }
            }
            router->gaps[i] = best_gap;
        }
}

static int riser_x(const Router *router, End end, int link, int pitch)
{
    const Riser *riser = router->risers[end_is_east(end)];
    while (riser->link != link)
        riser++;
    const int out = 1 + (riser->column - 1) * pitch + (pitch > 1);
    return end_is_east(end) ? router->plan->east + out : router->plan->west - out;
}

static void trace_rails(const Router *router, int pitch)
{
    RailPlan *plan = router->plan;
    for (int i = 0; i < router->yard->link_count; i++) {
        if (!is_routed(router, i))
            continue;
        Rail *rail = &plan->rails[i];
        rail->count = router->gaps[i] == NO_GAP ? 4 : RAIL_POINTS_MAX;
        const End ends[] = {router->yard->links[i].a, router->yard->links[i].b};
        for (int far = 0; far < 2; far++) {
            const int x = riser_x(router, ends[far], i, pitch);
            const int y = plan->track_y[end_line(ends[far])];
            const Point half[] = {{end_is_east(ends[far]) ? plan->east : plan->west, y},
                                  {x, y},
                                  {x, router->lane_y[i]}};
            for (int p = 0; p < rail->count / 2; p++)
                rail->points[far ? rail->count - 1 - p : p] = half[p];
        }
    }
}

/* Centres the tracks with their margins. */
static void place_tracks(RailPlan *plan, RailRoom room, int west_margin, int east_margin)
{
    const int width =
        clamp_int(room.rect.width - west_margin - east_margin, room.least_width, room.most_width);
    plan->west = room.rect.x + west_margin +
                 max_int(0, room.rect.width - west_margin - east_margin - width) / 2;
    plan->east = plan->west + width - 1;
}

static Router router_for(RailPlan *plan, const Yard *yard, RailRoom room)
{
    *plan = (RailPlan){0};
    Router router = {.yard = yard, .room = room, .plan = plan};
    for (int i = 0; i < yard->link_count; i++)
        router.gaps[i] = link_reverses(yard->links[i]) ? NO_GAP : end_line(yard->links[i].a);
    return router;
}

/* Parts the lines by blank rows, as far as there is room. */
static void spread(Router *router)
{
    const int wanted = 1 + 2 * router->room.rows_above;
    for (int rows = wanted; rows >= 0; rows--) {
        router->least_gap_rows = rows;
        assign_rows(router);
        if (router->plan->height <= router->room.rect.height)
            break;
    }
    assign_columns(router);
}

bool rails_plan_all(RailPlan *plan, const Yard *yard, RailRoom room)
{
    if (yard->link_count > LEGIBLE_LINKS_MAX)
        return false;
    Router router = router_for(plan, yard, room);
    router.links = (UINT64_C(1) << yard->link_count) - 1;
    choose_gaps(&router);
    spread(&router);
    const int slack = room.rect.width - room.least_width;
    const int columns = router.columns[0] + router.columns[1];
    const int pitch =
        room.rows_above > 0 && slack >= 2 * WIDE_PITCH * columns ? 2 * WIDE_PITCH : WIDE_PITCH;
    if (plan->height > room.rect.height || pitch * columns > slack)
        return false;
    place_tracks(plan, room, pitch * router.columns[0], pitch * router.columns[1]);
    trace_rails(&router, pitch);
    return true;
}

void rails_plan_one(RailPlan *plan, const Yard *yard, RailRoom room, End end, int spare)
{
    Router router = router_for(plan, yard, room);
    for (int i = 0; i < yard->link_count; i++) {
        const Link link = yard->links[i];
        router.links |= (uint64_t)link_touches(link, end) << i;
        /* Crossing beside the far line gives each link a gap of its own, and nothing to cross. */
        if (router.gaps[i] != NO_GAP && link.a == end)
            router.gaps[i] = end_line(link.b) - 1;
    }
    for (End any = 0; any < 2 * yard->lines; any++)
        plan->margin = max_int(plan->margin, count_bits(yard_neighbours(yard, any)));
    const bool roomy =
        2 * (WIDE_PITCH * plan->margin + spare) + room.least_width <= room.rect.width;
    const int pitch = roomy ? WIDE_PITCH : 1;
    plan->margin *= pitch;
    router.least_gap_rows = 1;
    assign_rows(&router);
    assign_columns(&router);
    place_tracks(plan, room, plan->margin + spare, plan->margin + spare);
    trace_rails(&router, pitch);
}
