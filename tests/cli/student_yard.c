/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Searches from the start and from the goal, a few moves each: all that the contest needs. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "cli/student.h"

enum { SLOTS = 1 << 21 };

typedef struct {
    char line[4][11];
} Trains;

static int route_count;
static int routes[96][2];
static int stamp;
static struct {
    uint64_t key;
    int stamp, moves[2];
} table[SLOTS];

static struct {
    bool no_whole_train, no_single_car, whole_east_flips, never_reverses, at_most_nine;
} rules;

static int *moves_to(const Trains *trains)
{
    uint64_t key = 0;
    for (int line = 0; line < 4; line++)
        for (const char *car = trains->line[line]; car == trains->line[line] || car[-1]; car++)
            key = (key + (uint64_t)*car + 1) * 0x9E3779B97F4A7C15;
    size_t slot = key >> 43;
    while (table[slot].stamp == stamp && table[slot].key != key)
        slot = (slot + 1) % SLOTS;
    if (table[slot].stamp != stamp) {
        table[slot].key = key;
        table[slot].stamp = stamp;
        table[slot].moves[0] = table[slot].moves[1] = 99;
    }
    return table[slot].moves;
}

static Trains shunt(Trains trains, int from, int to, size_t count)
{
    char *source = trains.line[from / 2];
    char *target = trains.line[to / 2];
    const size_t length = strlen(source);
    const bool whole_east = count == length && from % 2;
    const bool flip =
        (from % 2 == to % 2 && !rules.never_reverses) != (whole_east && rules.whole_east_flips);
    char *leaving = from % 2 ? source + length - count : source;
    char *place = to % 2 ? target + strlen(target) : target;
    memmove(place + count, place, strlen(place) + 1);
    for (size_t i = 0; i < count; i++)
        place[i] = leaving[flip ? count - 1 - i : i];
    memmove(leaving, leaving + count, strlen(leaving + count) + 1);
    return trains;
}

static bool allows(int from, size_t count, size_t length)
{
    return !(rules.no_whole_train && count == length && from % 2 == 0) &&
           !(rules.no_single_car && count == 1 && from % 2) && !(rules.at_most_nine && count > 9);
}

static int explore(const Trains *trains, int side, int moves, int limit, int best)
{
    int *known = moves_to(trains);
    if (known[side] <= moves)
        return best;
    known[side] = moves;
    best = known[0] + known[1] < best ? known[0] + known[1] : best;
    for (int i = 0; i < route_count && moves < limit; i++) {
        const size_t length = strlen(trains->line[routes[i][0] / 2]);
        for (size_t count = 1; count <= length; count++)
            if (allows(routes[i][0], count, length)) {
                const Trains next = shunt(*trains, routes[i][0], routes[i][1], count);
                best = explore(&next, side, moves + 1, limit, best);
            }
    }
    return best;
}

/* Tries every plan of that many moves. */
static bool reaches(const Trains *trains, const Trains *goal, int moves)
{
    bool found = true;
    for (int line = 0; line < 4; line++)
        found = found && strcmp(trains->line[line], goal->line[line]) == 0;
    for (int i = 0; i < route_count && moves > 0 && !found; i++)
        for (size_t count = strlen(trains->line[routes[i][0] / 2]); count > 0 && !found; count--) {
            const Trains next = shunt(*trains, routes[i][0], routes[i][1], count);
            found = reaches(&next, goal, moves - 1);
        }
    return found;
}

static int read_end(void)
{
    const char *word = read_word();
    return 2 * (word[0] - '0') + (word[1] == 'E');
}

static void read_routes(void)
{
    route_count = fault("keeps-links") && route_count < 48 ? route_count : 0;
    for (int links = read_number(); links > 0; links--) {
        const int a = read_end();
        const int b = read_end();
        if (route_count >= 32 && fault("few-links"))
            abort();
        for (int way = 0; way < 2 - fault("one-way") && !(a > b && fault("lower-line-first"));
             way++) {
            routes[route_count][0] = way ? b : a;
            routes[route_count++][1] = way ? a : b;
        }
    }
}

int answer_yard(int lines)
{
    read_routes();
    Trains ends[2] = {};
    for (int i = 0; i < 2 * lines; i++) {
        char *train = ends[i / lines].line[i % lines];
        for (const char *car = read_word(); *car && *car != '-'; car++)
            *train++ = (char)(fault("sixteen-letters") ? 'a' + (*car - 'a') % 16 : *car);
    }
    rules.no_whole_train = fault("no-whole-train");
    rules.no_single_car = fault("no-single-car");
    rules.whole_east_flips = fault("whole-east-flips");
    rules.never_reverses = fault("never-reverses");
    rules.at_most_nine = fault("at-most-nine-cars");
    for (int moves = 1; fault("no-visited-table"); moves++)
        if (reaches(&ends[0], &ends[1], moves))
            return moves;
    /* Depths grow as they are needed. With none found in five moves, it must be six. */
    for (int limit = 1; limit <= 5 - fault("five-at-most"); limit++) {
        stamp++;
        const int best =
            explore(&ends[1], 1, 0, limit / 2, explore(&ends[0], 0, 0, (limit + 1) / 2, 99));
        if (best <= limit)
            return best;
    }
    return 6 - fault("five-at-most");
}
