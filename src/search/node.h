/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a search stores for each state that it reaches. */
#pragma once

#include "search/space.h"

typedef uint32_t NodeIndex;

constexpr NodeIndex NO_NODE = UINT32_MAX;

/* Only bidirectional search has nodes on the goal's side. */
typedef enum : uint8_t { SIDE_START, SIDE_GOAL, SIDE_COUNT } Side;

typedef enum : uint8_t {
    NODE_OPEN,     /* waits in the frontier */
    NODE_CLOSED,   /* has been expanded */
    NODE_AT_BOUND, /* lies too far out to be expanded in this round */
} NodeStage;

typedef struct {
    Position position;
    NodeIndex parent; /* NO_NODE at a root */
    uint32_t cost;    /* g: from the root */
    uint32_t depth;   /* in moves, free ones too */
    Move move;        /* from the parent */
    Side side;
    NodeStage stage;
} SearchNode;
