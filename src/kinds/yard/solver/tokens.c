/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/tokens.h"

#include <string.h>

#include "base/number.h"

_Static_assert(2 * YARD_CARS_MAX < TOKENS_MAX, "a position has one token for each car");

static Token named(Tokens *tokens, Token *token)
{
    if (!*token)
        *token = (Token)tokens->count++;
    return *token;
}

static void count_train(Tokens *tokens, bool ordered, int line, Train train, Tally *tally)
{
    if (train.length > 0)
        tally->of[named(tokens, &tokens->lines[line])]++;
    for (; train.length > 1; train = train_tail(train, 1)) {
        const Train pair = train_head(train, 2);
        const Token token = named(tokens, &tokens->pairs[pair.cars]);
        if (!ordered)
            tokens->pairs[train_reversed(pair).cars] = token;
        tally->of[token]++;
    }
}

void tokens_init(Tokens *tokens, const End entries[YARD_LINES_MAX], bool ordered, Position start,
                 Position goal)
{
    memset(tokens, 0, sizeof *tokens);
    tokens->count = 1;
    const Parking from = parking_unpack(start);
    const Parking to = parking_unpack(goal);
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        count_train(tokens, ordered, line, from.from[entries[line]], &tokens->start);
        count_train(tokens, ordered, line, to.from[entries[line]], &tokens->goal);
    }
    for (int token = 1; token < tokens->count; token++) {
        const int had = tokens->start.of[token];
        const int wanted = tokens->goal.of[token];
        tokens->lacking += max_int(0, wanted - had);
        for (int n = min_int(had, wanted); n < max_int(had, wanted); n++)
            tokens->worth[token][n] = wanted > had ? 1 : -1;
    }
}
