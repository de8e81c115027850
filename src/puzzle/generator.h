/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making fresh puzzles of a kind. */
#pragma once

#include "base/random.h"
#include "jobs/budget.h"
#include "puzzle/puzzle.h"

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;

enum { GENERATOR_OPTIONS_MAX = 4, PARAM_UNSET = -1 };

/* A number that the generator can be given, such as --days. */
typedef struct {
    const char *name, *help;
    int low, high;
} GeneratorOption;

typedef struct {
    Level level;
    bool impossible;
    int options[GENERATOR_OPTIONS_MAX];
} GeneratorParams;

typedef struct GeneratorOps {
    GeneratorOption options[GENERATOR_OPTIONS_MAX];
    /* A seed must give the same puzzle on every machine, and in every release. */
    Puzzle *(*generate)(const GeneratorParams *params, Random *random, Budget *budget,
                        Error *error);
} GeneratorOps;
