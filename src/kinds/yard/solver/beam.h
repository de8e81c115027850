/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Beam search: breadth first, but only the most promising positions at each depth go on. It finds
 * good ways quickly and proves nothing. It serves yards with rooms and without. */
#pragma once

#include "jobs/budget.h"
#include "kinds/yard/rules.h"

enum { GUESS_MAX = 512 };

/* A position is of no use if it needs more moves, or if its guess is not below this one. */
typedef struct {
    int moves, guess;
} GuessLimits;

/* Tells how far a position looks from a goal: 0 for a goal and no other. For one that is of no use
 * it may return `limits.guess`. */
typedef struct Guide {
    int (*guess)(const struct Guide *guide, const Parking *parking, GuessLimits limits);
} Guide;

typedef struct {
    const Link *links;
    int link_count;
    uint8_t rooms[YARD_LINES_MAX]; /* 0 for no limit */
    const Guide *guide;
    Position root; /* not a goal */
    size_t width;
    int most_moves;
} BeamRequest;

/* What a search needs of zeroed memory. The caller takes it, so threads can share a budget. */
size_t beam_bytes(const BeamRequest *request);
/* Sets the positions of a way, from the root to a goal, and returns its moves. Returns 0 if it
 * finds none, or once the budget is spent. */
int beam_search(const BeamRequest *request, void *memory, const Budget *budget, Position *way);
