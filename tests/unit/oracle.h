/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Slow solvers that are plainly right. They share no rule with the program. */
#pragma once

#include "base/random.h"
#include "kinds/weather/rules.h"
#include "kinds/yard/format.h"

typedef struct {
    int day, cloud;
    int dry[AREAS];
} OracleSky;

typedef struct {
    int par;      /* -1 if there is no plan */
    int last_day; /* that can be reached; 0 if day 1 fails */
} OracleWeather;

/* Day 0, when it has rained everywhere. */
#define ORACLE_EVE ((OracleSky){.cloud = 4})

/* Returns false if a rule breaks. */
bool oracle_rain(const Weather *weather, OracleSky *sky, int cloud);
/* With a counter for all sixteen areas. */
OracleWeather oracle_weather(const Weather *weather, OracleSky from);

/* One car at a time. */
void oracle_shunt(Lettering *trains, End from, End to, int cars);
/* Whether each line matches its goal as a pattern of the shell. */
bool oracle_is_goal(const Yard *yard, const Lettering *trains);
/* One-way breadth-first search. -1 if there is no way. */
int oracle_yard(const Yard *yard, Position from);

/* Like any_yard, but most lines have a tight room and some an open goal. */
const Yard *any_yard_with_rooms(Random *random, int cars);
