/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The planner, the map, the nudge and the repair of a schedule. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/random_schedule.h"
#include "kinds/weather/view/course.h"
#include "puzzle/repair.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

/* The first day on which the oracle refuses a full set of marks, or 0. */
static int first_refusal(const Weather *weather, const char *marks)
{
    OracleSky sky = ORACLE_EVE;
    for (int day = 1; day <= weather->days; day++)
        if (!oracle_rain(weather, &sky, cloud_of_key(marks[day - 1])))
            return day;
    return 0;
}

static Course *course_of(const Weather *weather, const char *marks)
{
    const Turn start = {.position = weather->puzzle.start};
    return course_new(&(ViewFrame){
        .puzzle = &weather->puzzle, .marks = marks, .position = start.position, .line = &start});
}

TEST(marks_have_a_fault_where_the_rules_do_and_only_there)
{
    enum { DAYS = 20 };
    Random random = {25};
    int seen[FAULT_DROUGHT + 1] = {};
    for (int round = 0; round < 600; round++) {
        Cloud plan[DAYS + 1];
        const Weather *weather = weather_of(keep(&weather_random(DAYS, 8, &random, plan)->puzzle));
        char marks[DAYS + 1] = {};
        for (int day = 1; day <= DAYS; day++)
            marks[day - 1] = cloud_key(plan[day]);
        const int changed = random_between(&random, 1, DAYS - 1);
        marks[changed] = cloud_key(random_below(&random, CLOUDS));
        const int refused = first_refusal(weather, marks);
        Course *course = course_of(weather, marks);
        ck_assert_int_eq(course_first_fault(course, 1), refused);
        seen[refused ? course_fault(course, refused) : FAULT_NONE]++;
        free(course);

        for (int day = 2; day <= DAYS; day++)
            if (random_chance(&random, 30))
                marks[day - 1] = '.';
        course = course_of(weather, marks);
        ck_assert_msg(refused || !course_first_fault(course, 1), "gaps made a fault: %s", marks);
        free(course);
    }
    for (size_t fault = 0; fault < COUNT_OF(seen); fault++)
        ck_assert_int_gt(seen[fault], 20);
}

TEST(a_key_is_offered_just_where_its_mark_would_break_no_rule)
{
    enum { DAYS = 20 };
    Random random = {26};
    int offered = 0;
    for (int round = 0; round < 300; round++) {
        Cloud plan[DAYS + 1];
        const Weather *weather = weather_of(keep(&weather_random(DAYS, 8, &random, plan)->puzzle));
        char marks[DAYS + 1] = {};
        for (int day = 1; day <= DAYS; day++)
            marks[day - 1] = (char)(random_chance(&random, 20) ? '.' : cloud_key(plan[day]));
        const int day = random_between(&random, 2, DAYS);
        Course *course = course_of(weather, marks);
        for (Cloud cloud = 0; cloud < CLOUDS; cloud++) {
            marks[day - 1] = cloud_key(cloud);
            Course *marked = course_of(weather, marks);
            ck_assert_msg(course_allows(course, day, cloud) == !course_first_fault(marked, 1),
                          "day %d of %s", day, marks);
            offered += course_allows(course, day, cloud);
            free(marked);
        }
        free(course);
    }
    ck_assert_int_gt(offered, 300);
}

TEST(a_broken_mark_meets_no_deadline)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(say(&app, "load second-lap\npencil 3 NW\nshow"),
                    " NW    .  .  o  .  .  .  .  .  .  !  .");
    const char *board = say(&app, "erase all\npencil 2 NW\nshow");
    assert_contains(board, " NW    .  ?  .  .  .  .  !  .  .  .  .");
    assert_contains(board, " ?  Day 2: C to NW is not a straight line.");
    assert_contains(say(&app, "load the-long-summer\npencil 2 SE\nshow"),
                    " SE    .  ?  .  .  !  x  x");
    app_free(&app);
}

TEST(the_planner_shows_three_weeks_ahead_with_marks_and_deadlines)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    const char *board = say(&app, "load the-long-summer\nmove S1 E1 . W2\npencil 8 nw 1\nshow");
    assert_contains(
        board, " day   3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 >\n");
    assert_contains(board, " NW    .  .  .  .  !  o  x  .  .  .  .  .  !  .");
    assert_contains(board, " SW    .  .  @  x  .  .  o  .  .  .  x  x  .  !");
    assert_contains(board, " SE    @  @  .  x  x  x  x  !  x  x  .");
    app_free(&app);
}

TEST(a_mark_that_breaks_a_rule_is_named_at_once_and_is_not_played)
{
    static const char *const cases[][2] = {
        {"pencil 6 SW", "Day 6: SW rains on a festival."},
        {"pencil 2 NW", "Day 2: C to NW is not a straight line."},
        {"pencil 26 SE\npencil 25 N", "Day 26: N to SE is not a straight line."},
        {"pencil 10 SE\npencil 13 NE NE\npencil 16 NW", "Day 17: SE has been dry for 7 days."},
        {"pencil 2 S SE SE SW NW NW\nfollow", "break a rule. Day 7: NE has been dry for 7 days."},
        {"pencil 1 C", "give 2 to 42"},
        {"pencil 42 C C", "day 42 is the last"},
        {"pencil 3 C up", "'up' is not a place"},
        {"pencil 3 C\nfollow", "day 2 has no pencil mark"},
        {"erase", "give a day to erase"},
    };
    App app;
    app_init(&app, MODE_SCRIPT);
    say(&app, "load the-long-summer");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(say(&app, cases[i][0]), cases[i][1]);
        say(&app, "erase all");
        assert_contains(say(&app, "show"), "day 1 of 42");
    }
    assert_lacks(say(&app, "load rained-off\npencil 2 C C C\nshow"), "These marks win");
    app_free(&app);
}

TEST(marks_are_played_up_to_a_gap_and_win_unaided)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    say(&app, "load one-way-round\npencil 2 S SE SE NE NW SW\nerase 4 5\nfollow");
    assert_contains(say(&app, "show"), "day 3 of 7");
    assert_contains(say(&app, "pencil 4 NE NE\nshow"), "These marks win, in 5 moves.");
    assert_contains(say(&app, "follow"), "Solved in 5 moves: par, unaided!");
    assert_contains(say(&app, "goto 0\nfollow"), "Solved in 5 moves");
    app_free(&app);
}

static const char *marks_after(App *app, const char *commands)
{
    say(app, commands);
    return app->session.game->marks ? app->session.game->marks : "";
}

TEST(undo_takes_back_the_marks_since_the_last_move_and_then_the_move)
{
    static const struct {
        const char *commands, *marks;
        int day;
    } steps[] = {
        {"load second-lap\npencil 9 C\nmove N1\npencil 3 7 9 3\npencil 4 7", "..773...5", 2},
        {"erase 12\npencil 3 7\nerase all", "", 2},
        {"undo", "..773...5", 2},
        {"undo", "..793...5", 2}, /* what changed nothing is no step */
        {"undo", "........5", 2},
        {"undo", "........5", 1},
        {"redo", "........5", 2},
        {"redo 2", "..773...5", 2},
        {"undo\npencil 6 1\nredo", "..7931..5", 2},
        {"undo\nmove W1\nundo\nredo", "..793...5", 3},
        {"pencil 7 1\nfollow\nundo", "..793.1.5", 4},
    };
    App app;
    app_init(&app, MODE_SCRIPT);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        ck_assert_str_eq(marks_after(&app, steps[i].commands), steps[i].marks);
        ck_assert_int_eq(sky_day(app_tree(&app)->cursor->position), steps[i].day);
    }
    app_free(&app);
}

TEST(the_oldest_changes_of_the_marks_make_room_for_the_largest)
{
    MarkHistory *history = memory_new(1, sizeof *history);
    ViewCall call = {.frame = &(ViewFrame){.marks = "5"}};
    marks_set(history, &call, 2, 0);
    text_free(&call.marks);
    call = (ViewCall){.frame = &(ViewFrame){.marks = "57"}};
    for (int day = 1; day <= WEATHER_DAYS_MAX; day++)
        marks_set(history, &call, day, 1);
    ck_assert_int_eq(marks_undo(history, &call), 1);
    ck_assert_str_eq(text_string(&call.marks), "57");
    ck_assert_int_eq(marks_undo(history, &call), 0);
    text_free(&call.marks);
    free(history);
}

static int count_on_map(const char *board, const char *wanted)
{
    int count = 0;
    for (const char *row = board; (row = strstr(row, "\n  |")); row++)
        for (int x = 4; x < 28; x++)
            count += strchr(wanted, row[x]) != nullptr;
    return count;
}

TEST(no_area_is_urgent_on_the_last_day)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    const char *board = say(&app, "load regatta\nmove N1 E1 W2 S2 . E2 . . N2 W2 .\nshow");
    assert_contains(board, "day 12 of 12");
    ck_assert_int_eq(count_on_map(board, "!"), 0);
    ck_assert_int_eq(count_on_map(say(&app, "goto 5\nshow"), "!"), 1);
    ck_assert_int_eq(count_on_map(say(&app, "goto 0\nshow"), "0123456789"), 0);
    app_free(&app);
}

TEST(the_legend_says_which_day_the_stars_are_for)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(say(&app, "load first-drops\nshow"), "* festival tomorrow");
    assert_contains(say(&app, "load rained-off\nshow"), "* festival today");
    assert_lacks(say(&app, "load corner-tour\nshow"), "* festival");
    app_free(&app);
}

TEST(a_nudge_names_the_next_corner_of_a_best_plan)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(say(&app, "load one-way-round\nmove S1 E1\nnudge"), "is the north-east.");
    assert_contains(say(&app, "move N2\nnudge"), "is the north-west.");
    assert_contains(say(&app, "load first-drops\nnudge"), "Dodging the festivals takes 1 move.");
    assert_contains(say(&app, "move N1\nnudge"), "Nothing ahead");
    app_free(&app);
}

LOOP_TEST(each_impossible_schedule_of_the_collection_can_be_repaired_and_won, 4)
{
    static const char *const games[][3] = {
        {"load rained-off", "festival 1 7", "pencil 2 C C C"},
        {"load fair-week", "festival 5 4", "pencil 2 8 7 7 9 3 1 1 1 1"},
        {"load overbooked", "festival 12 10", "pencil 2 8 7 1 3 3 9 9 7 7 1 1 3 1"},
        {"load best-laid-plans", "festival 19 7",
         "pencil 2 8 7 7 9 3 1 7 7 7 7 9 3 1 1 7 1 3 9 9 7 7 7 1"},
    };
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(say(&app, games[_i][0]), "Cancel as few festivals as you can, then win.");
    assert_contains(say(&app, games[_i][1]), "With 1 festival cancelled, it can be won.");
    say(&app, games[_i][2]);
    assert_contains(say(&app, "follow"), "1 festival cancelled: the fewest, unaided!");
    app_free(&app);
}

TEST(only_cancelling_is_a_repair)
{
    const Puzzle *original = puzzle_from("2\n0000 0110 0000 0000\n1000 0000 0000 0000\n");
    const RepairOps *repair = puzzle_repair(original);
    ck_assert_int_eq(repair->count(original, keep(&weather_new(2)->puzzle)), 3);
    ck_assert_int_eq(repair->count(original, keep(&weather_new(3)->puzzle)), NOT_A_REPAIR);
    ck_assert_int_eq(repair->count(keep(&weather_new(2)->puzzle), original), NOT_A_REPAIR);
    Puzzle *repaired = nullptr;
    ck_assert_int_eq(repair->fewest(original, AMPLE, &repaired).cost, 2);
    ck_assert_int_eq(repair->count(original, keep(repaired)), 2);
    Puzzle *unchanged = nullptr;
    ck_assert_int_eq(repair->fewest(repaired, AMPLE, &unchanged).cost, 0);
    ck_assert_ptr_null(unchanged);
}
