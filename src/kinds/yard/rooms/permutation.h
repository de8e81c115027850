/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Permutations of a yard's cars, and the groups that they generate.
 *
 * A permutation is a train of the numbers 1 to n. It sends each number i to its i-th car. */
#pragma once

#include "kinds/yard/train.h"

typedef Train Permutation;

static inline Permutation permutation_identity(int length)
{
    return train_head((Train){UINT64_C(0xCBA987654321), TRAIN_CARS_MAX}, length);
}

static inline uint32_t permutation_count(int length)
{
    return length <= 1 ? 1 : (uint32_t)length * permutation_count(length - 1);
}

/* The i-th car of the result is the car that `order` names i-th. For two permutations, this is
 * their product: `order` first. */
static inline Train train_permuted(Train train, Permutation order)
{
    Train result = {.length = order.length};
    for (int i = 0; i < order.length; i++)
        result.cars |= (uint64_t)train_car(train, train_car(order, i) - 1) << i * CAR_BITS;
    return result;
}

Permutation permutation_inverse(Permutation permutation);

enum { GROUP_GENERATORS_MAX = 2 * TRAIN_CARS_MAX }; /* no chain of subgroups is longer */

/* The permutations that fix every number before this level's. */
typedef struct {
    int generator_count;
    Permutation generators[GROUP_GENERATORS_MAX];
    /* For each number that this level's can be sent to, one way to do so; else of length 0. */
    Permutation sending[TRAIN_CARS_MAX + 1];
    Permutation undoing[TRAIN_CARS_MAX + 1]; /* their inverses */
} Stabilizer;

/* A stabilizer chain. Each member is the product of one `sending` from each level, in one way. */
typedef struct {
    int degree;
    uint32_t order;
    Stabilizer levels[TRAIN_CARS_MAX];
} PermutationGroup;

/* The group of the identity alone. */
void permutation_group_init(PermutationGroup *group, int degree);
/* Grows the group until it holds `permutation`. */
void permutation_group_add(PermutationGroup *group, Permutation permutation);
