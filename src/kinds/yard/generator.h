/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fresh yards. */
#pragma once

#include "kinds/yard/format.h"
#include "puzzle/generator.h"

enum { PARAM_LINES, PARAM_CARS, PARAM_LINKS, PARAM_PAR, PARAM_LAYOUT };

typedef struct {
    int lines, links, cars;
    int kinds; /* of car */
} YardSize;

static inline int yard_links_possible(int lines)
{
    return 2 * lines * (lines - 1);
}

/* Random links, and cars parked at random. The goal is the start. */
Yard *yard_random(YardSize size, Random *random);
/* Moves the goal on by `moves` random moves, never twice in a row on one link if it can be helped.
 */
void yard_wander(Yard *yard, int moves, Random *random);

extern const GeneratorOps yard_generator;
