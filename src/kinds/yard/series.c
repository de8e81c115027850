/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A date must give the same yard for ever. Every number here bears on that, as does
 * yard_difficulty.
 *
 * One table of distances serves all the starts of a layout. So a layout is chosen first, and then
 * starts are drawn until one meets the level's spec. */
#include "kinds/yard/series.h"

#include <string.h>

#include "base/memory.h"
#include "kinds/yard/difficulty.h"
#include "kinds/yard/inglenook.h"
#include "kinds/yard/lettering.h"
#include "kinds/yard/rooms/solver.h"

enum { LEVELS = 12, DAYS_A_WEEK = 7, DRAWS_A_LAYOUT = 20000 };

/* Sacrifices and few plans keep a yard from being trivial, and the limit on foresight keeps it from
 * being a guessing game. */
typedef struct {
    int cars, par;
    int least_sacrifices;
    int least_foresight, most_foresight;
    uint64_t most_plans;
} LevelSpec;

static const LevelSpec yard_specs[LEVELS] = {
    {4, 3, 0, 2, 2, 2}, {4, 4, 0, 2, 3, 2},  {5, 5, 1, 2, 3, 4},  {5, 6, 1, 2, 3, 4},
    {6, 6, 1, 2, 3, 2}, {6, 7, 1, 3, 4, 4},  {6, 8, 2, 3, 4, 4},  {7, 8, 2, 3, 4, 4},
    {7, 9, 2, 3, 4, 4}, {7, 10, 2, 3, 5, 4}, {7, 10, 3, 3, 5, 8}, {7, 11, 3, 3, 6, 8},
};

static const LevelSpec inglenook_specs[LEVELS] = {
    {5, 4, 0, 2, 2, 2},  {5, 6, 0, 3, 4, 2},  {5, 7, 1, 3, 5, 2},  {8, 7, 1, 2, 3, 4},
    {8, 8, 1, 3, 4, 4},  {8, 9, 1, 3, 4, 4},  {8, 10, 1, 4, 5, 4}, {8, 11, 2, 4, 5, 4},
    {8, 12, 2, 4, 6, 4}, {8, 14, 2, 4, 6, 4}, {8, 14, 3, 5, 7, 4}, {8, 15, 3, 5, 8, 8},
};

enum { W0, E0, W1, E1, W2, E2, W3, E3 };
enum { PLAN_LINKS_MAX = 4 };

/* Track plans as a railway might have them, which also draw well. */
static const struct {
    int first_level, last_level;
    const char *trains; /* a character for each line: `x` if the goal has a train on it */
    Link links[PLAN_LINKS_MAX];
} plans[] = {
    {1, 7, "-xx", {{E0, W1}, {E0, W2}}},                      /* a fork */
    {1, 8, "x--", {{E0, W1}, {E0, W2}}},                      /* the same, to make up one train */
    {1, 7, "-x-", {{E0, W1}, {E0, E2}}},                      /* with a siding that turns cars */
    {1, 5, "x--", {{E0, W1}, {E0, W2}, {E1, E2}}},            /* a wye */
    {1, 5, "--x", {{E0, W1}, {E0, W2}, {E1, W2}}},            /* a loop beside the main line */
    {3, 9, "-xx-", {{E0, W1}, {E0, W2}, {E0, W3}}},           /* a ladder */
    {3, 9, "---x", {{E0, W1}, {E0, W2}, {E1, W3}, {E2, W3}}}, /* a passing loop */
    {4, 12, "--xx", {{E0, W1}, {E1, W2}, {E1, W3}}},          /* a fork with a reception line */
    {4, 12, "-x-x", {{E0, W1}, {E0, W2}, {E2, W3}}},          /* a long and a short road */
    {4, 12, "x--x", {{E0, W1}, {E0, W2}, {W2, E3}}},          /* a kickback */
    {5, 12, "x-x-", {{W0, W1}, {E1, W2}, {E1, E3}}},          /* a switchback */
    {5, 6, "x--x", {{E0, W1}, {E0, W2}, {E1, E2}, {E2, W3}}}, /* a wye with a spur */
};

/* The cars are shared out among the goal's trains, in the order of their letters. */
static Lettering goal_of(const char *trains, int cars)
{
    int count = 0;
    for (int line = 0; trains[line]; line++)
        count += trains[line] == 'x';
    Lettering goal = {};
    for (int line = 0, parked = 0; trains[line]; line++) {
        const int length = trains[line] == 'x' ? (cars - parked + count - 1) / count : 0;
        count -= trains[line] == 'x';
        for (int i = 0; i < length; i++)
            goal.line[line][i] = (char)('a' + parked++);
    }
    return goal;
}

static Yard *choose_yard(int level, Random *random)
{
    int chosen = 0;
    do
        chosen = random_below(random, COUNT_OF(plans));
    while (level < plans[chosen].first_level || level > plans[chosen].last_level);
    Yard *yard = yard_new((int)strlen(plans[chosen].trains));
    for (int i = 0; i < PLAN_LINKS_MAX && plans[chosen].links[i].b; i++)
        yard_add_link(yard, plans[chosen].links[i].a, plans[chosen].links[i].b);
    const Lettering goal = goal_of(plans[chosen].trains, yard_specs[level - 1].cars);
    yard_park(yard, &goal, &goal);
    return yard;
}

static Yard *choose_inglenook(int level, Random *)
{
    const bool mini = inglenook_specs[level - 1].cars == inglenook_mini.cars;
    return inglenook_new(mini ? &inglenook_mini : &inglenook_classic);
}

/* The cars in any order, on any lines but an Inglenook's headshunt. */
static Position scattered(const Yard *yard, Random *random)
{
    const Train train = position_cars(yard->puzzle.start);
    Car cars[YARD_CARS_MAX] = {};
    for (int i = 0; i < train.length; i++)
        cars[i] = train_car(train, i);
    random_shuffle(random, cars, train.length, sizeof *cars);
    Parking parking = {};
    for (int parked = 0; parked < train.length;) {
        const int line = random_between(random, !yard_is_plain(yard), yard->lines - 1);
        const Train there = parking_train(&parking, line);
        if (there.length < yard_room(yard, line))
            parking_set(&parking, west_end(line), train_append(there, cars[parked++]));
    }
    return parking_pack(&parking);
}

static bool meets_spec(YardDifficulty difficulty, const LevelSpec *spec)
{
    return difficulty.plans > 0 && difficulty.plans <= spec->most_plans &&
           difficulty.sacrifices >= spec->least_sacrifices &&
           difficulty.foresight >= spec->least_foresight &&
           difficulty.foresight <= spec->most_foresight;
}

/* LOST if no start that it draws meets the level's spec. */
static Outcome set_start(Yard *yard, const LevelSpec *spec, Random *random, Budget *budget)
{
    Solver *solver = rooms_solving.create(&yard->puzzle);
    Outcome outcome = OUTCOME_LOST;
    Position start = 0;
    for (int draw = 0; draw < DRAWS_A_LAYOUT && outcome == OUTCOME_LOST; draw++) {
        start = scattered(yard, random);
        const Verdict verdict = rooms_solve_within(solver, start, spec->par, budget);
        if ((verdict.outcome != OUTCOME_WINS && verdict.outcome != OUTCOME_LOST) ||
            !budget_advance(budget, 0))
            outcome = outcome_of_limit(budget);
        else if (verdict.cost == spec->par &&
                 meets_spec(yard_difficulty(yard, start, solver, budget), spec))
            outcome = OUTCOME_WINS;
    }
    rooms_solving.destroy(solver);
    yard->puzzle.start = start;
    return outcome;
}

static Puzzle *compose(Yard *(*choose)(int level, Random *random), const LevelSpec *specs,
                       int level, Random *random, Budget *budget, Error *error)
{
    for (Outcome outcome = OUTCOME_LOST; outcome == OUTCOME_LOST;) {
        Yard *yard = choose(level, random);
        outcome = set_start(yard, &specs[level - 1], random, budget);
        if (outcome == OUTCOME_WINS)
            return &yard->puzzle;
        puzzle_free(&yard->puzzle);
    }
    budget_report_limit(budget, error);
    return nullptr;
}

static Puzzle *endless_yard(int level, Random *random, Budget *budget, Error *error)
{
    return compose(choose_yard, yard_specs, level, random, budget, error);
}

static Puzzle *endless_inglenook(int level, Random *random, Budget *budget, Error *error)
{
    return compose(choose_inglenook, inglenook_specs, level, random, budget, error);
}

static Puzzle *daily_yard(int day, Budget *budget, Error *error)
{
    static const int levels[DAYS_A_WEEK] = {3, 4, 5, 6, 7, 9, 10}; /* from Monday */
    Random random = series_daily_random("yard", day);
    return endless_yard(levels[series_weekday(day)], &random, budget, error);
}

static Puzzle *daily_inglenook(int day, Budget *budget, Error *error)
{
    static const int levels[DAYS_A_WEEK] = {4, 5, 6, 7, 8, 9, 10};
    Random random = series_daily_random("inglenook", day);
    return endless_inglenook(levels[series_weekday(day)], &random, budget, error);
}

static bool is_plain(const Puzzle *puzzle)
{
    return yard_is_plain(yard_of(puzzle));
}

static bool has_rooms_or_open_goals(const Puzzle *puzzle)
{
    return !is_plain(puzzle);
}

const GeneratedSeries yard_series[] = {
    [SERIES_YARD] = {.name = "yard",
                     .proper_name = "Yard",
                     .includes = is_plain,
                     .daily = daily_yard,
                     .levels = LEVELS,
                     .endless = endless_yard},
    [SERIES_INGLENOOK] = {.name = "inglenook",
                          .proper_name = "Inglenook",
                          .includes = has_rooms_or_open_goals,
                          .daily = daily_inglenook,
                          .levels = LEVELS,
                          .endless = endless_inglenook,
                          .deal = "yard --layout inglenook"},
    {},
};
