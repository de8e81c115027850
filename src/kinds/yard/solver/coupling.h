/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A coupling: two trains joined across a link, and the rest of the yard, packed into one key. It is
 * half a move, and stands for all the positions that cutting it gives. */
#pragma once

#include "base/number.h"
#include "kinds/yard/groups.h"
#include "kinds/yard/solver/tokens.h"

enum {
    OTHER_LINES = YARD_LINES_MAX - 2,
    LINE_PAIRS = YARD_LINES_MAX * (YARD_LINES_MAX - 1) / 2,
    KEY_START_BITS = 4,
    KEY_CARS_SHIFT = OTHER_LINES * KEY_START_BITS,
};

/* All the cars, the coupled ones first, above the place where each other train starts. A ledger
 * drops a twelfth car, which the other eleven determine. */
typedef uint64_t Key;

/* The lines that a link leaves alone, by their entries. Links between the same lines share one. */
typedef struct {
    int line_a, line_b;
    End entries[OTHER_LINES];
} OtherLines;

/* A group's links, laid out for making keys. */
typedef struct {
    int link_count, others_count;
    Link links[YARD_LINKS_MAX];
    uint8_t others_of[YARD_LINKS_MAX];
    OtherLines others[LINE_PAIRS];
} Couplers;

void couplers_init(Couplers *couplers, const Group *group, const End entries[YARD_LINES_MAX]);

/* A key, but for the coupled cars. */
static inline Key key_around(const OtherLines *others, const Parking *parking)
{
    Train all = {.length = parking_train(parking, others->line_a).length +
                           parking_train(parking, others->line_b).length};
    uint64_t starts = 0;
#pragma GCC unroll 3
    for (int i = 0; i < OTHER_LINES; i++) {
        starts |= (uint64_t)all.length << i * KEY_START_BITS;
        all = train_join(all, parking->from[others->entries[i]]);
    }
    return all.cars << KEY_CARS_SHIFT | starts;
}

static inline Key key_make(Key around, Train coupled)
{
    return coupled.cars << KEY_CARS_SHIFT | around;
}

static inline int key_start(Key key, int other_line)
{
    return (int)(key >> other_line * KEY_START_BITS & ((1 << KEY_START_BITS) - 1));
}

static inline int key_coupled_cars(Key key)
{
    return key_start(key, 0);
}

/* Returns the coupled train, and sets the other lines of `parking`. */
static inline Train key_open(const Couplers *couplers, int link, Key key, Parking *parking)
{
    const OtherLines *others = &couplers->others[couplers->others_of[link]];
    Train all = train_of(key >> KEY_CARS_SHIFT);
#pragma GCC unroll 3
    for (int i = OTHER_LINES - 1; i >= 0; i--) {
        parking_set(parking, others->entries[i], train_tail(all, key_start(key, i)));
        all = train_head(all, key_start(key, i));
    }
    return all;
}

/* Tallies a coupling's tokens, and lists the one that each cut of the coupled train breaks. */
static inline Tally key_tally(const Couplers *couplers, int link, Key key, const Tokens *tokens,
                              Token broken[YARD_CARS_MAX + 1])
{
    const OtherLines *others = &couplers->others[couplers->others_of[link]];
    const Train all = train_of(key >> KEY_CARS_SHIFT);
    Tally tally = {0};
    unsigned joined = ~0U;
#pragma GCC unroll 3
    for (int i = 0; i < OTHER_LINES; i++) {
        const int start = key_start(key, i);
        const int end = i + 1 < OTHER_LINES ? key_start(key, i + 1) : all.length;
        uint8_t *held = &tally.of[tokens->lines[end_line(others->entries[i])]];
        *held = (uint8_t)(*held + (end > start));
        joined &= ~(1U << start);
    }
    for (int at = 1; at < all.length; at++) {
        broken[at] = tokens_of_pair(tokens, train_tail(all, at - 1).cars);
        tally.of[broken[at]] += (uint8_t)has_bit(joined, at);
    }
    const int length = key_coupled_cars(key);
    broken[0] = tokens->lines[end_line(couplers->links[link].a)];
    broken[length] = tokens->lines[end_line(couplers->links[link].b)];
    tally.of[broken[0]]++;
    tally.of[broken[length]]++;
    tally.of[0] = 1; /* worthless however many there are, so this only keeps it in range */
    return tally;
}
