/* SPDX-License-Identifier: GPL-3.0-or-later */
/* More room or another exchange line never takes a move away. So if making every change does not
 * help, none will; and otherwise changes are tried in order of size. */
#include "kinds/yard/rooms/remedy.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/rooms/reach.h"

bool yard_wins_its_start(const Yard *yard)
{
    return yard_can_be_won(yard, yard->puzzle.start);
}

typedef struct {
    const Yard *yard;
    YardTest *test;
    Budget *budget;
    RoomRemedies *remedies;
    uint8_t gains[YARD_LINES_MAX];
} Sharing;

static void try_gains(const Sharing *sharing)
{
    Yard trial = *sharing->yard;
    for (int line = 0; line < trial.lines; line++)
        trial.rooms[line] += sharing->gains[line];
    if (!sharing->test(&trial))
        return;
    sharing->remedies->count++;
    for (int line = 0; line < trial.lines; line++)
        if (sharing->gains[line] > sharing->remedies->gains[line][line])
            memcpy(sharing->remedies->gains[line], sharing->gains, sizeof sharing->gains);
}

/* Tries each way to share `places` among the lines from this one on. Returns false if the budget
 * stops it. */
static bool share_places(Sharing *sharing, int line, int places)
{
    const Yard *yard = sharing->yard;
    if (line == yard->lines) {
        if (places == 0)
            try_gains(sharing);
        return budget_advance(sharing->budget, places == 0);
    }
    const int room = yard->rooms[line];
    const int useful = room ? max_int(0, position_cars(yard->puzzle.start).length - room) : 0;
    bool go_on = true;
    for (int more = min_int(places, useful); more >= 0 && go_on; more--) {
        sharing->gains[line] = (uint8_t)more;
        go_on = share_places(sharing, line + 1, places - more);
    }
    return go_on;
}

Verdict yard_least_room(const Yard *yard, YardTest *test, Budget *budget, RoomRemedies *remedies)
{
    *remedies = (RoomRemedies){};
    Yard unlimited = *yard;
    memset(unlimited.rooms, 0, sizeof unlimited.rooms);
    if (!test(&unlimited))
        return (Verdict){.outcome = OUTCOME_LOST};
    Sharing sharing = {.yard = yard, .test = test, .budget = budget, .remedies = remedies};
    for (int places = 0;; places++) {
        if (!share_places(&sharing, 0, places))
            return (Verdict){.outcome = outcome_of_limit(budget), .cost = places};
        if (remedies->count > 0)
            return (Verdict){.outcome = OUTCOME_WINS, .cost = places};
    }
}

/* Lays `count` more of the links from `first` up to `end`, and keeps them if that wins. */
static Outcome lay_some(Yard *yard, const Link *first, const Link *end, int count, Budget *budget)
{
    if (count == 0 && yard_wins_its_start(yard))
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
    if (!yard_wins_its_start(&all))
        return (Verdict){.outcome = OUTCOME_LOST};
    for (int links = 0;; links++) {
        const Outcome outcome = lay_some(yard, absent, absent + count, links, budget);
        if (outcome != OUTCOME_LOST)
            return (Verdict){.outcome = outcome, .cost = links};
    }
}
