/* An order for fresh puzzles, as `new` takes it on the command line and at the prompt. */
#pragma once

#include "base/options.h"
#include "puzzle/puzzle.h"

extern const char *const level_names[LEVEL_COUNT];

typedef struct {
    const PuzzleKind *kind;
    Recipe recipe;
    uint64_t seed;
    bool seed_was_given;
    int count;
} Order;

/* Lists the options that `kind` takes; with NULL, those of all kinds. Returns how many. */
size_t order_options(const PuzzleKind *kind, Option options[OPTIONS_MAX]);
/* The first word is the command's name. */
bool order_parse(Order *order, Arguments arguments, Error *error);
/* The order's puzzle number `index`, which does not depend on how many there are. */
Puzzle *order_make(const Order *order, int index, Effort *effort, Error *error);
