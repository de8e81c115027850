/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The data sets that a subcommand's operands name, one at a time. */
#pragma once

#include "base/options.h"
#include "puzzle/puzzle.h"

/* Where a data set came from. */
typedef struct {
    const char *name;
    size_t number;
    long line; /* 0 for a puzzle that was named */
} Source;

typedef struct Consumer {
    /* Takes the puzzle over. */
    void (*take)(struct Consumer *consumer, Puzzle *puzzle, Source source);
    /* Optional. Called before any wait or message, and at a closing row or the end of a file: all
     * that was taken must be answered now. */
    void (*drain)(struct Consumer *consumer);
    int status;   /* the exit status so far */
    bool stopped; /* read no more */
} Consumer;

/* Each operand is FILE, FILE:N or NAME. With none, reads standard input. */
void inputs_read(Arguments operands, Consumer *consumer);
void inputs_read_one(const char *word, Consumer *consumer);
/* Reports an error about one data set. */
void inputs_complain(Consumer *consumer, Source source, Error *error);
