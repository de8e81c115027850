/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making fresh puzzles of a kind. */
#pragma once

#include "base/random.h"
#include "jobs/budget.h"
#include "puzzle/puzzle.h"

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;

enum { GENERATOR_OPTIONS_MAX = 5, PARAM_UNSET = -1 };

/* Something that the generator can be given: a number, such as --days, or else a word. */
typedef struct {
    const char *name, *help;
    int low, high;
    const char *word; /* what help calls its value, if that is a word. One option at most has it */
} GeneratorOption;

typedef struct {
    Level level;
    bool impossible;
    int options[GENERATOR_OPTIONS_MAX];
    Label word; /* empty if that option was not given */
} GeneratorParams;

/* A family of puzzles that a player can come back to, with a daily puzzle and endless play. Those
 * have a plan, take under a tenth of a second to make, and have no title. Making one fails
 * only if the budget stops it. */
typedef struct {
    const char *name;        /* as it is typed, after "daily-" */
    const char *proper_name; /* as it is shown */
    /* Each puzzle of the kind belongs to exactly one of its series. */
    bool (*includes)(const Puzzle *puzzle);
    /* `day` counts from 1970-01-01, and may be negative. Monday's is easy and Sunday's hard. A day
     * gives the same puzzle on every machine and in every release, so it must not depend on which
     * of several best plans a solver finds, nor on how much work that takes. */
    Puzzle *(*daily)(int day, Budget *budget, Error *error);
    int levels; /* of endless play, which counts them from 1, the easiest */
    Puzzle *(*endless)(int level, Random *random, Budget *budget, Error *error);
    const char *deal; /* the operands of `new` that give a fresh deal, or nullptr */
} GeneratedSeries;

/* Monday is 0. */
static inline int series_weekday(int day)
{
    return (day % 7 + 10) % 7;
}

/* The random numbers for a series' daily puzzle. */
static inline Random series_daily_random(const char *name, int day)
{
    return (Random){hash_string(hash_mix((uint64_t)day), name)};
}

typedef struct GeneratorOps {
    GeneratorOption options[GENERATOR_OPTIONS_MAX];
    /* A seed must give the same puzzle on every machine, and in every release. A title, if it
     * gives one, says what sort of puzzle it is. */
    Puzzle *(*generate)(const GeneratorParams *params, Random *random, Budget *budget,
                        Error *error);
    /* Optional: the level of a puzzle that was made, where options can overrule the one asked for.
     */
    Level (*level_of)(const GeneratorParams *params, const Puzzle *puzzle, Budget *budget);
    /* Optional: the layout that the options name, as a titled puzzle that is won already. */
    Puzzle *(*lay_out)(const GeneratorParams *params, Error *error);
    const GeneratedSeries *series; /* ends with one that has no name; may be nullptr */
} GeneratorOps;
