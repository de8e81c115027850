/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The searches that can be asked for by name. */
#pragma once

typedef enum {
    ALGORITHM_BEST, /* the puzzle's own solver, which is not run by this engine */
    ALGORITHM_DFS,
    ALGORITHM_BFS,
    ALGORITHM_BIDIRECTIONAL,
    ALGORITHM_COUNT
} Algorithm;

extern const char *const algorithm_names[ALGORITHM_COUNT];
