/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/inglenook.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/rooms/reach.h"
#include "kinds/yard/rooms/solver.h"

/* Seeds depend on all of these. */
enum {
    POSITIONS_MAX = 40 * 1000 * 1000, /* of a layout whose deals are solved to choose among them */
    SAMPLE_DEALS = 64,
    DRAWS_PER_DEAL = 30, /* so that even a par that one deal alone has is all but sure to come up */
    DRAWS_MAX = 1000 * 1000,
    UNSOLVED_DRAWS = 2000,
};

const Inglenook inglenook_classic = {4, {3, 5, 3, 3}, 8};
const Inglenook inglenook_mini = {4, {2, 3, 2, 2}, 5};

/* Reads a room and the character after it. */
static bool read_room(const char **text, uint8_t *room, char *after)
{
    char *end = nullptr;
    const long value = isdigit((unsigned char)**text) ? strtol(*text, &end, 10) : 0;
    if (value < 1 || value > YARD_CARS_MAX)
        return false;
    *room = (uint8_t)value;
    *after = *end;
    *text = end + (*end != '\0');
    return true;
}

static bool read_rooms(const char *text, Inglenook *layout)
{
    char after = '-';
    for (layout->lines = 1; after == '-'; layout->lines++)
        if (layout->lines == YARD_LINES_MAX ||
            !read_room(&text, &layout->rooms[layout->lines], &after))
            return false;
    return after == '/' && read_room(&text, &layout->rooms[0], &after) && after == '\0';
}

/* As many as fill two sidings, unless that would leave too little room to get at them all. */
static int usual_cars(const Inglenook *layout)
{
    int places = 0;
    int longest = 0;
    for (int line = 0; line < layout->lines; line++) {
        places += layout->rooms[line];
        longest = max_int(longest, layout->rooms[line]);
    }
    const int cars = min_int(layout->rooms[1] + layout->rooms[2], places - longest - 1);
    return clamp_int(cars, layout->rooms[1], YARD_CARS_MAX);
}

bool inglenook_parse(const char *word, int cars, Inglenook *layout, Error *error)
{
    *layout = (Inglenook){};
    if (strcasecmp(word, "inglenook") == 0)
        *layout = inglenook_classic;
    else if (strcasecmp(word, "mini") == 0)
        *layout = inglenook_mini;
    else if (!read_rooms(word, layout))
        return REFUSE(error,
                      "%s is not a layout: give inglenook, mini, or the rooms of up to %d sidings "
                      "and a headshunt, each from 1 to %d, as in 6-4-4/4",
                      label_quoted(word).text, YARD_LINES_MAX - 1, YARD_CARS_MAX);
    layout->cars = cars == PARAM_UNSET ? usual_cars(layout) : cars;
    int places = 0;
    for (int line = 1; line < layout->lines; line++)
        places += layout->rooms[line];
    if (layout->cars < layout->rooms[1])
        return REFUSE(error, "the train fills the first siding, so it takes %d cars; raise --cars",
                      layout->rooms[1]);
    if (layout->cars > places)
        return REFUSE(error, "the sidings have room for only %d car%s; lower --cars", places,
                      plural(places));
    return true;
}

Yard *inglenook_new(const Inglenook *layout)
{
    Yard *yard = yard_new(layout->lines);
    Lettering start = {};
    Lettering goal = {};
    for (int line = 0, parked = 0; line < layout->lines; line++) {
        yard->rooms[line] = layout->rooms[line];
        goal.line[line][0] = '*';
        if (line > 0)
            yard_add_link(yard, other_end(west_end(0)), west_end(line));
        for (int i = 0; line > 0 && i < layout->rooms[line] && parked < layout->cars; i++) {
            start.line[line][i] = (char)('a' + parked++);
            if (line == 1)
                goal.line[line][i] = start.line[line][i];
        }
    }
    yard_park(yard, &start, &goal);
    return yard;
}

Label inglenook_name(const Inglenook *layout)
{
    Label sidings = {""};
    for (int line = 1; line < layout->lines; line++)
        sidings = label_printf("%s%s%d", sidings.text, line > 1 ? "-" : "", layout->rooms[line]);
    return label_printf("%s/%d with %d car%s", sidings.text, layout->rooms[0], layout->cars,
                        plural(layout->cars));
}

/* Shuffles all but the last `kept` cars of the train. */
static Position shuffled(const Yard *yard, int kept, Random *random)
{
    const Train ordered = position_cars(yard->puzzle.start);
    const int loose = yard->rooms[1] - kept;
    Car cars[YARD_CARS_MAX] = {};
    for (int i = 0; i < ordered.length - kept; i++)
        cars[i] = train_car(ordered, i < loose ? i : i + kept);
    random_shuffle(random, cars, ordered.length - kept, sizeof *cars);
    Train train = {};
    for (int i = 0, next = 0; i < ordered.length; i++)
        train = train_append(train,
                             i >= loose && i < loose + kept ? train_car(ordered, i) : cars[next++]);
    return position_with_cars(yard->puzzle.start, train);
}

/* The deals that differ in more than their spares. */
static int64_t count_deals(const Inglenook *layout)
{
    int64_t deals = 1;
    for (int i = 0; i < layout->rooms[1]; i++)
        deals *= layout->cars - i;
    return deals;
}

static bool is_too_large_to_solve(const Inglenook *layout, const Yard *yard)
{
    return count_deals(layout) * yard_shapes(yard, nullptr) > POSITIONS_MAX;
}

typedef struct {
    const Yard *yard;
    Solver *solver;
    Budget *budget;
    bool stopped;
} Dealer;

typedef struct {
    int low, high;
} ParRange;

/* 0 for a deal that is no puzzle, since it is won already or cannot be. */
static int par_of(Dealer *dealer, Position deal)
{
    const Verdict verdict = rooms_solving.solve(dealer->solver, deal, dealer->budget);
    dealer->stopped |= (verdict.outcome != OUTCOME_WINS && verdict.outcome != OUTCOME_LOST) ||
                       !budget_advance(dealer->budget, 0);
    return verdict.outcome == OUTCOME_WINS ? verdict.cost : 0;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Medium is about the middle half of the layout's deals. The sample is the same for every seed. */
static ParRange medium_pars(Dealer *dealer)
{
    int pars[SAMPLE_DEALS] = {};
    int count = 0;
    Random random = {};
    for (int draw = 0; draw < UNSOLVED_DRAWS && count < SAMPLE_DEALS && !dealer->stopped; draw++) {
        pars[count] = par_of(dealer, shuffled(dealer->yard, 0, &random));
        count += pars[count] > 0;
    }
    qsort(pars, (size_t)count, sizeof *pars, compare_ints);
    return (ParRange){pars[count / 4], pars[count * 3 / 4]};
}

static ParRange wanted_pars(const DealRequest *request, Dealer *dealer)
{
    if (request->par != PARAM_UNSET)
        return (ParRange){request->par, request->par};
    const ParRange medium = medium_pars(dealer);
    return request->level == LEVEL_EASY   ? (ParRange){1, medium.low - 1}
           : request->level == LEVEL_HARD ? (ParRange){medium.high + 1, INT_MAX}
                                          : medium;
}

/* A layout that has no deal of the level gives the nearest. */
static bool deal_by_par(const DealRequest *request, Dealer *dealer, Random *random, Position *deal,
                        Error *error)
{
    const ParRange wanted = wanted_pars(request, dealer);
    const int64_t enough = count_deals(&request->layout) * DRAWS_PER_DEAL;
    ParRange seen = {INT_MAX, 0};
    int least_miss = INT_MAX;
    for (int draw = 0; draw < enough && draw < DRAWS_MAX && least_miss > 0; draw++) {
        const Position drawn = shuffled(dealer->yard, 0, random);
        const int par = par_of(dealer, drawn);
        if (dealer->stopped) {
            budget_report_limit(dealer->budget, error);
            return false;
        }
        if (par == 0 && seen.high == 0 && draw >= UNSOLVED_DRAWS)
            break;
        if (par == 0)
            continue;
        seen = (ParRange){min_int(seen.low, par), max_int(seen.high, par)};
        const int miss = max_int(0, max_int(wanted.low - par, par - wanted.high));
        *deal = miss < least_miss ? drawn : *deal;
        least_miss = min_int(least_miss, miss);
    }
    if (seen.high == 0)
        return REFUSE(error, "found no deal that can be won; give more room, or fewer cars");
    return least_miss == 0 || request->par == PARAM_UNSET ||
           REFUSE(error, "found no deal with par %d; those that were tried have %d to %d",
                  request->par, seen.low, seen.high);
}

/* An easier deal has more of its train in place already. */
static bool deal_unsolved(const DealRequest *request, const Yard *yard, Random *random,
                          Position *deal, Error *error)
{
    if (request->par != PARAM_UNSET)
        return REFUSE(error, "that layout has too many positions to deal to a par; "
                             "leave out --par, or give a shorter train");
    const int thirds = request->impossible ? 0 : LEVEL_HARD - (int)request->level;
    for (int draw = 0; draw < UNSOLVED_DRAWS; draw++) {
        *deal = shuffled(yard, yard->rooms[1] * thirds / 3, random);
        if (!yard_is_goal(&yard->puzzle, *deal) &&
            yard_can_be_won(yard, *deal) != request->impossible)
            return true;
    }
    return REFUSE(error, request->impossible
                             ? "found no impossible deal; give less room, or more cars"
                             : "found no deal that can be won; give more room, or fewer cars");
}

Puzzle *inglenook_deal(const DealRequest *request, Random *random, Budget *budget, Error *error)
{
    Yard *yard = inglenook_new(&request->layout);
    Position deal = 0;
    bool dealt = false;
    if (request->impossible || is_too_large_to_solve(&request->layout, yard)) {
        dealt = deal_unsolved(request, yard, random, &deal, error);
    } else {
        Dealer dealer = {yard, rooms_solving.create(&yard->puzzle), budget, false};
        dealt = deal_by_par(request, &dealer, random, &deal, error);
        rooms_solving.destroy(dealer.solver);
    }
    if (!dealt) {
        puzzle_free(&yard->puzzle);
        return nullptr;
    }
    yard->puzzle.start = deal;
    puzzle_entitle(&yard->puzzle, inglenook_name(&request->layout).text, nullptr);
    return &yard->puzzle;
}

Level inglenook_level(const DealRequest *request, const Puzzle *deal, Budget *budget)
{
    Yard *yard = inglenook_new(&request->layout);
    Level level = request->level;
    if (!request->impossible && !is_too_large_to_solve(&request->layout, yard)) {
        Dealer dealer = {yard, rooms_solving.create(&yard->puzzle), budget, false};
        const ParRange medium = medium_pars(&dealer);
        const int par = par_of(&dealer, deal->start);
        level = par < medium.low ? LEVEL_EASY : par > medium.high ? LEVEL_HARD : LEVEL_MEDIUM;
        rooms_solving.destroy(dealer.solver);
    }
    puzzle_free(&yard->puzzle);
    return level;
}
