/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of inputs with their answers, for a class or a judge. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct {
    int files, data_sets;
    size_t bytes;
} TestSetSize;

/* Writes pairs NAME.in and NAME.ans into a folder that is empty or is yet to be made. */
bool test_set_write(const PuzzleKind *kind, uint64_t seed, const char *folder, TestSetSize *size,
                    Error *error);
