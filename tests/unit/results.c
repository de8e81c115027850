/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What follows a game: its stars, its review, and the line that is shared. */
#include <limits.h>

#include "app/result.h"
#include "base/memory.h"
#include "command/table.h"
#include "formats/code.h"
#include "game/review.h"
#include "puzzle/format.h"
#include "screens/frame.h"
#include "screens/win_card.h"
#include "support/sandbox.h"
#include "unit/fixtures.h"

static App app;

static const char *start(Mode mode, const char *commands)
{
    app_init(&app, mode);
    const char *said = say(&app, commands);
    ck_assert_msg(app.worst == ERROR_NONE, "%s", said);
    return said;
}

TEST(stars_are_for_par_a_near_miss_and_a_win)
{
    static const struct {
        int score, par;
        bool aided;
        int stars;
    } cases[] = {{0, 0, false, 3},           {1, 0, false, 2},
                 {3, 2, false, 2},           {4, 2, false, 1},
                 {12, 12, false, 3},         {15, 12, false, 2},
                 {16, 12, false, 1},         {12, 12, true, 1},
                 {5, PAR_UNKNOWN, false, 1}, {INT_MAX, INT_MAX - 1, false, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_int_eq(score_stars(cases[i].score, cases[i].par, cases[i].aided), cases[i].stars);
}

static const char *screen_at(double now, int width, int height)
{
    return screen_text(&app, now, width, height, false);
}

TEST(the_cards_stars_come_out_one_by_one_after_the_move)
{
    static const char *const stages[STARS_MAX + 1] = {"│ ☆ ☆ ☆", "│ ★ ☆ ☆", "│ ★ ★ ☆", "│ ★ ★ ★"};
    start(MODE_SCRIPT, "load first-cut\nmove 0e21w");
    assert_contains(screen_at(1, 80, 24), stages[STARS_MAX]);
    app.ui.board.motion = (Motion){app_tree(&app)->cursor, .start = 10, .seconds = 1};
    assert_lacks(screen_at(10.9, 80, 24), "Solved");
    double now = 11;
    for (int stars = 0; stars < STARS_MAX; stars++) {
        const double next = win_card_next_change(&(Frame){&app.session, &app.ui, now});
        ck_assert_msg(next > now + 0.1 && next < now + 0.3, "%g after %g", next, now);
        assert_contains(screen_at(now, 80, 24), stages[stars]);
        assert_contains(screen_at(next - 0.001, 80, 24), stages[stars]);
        now = next;
    }
    assert_contains(screen_at(now, 80, 24), stages[STARS_MAX]);
    ck_assert(isinf(win_card_next_change(&(Frame){&app.session, &app.ui, now})));
    app_free(&app);
}

TEST(the_card_leaves_the_whole_planner_in_sight)
{
    start(MODE_SCRIPT, "load second-lap\npencil 2 8 7 9 3 3 1 1 1 7 9 3 3\nfollow");
    for (int height = 24; height <= 60; height++)
        for (int width = 80; width <= 160; width += 80) {
            const char *screen = screen_at(AT_REST, width, height);
            assert_contains(screen, "│ ★ ★ ★  Solved");
            if (height > 40) /* there is room for the map too */
                assert_contains(screen, "Every festival stayed dry");
            assert_contains(screen, "\n day   1  2  3  4  5  6  7  8  9 10 11 12 13");
            assert_contains(screen, "\n SE    ·  ·  ·  ·  ●  ●  ·  ·  ·  ·  ·  ●  ●");
        }
    app_free(&app);
}

TEST(a_person_in_line_mode_is_told_the_stars_and_what_to_do)
{
    const char *said = start(MODE_LINES, "load first-cut\nmove 0e31w 1w0e");
    assert_contains(said, "1 over par, unaided!\n2 stars of 3.");
    assert_contains(said, "'review'");
    assert_lacks(say(&app, "restart\nmove 0e21w"), "'review'");
    app_free(&app);
}

static Turn *play_at_random(const Puzzle *puzzle, Random *random, int *moves)
{
    enum { MOVES_MAX = 12 };
    static Turn line[MOVES_MAX + 1];
    line[0] = (Turn){.position = puzzle->start};
    for (*moves = 0; *moves < MOVES_MAX; ++*moves) {
        Step steps[STEPS_MAX];
        const int count = puzzle_legal_steps(puzzle, line[*moves].position, steps);
        if (count == 0)
            break;
        const Step step = steps[random_below(random, count)];
        line[*moves + 1] = (Turn){step.position, step.move, line[*moves].cost + step.cost};
    }
    return line;
}

/* Against a search of every position on the line. Returns how many mistakes there are. */
static size_t check_review(const Puzzle *puzzle, const Turn *line, int moves)
{
    const SolverOps *ops = puzzle->kind->solver;
    Solver *solver = ops->create(puzzle);
    Review review = review_line(puzzle, solver, line, moves, AMPLE);
    size_t found = 0;
    Verdict before = ops->solve(solver, puzzle->start, AMPLE);
    for (int depth = 1; depth <= moves && before.outcome == OUTCOME_WINS; depth++) {
        const Verdict after = ops->solve(solver, line[depth].position, AMPLE);
        const int cost = line[depth].cost + after.cost - line[depth - 1].cost - before.cost;
        before = after;
        if (after.outcome == OUTCOME_WINS && cost == 0)
            continue;
        ck_assert(found < review.count && review.mistakes[found].depth == depth);
        ck_assert_int_eq(review.mistakes[found].after.outcome, after.outcome);
        ck_assert(after.outcome == OUTCOME_LOST || review.mistakes[found].cost == cost);
        found++;
    }
    ck_assert_uint_eq(review.count, found);
    review_free(&review);
    ops->destroy(solver);
    return found;
}

TEST(a_review_finds_every_move_that_cost_something_and_no_other)
{
    Random random = {15};
    size_t mistakes = 0;
    for (int round = 0; round < 200; round++) {
        const Puzzle *puzzle =
            round % 2 ? &any_weather(&random, 12)->puzzle : &any_yard(&random, 3, 4, 4)->puzzle;
        int moves = 0;
        const Turn *line = play_at_random(puzzle, &random, &moves);
        mistakes += check_review(puzzle, line, moves);
    }
    ck_assert_uint_gt(mistakes, 100);
}

TEST(a_review_names_the_moves_and_leaves_the_record_alone)
{
    start(MODE_SCRIPT, "load first-cut\nmove 0e31w 1w0e");
    ck_assert_str_eq(say(&app, "review"), "On move 1, '0E-3-1W' cost 1 extra move. 'goto 0' tries "
                                          "again from there.\n");
    assert_contains(say(&app, "undo\nredo"), "1 over par, unaided!");
    assert_contains(say(&app, "goto 0\nmove 0e21w"), "par, with help.");
    assert_contains(say(&app, "review"), "No move cost anything.");
    assert_contains(say(&app, "load corner-tour\nreview"), "no moves to review");
    assert_contains(say(&app, "move . . N1\nreview"), "On day 3, '.' lost the game. 'goto 1'");
    app_free(&app);
}

TEST(what_is_shared_opens_the_same_puzzle_and_names_no_move)
{
    start(MODE_SCRIPT, "load first-cut");
    assert_contains(say(&app, "share"), "rainyard · First Cut · ry");
    say(&app, "move 0e31w 1w0e");
    const char *shared = say(&app, "share");
    assert_contains(shared, "rainyard · First Cut · ★★☆ 2 moves, par 1 · ");
    assert_lacks(shared, "0E");
    Error error;
    const Puzzle *puzzle = keep(code_read(strrchr(shared, ' ') + 1, &error));
    ck_assert(puzzle_fingerprint(puzzle) == app.session.game->fingerprint);
    assert_contains(say(&app, "restart\nsolve\nshare"), "★☆☆ 1 move, par 1, with help · ");
    app_free(&app);
}

TEST(neither_a_private_path_nor_someone_elses_win_is_shared)
{
    sandbox_write("secret", "2 1\n0E 1W\na\n-\n-\na\n");
    start(MODE_SCRIPT, "load secret");
    assert_contains(say(&app, "share"), "rainyard · Yard · ry");
    say(&app, "move 0e1w\nsave game");
    app_free(&app);
    start(MODE_SCRIPT, "load game");
    ck_assert_int_eq(result_of(&app.session).stars, 0);
    assert_lacks(say(&app, "share"), "move");
    app_free(&app);
}

LOOP_TEST(a_replay_that_is_being_recorded_outlasts_a_move_and_quitting, 2)
{
    start(MODE_LINES, "new weather --seed 1 --days 400\nsolve");
    command_run(&app, "export replay long.cast", FROM_PROMPT);
    command_run(&app, _i ? "undo" : "quit", FROM_PROMPT);
    ck_assert_ptr_nonnull(sandbox_find("long.cast"));
}
