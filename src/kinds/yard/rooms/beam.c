/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/beam.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/rooms/depth_map.h"

enum { DISORDER_MAX = UINT8_MAX };

typedef struct {
    Position position;
    int disorder;
} Candidate;

typedef struct {
    const Yard *yard;
    Needs needs;
    size_t width;
    DepthMap seen;
    size_t count;        /* of the level */
    Candidate *level;    /* room for `width` */
    size_t child_count;  /* so far */
    Candidate *children; /* room for twice `width`, and for the children of one more */
    int worst;           /* a child must look better than this to have a chance */
} Beam;

/* Keeps the best `width` children, and of equals the first. */
static void cull(Beam *beam)
{
    size_t counts[DISORDER_MAX + 1] = {0};
    for (size_t i = 0; i < beam->child_count; i++)
        counts[beam->children[i].disorder]++;
    size_t places = beam->width;
    for (beam->worst = 0; beam->worst < DISORDER_MAX && counts[beam->worst] < places; beam->worst++)
        places -= counts[beam->worst];
    size_t kept = 0;
    for (size_t i = 0; i < beam->child_count; i++) {
        const Candidate child = beam->children[i];
        const bool ties = child.disorder == beam->worst && places > 0;
        places -= ties;
        if (child.disorder < beam->worst || ties)
            beam->children[kept++] = child;
    }
    beam->child_count = kept;
}

/* Returns false if the budget stops it. */
static bool add_children(Beam *beam, Position parent, int level, int moves_left, Budget *budget)
{
    Step steps[STEPS_MAX];
    const int count = yard_steps(&beam->yard->puzzle, parent, steps);
    if (!depth_map_reserve(&beam->seen, (size_t)count, budget))
        return false;
    const bool can_prune = count_bits(beam->needs.all) > moves_left;
    for (int i = 0; i < count; i++) {
        const Position child = steps[i].position;
        const int disorder = min_int(needs_disorder(&beam->needs, child), DISORDER_MAX - 1);
        if (disorder < beam->worst &&
            (!can_prune || needs_lacking(&beam->needs, child) <= moves_left) &&
            depth_map_add(&beam->seen, child, level) == 0)
            beam->children[beam->child_count++] = (Candidate){child, disorder};
    }
    if (beam->child_count >= 2 * beam->width)
        cull(beam);
    return budget_advance(budget, (uint64_t)count);
}

static bool advance(Beam *beam, int level, int moves_left, Budget *budget)
{
    beam->child_count = 0;
    beam->worst = DISORDER_MAX;
    for (size_t i = 0; i < beam->count; i++)
        if (!add_children(beam, beam->level[i].position, level, moves_left, budget))
            return false;
    cull(beam);
    beam->count = beam->child_count;
    memcpy(beam->level, beam->children, beam->count * sizeof(Candidate));
    return beam->count > 0;
}

static bool search(Beam *beam, Position start, int most, Budget *budget, Plan *plan)
{
    depth_map_add(&beam->seen, start, 1);
    beam->level[beam->count++].position = start;
    for (int moves = 1; moves <= most && advance(beam, moves + 1, most - moves, budget); moves++)
        for (const Candidate *found = beam->level; found < beam->level + beam->count; found++)
            if (found->disorder == 0) {
                depth_map_plan_from_start(&beam->seen, beam->yard, found->position, moves + 1,
                                          plan);
                return true;
            }
    return false;
}

bool rooms_search_beam(const Yard *yard, Position start, size_t width, int most, Budget *budget,
                       Plan *plan)
{
    const size_t bytes = (3 * width + STEPS_MAX) * sizeof(Candidate);
    Beam beam = {.yard = yard, .width = width, .level = budget_take(budget, bytes)};
    if (!beam.level)
        return false;
    beam.children = beam.level + width;
    needs_of_goal(&beam.needs, yard);
    const bool found = depth_map_reserve(&beam.seen, 1, budget) &&
                       search(&beam, start, min_int(most, LEVEL_MAX - 1), budget, plan);
    depth_map_free(&beam.seen, budget);
    budget_give_back(budget, beam.level, bytes);
    return found;
}
