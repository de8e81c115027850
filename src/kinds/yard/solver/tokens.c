/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/tokens.h"

#include <string.h>

#include "kinds/yard/solver/way.h"

typedef struct {
    Tokens *tokens;
    const Couplers *couplers;
    unsigned dead_ends; /* those whose car is named, as bits */
    Token last;
} Naming;

static Token name_pair(Naming *naming, Train pair)
{
    Token *names = naming->tokens->of_pair;
    if (names[pair.cars] == TOKEN_OTHER)
        names[pair.cars] = ++naming->last;
    /* Where a move can turn a pair round, both orders are one token. */
    if (!naming->couplers->group->directed)
        names[train_reversed(pair).cars] = names[pair.cars];
    return names[pair.cars];
}

static Token name_line(Naming *naming, int line, Car car)
{
    Tokens *tokens = naming->tokens;
    if (tokens->of_line[line][car] != TOKEN_OTHER)
        return tokens->of_line[line][car];
    const Token token = ++naming->last;
    const uint8_t *first_twin = naming->couplers->symmetry.first_twin;
    for (int twin = 0; twin < YARD_LINES_MAX; twin++)
        if (first_twin[twin] == first_twin[line] &&
            has_bit(naming->dead_ends, tokens->bottoms[twin]))
            tokens->of_line[twin][car] = token;
        else if (first_twin[twin] == first_twin[line])
            memset(&tokens->of_line[twin][1], token, YARD_CARS_MAX);
    return token;
}

static Tally name_tokens(Naming *naming, Position position)
{
    const Parking parking = parking_unpack(position);
    Tally tally = {};
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        const Car bottom = train_car(parking.from[naming->tokens->bottoms[line]], 0);
        if (bottom)
            tally.of[name_line(naming, line, bottom)]++;
        for (Train train = parking.from[naming->tokens->entries[line]]; train.length > 1;
             train = train_tail(train, 1))
            tally.of[name_pair(naming, train_head(train, 2))]++;
    }
    return tally;
}

static void name_joints(Tokens *tokens, const Couplers *couplers)
{
    for (int i = 0; i < couplers->count; i++) {
        const Link link = couplers->of[i].link;
        Token *made = memcpy(tokens->of_joint[i], tokens->of_pair, sizeof tokens->of_pair);
        made[joint_of(0, 0)] = TOKEN_NONE;
        for (int car = 1; car <= YARD_CARS_MAX; car++) {
            made[joint_of(0, (Car)car)] = tokens->of_line[end_line(link.a)][car];
            made[joint_of((Car)car, 0)] = tokens->of_line[end_line(link.b)][car];
        }
    }
}

void tokens_init(Tokens *tokens, const Couplers *couplers, TokenRule rule, Position start,
                 Position goal)
{
    Naming naming = {.tokens = tokens, .couplers = couplers, .last = TOKEN_NONE};
    if (rule == TOKENS_OF_DEAD_ENDS)
        naming.dead_ends = group_dead_ends(couplers->group);
    memset(tokens->of_pair, TOKEN_OTHER, sizeof tokens->of_pair);
    memset(tokens->of_line, TOKEN_OTHER, sizeof tokens->of_line);
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        const End entry = tokens->entries[line] = couplers->symmetry.entries[line];
        tokens->bottoms[line] = has_bit(naming.dead_ends, entry) ? entry : other_end(entry);
    }
    tokens->roots[SIDE_START] = start;
    tokens->roots[SIDE_GOAL] = goal;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        tokens->tallies[side] = name_tokens(&naming, tokens->roots[side]);
    tokens->lacking = 0;
    for (int token = 0; token <= naming.last; token++)
        tokens->lacking += max_int(0, tokens_wanted(tokens, SIDE_START, token));
    name_joints(tokens, couplers);
}

int tokens_lacking(const Tokens *tokens, Side side, const Parking *parking)
{
    Tally wanted = tokens->tallies[side];
    int lacking = 0;
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        const Car bottom = train_car(parking->from[tokens->bottoms[line]], 0);
        if (bottom)
            lacking += wanted.of[tokens->of_line[line][bottom]]-- <= 0;
        for (uint64_t cars = parking->from[tokens->entries[line]].cars; cars >= CAR_CODES;
             cars >>= CAR_BITS)
            lacking += wanted.of[tokens->of_pair[cars % JOINTS]]-- <= 0;
    }
    return lacking;
}
