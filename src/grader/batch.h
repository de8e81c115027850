/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The data sets of one contest file, each with what our own solver says about it. */
#pragma once

#include "grader/input.h"
#include "puzzle/solver.h"

typedef struct {
    Puzzle *puzzle;
    Verdict truth;
} DataSet;

/* It owns its puzzles, which are all of one kind. {} is an empty Batch. */
typedef struct {
    DataSet *sets;
    int count;
    size_t capacity;
    bool judges_layout; /* written as the real judges' file is, if that differs from ours */
} Batch;

/* Takes the puzzle over, and solves it. */
void batch_add(Batch *batch, Puzzle *puzzle);
/* Adds all the data sets of a file, which must be of that kind. */
bool batch_read(Batch *batch, const Input *input, const PuzzleKind *kind, Error *error);
/* Adds copies of `count` data sets of another batch. */
void batch_add_part(Batch *batch, const Batch *source, int first, int count);
/* A new batch of those, in the same layout. */
Batch batch_part(const Batch *source, int first, int count);
void batch_free(Batch *batch);

/* The judge's answer, or "?". */
Label batch_answer(const Batch *batch, int index);
/* The file, with its closing row. The batch must not be empty. */
void batch_write(const Batch *batch, Text *text);
