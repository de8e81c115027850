/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A whole kind of puzzle, with only the hooks that are required: measure out some litres of water
 * with two jugs. A data set is one row: the size of jug a, that of jug b, and the litres. */
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/options.h"
#include "puzzle/format.h"
#include "puzzle/view.h"
#include "search/strategies.h"

extern const PuzzleKind jugs_kind;

enum { JUGS = 2, LITRES_MAX = 20 };

typedef struct {
    Puzzle puzzle;
    int sizes[JUGS], wanted;
} Jugs;

/* A move is an operation times JUGS, plus a jug. A position has a byte for each jug. */
enum { FILL, EMPTY, POUR };

static const char *const move_names[] = {"fill-a", "fill-b", "empty-a", "empty-b", "a-b", "b-a"};

static const Jugs *jugs_of(const Puzzle *puzzle)
{
    return (const Jugs *)puzzle;
}

static int litres_in(Position position, int jug)
{
    return (uint8_t)(position >> 8 * jug);
}

/* Rules. */

static Step try_move(const Jugs *jugs, Position position, Move move)
{
    const int jug = move % JUGS;
    const int other = 1 - jug;
    int litres[JUGS] = {litres_in(position, 0), litres_in(position, 1)};
    if (move / JUGS == POUR) {
        const int poured = min_int(litres[jug], jugs->sizes[other] - litres[other]);
        litres[jug] -= poured;
        litres[other] += poured;
    } else {
        litres[jug] = move / JUGS == FILL ? jugs->sizes[jug] : 0;
    }
    const Position next = (Position)litres[0] | (Position)litres[1] << 8;
    return (Step){next, next == position ? "changes nothing" : nullptr, move, 1};
}

static int list_steps(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX])
{
    for (size_t move = 0; move < COUNT_OF(move_names); move++)
        steps[move] = try_move(jugs_of(puzzle), position, (Move)move);
    return COUNT_OF(move_names);
}

static bool is_goal(const Puzzle *puzzle, Position position)
{
    const int wanted = jugs_of(puzzle)->wanted;
    return litres_in(position, 0) == wanted || litres_in(position, 1) == wanted;
}

static bool parse_move(const char *word, Move *move, Error *error)
{
    const int found = choice_find(word, move_names, COUNT_OF(move_names), error);
    *move = (Move)found;
    return found >= 0;
}

static Label name_move(Move move)
{
    return label_printf("%s", move_names[move]);
}

static void refuse_move(const Puzzle *, Position, Move, Text *reason)
{
    text_add(reason, "it changes nothing");
}

static const Space space = {
    .identity = UINT16_MAX,
    .asks_least_cost = true,
    .textbook = ALGORITHM_BFS,
    .steps = list_steps,
    .is_goal = is_goal,
};

/* Format. */

static Puzzle *read_jugs(Rows *rows, const int header[HEADER_FIELDS_MAX], Error *error)
{
    for (int i = 0; i <= JUGS; i++)
        if (header[i] < 1 || header[i] > LITRES_MAX) {
            rows_complain(rows, "sizes from 1 to 20", nullptr, error);
            return nullptr;
        }
    Jugs *jugs = puzzle_new(&jugs_kind, sizeof *jugs);
    memcpy(jugs->sizes, header, sizeof jugs->sizes);
    jugs->wanted = header[JUGS];
    return &jugs->puzzle;
}

static void write_jugs(const Puzzle *puzzle, Text *text)
{
    const Jugs *jugs = jugs_of(puzzle);
    text_printf(text, "%d %d %d\n", jugs->sizes[0], jugs->sizes[1], jugs->wanted);
}

static Label measure(const Puzzle *puzzle)
{
    return label_printf("%d litres", jugs_of(puzzle)->wanted);
}

static const FormatOps format = {
    .header_fields = JUGS + 1,
    .closing_row = "0 0 0",
    .read = read_jugs,
    .write = write_jugs,
    .measure = measure,
};

/* The solver remembers nothing, so it is just a copy of the puzzle. */

static Solver *create_solver(const Puzzle *puzzle)
{
    return puzzle_copy(puzzle);
}

static void destroy_solver(Solver *solver)
{
    puzzle_free(solver);
}

static Verdict search_from(const Puzzle *puzzle, Position position, Budget *budget)
{
    const SearchProblem problem = {.strategy = strategy_of(ALGORITHM_BFS),
                                   .space = &space,
                                   .puzzle = puzzle,
                                   .start = position};
    Search *search = search_new(problem, budget, nullptr);
    const SearchStatus status = search_run(search, UINT64_MAX);
    Verdict verdict = {.outcome =
                           status == SEARCH_STOPPED ? outcome_of_limit(budget) : OUTCOME_LOST};
    if (status == SEARCH_FOUND) {
        Plan plan = {};
        search_plan(search, &plan);
        verdict = (Verdict){.outcome = OUTCOME_WINS,
                            .cost = (int)plan.count,
                            .best = plan.count ? plan.moves[0] : 0};
        plan_free(&plan);
    }
    search_free(search);
    return verdict;
}

static Verdict solve(Solver *solver, Position position, Budget *budget)
{
    return search_from(solver, position, budget);
}

static Verdict solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    return search_from(puzzle, puzzle->start, budget);
}

static int contest_answer(Verdict verdict)
{
    return verdict.outcome == OUTCOME_WINS ? verdict.cost : -1;
}

static void explain(Solver *solver, const Position *line, size_t count, Budget *budget,
                    Explanation *explanation)
{
    explanation->outcome = solve(solver, line[count - 1], budget).outcome;
    text_printf(&explanation->text, "The jugs %s measure it.\n",
                explanation->outcome == OUTCOME_WINS ? "can" : "were not found to");
}

static const SolverOps solver_ops = {
    .method = "breadth-first search",
    .contest_answer = contest_answer,
    .solve_quickly = solve_quickly,
    .create = create_solver,
    .destroy = destroy_solver,
    .solve = solve,
    .explain = explain,
};

/* View. */

static int draw_small(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position position)
{
    const int rows = min_int(JUGS, rect.height);
    for (int jug = 0; jug < rows; jug++) {
        const int y = rect.y + jug;
        const int x = canvas_printf(canvas, rect.x, y, PLAIN, "jug %c ", 'a' + jug);
        canvas_fill(canvas, (Rect){x, y, jugs_of(puzzle)->sizes[jug], 1}, L'·', DIM);
        canvas_fill(canvas, (Rect){x, y, litres_in(position, jug), 1}, L'█', INK(COLOR_ACCENT));
    }
    return rows;
}

static void draw(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    const int rows = 1 + draw_small(canvas, rect, frame->puzzle, frame->position);
    const Rect below = {rect.x, rect.y + rows, rect.width, rect.height - rows};
    if (!view_draw_explanation(canvas, below, frame))
        canvas_printf(canvas, below.x, below.y, PLAIN, "Next: %s", move_names[frame->aim]);
}

static Label progress(const ViewFrame *frame)
{
    return label_printf("move %d", frame->depth);
}

static void describe(const Puzzle *, Position position, Text *text)
{
    text_printf(text, "Jug a holds %d, and jug b %d.", litres_in(position, 0),
                litres_in(position, 1));
}

static const View view = {
    .rules = "Fill, empty and pour until one jug holds the litres that are wanted.",
    .move_duration = 1,
    .draw = draw,
    .draw_small = draw_small,
    .progress = progress,
    .describe = describe,
};

const PuzzleKind jugs_kind = {
    .name = "jugs",
    .proper_name = "Jugs",

    .turn_word = "move",
    .first_turn = 0,
    .reversible = false,

    .space = &space,
    .parse_move = parse_move,
    .name_move = name_move,
    .refuse_move = refuse_move,

    .format = &format,
    .solver = &solver_ops,
    .view = &view,
};
