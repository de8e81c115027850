/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Schreier-Sims algorithm. */
#include "kinds/yard/rooms/permutation.h"

#include <string.h>

Permutation permutation_inverse(Permutation permutation)
{
    Permutation inverse = {.length = permutation.length};
    for (int i = 0; i < permutation.length; i++)
        inverse.cars |= (uint64_t)(i + 1) << (train_car(permutation, i) - 1) * CAR_BITS;
    return inverse;
}

void permutation_group_init(PermutationGroup *group, int degree)
{
    memset(group, 0, sizeof *group);
    group->degree = degree;
    group->order = 1;
    for (int level = 0; level < degree; level++)
        group->levels[level].sending[level + 1] = group->levels[level].undoing[level + 1] =
            permutation_identity(degree);
}

static bool holds(const PermutationGroup *group, int level, Permutation permutation)
{
    for (; level < group->degree; level++) {
        const Car image = train_car(permutation, level);
        const Permutation undoing = group->levels[level].undoing[image];
        if (undoing.length == 0)
            return false;
        if (image != level + 1)
            permutation = train_permuted(undoing, permutation);
    }
    return true;
}

static void add_generator(PermutationGroup *group, int level, Permutation generator);

/* A member of a level either sends its number somewhere new, or differs from a known way to send
 * it there by a member of the next level. */
static void add_member(PermutationGroup *group, int level, Permutation member)
{
    Stabilizer *stabilizer = &group->levels[level];
    const Car image = train_car(member, level);
    if (stabilizer->sending[image].length > 0) {
        add_generator(group, level + 1, train_permuted(stabilizer->undoing[image], member));
        return;
    }
    stabilizer->sending[image] = member;
    stabilizer->undoing[image] = permutation_inverse(member);
    for (int i = 0; i < stabilizer->generator_count; i++)
        add_member(group, level, train_permuted(stabilizer->generators[i], member));
}

static void add_generator(PermutationGroup *group, int level, Permutation generator)
{
    if (holds(group, level, generator))
        return;
    Stabilizer *stabilizer = &group->levels[level];
    stabilizer->generators[stabilizer->generator_count++] = generator;
    for (int image = 1; image <= group->degree; image++)
        if (stabilizer->sending[image].length > 0)
            add_member(group, level, train_permuted(generator, stabilizer->sending[image]));
}

void permutation_group_add(PermutationGroup *group, Permutation permutation)
{
    if (holds(group, 0, permutation))
        return;
    add_generator(group, 0, permutation);
    group->order = 1;
    for (int level = 0; level < group->degree; level++) {
        uint32_t images = 0;
        for (int image = 1; image <= group->degree; image++)
            images += group->levels[level].sending[image].length > 0;
        group->order *= images;
    }
}
