/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A coupling: two trains joined across a link, and the rest of the yard, packed into one key. It is
 * half a move, and stands for all the positions that cutting it gives. */
#pragma once

#include "base/number.h"
#include "kinds/yard/solver/symmetry.h"

enum { OTHER_LINES = YARD_LINES_MAX - 2, KEY_LINK_BITS = 8 };

/* The link's number plus one, then the coupled train and the other three, parted by "no car". That
 * is four bits too many, so the last car of twelve falls off; the other eleven determine it. */
typedef uint64_t Key;

/* A link, laid out for making keys. */
typedef struct {
    Link link;
    uint8_t first_twin;      /* the first link that a swap of twin lines can take this one to */
    End others[OTHER_LINES]; /* the entries of the lines that it leaves alone, twins together */
    uint8_t twins;           /* a bit for each of `others` that is a twin of the next */
} Coupler;

typedef struct {
    const Group *group;
    Symmetry symmetry;
    int count;
    Car all_cars; /* the exclusive or of them */
    Coupler of[YARD_LINKS_MAX];
} Couplers;

/* For the positions that have the cars of `sample`. The links keep the group's order. */
void couplers_init(Couplers *couplers, const Group *group, const Symmetry *symmetry,
                   Position sample);

static inline void sort_twins(Train *first, Train *second, bool twins)
{
    const bool swap = twins & (second->cars < first->cars);
    const Train lower = swap ? *second : *first;
    *second = swap ? *first : *second;
    *first = lower;
}

static inline uint64_t key_prepend(uint64_t rest, Train train)
{
    return rest << CAR_BITS << train.length * CAR_BITS | train.cars;
}

/* Couplings that differ only by swaps of twins get the same key. */
static inline Key key_of(const Coupler *coupler, const Parking *parking)
{
    Train first = parking->from[coupler->others[0]];
    Train second = parking->from[coupler->others[1]];
    Train third = parking->from[coupler->others[2]];
    if (coupler->twins) {
        sort_twins(&first, &second, has_bit(coupler->twins, 0));
        sort_twins(&second, &third, has_bit(coupler->twins, 1));
        sort_twins(&first, &second, has_bit(coupler->twins, 0));
    }
    const uint64_t others = key_prepend(key_prepend(third.cars, second), first);
    return key_prepend(others, parking_couple(parking, coupler->link)) << KEY_LINK_BITS |
           (coupler->first_twin + 1U);
}

static inline int key_link(Key key)
{
    return (int)(key % (1U << KEY_LINK_BITS)) - 1;
}

static inline Car xor_of_cars(uint64_t cars)
{
    cars ^= cars >> 8 * CAR_BITS;
    cars ^= cars >> 4 * CAR_BITS;
    cars ^= cars >> 2 * CAR_BITS;
    return (Car)((cars ^ cars >> CAR_BITS) % CAR_CODES);
}

/* The cars before the first "no car". */
static inline Train key_first_train(uint64_t cars)
{
    const uint64_t ones = UINT64_MAX / (CAR_CODES - 1);
    const int length = lowest_bit((cars - ones) & ~cars & ones << (CAR_BITS - 1)) / CAR_BITS;
    return train_head((Train){cars, length}, length);
}

static inline Train key_coupled(Key key)
{
    return key_first_train(key >> KEY_LINK_BITS);
}

/* The four trains, with the car that fell off. */
static inline uint64_t key_trains(const Couplers *couplers, Key key)
{
    const uint64_t cars = key >> KEY_LINK_BITS;
    return cars | (uint64_t)(xor_of_cars(cars) ^ couplers->all_cars) << (64 - KEY_LINK_BITS);
}

/* Sets the lines of `parking` that the key's link leaves alone. */
static inline void key_park_others(const Couplers *couplers, Key key, Parking *parking)
{
    uint64_t cars = key_trains(couplers, key);
    Train train = key_coupled(key);
#pragma GCC unroll 3
    for (int i = 0; i < OTHER_LINES; i++) {
        cars = cars >> CAR_BITS >> train.length * CAR_BITS;
        train = key_first_train(cars);
        parking_set(parking, couplers->of[key_link(key)].others[i], train);
    }
}
