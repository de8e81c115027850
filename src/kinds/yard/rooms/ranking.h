/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Numbers for all the positions of a yard, laid out in rows so that moves need no arithmetic.
 *
 * The first few kinds of car are the leaders. A row holds the positions with one shape and with
 * the leaders in the same places; a column is an order of the other cars. A move takes a whole row
 * to one row, and permutes the other cars of all its positions alike. So two small tables give
 * every move: one for the row, and one for the column. */
#pragma once

#include "base/map.h"
#include "kinds/yard/rooms/shapes.h"

/* Words, numbered in the order that they were added. */
typedef struct {
    uint64_t *words;
    size_t count, capacity;
    Map numbers;
} Numbering;

/* What a move does to every position of a row. */
typedef struct {
    size_t row;
    const uint16_t *columns; /* the new column, by the old */
} RowMove;

typedef struct {
    Car last_leader;
    Numbering shapes, placings, columns; /* a placing is the cars with all but the leaders alike */
    size_t row_count;

    /* Private. */
    size_t *first_moves; /* for each shape, and one more: where its moves start */
    struct ShapeMove *shape_moves;
    struct PlacingMove *placing_moves;
    uint16_t *column_moves;
} Ranking;

/* How many positions fit the yard's rooms. Cars of one kind are alike. */
uint64_t yard_position_count(const Yard *yard);

void ranking_init(Ranking *ranking, const Yard *yard);
void ranking_free(Ranking *ranking);
/* The row times the number of columns, plus the column. */
size_t ranking_rank(const Ranking *ranking, Position position);
Position ranking_position(const Ranking *ranking, size_t rank);
/* Returns how many there are. */
int ranking_moves(const Ranking *ranking, size_t row, RowMove moves[STEPS_MAX]);
