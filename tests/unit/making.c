/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The collection, the generators, and the inputs that the bug finder makes. */
#include "app/words.h"
#include "base/memory.h"
#include "catalog/collection.h"
#include "catalog/generator_request.h"
#include "catalog/puzzle_ref.h"
#include "formats/reader.h"
#include "game/solution.h"
#include "kinds/kinds.h"
#include "puzzle/format.h"
#include "puzzle/grading.h"
#include "puzzle/solver.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

/* For the weather, all plans that win; for a yard, those that make par. */
static long count_plans(const Puzzle *puzzle, Solver *solver, Position position, Map *known)
{
    if (puzzle_is_goal(puzzle, position))
        return 1;
    const uint64_t key = position & puzzle->kind->space->identity;
    if (map_find(known, key))
        return *(long *)map_find(known, key);
    const int cost = puzzle->kind->solver->solve(solver, position, AMPLE).cost;
    Step steps[STEPS_MAX];
    long plans = 0;
    for (int i = puzzle_legal_steps(puzzle, position, steps) - 1; i >= 0; i--)
        if (puzzle->kind == &weather_kind ||
            puzzle->kind->solver->solve(solver, steps[i].position, AMPLE).cost < cost)
            plans += count_plans(puzzle, solver, steps[i].position, known);
    map_put(known, key, &plans);
    return plans;
}

static void check_note(const Puzzle *puzzle, Outcome outcome)
{
    ck_assert_int_eq(string_starts_with(puzzle->note, "Impossible"), outcome == OUTCOME_LOST);
    ck_assert_uint_le(strlen(puzzle->note), 78);
    if (!strstr(puzzle->note, " plan"))
        return;
    Solver *solver = puzzle->kind->solver->create(puzzle);
    Map known = {.value_size = sizeof(long)};
    const long plans = count_plans(puzzle, solver, puzzle->start, &known);
    assert_contains(puzzle->note, plans == 1
                                      ? "one plan"
                                      : label_printf("%s plans", label_count(plans).text).text);
    map_clear(&known);
    puzzle->kind->solver->destroy(solver);
}

TEST(the_collection_is_solved_and_says_what_is_true)
{
    PuzzleList list = {};
    collection_load(&list);
    int counts[2][2] = {};
    for (size_t i = 0; i < list.count; i++) {
        const Puzzle *puzzle = list.entries[i].puzzle;
        Solution solution = solution_find(puzzle, puzzle->start, ALGORITHM_BEST, true, AMPLE);
        if (solution.verdict.outcome == OUTCOME_WINS)
            ck_assert_int_eq(replay(puzzle, puzzle->start, &solution.plan), solution.verdict.cost);
        check_note(puzzle, solution.verdict.outcome);
        counts[puzzle->kind == &yard_kind][solution.verdict.outcome == OUTCOME_LOST]++;
        solution_free(&solution);

        PuzzleRef ref;
        Error error;
        ck_assert(puzzle_ref_parse(&ref, collection_name(puzzle).text, &list, &error));
        ck_assert_uint_eq(ref.number, i + 1);
        puzzle_free(ref.puzzle);
    }
    for (int kind = 0; kind < kind_count; kind++)
        ck_assert(counts[kind][0] + counts[kind][1] >= 24 && counts[kind][1] >= 2);
    puzzle_list_free(&list);
}

TEST(the_list_knows_every_par_at_a_glance)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    const char *list = say(&app, "list");
    assert_contains(list, "mirror-image             yard, 8 cars, par 17");
    assert_lacks(list, "?");
    app_free(&app);
}

static Puzzle *request(const char *line, int index, Error *error)
{
    Words words = words_split(line);
    GeneratorRequest parsed;
    Puzzle *puzzle = generator_request_parse(&parsed, words.all, error)
                         ? generator_request_make(&parsed, index, AMPLE, error)
                         : nullptr;
    words_free(&words);
    return puzzle;
}

TEST(a_yard_has_the_sizes_and_the_par_that_were_asked_for)
{
    Error error;
    for (int par = 1; par <= 9; par++) {
        const Label line = label_printf("new yard --seed 1 --cars 5 --links 3 --par %d", par);
        const Yard *yard = yard_of(keep(request(line.text, 0, &error)));
        ck_assert(yard->link_count == 3 && position_cars(yard->goal).length == 5 &&
                  yard->lines <= YARD_CONTEST_LINES);
        ck_assert_int_eq(oracle_yard(yard, yard->puzzle.start), par);
    }
}

static void check_within_contest(const Puzzle *puzzle, bool possible)
{
    const Verdict verdict = puzzle->kind->solver->solve_quickly(puzzle, AMPLE);
    if (puzzle->kind == &weather_kind) {
        ck_assert(weather_of(puzzle)->days >= 1 &&
                  weather_of(puzzle)->days <= WEATHER_CONTEST_DAYS);
        return;
    }
    const Yard *yard = yard_of(puzzle);
    const int cars = position_cars(yard->goal).length;
    ck_assert(yard->lines >= 2 && yard->lines <= YARD_CONTEST_LINES && cars >= 1 &&
              cars <= YARD_CONTEST_CARS);
    ck_assert_uint_eq(strspn(yard->letters + 1, "abcdefghijklmnopqrstuvwxyz"),
                      strlen(yard->letters + 1));
    ck_assert(!possible || (verdict.outcome == OUTCOME_WINS && verdict.cost >= 1 &&
                            verdict.cost <= YARD_CONTEST_PAR));
}

TEST(every_level_is_solvable_unless_asked_otherwise)
{
    Error error;
    for (int round = 0; round < kind_count * LEVEL_COUNT * 2 * 5; round++) {
        const bool impossible = round / 6 % 2;
        Text line = {};
        text_printf(&line, "new %s --seed 2 --level %s%s", kinds[round % 2]->name,
                    level_names[round % 3], impossible ? " --impossible" : "");
        const Puzzle *puzzle = keep(request(line.bytes, round, &error));
        ck_assert_int_eq(puzzle->kind->solver->solve_quickly(puzzle, AMPLE).outcome,
                         impossible ? OUTCOME_LOST : OUTCOME_WINS);
        check_within_contest(puzzle, !impossible);
        text_free(&line);
    }
}

/* Users pass seeds around, so a change here belongs in NEWS.md. */
TEST(a_seed_gives_the_same_puzzle_on_every_machine)
{
    Error error;
    Text text = {};
    reader_write_file(keep(request("new yard --seed 7 --level easy", 0, &error)), &text);
    ck_assert_str_eq(text.bytes, "3 2\n0E 2E\n1W 2E\n-\nab\ncd\nc\n-\ndab\n0 0\n");
    ck_assert_uint_eq(
        puzzle_fingerprint(keep(request("new weather --seed 7 --level hard", 3, &error))),
        UINT64_C(3862166928844615270));
    text_free(&text);
}

TEST(an_order_that_cannot_be_met_is_refused)
{
    static const char *const cases[][2] = {
        {"new yard --lines 2 --links 5", "room for only 4"},
        {"new yard --cars 1 --par 9", "found no yard"},
        {"new yard --lines 4 --links 24 --impossible", "found no impossible yard"},
        {"new yard --par 3 --impossible", "has no par"},
        {"new weather --cars 3", "not a weather option"},
        {"new weather --days 36501", "from 1 to 36500"},
        {"new weather --level cruel", "easy, medium or hard"},
        {"new cloud", "weather or yard"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        ck_assert_ptr_null(request(cases[i][0], 0, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(trials_and_their_simpler_forms_keep_the_contests_promises)
{
    Random random = {12};
    for (int round = 0; round < 80; round++) {
        const PuzzleKind *kind = kinds[round % kind_count];
        const Puzzle *puzzle =
            keep(kind->grading->trial((TrialSize)(round / kind_count % 4), &random));
        ShrinkCandidates offer = {};
        kind->grading->simplify(puzzle, &offer);
        check_within_contest(puzzle, true);
        for (int i = 0; i < offer.count; i++) {
            check_within_contest(keep(offer.puzzles[i]), true);
            ck_assert_uint_ne(puzzle_fingerprint(offer.puzzles[i]), puzzle_fingerprint(puzzle));
        }
    }
}
