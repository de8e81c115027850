/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/solving.h"

#include "kinds/weather/explain.h"
#include "kinds/weather/solver/quick.h"
#include "kinds/weather/solver/table.h"

const SolverOps weather_solving = {
    .method =
        "it fills in a table of every state on every day, which gives par and all hints at once",
    .contest_answer = weather_contest_answer,
    .solve_quickly = weather_solve_quickly,
    .create = weather_solver_new,
    .destroy = weather_solver_free,
    .solve = weather_solve,
    .explain = weather_explain,
};
