/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The searches that can be asked for by name. */
#pragma once

typedef enum {
    ALGORITHM_BEST, /* the puzzle's own solver, which is not in this folder */
    ALGORITHM_DFS,
    ALGORITHM_IDDFS,
    ALGORITHM_BFS,
    ALGORITHM_BIDIRECTIONAL,
    ALGORITHM_GREEDY,
    ALGORITHM_ASTAR,
    ALGORITHM_IDASTAR,
    ALGORITHM_COUNT
} Algorithm;

extern const char *const algorithm_names[ALGORITHM_COUNT];
