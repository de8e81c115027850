/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a kind supplies for testing other people's solvers. */
#pragma once

#include "base/random.h"
#include "puzzle/inspection.h"
#include "puzzle/puzzle.h"

typedef enum { TRIAL_TINY, TRIAL_SMALL, TRIAL_MEDIUM, TRIAL_LARGEST } TrialSize;

enum { SHRINK_CANDIDATES_MAX = 64 };

/* One page of the puzzles that `simplify` has to offer, of which there may be thousands. */
typedef struct ShrinkCandidates {
    int skip; /* how many to pass over */
    /* Optional. A kind that searches to judge a candidate asks this before each. */
    bool (*must_stop)(const struct ShrinkCandidates *candidates);
    int count;
    bool closed; /* the page is full */
    Puzzle *puzzles[SHRINK_CANDIDATES_MAX];
} ShrinkCandidates;

/* The data sets of one file of a test set. It owns them. */
typedef struct {
    Puzzle **puzzles;
    size_t count, capacity;
} TestFile;

/* A file that is aimed at one sort of mistake. What catches the mistake is never left to chance. */
typedef struct {
    const char *name;
    void (*fill)(TestFile *file, Random *random);
} TestRecipe;

typedef struct GradingOps {
    /* A puzzle that keeps the contest's promises, and is likely to catch out a solver. */
    Puzzle *(*trial)(TrialSize size, Random *random);
    /* Offers each puzzle that is one step simpler and breaks no new promise, the boldest first. */
    void (*simplify)(const Puzzle *puzzle, ShrinkCandidates *candidates);
    const TestRecipe *recipes; /* at most 16; ends with one that has no name */

    /* Steps through a data set from its first row, and reports each promise that it breaks.
     * `puzzle` is nullptr if the reader refused it. Returns whether it is of the contest's size. */
    bool (*inspect)(Inspection *inspection, const Puzzle *puzzle);

    const char *notation; /* how to read a plan, in a sentence or two */
    /* Says how a position falls short of the goal, in a clause. */
    void (*describe_shortfall)(const Puzzle *puzzle, Position position, Text *text);
    /* Optional: a few lines in place of a data set that is too long to show. */
    void (*summarize)(const Puzzle *puzzle, Text *text);

    /* Optional: where the real judges' file is laid out otherwise than we write it. */
    const struct JudgesLayout {
        const char *name, *description;
        void (*write)(const Puzzle *puzzle, Text *text);
    } *judges_layout;
} GradingOps;

/* Each takes the puzzle over. */
void shrink_candidates_add(ShrinkCandidates *candidates, Puzzle *puzzle);
void test_file_add(TestFile *file, Puzzle *puzzle);
