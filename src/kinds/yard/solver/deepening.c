/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/deepening.h"

#include <string.h>

#include "kinds/yard/solver/perimeter.h"

enum {
    VISITED_BITS = 11,
    LONG_ROUND = 1000, /* after so many visits, the next round may take milliseconds */
};

/* A search from one root, for the other. */
typedef struct {
    const Couplers *couplers;
    const Tokens *tokens;
    Perimeter *perimeter; /* optional: of the target */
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
    LineCounts touches; /* by count_touches */
} Standing;

static inline LineCounts at_line(End end, int count)
{
    return (LineCounts)count << 4 * end_line(end);
}

static inline int sum_of(LineCounts counts)
{
    return (int)(counts * 0x11111111U >> 28);
}

/* Whether one of them begins with the other. */
static inline bool begin_alike(Train train, Train other)
{
    const Train differences = {.cars = train.cars ^ other.cars};
    return !train_head(differences, min_int(train.length, other.length)).cars;
}

/* The fewest moves that must touch a line, given its train as met from an end that has an exchange
 * line, and from the other. One move only adds cars at one end, or only takes them away. */
static inline LineCounts count_touches(const Descent *descent, End end, Train near, Train far)
{
    const Train *target = descent->target.from;
    const bool near_will_do = begin_alike(far, target[other_end(end)]);
    const bool far_will_do = begin_alike(near, target[end]);
    const bool far_is_linked = !has_bit(descent->dead_ends, other_end(end));
    const bool one_will_do = near_will_do | (far_will_do & far_is_linked);
    return at_line(end, (near.cars != target[end].cars) + !one_will_do);
}

/* A move touches two lines. */
static inline int spare_touches(Standing standing)
{
    return 2 * standing.moves_left - sum_of(standing.touches);
}

static bool descend(Descent *descent, Standing standing, int last_link);

/* With fewer than two touches to spare, a cut has to leave a line, or both, as the target has it.
 * Returns the cuts that do, as bits. */
static inline unsigned cuts_in_time(const Parking *target, Link link, Train coupled, int spare)
{
    const Train head = target->from[other_end(link.a)];
    const Train tail = target->from[link.b];
    const int kept = max_int(0, coupled.length - tail.length);
    const unsigned at_a = (unsigned)(train_head(coupled, head.length).cars == head.cars)
                          << head.length;
    const unsigned at_b = (unsigned)(train_tail(coupled, kept).cars == tail.cars) << kept;
    const unsigned cuts[] = {at_a & at_b, at_a | at_b, ~0U};
    return cuts[min_int(spare, 2)];
}

/* A coupling, and how it stands with both its lines left out. */
typedef struct {
    int index; /* of the link */
    Train train;
    Standing standing;
} Coupled;

static inline Standing after_cut(const Descent *descent, const Coupled *coupled, int kept)
{
    const Link link = descent->couplers->of[coupled->index].link;
    const Train train = coupled->train;
    const Train back = train_reversed(train);
    const int moved = train.length - kept;
    const Token broken = descent->tokens->of_joint[coupled->index][joint_at(train, kept)];
    Standing after = coupled->standing;
    after.lacking += descent->wanted.of[broken] >= 0;
    after.touches |=
        count_touches(descent, link.a, train_tail(back, moved), train_head(train, kept)) |
        count_touches(descent, link.b, train_tail(train, kept), train_head(back, moved));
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
        if (spare_touches(after) < 0)
            continue;
        const Token broken = tokens[joint_at(coupled->train, kept)];
        parking_cut(&descent->parking, descent->couplers->of[coupled->index].link, coupled->train,
                    kept);
        wanted[broken]++;
        if (!after.touches || descend(descent, after, coupled->index))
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
    standing.touches &= others;
    const int spare = spare_touches(standing);
    if (spare < 0)
        return false;
    const Train train = parking_couple(parking, link);
    const int before = parking->from[link.a].length;
    const Coupled coupled = {index, train, standing};
    const unsigned cuts = cuts_in_time(&descent->target, link, train, spare) &
                          (((2U << train.length) - 1) ^ 1U << before);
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

static bool is_repeat(Descent *descent, Position position, int moves_left)
{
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

/* The links across which a coupling would make a lacking token, as bits. */
static uint64_t useful_links(const Descent *descent)
{
    const Couplers *couplers = descent->couplers;
    uint64_t useful = 0;
    for (int i = couplers->count - 1; i >= 0; i--) {
        const Token made =
            descent->tokens->of_joint[i][joint_across(&descent->parking, couplers->of[i].link)];
        useful = 2 * useful + (descent->wanted.of[made] > 0);
    }
    return useful;
}

static bool descend(Descent *descent, Standing standing, int last_link)
{
    const Position position = parking_pack(&descent->parking);
    Perimeter *perimeter = descent->perimeter;
    if (perimeter && perimeter_rules_out(perimeter, position, standing.moves_left))
        return false;
    if (--descent->visits_left < 0 || is_repeat(descent, position, standing.moves_left))
        return false;
    const uint64_t links =
        ((UINT64_C(1) << descent->couplers->count) - 1) & ~(UINT64_C(1) << last_link);
    const uint64_t useful = useful_links(descent);
    if (try_links(descent, standing, links & useful) ||
        (standing.lacking < standing.moves_left && try_links(descent, standing, links & ~useful)))
        return true;
    if (perimeter && descent->visits_left >= 0)
        perimeter_note(perimeter, position, standing.moves_left);
    return false;
}

static void descent_init(Descent *descent, const Couplers *couplers, const Tokens *tokens,
                         Side side)
{
    descent->couplers = couplers;
    descent->tokens = tokens;
    descent->perimeter = nullptr;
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
        standing.touches |= count_touches(descent, end, trains[end], trains[other_end(end)]);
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

/* Runs the round that wastes no move from both ends, to see which has the smaller tree. Returns
 * that side's descent, or nullptr if there is no more to do. */
static Descent *choose_side(Descent descents[SIDE_COUNT], Query *query, int most, int *visits)
{
    const int lacking = descents->tokens->lacking;
    Descent *chosen = nullptr;
    for (Descent *descent = descents; descent < descents + SIDE_COUNT; descent++) {
        const int visited = run_round(descent, query, lacking, most);
        if (visited > most || query_is_answered(query))
            return nullptr;
        if (!chosen || visited < *visits) {
            chosen = descent;
            *visits = visited;
        }
    }
    query->bounds.at_least = max_int(query->bounds.at_least, lacking + 1);
    return chosen;
}

void query_deepen(Query *query, const Couplers *couplers, const Tokens *tokens, int most)
{
    if (query_is_answered(query))
        return;
    Descent descents[SIDE_COUNT];
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        descent_init(&descents[side], couplers, tokens, side);
    descents[SIDE_START].perimeter = query->perimeter;
    int visits = 0;
    Descent *descent =
        query->perimeter ? &descents[SIDE_START] : choose_side(descents, query, most, &visits);
    while (descent && !query_is_answered(query) && visits <= most) {
        if (visits > LONG_ROUND)
            query_tell(query);
        visits = run_round(descent, query, query->bounds.at_least, most);
        query->bounds.at_least += visits <= most && !query_is_answered(query);
    }
}
