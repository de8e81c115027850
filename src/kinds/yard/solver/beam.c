/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/beam.h"

#include "base/number.h"
#include "base/random.h"

enum { CANDIDATES_PER_NODE = 2, NODES_PER_POLL = 64 };

typedef struct {
    Position position;
    uint32_t parent;
    uint16_t guess;
    uint8_t link; /* that it came by, which is never worth taking twice in a row */
} BeamNode;

typedef struct {
    BeamRequest request;
    BeamNode *nodes; /* each depth's follow those of the one before */
    size_t count;
    size_t first_candidate; /* the nodes from here on compete for the next depth */
    GuessLimits limits;     /* on those */
    Position *seen;         /* a cache: a position that drops out may be tried again */
    int seen_bits;
} Beam;

static size_t node_count(const BeamRequest *request)
{
    return ((size_t)request->most_moves + CANDIDATES_PER_NODE) * request->width;
}

static int seen_bits(const BeamRequest *request)
{
    int bits = 1;
    while ((size_t)1 << bits < CANDIDATES_PER_NODE * node_count(request))
        bits++;
    return bits;
}

size_t beam_bytes(const BeamRequest *request)
{
    return node_count(request) * sizeof(BeamNode) + (sizeof(Position) << seen_bits(request));
}

/* Keeps the `width` best candidates, and of equal ones the earlier. */
static void select_best(Beam *beam)
{
    if (beam->count - beam->first_candidate <= beam->request.width)
        return;
    uint32_t with_guess[GUESS_MAX] = {};
    for (size_t i = beam->first_candidate; i < beam->count; i++)
        with_guess[beam->nodes[i].guess]++;
    size_t ties = beam->request.width;
    int limit = 0;
    for (; with_guess[limit] < ties; limit++)
        ties -= with_guess[limit];
    size_t count = beam->first_candidate;
    for (size_t i = count; i < beam->count; i++) {
        const BeamNode node = beam->nodes[i];
        const bool wins_tie = node.guess == limit && ties > 0;
        ties -= wins_tie;
        beam->nodes[count] = node;
        count += node.guess < limit || wins_tie;
    }
    beam->count = count;
    beam->limits.guess = limit;
}

/* Returns whether it is a goal, which is then the last node. */
static bool consider(Beam *beam, const Parking *parking, BeamNode node)
{
    const int guess = beam->request.guide->guess(beam->request.guide, parking, beam->limits);
    if (guess >= beam->limits.guess)
        return false;
    node.position = parking_pack(parking);
    node.guess = (uint16_t)guess;
    Position *seen = &beam->seen[hash_to_bits(node.position, beam->seen_bits)];
    if (*seen == node.position)
        return false;
    *seen = node.position;
    beam->nodes[beam->count++] = node;
    if (guess > 0 &&
        beam->count - beam->first_candidate == CANDIDATES_PER_NODE * beam->request.width)
        select_best(beam);
    return guess == 0;
}

static int room_at(const Beam *beam, End end)
{
    const int room = beam->request.rooms[end_line(end)];
    return room ? room : YARD_CARS_MAX;
}

/* Returns whether it reached a goal. */
static bool expand(Beam *beam, size_t parent)
{
    const Parking before = parking_unpack(beam->nodes[parent].position);
    for (int i = 0; i < beam->request.link_count; i++) {
        if (i == beam->nodes[parent].link)
            continue;
        const Link link = beam->request.links[i];
        const Train coupled = parking_couple(&before, link);
        const BeamNode child = {.parent = (uint32_t)parent, .link = (uint8_t)i};
        const int most = min_int(coupled.length, room_at(beam, link.a));
        Parking after = before;
        for (int kept = max_int(0, coupled.length - room_at(beam, link.b)); kept <= most; kept++) {
            parking_cut(&after, link, coupled, kept);
            if (kept != before.from[link.a].length && consider(beam, &after, child))
                return true;
        }
    }
    return false;
}

static int read_way(const Beam *beam, int moves, Position *way)
{
    size_t node = beam->count - 1;
    for (int i = moves; i >= 0; i--, node = beam->nodes[node].parent)
        way[i] = beam->nodes[node].position;
    return moves;
}

int beam_search(const BeamRequest *request, void *memory, const Budget *budget, Position *way)
{
    Beam beam = {.request = *request, .nodes = memory, .count = 1, .seen_bits = seen_bits(request)};
    beam.seen = (Position *)(beam.nodes + node_count(request));
    beam.nodes[0] = (BeamNode){.position = request->root, .link = YARD_LINKS_MAX};
    size_t parent = 0;
    for (int moves = 1; moves <= request->most_moves && parent < beam.count; moves++) {
        beam.first_candidate = beam.count;
        beam.limits = (GuessLimits){request->most_moves - moves, GUESS_MAX};
        for (; parent < beam.first_candidate; parent++) {
            if (parent % NODES_PER_POLL == 0 && budget_is_spent(budget))
                return 0;
            if (expand(&beam, parent))
                return read_way(&beam, moves, way);
        }
        select_best(&beam);
    }
    return 0;
}
