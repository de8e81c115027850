/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search screen, read back from the canvas, and the same commands without a screen. */
#include "base/clock.h"
#include "base/memory.h"
#include "command/keys.h"
#include "screens/frame.h"
#include "screens/search/outline.h"
#include "screens/search/screen.h"
#include "support/sandbox.h"
#include "unit/fixtures.h"

static App app;

static void stop(void)
{
    app_free(&app);
}

/* Ends the app before, if there is one. The last ends with the test. */
static void start_in(Mode mode, const char *commands)
{
    static bool started;
    if (started)
        stop();
    started = true;
    suite_at_end(stop);
    app_init(&app, mode);
    say(&app, commands);
}

static void start(const char *commands)
{
    start_in(MODE_SCREEN, commands);
}

static Lab *open_lab(void)
{
    return app_screen_state(&app, &search_screen);
}

static Snapshot snapshot(void)
{
    Snapshot lanes[LANES_MAX];
    lab_take_snapshots(open_lab(), lanes);
    return lanes[0];
}

static const char *screen_of_size(int width, int height)
{
    const Lab *lab = open_lab();
    do
        app_settle(&app);
    while (lab && app_is_open(&app, &search_screen) && watch_is_under_way(lab->watch));
    return screen_text(&app, AT_REST, width, height, true);
}

static const char *screen_now(void)
{
    return screen_of_size(80, 24);
}

static const char *after(const char *commands)
{
    say(&app, commands);
    return screen_now();
}

static const char *after_key(const char *key)
{
    keys_press(&app, key);
    return screen_now();
}

TEST(a_step_grows_the_tree_and_lists_each_child_with_its_fate)
{
    start("load two-sidings\nsearch dfs --paused\nstep 2");
    const char *screen = after_key("Right");
    assert_contains(screen, "dfs · paused · step 3");
    assert_contains(screen, "  0 ━┱─ 1 ─┬╌ seen: 2");
    assert_contains(screen, "     ┡━[2]─┬╌ seen: 1  0E-1-1W [][ab][]");
    assert_contains(screen, "     │     ├╌ seen: 0  1W-1-0E [ab][][]");
    assert_contains(screen, "     │     ╰─(5)       0E-1-2W [][b][a]");
    assert_contains(screen, "▸│ 5│ [][b][a]");
    assert_contains(screen, "State 2, from 0 by 0E-1-1W");
    assert_contains(screen, "expanded 3 · generated 9 · seen before 4 · cut 0 · stored 6");
    assert_contains(screen, "Backed up, and expanded 2: 1 new state, 2 repeats. Next is 5, on top");
}

TEST(a_step_back_shows_just_what_was_there)
{
    static const char *const searches[] = {"dfs", "iddfs", "bidirectional", "astar", "idastar"};
    start("load twins");
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        say(&app, label_printf("search %s --paused", searches[i]).text);
        Text before = {};
        text_add(&before, after("step 3"));
        assert_lacks(after_key("Right"), text_string(&before));
        ck_assert_str_eq(after_key("Left"), text_string(&before));
        after("step end\nstep 2");
        ck_assert_str_eq(after("step to 3"), text_string(&before));
        assert_contains(after_key("Home"), "paused · step 0");
        text_free(&before);
    }
}

TEST(a_search_runs_to_the_next_depth_repeat_or_goal)
{
    start("load twins\nsearch bfs --paused");
    assert_contains(after_key("r"), "step 2\n");
    assert_contains(after_key("PgDn"), "Expanded 2: 1 new state");
    assert_contains(after_key("PgUp"), "Next is 2,");
    assert_contains(after_key("g"), "Found the goal");
    assert_contains(after("step sideways"), "step takes N, back [N], to N,");
}

TEST(the_pointers_light_up_one_by_one_and_then_the_plan_is_played)
{
    start("load two-sidings\nsearch bfs --paused");
    assert_contains(after("step end"), "Found the goal, state 6");
    assert_lacks(screen_now(), "━");
    assert_contains(after_key("Right"), "Walking the parent pointers: 1 of 2");
    assert_contains(screen_now(), "[4]━━━★6");
    assert_contains(after_key("Right"), "The pointers give a plan of 2 moves.");
    assert_contains(after_key("Enter"), "bfs found this plan");
    ck_assert_int_eq(app_tree(&app)->line_length, 3);
}

TEST(a_search_that_is_left_alone_keeps_its_pace_and_plays_its_plan)
{
    start("load two-sidings\nsearch dfs");
    Watch *watch = open_lab()->watch;
    double now = clock_now() + 1000;
    watch_resume(watch, now);
    app_update(&app, now + 1.01);
    ck_assert_uint_eq(watch->step, 3);
    say(&app, "load two-sidings\nsearch bfs");
    for (int i = 0; i < 4; i++)
        app_update(&app, now += 100);
    ck_assert(!app_is_open(&app, &search_screen) && app_tree(&app)->line_length == 3);
}

TEST(a_selected_state_shows_its_way_back_and_h_beside_the_truth)
{
    start("load quayside\nsearch astar --paused\nstep 3");
    const char *screen = after("state 7");
    assert_contains(screen, "Way back 7 → 1 → 0");
    assert_contains(screen, "g 2 · h 4 · true distance 7");
    assert_contains(screen, "It lacks the couplings ab de ef");
    assert_contains(screen, "(either way round)");
    assert_contains(screen, "Goal [abc][][def][]");
    assert_contains(screen, "▸  8   2  4  6");
    assert_contains(after_key("p"), "State 1, from 0");
    assert_contains(after_key("Down"), "State 2, from 0");
    assert_contains(after("state 99"), "the tree has no state 99 at this step");
}

TEST(a_large_search_is_shown_from_afar_with_the_states_at_each_depth)
{
    start("load quayside\nsearch bfs --paused");
    const char *screen = after("step to 308");
    assert_contains(screen, "depth  0    1    2    3    4    5");
    assert_contains(screen, "states 1    6    42   105  420  513");
    assert_contains(screen, "████");
    assert_lacks(after_key("z"), "████");
    assert_contains(after_key("z"), "████");
}

TEST(the_two_trees_of_bidirectional_search_face_each_other)
{
    start("load twins\nsearch --paused");
    assert_contains(after("step 2"), "─┬─[1]");
    assert_contains(after("step end"), "are the same state");
}

TEST(with_no_visited_set_the_repeats_are_pointed_out)
{
    start("load two-sidings\nsearch dfs --paused");
    assert_contains(after_key("v"), "dfs, no visited set");
    assert_contains(after("step repeat"), "(6) = 0");
    assert_contains(after("search bidirectional --no-visited"), "needs its visited sets");
}

TEST(a_race_keeps_two_searches_in_step)
{
    start("load two-sidings\nrace --paused");
    assert_contains(after("step 2"), "Stack 2 3 4");
    assert_contains(screen_now(), "Queue 2 3 4");
    const char *screen = after("step end");
    assert_contains(screen, "Depth-first search found a plan of 6 moves in 9 steps.");
    assert_contains(screen, "Breadth-first search found a plan of 2 moves in 5 steps.");
    assert_contains(after("race best"), "cannot race");
}

/* Where staying is free, the first way to a state need not be the cheapest. */
TEST(no_caption_calls_the_first_way_the_shortest_where_a_cheaper_one_can_follow)
{
    start("load village-fete\nsearch bfs --paused");
    int cheaper = 0;
    for (const char *screen = after(""); !strstr(screen, "Found"); screen = after_key("Right")) {
        assert_lacks(screen, "shortest");
        cheaper += strstr(screen, "1 cheaper way to a known state") != nullptr;
    }
    ck_assert_int_gt(cheaper, 0);
}

TEST(a_message_takes_rows_of_its_own_below_the_caption)
{
    start("load village-fete");
    after_key("S");
    after_key("Space");
    assert_contains(after_key("u"), "backs\n up only where it finds nothing new.\n 'undo' is for");
    app_warn(&app, "two\nthree");
    assert_contains(screen_now(), "it finds nothing new.\n 'undo' is for");
    assert_contains(screen_now(), "\n two\n three\n");
}

TEST(a_weather_search_is_on_the_grid_and_shows_only_what_is_stored)
{
    start("load village-fete\nsearch --paused");
    const char *screen = after("step 6");
    assert_contains(screen, " C       0    1    6   11   15    ×");
    assert_contains(screen, "6  ·  ·  6   day 6 of 9");
    assert_contains(screen, "N2 a seventh dry day");
    assert_contains(screen, "Key: ○ open");
}

LOOP_TEST(in_a_race_the_search_with_more_states_looks_larger_however_deep_it_is, 3)
{
    static const char *const races[] = {"bfs bidirectional", "greedy astar", "bfs dfs"};
    start(label_printf("load quayside\nrace %s --paused", races[_i]).text);
    const char *at = after("step end");
    int cells[2] = {};
    for (int lane = 0; !string_starts_with(at, " depth"); at++) {
        lane = *at != '\n' && (lane || string_starts_with(at, "│"));
        cells[lane] += string_starts_with(at, "█") || string_starts_with(at, "▒");
    }
    ck_assert_int_gt(cells[1], 0);
    ck_assert_int_gt(2 * cells[0], 3 * cells[1]);
}

TEST(every_search_can_be_drawn_at_every_step_however_it_ends)
{
    static const char *const puzzles[] = {"load single-track", "load rained-off", "load regatta",
                                          "set memory 40K\nload ladder", "load mini-inglenook"};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        start_in(MODE_SCRIPT, puzzles[i]);
        app.front.has_screen = true;
        say(&app, "search dfs --paused");
        for (Algorithm algorithm = ALGORITHM_DFS; algorithm < ALGORITHM_COUNT; algorithm++) {
            for (int step = 0; step < 12; step++) {
                keys_press(&app, step % 4 == 3 ? "z" : step == 6 ? "Down" : "Right");
                assert_contains(screen_of_size(80 + step % 2 * 80, 23 + 2 * step), "stored");
            }
            after_key("End");
            assert_lacks(after_key("Right"), "paused");
            after_key("Tab");
        }
    }
}

TEST(a_search_is_stepped_in_words_without_a_screen)
{
    start_in(MODE_SCRIPT, "load two-sidings\nsearch dfs --paused\nstep 2");
    ck_assert_str_eq(say(&app, "step"), "Depth-first search, step 3; 6 states stored.\n"
                                        "From 2, [a][b][]:\n"
                                        "  0E-1-1W: seen before, 1, [][ab][]\n"
                                        "  1W-1-0E: seen before, 0, [ab][][]\n"
                                        "  0E-1-2W: new, 5, [][b][a]\n"
                                        "Stack, top first: 5, 3, 4.\n"
                                        "Backed up, and expanded 2: 1 new state, 2 repeats. "
                                        "Next is 5, on top of the stack.\n");
    ck_assert_str_eq(say(&app, "state 5"), "State 5, from 2 by 0E-1-2W: [][b][a].\n"
                                           "Way back 5 → 2 → 0.\n"
                                           "moved 2 · true distance 4.\n");
    assert_contains(say(&app, "step back 2"), "step 1; 5 states");
    assert_contains(say(&app, "race dfs bfs"), "found a plan of 6 moves in 9 steps");
    assert_contains(say(&app, "load twins\nstep"), "'step' is for the search screen");
}

TEST(a_comparison_has_bars_and_gives_up_on_the_hopeless)
{
    start("load quayside");
    const char *screen = after("compare");
    assert_contains(screen, "best               7      7         -         -         -");
    assert_contains(screen, "greedy             ?     25       550     1,544");
    assert_contains(screen, "astar              7      7       211       640");
    assert_contains(screen, "s ███████████\n bfs");
    assert_contains(screen, "s ▍\n greedy");
    assert_contains(screen, "s ▊\n idastar");
    screen = after("load mirror-image\ncompare 0.001");
    assert_contains(screen, "idastar did not end in 0.001");
}

TEST(the_bounds_of_the_best_solver_are_shown_meeting)
{
    start("load quayside");
    assert_contains(after("search best --paused"), "The bounds have met: it takes 7 moves.");
    assert_contains(after_key("Enter"), "best: stored");
    ck_assert_int_eq(app_tree(&app)->line_length, 8);
}

TEST(the_best_solver_plays_its_plan_unless_it_is_told_to_stay)
{
    start("load quayside");
    assert_contains(after("search best"), "Space stay here");
    assert_lacks(after_key("Space"), "stay here");
    app_update(&app, clock_now() + 100);
    assert_contains(screen_now(), "The bounds have met");
    after("search best");
    app_update(&app, clock_now() + 100);
    ck_assert_int_eq(app_tree(&app)->line_length, 8);
}

TEST(the_best_solver_says_why_it_has_no_answer)
{
    start("load single-track");
    assert_contains(after("search best"), "There is no plan.");
    assert_contains(after("load mirror-image\nset memory 64K\nsearch best"), "64 KiB of memory");
}

TEST(a_search_that_finds_nothing_says_whether_the_player_is_to_blame)
{
    start("load single-track\nsearch bfs --paused");
    assert_contains(after("step end"), "so there is no plan.");
    after("load corner-tour\nmove . . .\nsearch bfs --paused");
    assert_contains(after("step end"), "no plan from where you stand.");
    assert_contains(screen_now(), "goal out of reach");
    assert_contains(after("set memory 64K\nload ladder\nsearch bfs --paused\nstep end"),
                    "Stopped: the search needs more than 64 KiB");
}

TEST(the_last_moves_tried_are_listed_until_the_walk_back_begins)
{
    start("load two-sidings\nsearch bfs --paused");
    assert_contains(after("step end"), "0E-1-1W [][a][b]");
    assert_lacks(after_key("Right"), "0E-1-1W [][a][b]");
    assert_contains(after("state 2"), "0E-1-2W [][b][a]");
}

TEST(a_search_that_deepens_shows_its_bound_and_its_rounds)
{
    start("load two-sidings\nsearch iddfs --paused");
    const char *screen = after("step");
    assert_contains(screen, "bound 1");
    assert_contains(screen, "─ 4|");
    assert_contains(screen, "held back|");
    assert_contains(screen, "The stack is empty, so the search starts again");
    assert_contains(after("step depth"), "A new round, with the bound at 2.");
}

TEST(two_queues_show_the_lengths_that_decide_the_turn)
{
    start("load pick-up-goods\nsearch bidirectional --paused");
    const char *screen = after("step to 10");
    assert_contains(screen, " 12\n");
    assert_contains(screen, "Next is 10, at the front of the goal's");
    assert_contains(after("step end\nstep 3"), "State 13, from 1");
}

TEST(only_the_states_that_were_just_seen_again_are_pointed_at)
{
    start("load two-sidings\nsearch dfs --paused");
    after("step 3");
    const Snapshot shown = snapshot();
    for (TreeId id = 0; id < shown.moment.node_end; id++)
        ck_assert_int_eq(snapshot_style(&shown, id).ink == COLOR_SEEN, id <= 1);
}

TEST(the_key_and_the_headings_say_what_is_shown)
{
    start("load pick-up-goods\nsearch astar --paused");
    assert_contains(after("step 5"), "[selected]  purple: seen");
    const char *screen = after("step end");
    assert_contains(screen, "[★25]");
    assert_contains(screen, "[selected]  ★goal");
    assert_contains(after("load corner-tour\nsearch --paused\nstep 5"), "from 11 by staying");
    assert_contains(after("state 17"), "from 11 by N1");
}

TEST(goals_that_have_no_room_are_counted_until_only_the_path_is_left)
{
    enum { GOALS = 12 };
    start("load mini-inglenook\nsearch bidirectional --paused");
    after("step end\nstate 3");
    const Snapshot shown = snapshot();
    unsigned details = 0;
    for (int rows = 3; rows < 20; rows++) {
        Outline outline = outline_make(&shown, SIDE_GOAL, 4, rows);
        int goals = 0;
        for (size_t i = 0; i < outline.count; i++)
            goals += outline.items[i].parent < 0 ? outline.items[i].count : 0;
        ck_assert_int_eq(goals, outline.detail == DETAIL_PATH ? 1 : GOALS);
        details |= 1U << outline.detail;
        outline_free(&outline);
    }
    ck_assert(details & 1U << DETAIL_SIBLINGS);
}
