/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/perimeter.h"

#include <stdlib.h>

#include "base/map.h"
#include "base/memory.h"
#include "kinds/yard/solver/way.h"

static void add(Perimeter *perimeter, Position position)
{
    perimeter->filter[perimeter_slot(position)] |= bloom_bits(hash_word(position));
}

/* Breadth first. The last level is by far the largest, and goes only into the filter. */
Perimeter *perimeter_new(const Group *group, Position goal, size_t most, Budget *budget)
{
    Perimeter *perimeter = budget_take(budget, sizeof *perimeter);
    if (!perimeter)
        return nullptr;
    Position *queue = memory_unset(most + 1, sizeof *queue);
    Map queued = {.value_size = sizeof(bool)};
    map_reserve(&queued, most + 1);
    queue[0] = goal;
    map_put(&queued, goal, &(bool){true});
    add(perimeter, goal);
    for (size_t next = 0; next < queued.count && queued.count <= most; perimeter->radius++)
        for (const size_t end = queued.count; next < end; next++) {
            Position neighbours[STEPS_MAX];
            for (int i = group_neighbours(group, queue[next], neighbours) - 1; i >= 0; i--) {
                add(perimeter, neighbours[i]);
                if (queued.count <= most && !map_find(&queued, neighbours[i])) {
                    queue[queued.count] = neighbours[i];
                    map_put(&queued, neighbours[i], &(bool){true});
                }
            }
        }
    map_clear(&queued);
    free(queue);
    return perimeter;
}

void perimeter_free(Perimeter *perimeter, Budget *budget)
{
    budget_give_back(budget, perimeter, sizeof *perimeter);
}
