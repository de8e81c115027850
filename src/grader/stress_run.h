/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The state of the bug finder, from the first run to the end of shrinking. */
#pragma once

#include "base/map.h"
#include "base/random.h"
#include "grader/trial.h"

typedef struct StressRun {
    /* Set these, and leave the rest zero. */
    const PuzzleKind *kind;
    Program program;
    Random random;
    double seconds;        /* for testing and shrinking together */
    bool use_all_the_time; /* rather than stop after a fixed number of runs */
    void (*on_progress)(const struct StressRun *stress);

    Error error; /* its kind is set once the program cannot be started */
    int runs, crashes;
    struct {
        int data_sets, undecided;
        bool had_plans;
        double cpu_seconds; /* of the slowest run */
        int slowest_count;  /* its data sets */
        size_t peak_memory;
        bool peak_is_bound;
    } passed;

    /* The failing input, if one was found. */
    Batch batch;
    Text input;
    Trial trial;
    Map tried;            /* by the hash of each input that the shrinker has run */
    bool layout_is_cause; /* the same data sets pass as we write them */
    bool shrunk_fully;    /* rather than until the time was up */
} StressRun;

/* Whether the time is up, or nothing more can be run. */
bool stress_is_over(StressRun *stress);
/* Runs the program on a batch: as `input` has it, or else in the batch's layout. */
Trial stress_try(StressRun *stress, const Batch *batch, const Text *input);
/* Makes a copy of that the failing input, and takes the trial over. */
void stress_adopt(StressRun *stress, const Batch *batch, const Text *input, const Trial *trial);
void stress_free(StressRun *stress);
