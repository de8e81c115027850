/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of cost to go, days by states, filled in backwards from the last day. Each cell also
 * points to the state that it was reached from, so plans are read straight off it. */
#pragma once

#include "kinds/weather/solver/states.h"
#include "puzzle/solver.h"

typedef enum {
    PRICE_MOVES,     /* days on which the cloud moves; no festival may be rained on */
    PRICE_FESTIVALS, /* festivals rained on; moves are free */
} Price;

typedef struct Table Table;

/* Borrows the schedule. */
Table *table_new(const Weather *weather, Price price);
void table_free(Table *table);
const Weather *table_weather(const Table *table);
/* Returns OUTCOME_WINS once the table can be read, whatever it then says. */
Outcome table_fill(Table *table, Budget *budget);
/* For a lost state, `best` is the move that holds out longest, if there is one. Reading is
 * quickest day after day. */
Verdict table_read(Table *table, int day, State state);
/* The position after the best move. */
Position table_follow(Table *table, Position sky);

/* A Solver is a Table with PRICE_MOVES. */
Solver *weather_solver_new(const Puzzle *puzzle);
void weather_solver_free(Solver *solver);
Verdict weather_solve(Solver *solver, Position sky, Budget *budget);
