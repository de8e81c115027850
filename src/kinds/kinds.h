/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kinds of puzzle. This table and the one in view/board.c are all that name them. */
#pragma once

#include "puzzle/puzzle.h"

enum { KIND_COUNT = 2 };

extern const PuzzleKind *const kinds[KIND_COUNT];

const PuzzleKind *kind_named(const char *name, Error *error);
bool kind_has_algorithm(const PuzzleKind *kind, Algorithm algorithm);
/* Refuses a search that is not one of the kind's, and names those that are. */
bool kind_check_algorithm(const PuzzleKind *kind, Algorithm algorithm, Error *error);
