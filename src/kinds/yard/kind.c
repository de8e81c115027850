#include "kinds/yard/explain.h"
#include "kinds/yard/format.h"
#include "kinds/yard/generator.h"
#include "kinds/yard/grading/trials.h"
#include "kinds/yard/solver/evaluate.h"
#include "kinds/yard/solver/solver.h"

const PuzzleKind yard_kind = {
    .name = "yard",
    .proper_name = "Yard",
    .turn_word = "move",

    .space = {.steps = yard_steps,
              .is_goal = yard_is_goal,
              .goal = yard_goal,
              .identity = UINT64_MAX},
    .parse_move = yard_parse_move,
    .name_move = yard_name_move,
    .refuse_move = yard_refuse_move,

    .header_fields = 2,
    .closing_row = "0 0",
    .read = yard_read,
    .write = yard_write,
    .measure = yard_measure,

    .textbook = ALGORITHM_BIDIRECTIONAL,
    .method = "it searches from both ends, and tries first the moves that make a coupling that is "
              "lacking",
    .contest_answer = yard_contest_answer,
    .solve_quickly = yard_solve_quickly,
    .solver_new = yard_solver_new,
    .solver_free = yard_solver_free,
    .solve = yard_solve,
    .evaluate_moves = yard_evaluate_moves,
    .explain = yard_explain,

    .options =
        {
            [PARAM_LINES] = {"lines", "parking lines", 2, YARD_LINES_MAX},
            [PARAM_CARS] = {"cars", "cars", 1, YARD_CARS_MAX},
            [PARAM_LINKS] = {"links", "exchange lines", 0, YARD_LINKS_MAX},
            [PARAM_PAR] = {"par", "moves in the best plan", 1, 40},
        },
    .generate = yard_generate,
    .toggle = {"link", "END END", "lay or take up an exchange line, in a copy of the puzzle",
               "link 0E 1W", yard_toggle_link},

    .trial = yard_trial,
    .simplify = yard_simplify,
};
