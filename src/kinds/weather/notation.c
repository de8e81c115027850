/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The half of format.h that names areas, places and moves. */
#include "kinds/weather/format.h"

#include <stdlib.h>
#include <strings.h>

#include "base/number.h"

void weather_name_areas(Text *text, Areas areas)
{
    text_printf(text, "area%s ", plural(count_bits(areas)));
    int index = 0;
    for (unsigned rest = areas; rest; rest &= rest - 1) {
        text_list_gap(text, index++, count_bits(areas));
        text_printf(text, "%d", lowest_bit(rest) + 1);
    }
}

const char *cloud_name(Cloud cloud)
{
    static const char *const names[CLOUDS] = {"NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"};
    return names[cloud];
}

void weather_name_corners(Text *text, unsigned corners)
{
    int index = 0;
    for (unsigned rest = corners; rest; rest &= rest - 1) {
        text_list_gap(text, index++, count_bits(corners));
        text_add(text, cloud_name(corner_cloud(lowest_bit(rest))));
    }
}

char cloud_key(Cloud cloud)
{
    return "789456123"[cloud];
}

Cloud cloud_of_key(char key)
{
    Cloud cloud = CLOUDS - 1;
    while (cloud >= 0 && cloud_key(cloud) != key)
        cloud--;
    return cloud;
}

bool cloud_parse(const char *word, Cloud *cloud, Error *error)
{
    for (*cloud = 0; *cloud < CLOUDS; ++*cloud)
        if (strcasecmp(word, cloud_name(*cloud)) == 0 || (word[0] == cloud_key(*cloud) && !word[1]))
            return true;
    return REFUSE(error, "%s is not a place: give NW N NE W C E SW S SE, or its digit on a keypad",
                  label_quoted(word).text);
}

Label weather_name_move(Move move)
{
    const Wind wind = wind_unpack(move);
    const int squares = abs(wind.south + wind.east);
    if (squares == 0)
        return (Label){"."};
    const char *way = wind.south < 0 ? "N" : wind.south > 0 ? "S" : wind.east < 0 ? "W" : "E";
    return (Label){{*way, (char)('0' + squares)}};
}

bool weather_parse_move(const char *word, Move *move, Error *error)
{
    for (int squares = 1 - CLOUD_SIDE; squares < CLOUD_SIDE; squares++)
        for (int axis = 0; axis < 2; axis++) {
            *move = wind_pack(axis ? (Wind){.east = squares} : (Wind){.south = squares});
            const Label name = weather_name_move(*move);
            const char letter[] = {name.text[0], '\0'};
            if (strcasecmp(word, name.text) == 0 ||
                (abs(squares) == 1 && strcasecmp(word, letter) == 0))
                return true;
        }
    return REFUSE(error, "%s is not a move: give N1 N2 S1 S2 E1 E2 W1 W2, or . to stay",
                  label_quoted(word).text);
}

void weather_refuse_move(const Puzzle *puzzle, Position sky, Move move, Text *reason)
{
    const Weather *weather = weather_of(puzzle);
    const int day = sky_day(sky);
    const Cloud cloud = cloud_blown(sky_cloud(sky), wind_unpack(move));
    if (weather_spoiled(weather, day, sky_cloud(sky))) {
        text_add(reason, "it has already rained on a festival, on day 1");
    } else if (day == weather->days) {
        text_printf(reason, "day %d is the last", day);
    } else if (cloud < 0) {
        text_add(reason, "the cloud would leave the country");
    } else if (weather_spoiled(weather, day + 1, cloud)) {
        text_printf(reason, "it would rain on day %d's festival in ", day + 1);
        weather_name_areas(reason, weather_spoiled(weather, day + 1, cloud));
    } else {
        /* No other area dries out before a corner, so the corners say it all. */
        const unsigned dry = sky_corners_due(sky_after(sky, cloud), day + 1);
        text_add(reason, "the ");
        weather_name_corners(reason, dry);
        text_printf(reason, " corner%s would go 7 days without rain", plural(count_bits(dry)));
    }
}
