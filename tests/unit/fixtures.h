/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puzzles and budgets for the unit tests. A puzzle from here lasts until the test ends. */
#pragma once

#include "command/lifecycle.h"
#include "kinds/weather/rules.h"
#include "kinds/yard/rules.h"
#include "support/suite.h"

#define AMPLE (&(Budget){.memory_limit = budget_default_memory()})

const Puzzle *keep(Puzzle *puzzle);
/* The first data set of a text. */
const Puzzle *puzzle_from(const char *text);
/* A schedule of 1 to `days` days; about half are impossible. */
const Weather *any_weather(Random *random, int days);
/* A yard with any goal, so that many are impossible. */
const Yard *any_yard(Random *random, int lines, int links, int cars);
/* Checks that a plan is legal and wins. Returns its cost. */
int replay(const Puzzle *puzzle, Position from, const Plan *plan);

/* Runs commands, parted by line ends, and returns all that they said. */
const char *say(App *app, const char *commands);
/* The whole screen as it is drawn at that time. Valid until the next call. */
const char *screen_text(const App *app, double now, int width, int height, bool color);

/* Sets the verdicts that the kind's own `evaluate_moves` proves. */
void evaluate_moves(const Puzzle *puzzle, Solver *solver, Position position, Budget *budget,
                    Verdict verdicts[STEPS_MAX]);
