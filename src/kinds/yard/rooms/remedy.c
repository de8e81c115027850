/* SPDX-License-Identifier: GPL-3.0-or-later */
/* More room or another exchange line never takes a move away. So if making every change does not
 * help, none will; and otherwise changes are tried in order of size. */
#include "kinds/yard/rooms/remedy.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/rooms/reach.h"

static bool can_be_won(const Yard *yard)
{
    return yard_can_be_won(yard, yard->puzzle.start);
}

/* Tries each way to share `places` among the lines from this one on. Returns false if the budget
 * stops it. */
static bool share_places(Yard *yard, int line, int places, Budget *budget, RoomRemedies *remedies)
{
    if (line == yard->lines) {
        if (places == 0 && remedies->count < REMEDIES_MAX && can_be_won(yard))
            memcpy(remedies->rooms[remedies->count++], yard->rooms, sizeof yard->rooms);
        return budget_advance(budget, places == 0);
    }
    const int room = yard->rooms[line];
    const int useful = room ? max_int(0, position_cars(yard->puzzle.start).length - room) : 0;
    bool go_on = true;
    for (int more = min_int(places, useful); more >= 0 && go_on; more--) {
        yard->rooms[line] = (uint8_t)(room + more);
        go_on = share_places(yard, line + 1, places - more, budget, remedies);
    }
    yard->rooms[line] = (uint8_t)room;
    return go_on;
}

Verdict yard_least_room(const Yard *yard, Budget *budget, RoomRemedies *remedies)
{
    Yard trial = *yard;
    memset(trial.rooms, 0, sizeof trial.rooms);
    if (!can_be_won(&trial))
        return (Verdict){.outcome = OUTCOME_LOST};
    trial = *yard;
    remedies->count = 0;
    for (int places = 0;; places++) {
        const bool finished = share_places(&trial, 0, places, budget, remedies);
        if (remedies->count > 0 || !finished)
            return (Verdict){.outcome =
                                 remedies->count > 0 ? OUTCOME_WINS : outcome_of_limit(budget),
                             .cost = places};
    }
}

/* Lays `count` more of the links from `first` up to `end`, and keeps them if that wins. */
static Outcome lay_some(Yard *yard, const Link *first, const Link *end, int count, Budget *budget)
{
    if (count == 0 && can_be_won(yard))
        return OUTCOME_WINS;
    if (count == 0)
        return budget_advance(budget, 1) ? OUTCOME_LOST : outcome_of_limit(budget);
    Outcome outcome = OUTCOME_LOST;
    for (const Link *link = first; link < end && outcome == OUTCOME_LOST; link++) {
        yard_add_link(yard, link->a, link->b);
        outcome = lay_some(yard, link + 1, end, count - 1, budget);
        if (outcome != OUTCOME_WINS)
            yard_remove_link(yard, yard_find_link(yard, link->a, link->b));
    }
    return outcome;
}

Verdict yard_lay_fewest_links(Yard *yard, Budget *budget)
{
    Yard all = *yard;
    Link absent[YARD_LINKS_MAX];
    int count = 0;
    for (int a = 0; a < 2 * yard->lines; a++)
        for (int b = west_end(end_line((End)a) + 1); b < 2 * yard->lines; b++)
            if (yard_find_link(yard, (End)a, (End)b) < 0) {
                absent[count++] = (Link){(End)a, (End)b};
                yard_add_link(&all, (End)a, (End)b);
            }
    if (!can_be_won(&all))
        return (Verdict){.outcome = OUTCOME_LOST};
    for (int links = 0;; links++) {
        const Outcome outcome = lay_some(yard, absent, absent + count, links, budget);
        if (outcome != OUTCOME_LOST)
            return (Verdict){.outcome = outcome, .cost = links};
    }
}
