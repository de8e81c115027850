/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The graph of states: every pattern of cloud and corner counters that can be reached. It is the
 * same for all schedules, so it is worked out once, from the rules. */
#pragma once

#include "base/map.h"
#include "kinds/weather/rules.h"

enum {
    STATES = 978,
    LASTING_STATES = 506,
    STATE_WORDS = (STATES + 63) / 64,
    LASTS_FOR_EVER = UINT16_MAX,
    DOOMED_LASTS_MAX = 3, /* a state that lasts longer than this lasts for ever */
};

typedef uint16_t State;

typedef struct {
    uint64_t words[STATE_WORDS];
} StateSet;

/* Moves, as a bit for each cloud in each of several tiers. The first tier leads to states that last
 * for ever, and the others to those that last DOOMED_LASTS_MAX days, down to none. */
typedef uint64_t MoveSet;

enum { MOVE_TIERS = DOOMED_LASTS_MAX + 2 };

static inline int tier_of(int lasts)
{
    return lasts > DOOMED_LASTS_MAX ? 0 : MOVE_TIERS - 1 - lasts;
}

/* A state's successors again, so that a search can rule out several at once. */
typedef struct {
    MoveSet moves;
    State by_cloud[CLOUDS];
} StateMoves;

typedef struct {
    Areas cover;
    uint16_t lasts; /* the days that can follow it when there are no festivals */
    uint8_t cloud;
    uint8_t next_count;
    State next[CLOUD_CHOICES]; /* those that dry nothing out, the longest lasting first */
} StateNode;

/* A state that lasts for ever, with only those of its successors that do too. */
typedef struct {
    State state;
    uint8_t next_count;
    bool must_move; /* if not, the first successor is the one that stays */
    State next[CLOUD_CHOICES];
} LastingState;

typedef struct {
    StateNode nodes[STATES]; /* a state comes before any that is no better */
    StateMoves moves[STATES];
    /* The states with the same cloud whose corners are all at least as dry. */
    StateSet no_better[STATES];
    State wettest[STATES]; /* those that no other is better than */
    int wettest_count;
    LastingState lasting[LASTING_STATES]; /* cloud by cloud */
    const LastingState *lasting_ends[CLOUDS];
    Map by_pattern;
} StateGraph;

/* Safe to call from any thread. */
const StateGraph *weather_states(void);
/* The position must be one that legal moves can reach. */
State state_of(Position sky);

static inline bool states_have(const StateSet *set, State state)
{
    return set->words[state / 64] >> state % 64 & 1;
}

static inline void states_add(StateSet *set, State state)
{
    set->words[state / 64] |= UINT64_C(1) << state % 64;
}

static inline void states_add_all(StateSet *restrict set, const StateSet *restrict more)
{
    for (int i = 0; i < STATE_WORDS; i++)
        set->words[i] |= more->words[i];
}
