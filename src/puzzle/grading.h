/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inputs for testing other people's solvers. */
#pragma once

#include "base/random.h"
#include "puzzle/puzzle.h"

typedef enum { TRIAL_TINY, TRIAL_SMALL, TRIAL_MEDIUM, TRIAL_LARGEST } TrialSize;

enum { SHRINK_CANDIDATES_MAX = 64 };

/* One page of the puzzles that `simplify` has to offer, of which there may be thousands. */
typedef struct {
    int skip; /* how many to pass over */
    int count;
    bool closed; /* the page is full */
    Puzzle *puzzles[SHRINK_CANDIDATES_MAX];
} ShrinkCandidates;

typedef struct GradingOps {
    /* A puzzle that keeps the contest's promises, and is likely to catch out a solver. */
    Puzzle *(*trial)(TrialSize size, Random *random);
    /* Offers each puzzle that is one step simpler and still keeps them, the boldest first. */
    void (*simplify)(const Puzzle *puzzle, ShrinkCandidates *candidates);
} GradingOps;

/* Takes the puzzle over, to keep or to free. */
void shrink_candidates_add(ShrinkCandidates *candidates, Puzzle *puzzle);
