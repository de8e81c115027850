/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/reach.h"

#include <stdlib.h>

#include "base/map.h"
#include "base/memory.h"
#include "kinds/yard/rooms/canonical.h"

/* A breadth-first tree of shapes. Each move that is not in the tree closes a cycle, and those
 * cycles generate the group. */
Reach *reach_new(const Yard *yard, Position from)
{
    Reach *reach = memory_new(1, sizeof *reach);
    const int cars = position_cars(from).length;
    const uint32_t all_orders = permutation_count(cars);
    permutation_group_init(&reach->group, cars);
    reach->samples[reach->shape_count++] = shape_of(from);
    Map known = {.value_size = sizeof(int)};
    map_put(&known, shape_of(from), &(int){});
    for (int at = 0; at < reach->shape_count; at++) {
        Step steps[STEPS_MAX];
        const int count = yard_steps(&yard->puzzle, reach->samples[at], steps);
        for (int i = 0; i < count; i++) {
            const Position found = steps[i].position;
            const int *shape = map_find(&known, shape_of(found));
            if (!shape) {
                map_put(&known, shape_of(found), &reach->shape_count);
                reach->samples[reach->shape_count++] = found;
            } else if (*shape > at && reach->group.order < all_orders) {
                const Permutation back = permutation_inverse(position_cars(reach->samples[*shape]));
                permutation_group_add(&reach->group, train_permuted(position_cars(found), back));
            }
        }
    }
    map_clear(&known);
    return reach;
}

bool goal_in_shape(const Yard *yard, Position position, Train *wanted)
{
    const Parking parking = parking_unpack(position);
    *wanted = (Train){};
    for (int line = 0; line < yard->lines; line++) {
        const LineGoal goal = yard_line_goal(yard, line);
        const int others =
            parking_train(&parking, line).length - goal.west.length - goal.east.length;
        if (others < 0 || (others > 0 && !goal.open))
            return false;
        *wanted =
            train_join(train_join(*wanted, goal.west), train_join((Train){0, others}, goal.east));
    }
    return true;
}

typedef struct {
    const PermutationGroup *group;
    Train wanted; /* for each number, as from goal_in_shape */
    Map failed;   /* the cars that were left when a try failed */
} Matching;

/* Whether a member of the group's `level` makes the cars match from that place on. `spares` is a
 * census of the cars that may still take a place where any will do. */
static bool can_match(Matching *matching, int level, Train cars, uint64_t spares)
{
    if (level == cars.length)
        return true;
    if (map_find(&matching->failed, train_tail(cars, level).cars))
        return false;
    const Car wanted = train_car(matching->wanted, level);
    for (int image = level + 1; image <= cars.length; image++) {
        const Permutation sending = matching->group->levels[level].sending[image];
        const Car car = train_car(cars, image - 1);
        const bool fits = wanted ? car == wanted : census_count(spares, car) > 0;
        if (sending.length > 0 && fits &&
            can_match(matching, level + 1, train_permuted(cars, sending),
                      wanted ? spares : spares - census_of(car)))
            return true;
    }
    map_put(&matching->failed, train_tail(cars, level).cars, &(bool){true});
    return false;
}

static bool reaches_goal(const Yard *yard, Position from)
{
    /* With the spares alike, a match that fails is not tried again in each of their orders. */
    CanonicalYard canonical;
    canonical_init(&canonical, yard);
    const Train cars = position_cars(canonical_position(&canonical, from));
    const uint64_t spares = train_census(yard_spares(&canonical.yard));
    Reach *reach = reach_new(yard, from);
    Matching matching = {.group = &reach->group, .failed.value_size = sizeof(bool)};
    bool won = false;
    for (int i = 0; i < reach->shape_count && !won; i++) {
        Train wanted;
        if (!goal_in_shape(&canonical.yard, reach->samples[i], &wanted))
            continue;
        matching.wanted =
            train_permuted(wanted, permutation_inverse(position_cars(reach->samples[i])));
        won = can_match(&matching, 0, cars, spares);
        map_clear(&matching.failed);
    }
    free(reach);
    return won;
}

bool group_has_its_cars(const Yard *yard, const Group *group, Position position)
{
    const uint64_t have = train_census(group_cars(group, position));
    const uint64_t want = train_census(group_cars(group, yard->goal));
    return yard->open_lines & group_lines(group) ? census_excess(want, have) == 0 : have == want;
}

bool yard_can_be_won(const Yard *yard, Position from)
{
    if (yard_is_plain(yard))
        return yard_is_possible(yard, from);
    Group groups[YARD_LINES_MAX];
    for (int i = yard_groups(yard, groups); i-- > 0;)
        if (!group_has_its_cars(yard, &groups[i], from))
            return false;
    return reaches_goal(yard, from);
}
