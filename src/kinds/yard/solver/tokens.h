/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tokens: each pair of neighbouring cars, and each line that has a train. A coupling makes exactly
 * one and a cut breaks exactly one, so the goal's tokens that a position lacks bound its distance.
 */
#pragma once

#include "kinds/yard/solver/coupling.h"
#include "search/node.h"

/* Only tokens that the start or the goal has are told apart. */
typedef uint8_t Token;

enum {
    TOKEN_OTHER,
    TOKEN_NONE, /* two empty lines cannot be coupled */
};

enum { TOKENS_MAX = 32, JOINTS = 1 << 2 * CAR_BITS };

typedef struct {
    int8_t of[TOKENS_MAX];
} Tally;

/* The car at a dead end stays until its line is emptied, so the line's token can name that car.
 * Then more tokens differ, and the bound is higher. */
typedef enum { TOKENS_OF_LINES, TOKENS_OF_DEAD_ENDS } TokenRule;

typedef struct {
    Token of_pair[JOINTS];                    /* as read from the line's entry */
    Token of_line[YARD_LINES_MAX][CAR_CODES]; /* by the car at the line's bottom */
    End entries[YARD_LINES_MAX];
    End bottoms[YARD_LINES_MAX]; /* its dead end, if it has one */
    /* The one that coupling across each link makes, by the two cars that meet. */
    Token of_joint[YARD_LINKS_MAX][JOINTS];
    Position roots[SIDE_COUNT]; /* the start and the goal */
    Tally tallies[SIDE_COUNT];
    int lacking; /* the goal's that the start lacks, and as many the other way */
} Tokens;

static inline Side other_side(Side side)
{
    return side == SIDE_START ? SIDE_GOAL : SIDE_START;
}

/* Twins share their tokens. */
void tokens_init(Tokens *tokens, const Couplers *couplers, TokenRule rule, Position start,
                 Position goal);
/* How many of one root's tokens a position lacks. It has as many that the root does not. */
int tokens_lacking(const Tokens *tokens, Side side, const Parking *parking);

/* How many more of a token the other side's root has. */
static inline int tokens_wanted(const Tokens *tokens, Side side, int token)
{
    return tokens->tallies[other_side(side)].of[token] - tokens->tallies[side].of[token];
}

/* An empty line has "no car". */
static inline uint8_t joint_of(Car at_a, Car at_b)
{
    return (uint8_t)(at_a | at_b << CAR_BITS);
}

static inline uint8_t joint_across(const Parking *parking, Link link)
{
    return joint_of(train_car(parking->from[link.a], 0), train_car(parking->from[link.b], 0));
}

/* The two cars that a cut parts, if it leaves the first `kept` of a coupled train on a's line. */
static inline uint8_t joint_at(Train coupled, int kept)
{
    return (uint8_t)(coupled.cars << CAR_BITS >> kept * CAR_BITS);
}
