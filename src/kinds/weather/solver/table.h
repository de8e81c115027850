/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of cost to go, days by states, filled in backwards from the last day. */
#pragma once

#include "kinds/weather/solver/states.h"
#include "puzzle/solver.h"

typedef enum {
    PRICE_MOVES,     /* days on which the cloud moves; no festival may be rained on */
    PRICE_FESTIVALS, /* festivals rained on; moves are free */
} Price;

enum { COST_LOST = 1 << 24 };

typedef struct Table Table;

/* Borrows the schedule. */
Table *table_new(const Weather *weather, Price price);
void table_free(Table *table);
const Weather *table_weather(const Table *table);
/* Returns OUTCOME_WINS once the table can be read, whatever it then says. */
Outcome table_fill(Table *table, Budget *budget);

/* The least that the rest can cost, or COST_LOST. Reading is quickest day after day. */
int table_cost(Table *table, int day, State state);
/* The last day on which every state is lost, or 0. */
int table_last_lost_day(const Table *table);
/* The position after the best move, from one that wins and is not on the last day. Of equally good
 * moves it takes the one to the first place. */
Position table_follow(Table *table, Position sky);

/* A Solver is a Table with PRICE_MOVES. */
Solver *weather_solver_new(const Puzzle *puzzle);
void weather_solver_free(Solver *solver);
Verdict weather_solve(Solver *solver, Position sky, Budget *budget);
