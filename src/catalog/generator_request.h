/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A request for fresh puzzles, as `new` takes it on the command line and at the prompt. */
#pragma once

#include "base/options.h"
#include "puzzle/generator.h"
#include "puzzle/puzzle.h"

extern const char *const level_names[LEVEL_COUNT];

typedef struct {
    const PuzzleKind *kind;
    GeneratorParams params;
    uint64_t seed;
    bool seed_was_given;
    int count;
} GeneratorRequest;

/* Lists the options that `kind` takes; with nullptr, those of all kinds. Returns how many. */
size_t generator_request_options(const PuzzleKind *kind, Option options[OPTIONS_MAX]);
/* The first word is the command's name. */
bool generator_request_parse(GeneratorRequest *request, Arguments arguments, Error *error);
/* The request's puzzle number `index`, which does not depend on how many there are. */
Puzzle *generator_request_make(const GeneratorRequest *request, int index, Budget *budget,
                               Error *error);
/* The layout that some options of `new` name, as a puzzle that is won already. */
Puzzle *generator_lay_out(const Option *options, size_t count, Error *error);
