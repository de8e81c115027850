#include "kinds/weather/explain.h"
#include "kinds/weather/format.h"
#include "kinds/weather/generator.h"
#include "kinds/weather/grading/trials.h"
#include "kinds/weather/solver/quick.h"
#include "kinds/weather/solver/solver.h"

const PuzzleKind weather_kind = {
    .name = "weather",
    .proper_name = "Weather",
    .turn_word = "day",

    .space = {.steps = weather_steps,
              .is_goal = weather_is_goal,
              .identity = WEATHER_IDENTITY,
              .has_free_moves = true},
    .parse_move = weather_parse_move,
    .name_move = weather_name_move,
    .refuse_move = weather_refuse_move,

    .header_fields = 1,
    .closing_row = "0",
    .read = weather_read,
    .write = weather_write,
    .measure = weather_measure,

    .textbook = ALGORITHM_DFS,
    .method =
        "it fills in a table of every state on every day, which gives par and all hints at once",
    .contest_answer = weather_contest_answer,
    .solve_quickly = weather_solve_quickly,
    .solver_new = weather_solver_new,
    .solver_free = weather_solver_free,
    .solve = weather_solve,
    .explain = weather_explain,

    .options = {[PARAM_DAYS] = {"days", "days in the schedule", 1, WEATHER_DAYS_MAX}},
    .generate = weather_generate,
    .toggle = {"festival", "DAY AREA", "add or cancel a festival, in a copy of the puzzle",
               "festival 3 16", weather_toggle_festival},

    .trial = weather_trial,
    .simplify = weather_simplify,
};
