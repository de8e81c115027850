/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Yards and their moves as text. */
#pragma once

#include "kinds/yard/lettering.h"
#include "puzzle/format.h"

/* A train's letters, with `gap` between them. */
Label yard_name_train(const Yard *yard, Train train, const char *gap);

/* A set of lines as a list: "0, 2 and 3". */
Label yard_name_lines(unsigned lines);

Label yard_name_end(End end);
/* Accepts any line from 0 to 9. */
bool yard_parse_end(const char *word, End *end);

Label yard_name_move(Move move);
bool yard_parse_move(const char *word, Move *move, Error *error);
void yard_refuse_move(const Puzzle *puzzle, Position position, Move move, Text *reason);

Puzzle *yard_read(Rows *rows, const int header[HEADER_FIELDS_MAX], Error *error);
void yard_write(const Puzzle *puzzle, Text *text);

extern const FormatOps yard_format;
