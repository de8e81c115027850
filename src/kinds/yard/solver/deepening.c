/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/deepening.h"

#include <string.h>

#include "base/random.h"

enum {
    VISITED_BITS = 11,
    LONG_ROUND = 1000, /* after so many visits, the next round may take milliseconds */
};

/* A search from one root, for the other. */
typedef struct {
    const Couplers *couplers;
    const Tokens *tokens;
    Side side;
    Parking parking, target;
    Tally wanted; /* the target's tokens, less those of `parking` */
    unsigned dead_ends;
    int visits_left;
    Way way; /* from the target back */
    /* A cache of positions, each with the moves that it had left. */
    Position visited[1 << VISITED_BITS];
    uint8_t visited_with[1 << VISITED_BITS];
} Descent;

/* Four bits for each line. */
typedef uint32_t LineCounts;

/* How a position stands. */
typedef struct {
    int moves_left;
    int lacking;
    LineCounts wrong_lines; /* 1 if it is not as in the target */
    LineCounts wrong_ends;  /* by count_wrong_ends */
} Standing;

static inline LineCounts at_line(End end, int count)
{
    return (LineCounts)count << 4 * end_line(end);
}

static inline int sum_of(LineCounts counts)
{
    return (int)(counts * 0x11111111U >> 28);
}

/* Of a line that has these cars at an end with an exchange line, and at its other end. That one
 * does not count if it is a dead end, or if the line has yet to be emptied or filled. */
static inline LineCounts count_wrong_ends(const Descent *descent, End end, Car near, Car far)
{
    const Car wanted = train_car(descent->target.from[end], 0);
    const bool far_counts =
        !has_bit(descent->dead_ends, other_end(end)) & (near != 0) & (wanted != 0);
    return at_line(end,
                   (near != wanted) +
                       (far_counts & (far != train_car(descent->target.from[other_end(end)], 0))));
}

/* A move touches two lines. One touch cannot change both ends of a line that keeps a train. */
static inline bool has_time_for_ends(Standing standing)
{
    return sum_of(standing.wrong_ends) <= 2 * standing.moves_left;
}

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

/* A move changes two lines, so the last moves have to put lines right. */
static inline unsigned cuts_in_time(Standing after, Finishes finishes)
{
    const int spare = 2 * after.moves_left - sum_of(after.wrong_lines);
    const unsigned cuts[] = {0, finishes.at_a & finishes.at_b, finishes.at_a | finishes.at_b, ~0U};
    return cuts[clamp_int(spare + 1, 0, 3)];
}

/* A coupling, and how it stands with both its lines left out. */
typedef struct {
    int index; /* of the link */
    Train train;
    Finishes finishes;
    Standing standing;
} Coupled;

static inline Standing after_cut(const Descent *descent, const Coupled *coupled, int kept)
{
    const Link link = descent->couplers->of[coupled->index].link;
    const uint8_t joint = joint_at(coupled->train, kept);
    const Car last = train_car(train_reversed(coupled->train), 0);
    Standing after = coupled->standing;
    after.lacking += descent->wanted.of[descent->tokens->of_joint[coupled->index][joint]] >= 0;
    after.wrong_lines |= at_line(link.a, !has_bit(coupled->finishes.at_a, kept)) |
                         at_line(link.b, !has_bit(coupled->finishes.at_b, kept));
    after.wrong_ends |=
        count_wrong_ends(descent, link.a, joint % CAR_CODES, train_car(coupled->train, 0)) |
        count_wrong_ends(descent, link.b, joint / CAR_CODES, last);
    return after;
}

/* Leaves the yard parted at the last cut that it tried. */
static inline bool try_cuts(Descent *descent, const Coupled *coupled, unsigned cuts)
{
    const Token *tokens = descent->tokens->of_joint[coupled->index];
    int8_t *wanted = descent->wanted.of;
    if (coupled->standing.lacking == coupled->standing.moves_left) {
        unsigned harmless = 0;
        for (int kept = coupled->train.length; kept >= 0; kept--)
            harmless = 2 * harmless + (wanted[tokens[joint_at(coupled->train, kept)]] < 0);
        cuts &= harmless;
    }
    for (; cuts; cuts &= cuts - 1) {
        const int kept = lowest_bit(cuts);
        const Standing after = after_cut(descent, coupled, kept);
        if (!has_time_for_ends(after))
            continue;
        const Token broken = tokens[joint_at(coupled->train, kept)];
        parking_cut(&descent->parking, descent->couplers->of[coupled->index].link, coupled->train,
                    kept);
        wanted[broken]++;
        if (!after.wrong_lines || descend(descent, after, coupled->index))
            return true;
        wanted[broken]--;
    }
    return false;
}

static bool try_link(Descent *descent, Standing standing, int index)
{
    Parking *parking = &descent->parking;
    const Link link = descent->couplers->of[index].link;
    const Token made = descent->tokens->of_joint[index][joint_across(parking, link)];
    const LineCounts others = ~(at_line(link.a, 0xF) | at_line(link.b, 0xF));
    standing.moves_left--;
    standing.lacking -= descent->wanted.of[made] > 0;
    standing.wrong_lines &= others;
    standing.wrong_ends &= others;
    if (!has_time_for_ends(standing))
        return false;
    const Train train = parking_couple(parking, link);
    const int before = parking->from[link.a].length;
    const Coupled coupled = {index, train, find_finishes(&descent->target, link, train), standing};
    const unsigned cuts =
        cuts_in_time(standing, coupled.finishes) & (((2U << train.length) - 1) ^ 1U << before);
    if (!cuts)
        return false;
    descent->wanted.of[made]--;
    const bool found = try_cuts(descent, &coupled, cuts);
    descent->wanted.of[made]++;
    parking_cut(parking, link, train, before);
    if (found)
        way_add(&descent->way, parking_pack(parking));
    return found;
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
    descent->dead_ends = group_dead_ends(couplers->group);
    descent->parking = parking_unpack(tokens->roots[side]);
    descent->target = parking_unpack(tokens->roots[other_side(side)]);
    for (int token = 0; token < TOKENS_MAX; token++)
        descent->wanted.of[token] = (int8_t)tokens_wanted(tokens, side, token);
    descent->way.moves = 0;
    descent->way.positions[0] = tokens->roots[other_side(side)];
    memset(descent->visited_with, 0, sizeof descent->visited_with);
}

static Standing standing_of_root(const Descent *descent, int moves)
{
    const Train *trains = descent->parking.from;
    Standing standing = {.moves_left = moves, .lacking = descent->tokens->lacking};
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        const End end = other_end(descent->tokens->bottoms[line]);
        standing.wrong_lines |= at_line(end, trains[end].cars != descent->target.from[end].cars);
        standing.wrong_ends |= count_wrong_ends(descent, end, train_car(trains[end], 0),
                                                train_car(trains[other_end(end)], 0));
    }
    return standing;
}

/* Looks for a way of so many moves, and offers it. There must be none shorter. Returns the
 * positions that it visited. */
static int run_round(Descent *descent, Query *query, int moves, int most)
{
    descent->visits_left = most;
    if (descend(descent, standing_of_root(descent, moves), YARD_LINKS_MAX)) {
        if (descent->side == SIDE_START)
            way_reverse(&descent->way);
        query_offer(query, &descent->way);
    }
    return most - descent->visits_left;
}

void query_deepen(Query *query, const Couplers *couplers, const Tokens *tokens, int most)
{
    Descent descents[SIDE_COUNT];
    int visits[SIDE_COUNT] = {};
    /* The round that wastes no move is run from both ends, to see which has the smaller tree. */
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        if (query_is_answered(query))
            return;
        descent_init(&descents[side], couplers, tokens, side);
        visits[side] = run_round(&descents[side], query, tokens->lacking, most);
        if (visits[side] > most)
            return;
    }
    if (query_is_answered(query))
        return;
    const Side side = visits[SIDE_GOAL] < visits[SIDE_START] ? SIDE_GOAL : SIDE_START;
    Bounds *bounds = &query->bounds;
    bounds->at_least = max_int(bounds->at_least, tokens->lacking + 1);
    while (!query_is_answered(query) && visits[side] <= most) {
        if (visits[side] > LONG_ROUND)
            query_tell(query);
        visits[side] = run_round(&descents[side], query, bounds->at_least, most);
        bounds->at_least += visits[side] <= most && !query_is_answered(query);
    }
}
