/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/estimate.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/solver/way.h"

/* Against one move in one pattern. Anything from 4 to 8 does about as well. */
enum { TOKEN_WEIGHT = 6 };

/* A car's line, above its place among all the cars. */
typedef uint8_t Place;

static inline int pattern_state(const Place places[PATTERN_CARS])
{
    int state = 0;
#pragma GCC unroll 4
    for (int i = 0; i < PATTERN_CARS; i++) {
        state = state * YARD_LINES_MAX + (places[i] >> CAR_BITS);
#pragma GCC unroll 4
        for (int before = 0; before < i; before++)
            state = 2 * state + (places[before] < places[i]);
    }
    return state;
}

/* For a position whose cars are 1 to PATTERN_CARS. */
static int state_of(const Estimator *estimator, Position position)
{
    const Parking parking = parking_unpack(position);
    Place places[CAR_CODES] = {};
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        const Train train = parking.from[estimator->tokens->entries[line]];
        for (int i = 0; i < train.length; i++)
            places[train_car(train, i) - 1] = (Place)(line << CAR_BITS | i);
    }
    return pattern_state(places);
}

/* Breadth first. */
static void fill_pattern(const Estimator *estimator, const Group *group, Position target,
                         uint8_t distances[PATTERN_STATES])
{
    Position queue[PATTERN_STATES] = {target};
    distances[state_of(estimator, target)] = 1;
    for (int next = 0, count = 1; next < count; next++) {
        const uint8_t distance = distances[state_of(estimator, queue[next])];
        Position neighbours[STEPS_MAX];
        for (int i = group_neighbours(group, queue[next], neighbours) - 1; i >= 0; i--) {
            uint8_t *known = &distances[state_of(estimator, neighbours[i])];
            if (!*known) {
                *known = distance + 1;
                queue[count++] = neighbours[i];
            }
        }
    }
}

static void fill_patterns(Estimator *estimator, const Group *group, const int lines[YARD_CARS_MAX])
{
    Position previous = 0;
    for (int first = 0; first < estimator->patterns; first++) {
        Parking parking = {};
        for (int i = 0; i < PATTERN_CARS; i++) {
            const End entry = estimator->tokens->entries[lines[first + i]];
            parking_set(&parking, entry, train_append(parking.from[entry], (Car)(i + 1)));
        }
        const Position target = parking_pack(&parking);
        if (target == previous)
            memcpy(estimator->distances[first], estimator->distances[first - 1], PATTERN_STATES);
        else
            fill_pattern(estimator, group, target, estimator->distances[first]);
        previous = target;
    }
}

static int guess(const Guide *guide, const Parking *parking, GuessLimits limits)
{
    const Estimator *estimator = (const Estimator *)guide;
    const Tokens *tokens = estimator->tokens;
    const int lacking = tokens_lacking(tokens, estimator->target, parking);
    if (lacking == 0 && parking_pack(parking) == tokens->roots[estimator->target])
        return 0;
    if (lacking > limits.moves || TOKEN_WEIGHT * lacking >= limits.guess)
        return limits.guess;

    uint8_t labels[CAR_CODES];
    memcpy(labels, estimator->first_label, sizeof labels);
    Place places[YARD_CARS_MAX] = {};
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        Place place = (Place)(line << CAR_BITS);
        for (uint64_t cars = parking->from[tokens->entries[line]].cars; cars; cars >>= CAR_BITS) {
            uint8_t *label = &labels[cars % CAR_CODES];
            places[*label] = place++;
            *label = estimator->next_label[*label];
        }
    }
    int sum = 1 + TOKEN_WEIGHT * lacking;
    for (int first = 0; first < estimator->patterns; first++)
        sum += estimator->distances[first][pattern_state(&places[first])] - 1;
    return sum;
}

void estimator_init(Estimator *estimator, const Group *group, const Tokens *tokens, Side target)
{
    *estimator = (Estimator){.guide = {guess}, .tokens = tokens, .target = target};
    const Parking parking = parking_unpack(tokens->roots[target]);
    int lines[YARD_CARS_MAX] = {};
    uint8_t *last_link[CAR_CODES];
    for (int car = 0; car < CAR_CODES; car++)
        last_link[car] = &estimator->first_label[car];
    int label = 0;
    for (int line = 0; line < YARD_LINES_MAX; line++)
        for (Train train = parking.from[tokens->entries[line]]; train.length > 0;
             train = train_tail(train, 1), label++) {
            lines[label] = line;
            *last_link[train_car(train, 0)] = (uint8_t)label;
            last_link[train_car(train, 0)] = &estimator->next_label[label];
        }
    estimator->patterns = max_int(0, label - PATTERN_CARS + 1);
    fill_patterns(estimator, group, lines);
}
