/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/advice.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/rooms/freedom.h"
#include "kinds/yard/rooms/reach.h"
#include "kinds/yard/rooms/remedy.h"

typedef struct {
    const Yard *yard;
    Position position;
    Freedom freedom;
    YardReasons *reasons;
    Text *text;
} Inquiry;

/* Each of these returns whether it found a cause that is enough by itself. */

static bool explain_spares(const Inquiry *inquiry)
{
    const int spares = yard_spares(inquiry->yard).length;
    const int places = yard_open_places(inquiry->yard);
    if (spares > places)
        text_printf(
            inquiry->text,
            "The goal leaves %d car%s unnamed, but its lines with a * have room for %s%d.\n",
            spares, plural(spares), places > 0 ? "only " : "", places);
    return spares > places;
}

static bool explain_groups(const Inquiry *inquiry)
{
    const Yard *yard = inquiry->yard;
    Group groups[YARD_LINES_MAX];
    const int count = yard_groups(yard, groups);
    for (const Group *group = groups; group < groups + count; group++) {
        if (group_has_its_cars(yard, group, inquiry->position))
            continue;
        const uint64_t have = train_census(group_cars(group, inquiry->position));
        const uint64_t want = train_census(group_cars(group, yard->goal));
        const bool lacks = census_excess(want, have) != 0;
        const Train cars = census_cars(lacks ? census_excess(want, have) : have - want);
        for (int line = 0; line < yard->lines; line++)
            if (has_bit(group_lines(group), line) != lacks)
                inquiry->reasons->stranded[line] |= train_census(cars);
        text_printf(inquiry->text, "Car%s %s can never %s line%s %s: no exchange line leads %s.\n",
                    plural(cars.length), yard_name_train(yard, cars, " ").text,
                    lacks ? "reach" : "leave", plural(group->line_count),
                    yard_name_lines(group_lines(group)).text, lacks ? "there" : "away");
        return true;
    }
    return false;
}

/* This is no cause by itself: the goal may want them where they are. */
static void explain_frozen(const Inquiry *inquiry)
{
    const Train cars = position_cars(inquiry->position);
    Train frozen = {};
    for (int i = 0; i < cars.length; i++)
        if (count_bits(inquiry->freedom.lines[i]) == 1) {
            frozen = train_append(frozen, train_car(cars, i));
            inquiry->reasons->stranded[lowest_bit(inquiry->freedom.lines[i])] +=
                census_of(train_car(cars, i));
        }
    if (frozen.length > 0)
        text_printf(inquiry->text, "Car%s %s can never move: there is nowhere to draw %s out to.\n",
                    plural(frozen.length), yard_name_train(inquiry->yard, frozen, " ").text,
                    frozen.length == 1 ? "it" : "them");
}

static bool explain_unreached(const Inquiry *inquiry)
{
    const Train cars = position_cars(inquiry->position);
    const Parking goal = parking_unpack(inquiry->yard->goal);
    bool found = false;
    for (int line = 0; line < inquiry->yard->lines; line++) {
        uint64_t able = 0;
        for (int i = 0; i < cars.length; i++)
            able += has_bit(inquiry->freedom.lines[i], line) ? census_of(train_car(cars, i)) : 0;
        const Train unable =
            census_cars(census_excess(train_census(parking_train(&goal, line)), able));
        if (unable.length > 0)
            text_printf(inquiry->text,
                        "Car%s %s can never reach line %d, where the goal wants %s.\n",
                        plural(unable.length), yard_name_train(inquiry->yard, unable, " ").text,
                        line, unable.length == 1 ? "it" : "them");
        found |= unable.length > 0;
    }
    return found;
}

/* Two cars of the goal that can stand in each other's places, but not in their own. */
static bool cannot_pass(const Inquiry *inquiry, int first, int second)
{
    const Position goal = inquiry->yard->goal;
    const Car a = train_car(position_cars(goal), first);
    const Car b = train_car(position_cars(goal), second);
    const uint32_t lines =
        pair_of_lines(position_line_of(goal, first), position_line_of(goal, second));
    return !(inquiry->freedom.pairs[a][b] & lines) && inquiry->freedom.pairs[b][a] & lines;
}

static bool explain_passing(const Inquiry *inquiry)
{
    enum { PAIRS_NAMED = 4 };
    const Yard *yard = inquiry->yard;
    const Train named = position_cars(yard->goal);
    bool counted[CAR_CODES][CAR_CODES] = {{false}};
    int count = 0;
    for (int i = 0; i < named.length; i++)
        for (int j = i + 1; j < named.length; j++) {
            const Car a = train_car(named, i);
            const Car b = train_car(named, j);
            if (counted[a][b] || !cannot_pass(inquiry, i, j))
                continue;
            counted[a][b] = counted[b][a] = true;
            inquiry->reasons->fixed_order |=
                1U << position_line_of(yard->goal, i) | 1U << position_line_of(yard->goal, j);
            if (count++ < PAIRS_NAMED)
                text_printf(inquiry->text,
                            count == 1
                                ? "Cars %c and %c can never pass each other as the goal needs"
                            : count == 2 ? "; nor can %c and %c"
                                         : ", or %c and %c",
                            yard->letters[a], yard->letters[b]);
        }
    if (count > PAIRS_NAMED)
        text_printf(inquiry->text, ", or %d more pair%s", count - PAIRS_NAMED,
                    plural(count - PAIRS_NAMED));
    text_add(inquiry->text, count > 0 ? ".\n" : "");
    return count > 0;
}

static void explain_orders(const Inquiry *inquiry)
{
    const Freedom *freedom = &inquiry->freedom;
    if (!freedom->has_goal_shape)
        text_add(inquiry->text, "The lines can never hold as many cars each as the goal asks.\n");
    else if (freedom->orders == 2 * freedom->orders_reached && freedom->orders_reached > 1)
        text_add(
            inquiry->text,
            "As in the Fifteen puzzle, moves make only half of the orders of the cars: any two "
            "differ by an even number of swaps. The goal is in the other half.\n");
    else
        text_printf(inquiry->text,
                    "With the lines as full as in the goal, moves make only %s of the %s orders of "
                    "the cars, and the goal's is not among them.\n",
                    label_count(freedom->orders_reached).text, label_count(freedom->orders).text);
}

static bool has_rooms(const Yard *yard)
{
    return memcmp(yard->rooms, (uint8_t[YARD_LINES_MAX]){}, sizeof yard->rooms) != 0;
}

/* Whether the way that favours a line is one, and is not that of an earlier line. */
static bool is_new_way(const RoomRemedies *remedies, int line)
{
    for (int earlier = 0; earlier < line; earlier++)
        if (memcmp(remedies->gains[earlier], remedies->gains[line], sizeof *remedies->gains) == 0)
            return false;
    return remedies->gains[line][line] > 0;
}

static void name_remedies(const Yard *yard, const char *aim, int places,
                          const RoomRemedies *remedies, Text *text)
{
    int named = 0;
    for (int way = 0; way < yard->lines; way++)
        named += is_new_way(remedies, way);
    text_printf(text, "To solve %s takes room for %d more car%s", aim, places, plural(places));
    if (remedies->count > 1)
        text_printf(text, " (%d ways)", remedies->count);
    const char *gap = named < remedies->count ? ", such as " : ": ";
    for (int way = 0; way < yard->lines; way++) {
        if (!is_new_way(remedies, way))
            continue;
        for (int line = 0; line < yard->lines; line++)
            if (remedies->gains[way][line] > 0) {
                text_printf(text, "%s'room %d %d'", gap, line,
                            yard->rooms[line] + remedies->gains[way][line]);
                gap = " with ";
            }
        gap = ", or ";
    }
    text_add(text, ".\n");
}

/* `known` has the ways that were named for the start, if any were, and `places` is their size. */
static void explain_every_order(const Yard *yard, int places, const RoomRemedies *known,
                                Budget *budget, Text *text)
{
    RoomRemedies remedies;
    const Verdict remedy = yard_least_room(yard, yard_wins_every_order, budget, &remedies);
    if (remedy.outcome == OUTCOME_LOST)
        text_add(text, "No change of room would let every order be solved.\n");
    else if (known && remedy.cost == places && remedies.count == known->count)
        text_add(text, "Then every order of these cars can be solved.\n");
    else if (remedy.outcome == OUTCOME_WINS)
        name_remedies(yard, "every order", remedy.cost, &remedies, text);
}

static Verdict explain_links(const Yard *yard, Budget *budget, Text *text)
{
    Yard mended = *yard;
    const Verdict links = yard_lay_fewest_links(&mended, budget);
    if (links.outcome != OUTCOME_WINS) {
        text_add(text, "No change of room alone would mend it.\n");
        return links;
    }
    text_printf(text,
                "No change of room would mend it, but %d more exchange line%s would:", links.cost,
                plural(links.cost));
    const char *gap = " ";
    for (const Link *link = mended.links; link < mended.links + mended.link_count; link++)
        if (yard_find_link(yard, link->a, link->b) < 0) {
            text_printf(text, "%s'link %s %s'", gap, yard_name_end(link->a).text,
                        yard_name_end(link->b).text);
            gap = " with ";
        }
    text_add(text, ".\n");
    return links;
}

Outcome rooms_explain_impossible(const Yard *yard, Position position, Budget *budget,
                                 YardReasons *reasons, Text *text)
{
    /* The remedies come first, since a small screen shows only the first few rows. */
    RoomRemedies remedies;
    Verdict remedy = yard_least_room(yard, yard_wins_its_start, budget, &remedies);
    if (remedy.outcome == OUTCOME_WINS) {
        name_remedies(yard, "this order", remedy.cost, &remedies, text);
        explain_every_order(yard, remedy.cost, &remedies, budget, text);
    } else if (remedy.outcome == OUTCOME_LOST) {
        remedy = explain_links(yard, budget, text);
    }
    Inquiry inquiry = {.yard = yard, .position = position, .reasons = reasons, .text = text};
    if (!explain_spares(&inquiry) && !explain_groups(&inquiry)) {
        freedom_init(&inquiry.freedom, yard, position);
        explain_frozen(&inquiry);
        const bool unreached = explain_unreached(&inquiry);
        if (!explain_passing(&inquiry) && !unreached)
            explain_orders(&inquiry);
    }
    return remedy.outcome == OUTCOME_UNKNOWN ? OUTCOME_UNKNOWN : OUTCOME_LOST;
}

static int least_room(const Yard *yard, int line)
{
    Yard trial = *yard;
    const int needed = max_int(1, yard_cars_to_fit(yard, line));
    do
        trial.rooms[line]--;
    while (trial.rooms[line] >= needed && yard_wins_every_order(&trial));
    return trial.rooms[line] + 1;
}

static void explain_slack(const Yard *yard, Text *text)
{
    text_add(text, "Every order of these cars can be solved");
    int count = 0;
    for (int line = 0; line < yard->lines; line++) {
        const int least = yard->rooms[line] ? least_room(yard, line) : 0;
        if (least < yard->rooms[line])
            text_printf(text,
                        count++ ? ", or %d on line %d" : ", even with room for only %d on line %d",
                        least, line);
    }
    text_add(text, count > 0 ? ".\n" : ", but no line has room to spare.\n");
}

void rooms_explain_layout(const Yard *yard, Budget *budget, Text *text)
{
    if (!has_rooms(yard))
        return;
    if (yard_wins_every_order(yard)) {
        explain_slack(yard, text);
        return;
    }
    text_add(text, "But some other orders of these cars cannot be solved.\n");
    explain_every_order(yard, 0, nullptr, budget, text);
}
