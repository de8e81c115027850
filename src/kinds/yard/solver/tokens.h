/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tokens: each pair of neighbouring cars, and each line that has a train. A coupling adds exactly
 * one and a cut removes exactly one. So the goal's tokens that a position lacks bound its
 * distance, and every half move can be graded by the token that it makes or breaks. */
#pragma once

#include "kinds/yard/rules.h"

/* Only tokens that the start or the goal has are told apart. All others are token 0. */
typedef uint8_t Token;

enum { TOKENS_MAX = 32 };

/* How many of each token a position has. */
typedef struct {
    uint8_t of[TOKENS_MAX];
} Tally;

typedef struct {
    Token pairs[CAR_CODES * CAR_CODES]; /* by the bits of a train of two */
    Token lines[YARD_LINES_MAX];
    int count;
    Tally start, goal;
    /* The worth of one more of a token when `n` are there already: +1 if only the goal has that
     * many, -1 if only the start has, else 0. */
    int8_t worth[TOKENS_MAX][CAR_CODES];
    int lacking; /* the goal's tokens that the start lacks */
} Tokens;

/* Each line is read from its entry. Pairs may be `ordered` only if no move can turn one round. */
void tokens_init(Tokens *tokens, const End entries[YARD_LINES_MAX], bool ordered, Position start,
                 Position goal);

/* The token of the first two cars. */
static inline Token tokens_of_pair(const Tokens *tokens, uint64_t cars)
{
    return tokens->pairs[cars % (CAR_CODES * CAR_CODES)];
}

/* The token that is gained by coupling across a link. */
static inline Token tokens_at_joint(const Tokens *tokens, const Parking *parking, Link link)
{
    const Car leaving = train_car(parking->from[link.a], 0);
    const Car waiting = train_car(parking->from[link.b], 0);
    /* No pair has "no car" in it, so one of the two is 0. This way there is no branch to miss. */
    return (Token)(tokens->pairs[leaving | waiting << CAR_BITS] |
                   tokens->lines[end_line(link.a)] * !leaving |
                   tokens->lines[end_line(link.b)] * !waiting * !!leaving);
}
