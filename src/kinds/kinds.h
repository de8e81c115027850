/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kinds of puzzle. Only list.c names them. */
#pragma once

#include "puzzle/puzzle.h"

extern const PuzzleKind *const kinds[];
extern const int kind_count;

const PuzzleKind *kind_named(const char *name, Error *error);
