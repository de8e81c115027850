/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One side of the exact search: every coupling within some cost of its root, in a layer for each
 * cost. A layer is the same set however the threads that fill it take turns. */
#pragma once

#include "kinds/yard/solver/layer.h"
#include "kinds/yard/solver/successors.h"
#include "kinds/yard/solver/way.h"

typedef struct {
    CouplingGraph graph;
    int top; /* the cost of the last layer; -1 at first */
    Layer layers[2 * YARD_WAY_MAX];
} Front;

void front_init(Front *front, const Couplers *couplers, const Tokens *tokens, Side side);
void front_free(Front *front, Budget *budget);

/* A guess at the next layer's count. */
size_t front_forecast(const Front *front);
/* The couplings from which a move can lead beyond the last layer. */
size_t front_edge(const Front *front);
/* The promise that at most about one in `rarity` of those couplings has. */
int front_rare_promise(const Front *front, size_t rarity);
/* Adds the next layer. If the budget stops it, it returns false and changes nothing. */
bool front_grow(Front *front, Budget *budget);

/* Whether one that has been reached from the last layers is stored at a lower cost. */
bool front_has_cheaper(const Front *front, Coupling coupling);

/* A way from the root to a cut of a coupling, at that cost. It may lie a little beyond the last
 * layer. The positions are right only up to swaps of twins. */
Way front_trace(const Front *front, Coupling coupling);
