/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/generator.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/groups.h"
#include "kinds/yard/inglenook.h"
#include "kinds/yard/series.h"
#include "kinds/yard/solver/seeded.h"
#include "kinds/yard/solver/solver.h"
#include "puzzle/solver.h"

/* Patience is counted in work, not in time, so that a seed means the same on every machine. */
enum { ATTEMPTS_MAX = 20000, STATES_MAX = 20 * 1000 * 1000 };

typedef struct {
    int low, high;
} Range;

static const struct {
    Range lines, links, cars, par;
} levels[LEVEL_COUNT] = {
    [LEVEL_EASY] = {{2, 3}, {2, 3}, {3, 5}, {2, 3}},
    [LEVEL_MEDIUM] = {{3, 4}, {3, 4}, {5, 7}, {4, 5}},
    [LEVEL_HARD] = {{4, 4}, {4, 6}, {8, 10}, {6, 6}},
};

static void park_at_random(Lettering *trains, int lines, char *cars, Random *random)
{
    random_shuffle(random, cars, (int)strlen(cars), 1);
    for (; *cars; cars++) {
        char *line = trains->line[random_below(random, lines)];
        line[strlen(line)] = *cars;
    }
}

Yard *yard_random(YardSize size, Random *random)
{
    Yard *yard = yard_new(size.lines);
    while (yard->link_count < size.links) {
        const End a = (End)random_below(random, 2 * size.lines);
        const End b = (End)random_below(random, 2 * size.lines);
        if (end_line(a) != end_line(b))
            yard_add_link(yard, a, b);
    }
    char cars[YARD_CARS_MAX + 1] = "";
    for (int i = 0; i < size.cars; i++)
        cars[i] = (char)('a' + i % size.kinds);
    Lettering start = {};
    park_at_random(&start, size.lines, cars, random);
    yard_park(yard, &start, &start);
    return yard;
}

void yard_wander(Yard *yard, int moves, Random *random)
{
    int last_link = -1;
    for (; moves > 0; moves--) {
        Step steps[STEPS_MAX];
        const int count = yard_steps(&yard->puzzle, yard->goal, steps);
        random_shuffle(random, steps, count, sizeof *steps);
        for (int i = 0; i < count; i++) {
            const Shunt shunt = shunt_unpack(steps[i].move);
            const int link = yard_find_link(yard, shunt.from, shunt.to);
            yard->goal = steps[i].position;
            if (link != last_link) {
                last_link = link;
                break;
            }
        }
    }
}

/* The start's cars, parked anew with no regard to the links. */
static void scatter_goal(Yard *yard, Random *random)
{
    Label cars = yard_name_train(yard, position_cars(yard->puzzle.start), "");
    const Lettering start = yard_lettering(yard, yard->puzzle.start);
    Lettering goal = {};
    park_at_random(&goal, yard->lines, cars.text, random);
    yard_park(yard, &start, &goal);
}

/* All the cars on one line, with `count` of them to be reversed: the deepest yards that are known.
 */
static void reverse_cars(Yard *yard, End end, Train cars, int count)
{
    Parking parking = {};
    parking_set(&parking, end, cars);
    yard->puzzle.start = parking_pack(&parking);
    parking_set(&parking, end,
                train_join(train_reversed(train_head(cars, count)), train_tail(cars, count)));
    yard->goal = parking_pack(&parking);
}

/* The moves that a reversal takes grow evenly with its cars, so a small one tells how many cars
 * will do, and whether this layout is worth a large search. */
static bool set_reversal(Yard *yard, int par, Random *random, Budget *budget)
{
    enum { SAMPLE_CARS = 6 };
    const End end = (End)random_below(random, 2 * yard->lines);
    const Train cars = position_cars(yard->puzzle.start);
    const int sample = min_int(cars.length, SAMPLE_CARS);
    reverse_cars(yard, end, train_head(cars, sample), sample);
    Plan plan = {};
    const int moves = max_int(1, yard_plan_reproducibly(yard, budget, &plan).cost);
    plan_free(&plan);
    const int needed = (par * sample + moves - 1) / moves;
    reverse_cars(yard, end, cars, min_int(needed + random_below(random, 2), cars.length));
    return needed <= cars.length;
}

/* A goal at least `par` away gives one exactly that far: the same many moves along its plan. */
static bool pull_goal_to_par(Yard *yard, int par, Budget *budget)
{
    Plan plan = {};
    yard_plan_reproducibly(yard, budget, &plan);
    const bool far_enough = plan.count >= (size_t)par;
    if (far_enough) {
        yard->goal = yard->puzzle.start;
        for (int i = 0; i < par; i++)
            yard->goal = puzzle_follow(&yard->puzzle, yard->goal, plan.moves[i]).position;
    }
    plan_free(&plan);
    return far_enough;
}

/* In a yard with few cars, a long wander mostly comes back on itself. So when all else has failed,
 * any goal is tried. */
static bool set_any_goal(Yard *yard, int par, Random *random, Budget *budget)
{
    scatter_goal(yard, random);
    return pull_goal_to_par(yard, par, budget);
}

static bool set_goal(Yard *yard, const GeneratorParams *params, int par, int attempt,
                     Random *random, Budget *budget)
{
    if (params->impossible) {
        scatter_goal(yard, random);
        return !yard_is_possible(yard, yard->puzzle.start);
    }
    if (attempt >= ATTEMPTS_MAX)
        return set_any_goal(yard, par, random, budget);
    /* Wandering makes the better puzzles, but seldom ends further away than there are cars. */
    const bool deep = par > position_cars(yard->goal).length + 2;
    /* The estimate is rough, so at first only layouts that promise a move more are tried. */
    if (deep ? attempt % 16 != 0 : attempt >= 4 && attempt % 2)
        return set_reversal(yard, par + (attempt < 30), random, budget) &&
               pull_goal_to_par(yard, par, budget);
    yard_wander(yard, par + par * min_int(attempt, deep ? 2 : 12) / 2, random);
    return pull_goal_to_par(yard, par, budget);
}

static int choose(const GeneratorParams *params, int option, Range range, Random *random)
{
    const int drawn = random_between(random, range.low, range.high);
    return params->options[option] == PARAM_UNSET ? drawn : params->options[option];
}

/* Where the level's sizes keep failing, those that were not named widen to the contest's. */
static YardSize choose_size(const GeneratorParams *params, int attempt, Random *random)
{
    const bool widened = attempt >= 40;
    Range lines = widened ? (Range){2, YARD_CONTEST_LINES} : levels[params->level].lines;
    Range cars = widened ? (Range){2, YARD_CONTEST_CARS} : levels[params->level].cars;
    Range links = widened ? (Range){1, 4} : levels[params->level].links;
    if (params->options[PARAM_PAR] > YARD_CONTEST_PAR) {
        /* Many cars and few links make a yard deep. */
        cars.low = min_int(YARD_CONTEST_CARS, params->options[PARAM_PAR] * 2 / 3);
        cars.high = max_int(cars.low, cars.high);
        lines = (Range){YARD_CONTEST_LINES, YARD_CONTEST_LINES};
        const int tree = max_int(3, params->options[PARAM_LINES] - 1);
        links = (Range){tree, tree + (params->options[PARAM_PAR] <= 12)};
    }
    while (yard_links_possible(lines.low) < params->options[PARAM_LINKS])
        lines.high = max_int(lines.high, ++lines.low);

    YardSize size = {.lines = choose(params, PARAM_LINES, lines, random)};
    size.links =
        min_int(choose(params, PARAM_LINKS, links, random), yard_links_possible(size.lines));
    size.cars = size.kinds = choose(params, PARAM_CARS, cars, random);
    return size;
}

static bool check_params(const GeneratorParams *params, Error *error)
{
    const int lines = params->options[PARAM_LINES];
    const int room = yard_links_possible(lines == PARAM_UNSET ? YARD_CONTEST_LINES : lines);
    if (params->options[PARAM_LINKS] > room)
        return REFUSE(error, "%d lines have room for only %d exchange lines; raise --lines",
                      lines == PARAM_UNSET ? YARD_CONTEST_LINES : lines, room);
    if (!params->impossible && params->options[PARAM_LINKS] == 0)
        return REFUSE(error, "with no exchange line no car can move; raise --links");
    if (params->impossible && params->options[PARAM_PAR] != PARAM_UNSET)
        return REFUSE(error, "an impossible yard has no par; leave out --par or --impossible");
    return true;
}

static bool is_connected(const Yard *yard)
{
    Group groups[YARD_LINES_MAX];
    return yard_groups(yard, groups) == 1;
}

static Puzzle *generate_plain(const GeneratorParams *params, Random *random, Budget *budget,
                              Error *error)
{
    int par = choose(params, PARAM_PAR, levels[params->level].par, random);
    const uint64_t states_before = budget->states;
    for (int attempt = 0; attempt < 2 * ATTEMPTS_MAX && !budget->cancelled; attempt++) {
        if (budget->states - states_before > STATES_MAX)
            break;
        /* The named sizes may be too small for the level's par. */
        if (params->options[PARAM_PAR] == PARAM_UNSET && attempt % 100 == 99)
            par = max_int(1, par - 1);
        const YardSize size = choose_size(params, attempt, random);
        Yard *yard = yard_random(size, random);
        /* A line that is cut off makes a dull puzzle, so it is a last resort. */
        const bool fit = is_connected(yard) || size.links < size.lines - 1 || attempt >= 1000;
        if (fit && set_goal(yard, params, par, attempt, random, budget))
            return &yard->puzzle;
        puzzle_free(&yard->puzzle);
    }
    if (params->impossible)
        error_set(
            error, ERROR_REFUSED,
            "found no impossible yard of that size; it takes few exchange lines, and several cars");
    else
        error_set(error, ERROR_REFUSED,
                  "found no yard of that size with par %d; par is at most about twice the cars, "
                  "and highest with as few exchange lines as make a fork. Near that limit, another "
                  "--seed may find one",
                  par);
    return nullptr;
}

static bool read_deal(const GeneratorParams *params, DealRequest *request, Error *error)
{
    *request = (DealRequest){.level = params->level,
                             .par = params->options[PARAM_PAR],
                             .impossible = params->impossible};
    if (params->options[PARAM_LINES] != PARAM_UNSET || params->options[PARAM_LINKS] != PARAM_UNSET)
        return REFUSE(error, "a layout has its own lines; leave out --lines and --links");
    return inglenook_parse(params->word.text, params->options[PARAM_CARS], &request->layout, error);
}

static Puzzle *yard_generate(const GeneratorParams *params, Random *random, Budget *budget,
                             Error *error)
{
    DealRequest request;
    if (params->word.text[0] && !read_deal(params, &request, error))
        return nullptr;
    if (!check_params(params, error))
        return nullptr;
    return params->word.text[0] ? inglenook_deal(&request, random, budget, error)
                                : generate_plain(params, random, budget, error);
}

static Level level_of(const GeneratorParams *params, const Puzzle *puzzle, Budget *budget)
{
    DealRequest request;
    Error unused;
    if (params->word.text[0] && read_deal(params, &request, &unused))
        return inglenook_level(&request, puzzle, budget);
    if (params->impossible)
        return params->level;
    const int par = params->options[PARAM_PAR] == PARAM_UNSET
                        ? yard_solve_quickly(puzzle, budget).cost
                        : params->options[PARAM_PAR];
    Level level = LEVEL_EASY;
    while (level < LEVEL_HARD && par > levels[level].par.high)
        level++;
    return level;
}

static Puzzle *lay_out(const GeneratorParams *params, Error *error)
{
    DealRequest request;
    if (!read_deal(params, &request, error))
        return nullptr;
    Puzzle *puzzle = &inglenook_new(&request.layout)->puzzle;
    puzzle_entitle(puzzle, inglenook_name(&request.layout).text, nullptr);
    return puzzle;
}

const GeneratorOps yard_generator = {
    .options =
        {
            [PARAM_LINES] = {"lines", "parking lines", .low = 2, .high = YARD_LINES_MAX},
            [PARAM_CARS] = {"cars", "cars", .low = 1, .high = YARD_CARS_MAX},
            [PARAM_LINKS] = {"links", "exchange lines", .low = 0, .high = YARD_LINKS_MAX},
            [PARAM_PAR] = {"par", "moves in the best plan", .low = 1, .high = 40},
            [PARAM_LAYOUT] = {"layout", "inglenook, mini, or rooms such as 6-4-4/4",
                              .word = "LAYOUT"},
        },
    .generate = yard_generate,
    .level_of = level_of,
    .lay_out = lay_out,
    .series = yard_series,
};
