/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bug finder: hunts for a file on which a solver fails, and shrinks it. */
#pragma once

#include "base/random.h"
#include "grader/trial.h"

typedef struct StressRun {
    /* Set these, and leave the rest zero. */
    const PuzzleKind *kind;
    Program program;
    Error *error; /* its kind is set once the program cannot be started */
    Random random;
    double seconds;        /* for hunting and shrinking together */
    bool use_all_the_time; /* rather than stop after a fixed number of runs */
    void (*on_progress)(const struct StressRun *stress);

    int runs, passed;  /* `passed` counts data sets */
    Batch input;       /* that fails, if one was found; the hunt owns its puzzles */
    Trial trial;       /* how it fails */
    bool shrunk_fully; /* rather than until the time was up */
    double deadline;
} StressRun;

/* Returns FAULT_NONE if every run passed. */
Fault stress_run(StressRun *stress);
void stress_free(StressRun *stress);
