/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The layout of a search's tree: a column for each depth and a row for each leaf, with the first
 * child on its parent's row. Detail is given up until it fits. */
#pragma once

#include "screens/search/snapshot.h"

/* Each leaves out more than the one before. */
typedef enum {
    DETAIL_ALL,
    DETAIL_STATES,   /* repeats are shown only for the node in focus */
    DETAIL_RUNS,     /* open siblings share a row */
    DETAIL_FOLDED,   /* subtrees off the path are closed up */
    DETAIL_SIBLINGS, /* the siblings of a node on the path share a row */
    DETAIL_PATH,     /* they are left out */
} Detail;

typedef enum {
    OUTLINE_STATE,
    OUTLINE_TRY,    /* a move that made no node */
    OUTLINE_RUN,    /* `count` open siblings with numbers that follow on */
    OUTLINE_OTHERS, /* `count` siblings that there is no room for */
} OutlineKind;

typedef struct {
    OutlineKind kind;
    TreeId node;
    int column, row;
    int parent; /* the index of its item; -1 in the first column */
    int count;
    bool folded;  /* it has children that are not shown */
    bool in_full; /* it is a child of the node in focus, which is its `try_index`th move */
    int try_index;
} OutlineItem;

typedef struct {
    OutlineItem *items; /* parents before their children */
    size_t count, capacity;
    int rows;
    uint32_t first_depth;
    TreeId unfolded; /* whose moves are shown in full, or NO_NODE */
    Detail detail;
} Outline;

/* The side must have a focus. There must be at least two columns and three rows. */
Outline outline_make(const Snapshot *snapshot, Side side, int columns, int rows);
void outline_free(Outline *outline);
