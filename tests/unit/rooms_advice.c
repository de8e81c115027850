/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `why` tells the builder of a layout, and the smallest changes that mend one. */
#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/rooms/freedom.h"
#include "kinds/yard/rooms/remedy.h"
#include "kinds/yard/solving.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

#define FAN "4 3\n0E 1W\n0E 2W\n0E 3W\n"

static const char *const explained[][2] = {
    {FAN "-/1\nabcde/5\nfgh/3\n-/3\n*\neabcd\n*\n*\n",
     "Car e can never move: there is nowhere to draw it out to.\nCars e and a can never pass each "
     "other as the goal needs; nor can e and b, or e and c, or e and d.\n"},
    {FAN "-/1\nabcde/5\nfgh/3\n-/3\n*\neabcd\n*\n*\n",
     "No moves lead to the goal. To solve this order takes room for 2 more cars (6 ways), such as "
     "'room 0 3', or 'room 2 5', or 'room 3 5'.\nThen every order of these cars can be solved."},
    {FAN "-/2\nabcde/5\nfgh/3\n-/2\n*\nabdce\n*\n*\n",
     "'room 3 3'.\nTo solve every order takes room for 2 more"},
    {FAN "-/2\nabcde/5\nfgh/3\n-/2\n*\nbacde\n*\n*\n",
     "But some other orders of these cars cannot be solved.\nTo solve every order takes room for 2 "
     "more cars (6 ways), such as 'room 0 4', or 'room 2 5', or 'room 3 4'."},
    {FAN "-/1\nabcde/5\nfgh/3\n-/3\n*\n*\ne*\n*\n",
     "Car e can never reach line 2, where the goal wants it."},
    {"2 1\n0E 1W\nab/2\n-/2\nba\n-\n",
     "would mend it, but 1 more exchange line would: 'link 0W 1W'."},
    {"2 1\n0E 1W\nabc/3\n-/1\na\n*\n",
     "leaves 2 cars unnamed, but its lines with a * have room for only 1."},
    {"3 1\n0E 1W\nab/2\n-\nc\n*\n*\na*\n",
     "Car a can never reach line 2: no exchange line leads there."},
    {"3 1\n0E 1W\nab/2\n-\nc\n*\n*\n-\n", "Car c can never leave line 2"},
    {"2 2\n0E 1W\n1E 0W\nabcd/4\n-/2\nacbd\n-\n", "only 4 of the 24 orders"},
    {"2 1\n0E 1W\nab/2\n-/1\n*a\n-\n", "only 1 of the 2 orders"},
    {"2 2\n0E 1W\n1E 0W\nabc/3\n-/1\nacb\n-\n", "As in the Fifteen puzzle"},
    {FAN "-/3\nabcde/5\nfgh/3\n-/3\n*\nbacde\n*\n*\n",
     "Every order of these cars can be solved, but no line has room to spare."},
    {FAN "-/4\nabcde/5\nfgh/3\n-/3\n*\nbacde\n*\n*\n",
     "can be solved, even with room for only 3 on line 0, or 2 on line 3."},
    {"2 1\n0E 1W\nab/2\n-/2\n-\nab\n", "No change of room would let every order be solved."},
    {"2 2\n0E 1W\n0W 1E\nabcd\n-\nb*ca\n*\n", "No moves lead"},
    {"2 2\n0E 1W\n0W 1W\nabcd\n-\nd*ca\n*\n", "needs 1 coupling that the start lacks: c-a."},
};

LOOP_TEST(why_names_the_cause_and_the_remedy, COUNT_OF(explained))
{
    const Puzzle *puzzle = puzzle_from(explained[_i][0]);
    Solver *solver = yard_solving.create(puzzle);
    Explanation explanation = {};
    yard_solving.explain(solver, &puzzle->start, 1, AMPLE, &explanation);
    assert_contains(text_string(&explanation.text), explained[_i][1]);
    ck_assert_ptr_null(strstr(text_string(&explanation.text), "No exchange line reverses"));
    explanation_free(&explanation);
    yard_solving.destroy(solver);
}

static bool oracle_wins(const Yard *yard)
{
    return oracle_yard(yard, yard->puzzle.start) >= 0;
}

/* With every line open, a goal can ask for one car at any place of one line. */
static bool oracle_reaches(const Yard *yard, char letter, int line)
{
    Yard asking = *yard;
    const Lettering start = yard_lettering(yard, yard->puzzle.start);
    Lettering goal = {{"*", "*", "*", "*", "*"}};
    for (int side = 0; side < 2; side++) {
        memcpy(goal.line[line], side ? (char[]){letter, '*'} : (char[]){'*', letter}, 2);
        yard_park(&asking, &start, &goal);
        if (oracle_wins(&asking))
            return true;
    }
    return false;
}

TEST(a_car_reaches_the_lines_that_the_oracle_can_bring_it_to)
{
    Random random = {31};
    int barred = 0;
    for (int round = 0; round < 100; round++) {
        const Yard *yard = any_yard_with_rooms(&random, 4);
        const Train cars = position_cars(yard->puzzle.start);
        Freedom freedom;
        freedom_init(&freedom, yard, yard->puzzle.start);
        for (int i = 0; i < cars.length && (int)strlen(yard->letters + 1) == cars.length; i++)
            for (int line = 0; line < yard->lines; line++)
                if (line != position_line_of(yard->puzzle.start, i)) {
                    const bool reaches =
                        oracle_reaches(yard, yard->letters[train_car(cars, i)], line);
                    ck_assert(has_bit(freedom.lines[i], line) == reaches);
                    barred += !reaches;
                }
    }
    ck_assert_int_gt(barred, 20);
}

static bool oracle_wins_orders(const Yard *yard, Train cars, uint64_t left)
{
    if (left == 0)
        return oracle_yard(yard, position_with_cars(yard->puzzle.start, cars)) >= 0;
    for (int car = 1; car <= YARD_CARS_MAX; car++)
        if (census_count(left, (Car)car) > 0 &&
            !oracle_wins_orders(yard, train_append(cars, (Car)car), left - census_of((Car)car)))
            return false;
    return true;
}

TEST(every_order_is_said_to_win_just_if_the_oracle_wins_each)
{
    Random random = {33};
    int all = 0;
    int some = 0;
    for (int round = 0; round < 600; round++) {
        const Yard *yard = any_yard_with_rooms(&random, 4);
        const bool wins =
            oracle_wins_orders(yard, (Train){}, train_census(position_cars(yard->puzzle.start)));
        ck_assert(yard_wins_every_order(yard) == wins);
        all += wins;
        some += !wins && oracle_wins(yard);
    }
    ck_assert_int_ge(all, 20);
    ck_assert_int_ge(some, 20);
}

/* Whether some `count` changes, each a place or each a link, let the oracle win. */
static bool oracle_mends(const Yard *yard, bool links, int count)
{
    if (count == 0)
        return oracle_wins(yard);
    for (int a = 0; a < 2 * yard->lines; a++)
        for (int b = links ? (a | 1) + 1 : 0; b < (links ? 2 * yard->lines : a % 2); b++) {
            Yard changed = *yard;
            if (links)
                yard_add_link(&changed, (End)a, (End)b);
            else
                changed.rooms[a / 2] += changed.rooms[a / 2] > 0;
            if (oracle_mends(&changed, links, count - 1))
                return true;
        }
    return false;
}

TEST(remedies_work_and_no_smaller_one_does)
{
    Random random = {32};
    int by_room = 0;
    int by_links = 0;
    for (int round = 0; round < 600; round++) {
        const Yard *yard = round % 4 ? any_yard_with_rooms(&random, 5) : any_yard(&random, 4, 3, 4);
        RoomRemedies remedies;
        const Verdict room = yard_least_room(yard, yard_wins_its_start, AMPLE, &remedies);
        Yard mended = *yard;
        for (int way = 0; way < yard->lines; way++) {
            for (int line = 0; line < yard->lines; line++)
                mended.rooms[line] = yard->rooms[line] + remedies.gains[way][line];
            ck_assert(remedies.gains[way][way] == 0 || oracle_wins(&mended));
        }
        ck_assert(room.cost == 0 || !oracle_mends(yard, false, room.cost - 1));
        by_room += room.cost > 0;

        mended = *yard;
        const Verdict links = yard_lay_fewest_links(&mended, AMPLE);
        ck_assert_int_eq(mended.link_count, yard->link_count + links.cost);
        ck_assert(oracle_wins(&mended) == (links.outcome == OUTCOME_WINS));
        ck_assert(links.cost == 0 || links.cost > 2 || !oracle_mends(yard, true, links.cost - 1));
        by_links += links.cost > 1;
    }
    ck_assert(by_room >= 5 && by_links >= 5);
}
