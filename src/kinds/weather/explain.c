/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/explain.h"

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/solver/blame.h"
#include "kinds/weather/solver/quick.h"
#include "kinds/weather/solver/table.h"

typedef struct {
    const Weather *weather;
    Table *table;
    Budget *budget;
    WeatherReasons *reasons;
    Text *text;
} Inquiry;

/* Each picks one field of a day's reasons, as a set. */
typedef Areas (*Pick)(const DayReasons *day);

static Areas pick_blamed(const DayReasons *day)
{
    return day->blamed;
}

static Areas pick_cancelled(const DayReasons *day)
{
    return day->cancelled;
}

static Areas pick_forced(const DayReasons *day)
{
    return day->forced;
}

static int count_picked(const Inquiry *inquiry, Pick pick, Areas among)
{
    int count = 0;
    for (int day = 1; day <= inquiry->weather->days; day++)
        count += count_bits(pick(&inquiry->reasons->days[day]) & among);
    return count;
}

/* Adds "day 4" or "days 2, 5-9, 12": those on which `pick` has `bit`. */
static void name_days(const Inquiry *inquiry, Pick pick, int bit)
{
    const DayReasons *days = inquiry->reasons->days;
    text_printf(inquiry->text, "day%s", plural(count_picked(inquiry, pick, (Areas)(1U << bit))));
    const char *gap = " ";
    for (int day = 1; day <= inquiry->weather->days; day++) {
        if (!has_bit(pick(&days[day]), bit))
            continue;
        const int first = day;
        while (day < inquiry->weather->days && has_bit(pick(&days[day + 1]), bit))
            day++;
        text_printf(inquiry->text, "%s%d", gap, first);
        if (day > first)
            text_printf(inquiry->text, "-%d", day);
        gap = ", ";
    }
}

static void name_festivals(const Inquiry *inquiry, Pick pick)
{
    const char *gap = "";
    for (int area = 0; area < AREAS; area++)
        if (count_picked(inquiry, pick, (Areas)(1U << area)) > 0) {
            text_printf(inquiry->text, "%sarea %d on ", gap, area + 1);
            name_days(inquiry, pick, area);
            gap = "; ";
        }
    text_add(inquiry->text, ".\n");
}

static int cost_from(Table *table, Position sky)
{
    return table_cost(table, sky_day(sky), state_of(sky));
}

static int count_winning_moves(Table *table, Position sky)
{
    const StateNode *node = &weather_states()->nodes[state_of(sky)];
    int winning = 0;
    for (int i = 0; i < node->next_count; i++)
        winning += table_cost(table, sky_day(sky) + 1, node->next[i]) != COST_LOST;
    return winning;
}

static void explain_possible(const Inquiry *inquiry, Position sky)
{
    const Puzzle *puzzle = &inquiry->weather->puzzle;
    const int par = cost_from(inquiry->table, puzzle->start);
    text_printf(inquiry->text, "A plan exists. Par is %d: %s.", par,
                par ? label_printf("the cloud must move on %d day%s", par, plural(par)).text
                    : "the cloud need never move");
    if (weather_is_goal(puzzle, sky))
        sky = puzzle->start;
    if (sky != puzzle->start)
        text_printf(inquiry->text, " From here it takes %d more.", cost_from(inquiry->table, sky));

    for (int day = sky_day(sky) + 1; day <= inquiry->weather->days; day++) {
        inquiry->reasons->days[day].forced = count_winning_moves(inquiry->table, sky) == 1;
        sky = table_follow(inquiry->table, sky);
    }
    if (count_picked(inquiry, pick_forced, 1) == 0) {
        text_add(inquiry->text,
                 "\nThe best plan is never forced: no day has just one winning move.\n");
        return;
    }
    text_add(inquiry->text, "\nOn the best plan, only one move wins on ");
    name_days(inquiry, pick_forced, 0);
    text_add(inquiry->text, ".\n");
}

/* Follows the line that lasts longest, and names a corner that it leaves on its last chance. */
static Outcome explain_drought(const Inquiry *inquiry, const Weather *weather, Position sky)
{
    const Verdict verdict = weather_hold_out(weather, sky, inquiry->budget);
    if (verdict.outcome != OUTCOME_LOST)
        return verdict.outcome;
    const Outcome done = weather_go_to_day(weather, verdict.lost_by - 1, inquiry->budget, &sky);
    int thirsty = 0;
    while (thirsty < CORNERS && sky_corner_dry_days(sky, thirsty) < DRY_DAYS_MAX)
        thirsty++;
    if (done == OUTCOME_WINS && thirsty < CORNERS) {
        inquiry->reasons->dry_area = corner_areas[thirsty];
        text_printf(inquiry->text, "On the line that lasts longest, area %d dries out on day %d.\n",
                    corner_areas[thirsty] + 1, verdict.lost_by);
    }
    return done;
}

static Outcome explain_blame(const Inquiry *inquiry, Position sky)
{
    Outcome done = weather_blame(inquiry->weather, sky, inquiry->budget, inquiry->reasons);
    if (done != OUTCOME_WINS)
        return done;
    const int blamed = count_picked(inquiry, pick_blamed, UINT16_MAX);
    if (blamed == 0) {
        text_add(inquiry->text,
                 "No festival is to blame: the corners cannot all get rain in time.\n");
        Weather *calm = weather_new(inquiry->weather->days);
        done = explain_drought(inquiry, calm, sky);
        puzzle_free(&calm->puzzle);
        return done;
    }
    if (blamed == 1)
        text_add(inquiry->text, "One festival is in the way all by itself: ");
    else
        text_printf(
            inquiry->text,
            "These %d festivals are enough to leave no way through, with none to spare: ", blamed);
    name_festivals(inquiry, pick_blamed);
    return explain_drought(inquiry, inquiry->weather, sky);
}

static Outcome explain_impossible(const Inquiry *inquiry, Explanation *explanation)
{
    const Weather *weather = inquiry->weather;
    const int lost_by = inquiry->reasons->lost_by;
    if (lost_by == 1)
        text_add(inquiry->text, "No plan exists: day 1 rains on a festival before any move.\n");
    else
        text_printf(inquiry->text,
                    "No plan exists. The last day that can be reached is day %d of %d.\n",
                    lost_by - 1, weather->days);
    Outcome done = explain_blame(inquiry, weather->puzzle.start);
    Weather *remedy = nullptr;
    if (done == OUTCOME_WINS)
        done = weather_cancel_fewest(weather, inquiry->budget, &remedy);
    if (!remedy)
        return done;

    explanation->remedy = &remedy->puzzle;
    for (int day = 1; day <= weather->days; day++)
        inquiry->reasons->days[day].cancelled = weather->festivals[day] ^ remedy->festivals[day];
    const int fewest = count_picked(inquiry, pick_cancelled, UINT16_MAX);
    text_printf(inquiry->text, "The fewest festivals to cancel is %d: ", fewest);
    name_festivals(inquiry, pick_cancelled);
    return done;
}

static Outcome explain_dead_end(const Inquiry *inquiry, const Position *line, size_t count)
{
    size_t first_lost = 1;
    while (cost_from(inquiry->table, line[first_lost]) != COST_LOST)
        first_lost++;
    const Position before = line[first_lost - 1];
    const Wind wind = wind_between(sky_cloud(before), sky_cloud(line[first_lost]));
    inquiry->reasons->losing_day = sky_day(line[first_lost]);
    text_printf(inquiry->text,
                "Dead end: lost by day %d. The move that lost it was '%s' on day %d.\n",
                inquiry->reasons->lost_by, weather_name_move(wind_pack(wind)).text,
                inquiry->reasons->losing_day);
    return explain_blame(inquiry, line[count - 1]);
}

void weather_explain(Solver *solver, const Position *line, size_t count, Budget *budget,
                     Explanation *explanation)
{
    const Weather *weather = table_weather(solver);
    const size_t size = sizeof(WeatherReasons) + (size_t)(weather->days + 1) * sizeof(DayReasons);
    const Inquiry inquiry = {weather, solver, budget, memory_new(1, size), &explanation->text};
    explanation->reasons = inquiry.reasons;
    inquiry.reasons->dry_area = -1;

    const Verdict start = weather_solve(solver, line[0], budget);
    const Verdict here =
        start.outcome == OUTCOME_WINS ? weather_solve(solver, line[count - 1], budget) : start;
    inquiry.reasons->lost_by = here.lost_by;
    Outcome done = OUTCOME_WINS;
    if (start.outcome == OUTCOME_LOST)
        done = explain_impossible(&inquiry, explanation);
    else if (here.outcome == OUTCOME_LOST)
        done = explain_dead_end(&inquiry, line, count);
    else if (here.outcome == OUTCOME_WINS)
        explain_possible(&inquiry, line[count - 1]);
    explanation->outcome = done == OUTCOME_WINS ? here.outcome : done;
    if (explanation->outcome == OUTCOME_UNPROVED) {
        text_truncate(inquiry.text, 0);
        text_add(inquiry.text, "The search ran out of memory.\n");
    }
}
