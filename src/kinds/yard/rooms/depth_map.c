/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/depth_map.h"

enum { BITS_AT_FIRST = 9 };

bool depth_map_reserve(DepthMap *map, size_t more, Budget *budget)
{
    DepthMap larger = {.bits = map->slots ? map->bits : BITS_AT_FIRST};
    while (map->count + more > ((size_t)3 << larger.bits) / 4)
        larger.bits++;
    if (larger.bits == map->bits)
        return true;
    larger.slots = budget_take(budget, sizeof(DepthSlot) << larger.bits);
    if (!larger.slots)
        return false;
    for (size_t at = 0; at < depth_map_slot_count(map); at++)
        if (map->slots[at].level != 0)
            depth_map_add(&larger, map->slots[at].position, map->slots[at].level);
    depth_map_free(map, budget);
    *map = larger;
    return true;
}

void depth_map_free(DepthMap *map, Budget *budget)
{
    budget_give_back(budget, map->slots, sizeof(DepthSlot) << map->bits);
    *map = (DepthMap){};
}

static Step step_to_level(const DepthMap *map, const Yard *yard, Position from, int level)
{
    Step steps[STEPS_MAX];
    yard_steps(&yard->puzzle, from, steps);
    const Step *step = steps;
    while (depth_map_slot(map, step->position)->level != level)
        step++;
    return *step;
}

void depth_map_plan_from_start(const DepthMap *map, const Yard *yard, Position to, int level,
                               Plan *plan)
{
    Plan back = {};
    while (--level > 0) {
        const Step step = step_to_level(map, yard, to, level);
        plan_add(&back, step.move);
        to = step.position;
    }
    while (back.count > 0) {
        const Shunt shunt = shunt_unpack(back.moves[--back.count]);
        plan_add(plan, shunt_pack((Shunt){shunt.to, shunt.from, shunt.cars}));
    }
    plan_free(&back);
}

void depth_map_plan_to_goal(const DepthMap *map, const Yard *yard, Position from, int level,
                            Plan *plan)
{
    while (++level < 0) {
        const Step step = step_to_level(map, yard, from, level);
        plan_add(plan, step.move);
        from = step.position;
    }
}
