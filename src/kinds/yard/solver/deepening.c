/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/deepening.h"

#include <string.h>

#include "base/random.h"

enum { VISITED_BITS = 11 };

/* A search from one root, for the other. */
typedef struct {
    const Couplers *couplers;
    const Tokens *tokens;
    Side side;
    Parking parking, target;
    Tally wanted; /* the target's tokens, less those of `parking` */
    int visits_left;
    Way way; /* from the target back */
    /* A cache of positions, each with the moves that it had left. */
    Position visited[1 << VISITED_BITS];
    uint8_t visited_with[1 << VISITED_BITS];
} Descent;

/* How a position stands. */
typedef struct {
    int moves_left;
    int lacking;
    unsigned wrong_lines; /* those that are not as in the target, as bits */
} Standing;

static bool descend(Descent *descent, Standing standing, int last_link);

/* The cuts that leave a line as the target has it, as bits. */
typedef struct {
    unsigned at_a, at_b;
} Finishes;

static inline Finishes find_finishes(const Parking *target, Link link, Train coupled)
{
    const Train head = target->from[other_end(link.a)];
    const Train tail = target->from[link.b];
    const int kept = max_int(0, coupled.length - tail.length);
    return (Finishes){(unsigned)(train_head(coupled, head.length).cars == head.cars) << head.length,
                      (unsigned)(train_tail(coupled, kept).cars == tail.cars) << kept};
}

static inline int count_lines(unsigned lines)
{
    static const uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[lines % 16] + (int)lines / 16;
}

/* A move changes two lines, so the last moves have to put lines right. */
static inline unsigned cuts_in_time(Standing after, Finishes finishes)
{
    const int spare = 2 * after.moves_left - count_lines(after.wrong_lines);
    const unsigned cuts[] = {0, finishes.at_a & finishes.at_b, finishes.at_a | finishes.at_b, ~0U};
    return cuts[clamp_int(spare + 1, 0, 3)];
}

static bool try_link(Descent *descent, Standing standing, int index)
{
    Parking *parking = &descent->parking;
    int8_t *wanted = descent->wanted.of;
    const Token *tokens = descent->tokens->of_joint[index];
    const Link link = descent->couplers->of[index].link;
    const Train coupled = parking_couple(parking, link);
    const int before = parking->from[link.a].length;
    const Finishes finishes = find_finishes(&descent->target, link, coupled);
    standing.moves_left--;
    standing.wrong_lines &= ~(1U << end_line(link.a) | 1U << end_line(link.b));
    unsigned cuts =
        cuts_in_time(standing, finishes) & (((2U << coupled.length) - 1) ^ 1U << before);
    if (!cuts)
        return false;

    const Token made = tokens[joint_at(coupled, before)];
    standing.lacking -= wanted[made]-- > 0;
    if (standing.lacking == standing.moves_left) {
        unsigned harmless = 0;
        for (int kept = coupled.length; kept >= 0; kept--)
            harmless = 2 * harmless + (wanted[tokens[joint_at(coupled, kept)]] < 0);
        cuts &= harmless;
    }
    for (; cuts; cuts &= cuts - 1) {
        const int kept = lowest_bit(cuts);
        const Token broken = tokens[joint_at(coupled, kept)];
        Standing after = standing;
        after.lacking += wanted[broken]++ >= 0;
        after.wrong_lines |= (unsigned)!has_bit(finishes.at_a, kept) << end_line(link.a) |
                             (unsigned)!has_bit(finishes.at_b, kept) << end_line(link.b);
        parking_cut(parking, link, coupled, kept);
        if (!after.wrong_lines || descend(descent, after, index)) {
            parking_cut(parking, link, coupled, before);
            way_add(&descent->way, parking_pack(parking));
            return true;
        }
        wanted[broken]--;
    }
    wanted[made]++;
    parking_cut(parking, link, coupled, before);
    return false;
}

static bool is_repeat(Descent *descent, int moves_left)
{
    const Position position = parking_pack(&descent->parking);
    const size_t slot = hash_to_bits(position, VISITED_BITS);
    if (descent->visited_with[slot] >= moves_left && descent->visited[slot] == position)
        return true;
    descent->visited[slot] = position;
    descent->visited_with[slot] = (uint8_t)moves_left;
    return false;
}

static bool try_links(Descent *descent, Standing standing, uint64_t links)
{
    for (; links; links &= links - 1)
        if (try_link(descent, standing, lowest_bit(links)))
            return true;
    return false;
}

/* Tries first the couplings that make a lacking token. */
static bool descend(Descent *descent, Standing standing, int last_link)
{
    if (--descent->visits_left < 0)
        return false;
    const Couplers *couplers = descent->couplers;
    uint64_t useful = 0;
    for (int i = couplers->count - 1; i >= 0; i--) {
        const Token made =
            descent->tokens->of_joint[i][joint_across(&descent->parking, couplers->of[i].link)];
        useful = 2 * useful + (descent->wanted.of[made] > 0);
    }
    uint64_t links = ((UINT64_C(1) << couplers->count) - 1) & ~(UINT64_C(1) << last_link);
    if (standing.lacking == standing.moves_left)
        links &= useful;
    if (!links || (standing.moves_left > 1 && is_repeat(descent, standing.moves_left)))
        return false;
    return try_links(descent, standing, links & useful) ||
           try_links(descent, standing, links & ~useful);
}

static void descent_init(Descent *descent, const Couplers *couplers, const Tokens *tokens,
                         Side side)
{
    descent->couplers = couplers;
    descent->tokens = tokens;
    descent->side = side;
    descent->parking = parking_unpack(tokens->roots[side]);
    descent->target = parking_unpack(tokens->roots[other_side(side)]);
    for (int token = 0; token < TOKENS_MAX; token++)
        descent->wanted.of[token] = (int8_t)tokens_wanted(tokens, side, token);
    descent->way.moves = 0;
    descent->way.positions[0] = tokens->roots[other_side(side)];
    memset(descent->visited_with, 0, sizeof descent->visited_with);
}

/* Looks for a way of so many moves, and offers it. Returns the positions that it visited. */
static int run_round(Descent *descent, Query *query, int most)
{
    Standing standing = {.moves_left = query->bounds.at_least, .lacking = descent->tokens->lacking};
    for (int line = 0; line < YARD_LINES_MAX; line++)
        if (parking_train(&descent->parking, line).cars !=
            parking_train(&descent->target, line).cars)
            standing.wrong_lines |= 1U << line;
    descent->visits_left = most;
    if (descend(descent, standing, YARD_LINKS_MAX)) {
        if (descent->side == SIDE_START)
            way_reverse(&descent->way);
        query_offer(query, &descent->way);
    }
    return most - descent->visits_left;
}

void query_deepen(Query *query, const Couplers *couplers, const Tokens *tokens, int most)
{
    Descent descents[SIDE_COUNT];
    int visits[SIDE_COUNT] = {0};
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        descent_init(&descents[side], couplers, tokens, side);
    /* The first round is run from both ends, to see which has the smaller tree. */
    for (Side side = SIDE_START; side < SIDE_COUNT && !query_is_answered(query); side++)
        if ((visits[side] = run_round(&descents[side], query, most)) > most)
            return;
    Descent *descent = &descents[visits[SIDE_GOAL] < visits[SIDE_START] ? SIDE_GOAL : SIDE_START];
    while (!query_is_answered(query)) {
        query->bounds.at_least++;
        if (!query_is_answered(query) && run_round(descent, query, most) > most)
            return;
    }
}
