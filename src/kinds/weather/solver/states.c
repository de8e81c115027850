/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/solver/states.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/number.h"

static StateGraph graph = {.by_pattern.value_size = sizeof(State)};

/* The corners' dry days, a byte each. */
static uint32_t dryness(Position sky)
{
    uint32_t bytes = 0;
    for (int corner = 0; corner < CORNERS; corner++)
        bytes = bytes << 8 | (uint32_t)sky_corner_dry_days(sky, corner);
    return bytes;
}

/* Subtracts all four at once: a byte that goes below zero loses its top bit. */
static bool is_as_dry(uint32_t some, uint32_t other)
{
    const uint32_t top_bits = 0x80808080;
    return (((some | top_bits) - other) & top_bits) == top_bits;
}

static int compare_skies(const void *left, const void *right)
{
    const uint16_t a = sky_pattern(*(const Position *)left);
    const uint16_t b = sky_pattern(*(const Position *)right);
    return (a > b) - (a < b);
}

static void name_state(Position sky, int state)
{
    map_put(&graph.by_pattern, sky_pattern(sky), &(State){(State)state});
}

static State known_state(Position sky)
{
    return *(const State *)map_find(&graph.by_pattern, sky_pattern(sky));
}

/* Sorting by pattern brings each cloud's states together, and puts the wetter first. */
static void find_states(const Weather *calm, Position skies[STATES])
{
    int count = 0;
    skies[count] = calm->puzzle.start;
    name_state(calm->puzzle.start, count++);
    for (int at = 0; at < count; at++) {
        Step steps[STEPS_MAX];
        const int legal = puzzle_legal_steps(&calm->puzzle, skies[at], steps);
        for (int i = 0; i < legal; i++)
            if (!map_find(&graph.by_pattern, sky_pattern(steps[i].position))) {
                assert(count < STATES);
                skies[count] = steps[i].position;
                name_state(steps[i].position, count++);
            }
    }
    assert(count == STATES);
    qsort(skies, STATES, sizeof *skies, compare_skies);
    for (int state = 0; state < STATES; state++)
        name_state(skies[state], state);
}

static void link_states(const Weather *calm, const Position skies[STATES])
{
    uint32_t dry[STATES];
    for (int state = 0; state < STATES; state++) {
        StateNode *node = &graph.nodes[state];
        Step steps[STEPS_MAX];
        *node = (StateNode){
            .cover = cloud_cover(sky_cloud(skies[state])),
            .lasts = LASTS_FOR_EVER,
            .cloud = (uint8_t)sky_cloud(skies[state]),
            .next_count = (uint8_t)puzzle_legal_steps(&calm->puzzle, skies[state], steps),
        };
        for (int i = 0; i < node->next_count; i++)
            node->next[i] = known_state(steps[i].position);
        dry[state] = dryness(skies[state]);
        int as_wet = 0;
        for (int wetter = state; wetter >= 0 && graph.nodes[wetter].cloud == node->cloud; wetter--)
            if (is_as_dry(dry[state], dry[wetter])) {
                states_add(&graph.no_better[wetter], (State)state);
                as_wet++;
            }
        if (as_wet == 1)
            graph.wettest[graph.wettest_count++] = (State)state;
    }
}

/* Lowers each state's `lasts` to what its successors allow. Returns whether any changed. */
static bool shorten_lives(void)
{
    bool changed = false;
    for (StateNode *node = graph.nodes; node < graph.nodes + STATES; node++) {
        int lasts = 0;
        for (int i = 0; i < node->next_count; i++)
            lasts = max_int(lasts, min_int(graph.nodes[node->next[i]].lasts + 1, LASTS_FOR_EVER));
        changed |= lasts != node->lasts;
        node->lasts = (uint16_t)lasts;
    }
    return changed;
}

static int compare_lives(const void *left, const void *right)
{
    const State a = *(const State *)left;
    const State b = *(const State *)right;
    const int longer = graph.nodes[b].lasts - graph.nodes[a].lasts;
    return longer ? longer : a - b;
}

static LastingState lasting_state(State state)
{
    const StateNode *node = &graph.nodes[state];
    LastingState lasting = {.state = state, .must_move = true};
    for (int i = 0; i < node->next_count && graph.nodes[node->next[i]].lasts == LASTS_FOR_EVER;
         i++) {
        lasting.next[lasting.next_count++] = node->next[i];
        if (graph.nodes[node->next[i]].cloud == node->cloud) {
            lasting.next[i] = lasting.next[0];
            lasting.next[0] = node->next[i];
            lasting.must_move = false;
        }
    }
    return lasting;
}

static void list_lasting(void)
{
    int count = 0;
    for (State state = 0; state < (State)STATES; state++)
        if (graph.nodes[state].lasts == LASTS_FOR_EVER) {
            assert(count < LASTING_STATES);
            graph.lasting[count++] = lasting_state(state);
            graph.lasting_ends[graph.nodes[state].cloud] = &graph.lasting[count];
        }
}

static void list_moves(State state)
{
    const StateNode *node = &graph.nodes[state];
    for (int i = 0; i < node->next_count; i++) {
        const StateNode *next = &graph.nodes[node->next[i]];
        graph.moves[state].moves |= (MoveSet)1 << (tier_of(next->lasts) * CLOUDS + next->cloud);
        graph.moves[state].by_cloud[next->cloud] = node->next[i];
    }
}

static void build_graph(void)
{
    Weather *calm = weather_new(STATES + 1); /* long enough to reach every state and go on */
    Position skies[STATES];
    find_states(calm, skies);
    link_states(calm, skies);
    puzzle_free(&calm->puzzle);
    while (shorten_lives())
        continue;
    for (StateNode *node = graph.nodes; node < graph.nodes + STATES; node++) {
        assert(node->lasts <= DOOMED_LASTS_MAX || node->lasts == LASTS_FOR_EVER);
        qsort(node->next, node->next_count, sizeof(State), compare_lives);
        list_moves((State)(node - graph.nodes));
    }
    list_lasting();
}

const StateGraph *weather_states(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build_graph);
    return &graph;
}

State state_of(Position sky)
{
    weather_states();
    return known_state(sky);
}
