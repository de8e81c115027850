/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Schedules and their moves as text. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/format.h"

/* Adds "area 3" or "areas 1, 2 and 5". */
void weather_name_areas(Text *text, Areas areas);
/* "NW and SE", from a bit for each corner. */
void weather_name_corners(Text *text, unsigned corners);

/* A point of the compass, or C for the centre. */
const char *cloud_name(Cloud cloud);
/* The places lie as the digits do on a keypad. Any other character gives -1. */
char cloud_key(Cloud cloud);
Cloud cloud_of_key(char key);
/* Takes a name or a key. */
bool cloud_parse(const char *word, Cloud *cloud, Error *error);

Label weather_name_move(Move move);
bool weather_parse_move(const char *word, Move *move, Error *error);
void weather_refuse_move(const Puzzle *puzzle, Position sky, Move move, Text *reason);

void weather_write(const Puzzle *puzzle, Text *text);

extern const FormatOps weather_format;
