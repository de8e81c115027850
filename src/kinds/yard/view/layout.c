/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/layout.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "kinds/yard/view/placement.h"
#include "kinds/yard/view/router.h"

enum {
    WIDTH_MAX = 200,
    HEIGHT_MAX = 60,
    LINKS_DRAWN_MAX = 12, /* no eye follows more */
    CANDIDATES = 8,
    WORK_ENOUGH = 15000, /* states, after which a layout that works is kept */
    WORK_MAX_PER_CELL = 45,
    WORK_TO_IMPROVE = 30000,
    ROUTE_COST_PER_UNIT = 12, /* of a placement's cost */
    CROWDED_GAP = 9,
    CACHE_SIZE = 4,
};

/* Hands out `*spare` one at a time, in turn, until each size has what it wants. */
static void share_out(int *sizes, const int *wanted, int count, int *spare)
{
    for (bool given = true; given;) {
        given = false;
        for (int i = 0; i < count; i++)
            if (*spare > 0 && sizes[i] < wanted[i]) {
                sizes[i]++;
                --*spare;
                given = true;
            }
    }
}

/* Returns the rows from one level to the next. */
static int set_rows(YardLayout *layout, const Placement *placement, int height)
{
    const int count = placement->level_count;
    const int rows = scale_line_height(layout->scale);
    int lanes[YARD_LINES_MAX + 1] = {};
    int wanted[YARD_LINES_MAX + 1] = {};
    int spare = height - count * rows;
    for (int i = 0; i <= count; i++) {
        const bool outer = i == 0 || i == count;
        lanes[i] = placement->lanes[i];
        wanted[i] = 2 * lanes[i] + !outer;
        spare -= lanes[i];
    }
    share_out(lanes, wanted, count + 1, &spare);
    for (int i = 0; i <= count; i++)
        wanted[i] = i == 0 || i == count ? wanted[i] + 1 : max_int(wanted[i] + 2, rows + 1);
    share_out(lanes, wanted, count + 1, &spare);
    /* Rows that are left over may yet be needed by rails. */
    int y = spare / 2;
    for (int level = 0; level < count; level++) {
        y += lanes[level] + rows;
        for (int line = 0; line < layout->plan.line_count; line++)
            if (placement->levels[line] == level)
                layout->lines[line].y = y - 2;
    }
    return rows + (count > 1 ? lanes[1] : 0);
}

/* A line that is shorter than its column keeps to the side that it is entered from. */
static void set_line(YardLayout *layout, int line, int x, int column_width)
{
    const TrackPlan *plan = &layout->plan;
    const End west = west_end(line);
    const int full = scale_line_width(layout->scale, plan, line, plan->lines[line].places);
    const int width = min_int(column_width, full);
    const int slack = column_width - width;
    LineLayout *place = &layout->lines[line];
    place->west = x + (!plan->degrees[other_end(west)] ? 0
                       : plan->degrees[west]           ? slack / 2
                                                       : slack);
    place->east = place->west + width - 1;
    place->first = place->west + scale_end_width(layout->scale, plan, west);
    place->length = width - scale_line_width(layout->scale, plan, line, 0);
}

static void set_columns(YardLayout *layout, const Placement *placement, int level_rows)
{
    const int count = placement->column_count;
    int gaps[YARD_LINES_MAX + 1] = {};
    int wanted[YARD_LINES_MAX + 1] = {};
    int widths[YARD_LINES_MAX] = {};
    int full[YARD_LINES_MAX] = {};
    int spare = layout->rect.width;
    for (int i = 0; i <= count; i++) {
        gaps[i] = placement->gaps[i];
        wanted[i] = gaps[i] + min_int(gaps[i], placement->climbs[i] * level_rows);
        spare -= gaps[i];
    }
    for (int i = 0; i < count; i++) {
        widths[i] = placement_column_width(placement, &layout->plan, i, false);
        full[i] = placement_column_width(placement, &layout->plan, i, true);
        spare -= widths[i];
    }
    share_out(gaps, wanted, count + 1, &spare);
    share_out(widths, full, count, &spare);
    for (int i = 1; i < count; i++)
        wanted[i] += 2 * layout->scale.car_width;
    share_out(gaps, wanted, count + 1, &spare);

    int x = spare / 2;
    for (int column = 0; column < count; x += widths[column++]) {
        x += gaps[column];
        for (int line = 0; line < layout->plan.line_count; line++)
            if (placement->columns[line] == column)
                set_line(layout, line, x, widths[column]);
    }
}

/* Sets all but the rails. */
static void place(YardLayout *layout, const Placement *placement, int height)
{
    layout->scale = scales[placement->scale];
    layout->rect.height = height;
    set_columns(layout, placement, set_rows(layout, placement, height));
}

/* `stubs` tells how far each end's rails run straight. */
static Router router_for(YardLayout *layout, const int stubs[YARD_ENDS_MAX])
{
    const TrackPlan *plan = &layout->plan;
    Router router = {plan, ground_new(layout->rect.width, layout->rect.height),
                     .rails = layout->rails};
    for (int link = 0; link < plan->link_count; link++)
        layout->rails[link].count = 0;
    for (End end = 0; end < west_end(plan->line_count); end++) {
        const Point at = layout_end(layout, end);
        ground_block(&router.ground, layout_line_rect(layout, end_line(end)));
        /* A rail that touched a buffer would seem to join it. */
        if (!plan->degrees[end])
            ground_block(&router.ground, (Rect){at.x - 1, at.y, 3, 1});
        router.termini[end] = (Terminus){at, stubs[end]};
    }
    router_reserve_stubs(&router);
    return router;
}

static int link_span(const YardLayout *layout, int link)
{
    const Point a = layout_end(layout, layout->plan.links[link].a);
    const Point b = layout_end(layout, layout->plan.links[link].b);
    const bool u_turn = link_reverses(layout->plan.links[link]);
    return abs(a.x - b.x) + (2 + u_turn) * abs(a.y - b.y);
}

/* Shortest first, as they have the least choice. */
static void sort_links(const YardLayout *layout, int order[YARD_LINKS_MAX])
{
    for (int link = 0; link < layout->plan.link_count; link++) {
        int at = link;
        for (; at > 0 && link_span(layout, order[at - 1]) > link_span(layout, link); at--)
            order[at] = order[at - 1];
        order[at] = link;
    }
}

/* Returns the cost of all the rails, or ROUTE_FAILED if that would reach `limit`. The link that
 * fails is moved to the front of the order, for the next try. */
static int route_all(YardLayout *layout, int order[YARD_LINKS_MAX], int limit, long *work)
{
    const int count = layout->plan.link_count;
    int stubs[YARD_ENDS_MAX] = {};
    for (End end = 0; end < west_end(layout->plan.line_count); end++)
        if (layout->plan.degrees[end] > 0)
            stubs[end] =
                min_int(layout->plan.degrees[end], 2) + curve_allowance(layout->rect.height);
    Router router = router_for(layout, stubs);
    int total = 0;
    int laid = 0;
    for (; laid < count; laid++) {
        const int cost = router_lay(&router, order[laid], limit - total);
        if (cost == ROUTE_FAILED) {
            const int stuck = order[laid];
            memmove(order + 1, order, (size_t)laid * sizeof *order);
            order[0] = stuck;
            break;
        }
        total += cost;
    }
    *work += router.work;
    const bool complete = laid == count;
    if (complete)
        router_finish(&router);
    ground_free(&router.ground);
    return complete ? total : ROUTE_FAILED;
}

/* A rail that is laid early can force a detour on a later one, so other orders are tried. */
static void improve_rails(YardLayout *layout, int cost)
{
    YardLayout *trial = memory_copy(layout, sizeof *layout);
    int order[YARD_LINKS_MAX] = {};
    sort_links(layout, order);
    Random random = {};
    long work = 0;
    for (int tries = 0; tries < 2 * (layout->plan.link_count - 1) && work < WORK_TO_IMPROVE;
         tries++) {
        random_shuffle(&random, order, layout->plan.link_count, sizeof *order);
        const int found = route_all(trial, order, cost, &work);
        if (found != ROUTE_FAILED) {
            cost = found;
            *layout = *trial;
        }
    }
    free(trial);
}

static bool lay_out_whole(YardLayout *layout, int height, int first_scale)
{
    Placement placements[CANDIDATES];
    const int count = placements_rank(&layout->plan, layout->rect.width, height, first_scale,
                                      placements, CANDIDATES);
    YardLayout *trial = memory_copy(layout, sizeof *layout);
    int least = INT_MAX;
    int rails_cost = ROUTE_FAILED;
    long work = 0;
    const int work_max = WORK_MAX_PER_CELL * layout->rect.width * height;
    for (int i = 0; i < count && work < (least == INT_MAX ? work_max : WORK_ENOUGH); i++) {
        /* The estimate knows what suits the plan, and the router what really fits. */
        const int estimate = placements[i].cost * ROUTE_COST_PER_UNIT;
        place(trial, &placements[i], height);
        int order[YARD_LINKS_MAX] = {};
        sort_links(trial, order);
        int cost = route_all(trial, order, least - estimate, &work);
        if (cost == ROUTE_FAILED && least == INT_MAX)
            cost = route_all(trial, order, least, &work);
        if (cost == ROUTE_FAILED)
            continue;
        least = estimate + cost;
        rails_cost = cost;
        *layout = *trial;
    }
    free(trial);
    if (rails_cost != ROUTE_FAILED)
        improve_rails(layout, rails_cost);
    return rails_cost != ROUTE_FAILED;
}

/* Leaves out the rows that nothing uses. */
static void trim(YardLayout *layout)
{
    int top = INT_MAX;
    int bottom = 0;
    for (int line = 0; line < layout->plan.line_count; line++) {
        const Rect rect = layout_line_rect(layout, line);
        top = min_int(top, rect.y);
        bottom = max_int(bottom, rect.y + rect.height);
    }
    const Rail *const end = layout->rails + layout->plan.link_count;
    for (const Rail *rail = layout->rails; rail < end; rail++)
        for (int i = 0; i < rail->count; i++) {
            top = min_int(top, rail->cells[i].y);
            bottom = max_int(bottom, rail->cells[i].y + 1);
        }
    layout->rect.y = top;
    layout->rect.height = bottom - top;
}

static void move_to(YardLayout *layout, Point corner)
{
    const Point by = {corner.x - layout->rect.x, corner.y - layout->rect.y};
    for (LineLayout *line = layout->lines; line < layout->lines + YARD_LINES_MAX; line++)
        *line = (LineLayout){line->y + by.y, line->west + by.x, line->east + by.x,
                             line->first + by.x, line->length};
    for (Rail *rail = layout->rails; rail < layout->rails + layout->plan.link_count; rail++)
        for (Point *cell = rail->cells; cell < rail->cells + rail->count; cell++)
            *cell = (Point){cell->x + by.x, cell->y + by.y};
    layout->rect.x = corner.x;
    layout->rect.y = corner.y;
}

/* One line above another, with room at each side for one end's rails and for the lists. */
static bool lay_out_crowded(YardLayout *layout, int height)
{
    const int lines = layout->plan.line_count;
    Placement stack = {.column_count = 1, .level_count = lines};
    stack.gaps[0] = stack.gaps[1] = CROWDED_GAP + END_LIST_WIDTH;
    stack.lanes[lines / 2] = 1;
    for (int line = 0; line < lines; line++)
        stack.levels[line] = line;
    for (; stack.scale < SCALE_COUNT; stack.scale++)
        if (placement_fits(&stack, &layout->plan, layout->rect.width, height)) {
            layout->crowded = true;
            place(layout, &stack, height);
            return true;
        }
    return false;
}

/* Routes all the links of `focus.from`, or with `alone` only the one to `focus.to`. */
static bool route_focus(YardLayout *layout, Shunt focus, bool alone)
{
    int stubs[YARD_ENDS_MAX] = {};
    for (End end = 0; end < west_end(layout->plan.line_count); end++)
        stubs[end] = layout->plan.degrees[end] > 0;
    /* A long stub has room for points. */
    stubs[focus.from] *= alone ? 1 : min_int(2 * layout->plan.degrees[focus.from], CROWDED_GAP - 1);
    Router router = router_for(layout, stubs);
    ground_block(&router.ground, (Rect){0, 0, END_LIST_WIDTH, layout->rect.height});
    ground_block(&router.ground, (Rect){layout->rect.width - END_LIST_WIDTH, 0, END_LIST_WIDTH,
                                        layout->rect.height});
    int order[YARD_LINKS_MAX] = {};
    sort_links(layout, order);
    bool complete = true;
    /* The longest becomes the trunk that the others part from. */
    for (int i = layout->plan.link_count - 1; i >= 0 && complete; i--) {
        const Link link = layout->plan.links[order[i]];
        if (link_touches(link, focus.from) && (!alone || link_touches(link, focus.to)))
            complete = router_lay(&router, order[i], INT_MAX) != ROUTE_FAILED;
    }
    router_finish(&router);
    ground_free(&router.ground);
    return complete;
}

typedef struct {
    YardLayout layout;
    int height; /* that it was made for */
    bool fits;
    Shunt focus;
} CachedLayout;

static void lay_out(CachedLayout *cached)
{
    YardLayout *layout = &cached->layout;
    if (layout->plan.link_count <= LINKS_DRAWN_MAX &&
        (lay_out_whole(layout, cached->height, 0) ||
         lay_out_whole(layout, cached->height, SCALE_COUNT - 1))) {
        trim(layout);
        cached->fits = true;
    } else {
        cached->fits = lay_out_crowded(layout, cached->height);
    }
}

static CachedLayout *find_or_make(const Yard *yard, Rect space)
{
    const TrackPlan plan = track_plan(yard);
    const int width = clamp_int(space.width, 1, WIDTH_MAX);
    const int height = min_int(space.height, HEIGHT_MAX);
    static CachedLayout cache[CACHE_SIZE];
    static size_t made;
    for (CachedLayout *cached = cache; cached < cache + CACHE_SIZE; cached++)
        if (cached->layout.rect.width == width && cached->height == height &&
            memcmp(&cached->layout.plan, &plan, sizeof plan) == 0)
            return cached;
    CachedLayout *cached = &cache[made++ % CACHE_SIZE];
    memset(cached, 0, sizeof *cached);
    cached->layout.plan = plan;
    cached->layout.rect.width = width;
    cached->height = height;
    lay_out(cached);
    return cached;
}

const YardLayout *yard_layout(const Yard *yard, Rect space, Shunt focus)
{
    CachedLayout *cached = find_or_make(yard, space);
    YardLayout *layout = &cached->layout;
    if (layout->crowded && (focus.from != cached->focus.from || focus.to != cached->focus.to)) {
        cached->focus = focus;
        move_to(layout, (Point){0, 0});
        if (!route_focus(layout, focus, false))
            route_focus(layout, focus, true);
    }
    move_to(layout, (Point){space.x + (space.width - layout->rect.width) / 2,
                            space.y + (space.height - layout->rect.height) / 2});
    return cached->fits ? layout : nullptr;
}

/* Whether a plan with no loop has a rail that runs back across the picture, for want of width. */
static bool is_folded(const YardLayout *layout)
{
    const TrackPlan *plan = &layout->plan;
    bool folded = false;
    for (const Link *link = plan->links; link < plan->links + plan->link_count; link++)
        folded |= !link_reverses(*link) && (layout_end(layout, link->a).x >
                                            layout_end(layout, link->b).x) == end_is_east(link->a);
    return folded && plan->link_count < plan->line_count;
}

const YardLayout *yard_layout_whole(const Yard *yard, Rect space)
{
    CachedLayout *cached = find_or_make(yard, space);
    YardLayout *layout = &cached->layout;
    if (!cached->fits || layout->crowded || is_folded(layout))
        return nullptr;
    move_to(layout, (Point){space.x + (space.width - layout->rect.width) / 2, space.y});
    return layout;
}
