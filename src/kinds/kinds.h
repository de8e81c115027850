/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kinds of puzzle. Only list.c names them. */
#pragma once

#include "puzzle/puzzle.h"

extern const PuzzleKind *const kinds[];
extern const int kind_count;

const PuzzleKind *kind_named(const char *name, Error *error);
bool kind_has_algorithm(const PuzzleKind *kind, Algorithm algorithm);
/* Refuses a search that is not one of the kind's, and names those that are. */
bool kind_check_algorithm(const PuzzleKind *kind, Algorithm algorithm, Error *error);
