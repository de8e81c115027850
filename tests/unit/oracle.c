/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit/oracle.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/map.h"
#include "base/memory.h"
#include "base/number.h"
#include "unit/fixtures.h"

bool oracle_rain(const Weather *weather, OracleSky *sky, int cloud)
{
    bool legal =
        sky->day == 0 ? cloud == 4 : cloud / 3 == sky->cloud / 3 || cloud % 3 == sky->cloud % 3;
    sky->day++;
    sky->cloud = cloud;
    for (int area = 0; area < AREAS; area++) {
        const int down = area / 4 - cloud / 3;
        const int across = area % 4 - cloud % 3;
        const bool wet = down >= 0 && down <= 1 && across >= 0 && across <= 1;
        sky->dry[area] = wet ? 0 : sky->dry[area] + 1;
        legal &= sky->dry[area] < 7 && !(wet && weather->festivals[sky->day] >> area & 1);
    }
    return legal;
}

static OracleWeather explore(const Weather *weather, OracleSky sky, Map *known)
{
    if (sky.day == weather->days)
        return (OracleWeather){0, sky.day};
    uint64_t key = (uint64_t)sky.day;
    for (int area = 0; area < AREAS; area++)
        key = key * 7 + (uint64_t)sky.dry[area];
    if (map_find(known, key))
        return *(OracleWeather *)map_find(known, key);
    OracleWeather best = {-1, sky.day};
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
        OracleSky next = sky;
        if (!oracle_rain(weather, &next, cloud))
            continue;
        const OracleWeather rest = explore(weather, next, known);
        const int par = rest.par + (cloud != sky.cloud);
        if (rest.par >= 0 && (best.par < 0 || par < best.par))
            best.par = par;
        if (rest.last_day > best.last_day)
            best.last_day = rest.last_day;
    }
    map_put(known, key, &best);
    return best;
}

OracleWeather oracle_weather(const Weather *weather, OracleSky from)
{
    Map known = {.value_size = sizeof(OracleWeather)};
    const OracleWeather result = explore(weather, from, &known);
    map_clear(&known);
    return result;
}

void oracle_shunt(Lettering *trains, End from, End to, int cars)
{
    char *source = trains->line[from / 2];
    char *target = trains->line[to / 2];
    for (; cars > 0; cars--) {
        char *leaving = from % 2 ? source + strlen(source) - 1 : source;
        const char car = *leaving;
        memmove(leaving, leaving + 1, strlen(leaving));
        char *place = to % 2 ? target + strlen(target) : target;
        memmove(place + 1, place, strlen(place) + 1);
        *place = car;
    }
}

static uint64_t key_of(const Lettering *trains)
{
    uint64_t key = 0;
    for (int line = 0; line < YARD_LINES_MAX; line++)
        key = hash_string(hash_string(key, trains->line[line]), "/");
    return key;
}

bool oracle_is_goal(const Yard *yard, const Lettering *trains)
{
    const Lettering goal = yard_goal_lettering(yard);
    for (int line = 0; line < yard->lines; line++)
        if (fnmatch(goal.line[line], trains->line[line], 0) != 0)
            return false;
    return true;
}

static bool has_place(const Yard *yard, const Lettering *trains, int line)
{
    return yard->rooms[line] == 0 || strlen(trains->line[line]) < yard->rooms[line];
}

int oracle_yard(const Yard *yard, Position from)
{
    Map distances = {.value_size = sizeof(int)};
    size_t capacity = 0;
    size_t count = 1;
    Lettering *queue = memory_reserve(nullptr, &capacity, count, sizeof *queue);
    queue[0] = yard_lettering(yard, from);
    map_put(&distances, key_of(&queue[0]), &(int){});
    int answer = oracle_is_goal(yard, &queue[0]) ? 0 : -1;
    for (size_t at = 0; at < count && answer < 0; at++) {
        const int distance = *(int *)map_find(&distances, key_of(&queue[at])) + 1;
        for (int route = 0; route < 2 * yard->link_count; route++) {
            const Link link = yard->links[route / 2];
            const End source = route % 2 ? link.a : link.b;
            const End target = route % 2 ? link.b : link.a;
            Lettering trains = queue[at];
            while (trains.line[source / 2][0] && has_place(yard, &trains, target / 2)) {
                oracle_shunt(&trains, source, target, 1);
                if (map_find(&distances, key_of(&trains)))
                    continue;
                map_put(&distances, key_of(&trains), &distance);
                queue = memory_reserve(queue, &capacity, count + 1, sizeof *queue);
                queue[count++] = trains;
                if (oracle_is_goal(yard, &trains))
                    answer = distance;
            }
        }
    }
    map_clear(&distances);
    free(queue);
    return answer;
}

const Yard *any_yard_with_rooms(Random *random, int cars)
{
    const int lines = random_between(random, 2, YARD_LINES_MAX);
    Yard *yard = puzzle_copy(&any_yard(random, lines, lines + 1, cars)->puzzle);
    const Lettering start = yard_lettering(yard, yard->puzzle.start);
    Lettering goal = yard_goal_lettering(yard);
    for (int line = 0; line < yard->lines; line++) {
        char *row = goal.line[line];
        const int length = (int)strlen(row);
        const int needed = max_int(1, max_int(length, (int)strlen(start.line[line])));
        if (random_chance(random, 80))
            yard->rooms[line] = (uint8_t)min_int(needed + random_below(random, 3), YARD_CARS_MAX);
        if (random_chance(random, 40)) {
            const int west = random_between(random, 0, length);
            const int east = random_between(random, west, length);
            memmove(row + west + 1, row + east, (size_t)(length - east) + 1);
            row[west] = '*';
        }
    }
    yard_park(yard, &start, &goal);
    return yard_of(keep(&yard->puzzle));
}
