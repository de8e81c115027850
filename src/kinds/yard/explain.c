/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/explain.h"

#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/groups.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/repair.h"
#include "kinds/yard/rooms/advice.h"

static void explain_cars(const Yard *yard, const Group *group, Position position,
                         YardReasons *reasons, Text *text)
{
    const uint64_t have = train_census(group_cars(group, position));
    const uint64_t want = train_census(group_cars(group, yard->goal));
    const Train surplus = census_cars(census_excess(have, want));
    if (surplus.length == 0)
        return; /* the cars that it lacks are another group's surplus */
    for (int i = 0; i < group->line_count; i++)
        reasons->stranded[end_line(group->entries[i])] = train_census(surplus);

    const bool one = surplus.length == 1;
    text_printf(text, "Car%s %s can never reach %s line: no exchange line leads away from line%s ",
                plural(surplus.length), yard_name_train(yard, surplus, " ").text,
                one ? "its" : "their", plural(group->line_count));
    text_add(text, yard_name_lines(group_lines(group)).text);
    text_printf(text, ", and the goal has no place for %s there.\n", one ? "it" : "them");
}

static void explain_order(const Yard *yard, const Group *group, Position position,
                          YardReasons *reasons, Text *text)
{
    reasons->fixed_order |= group_lines(group);
    text_printf(text, "Line%s ", plural(group->line_count));
    text_add(text, yard_name_lines(group_lines(group)).text);
    if (group->line_count == 1)
        text_add(text, " has no exchange line, so its order cannot change.");
    else if (group->shape == SHAPE_TRACK)
        text_add(text, " form one track with no fork, so the order along it cannot change.");
    else
        text_add(text, " form one ring with no fork, so the order round it can only rotate.");
    text_printf(text, " From %s it reads %s, and the goal needs %s.\n",
                yard_name_end(group->entries[0]).text,
                yard_name_train(yard, group_cars(group, position), "").text,
                yard_name_train(yard, group_cars(group, yard->goal), "").text);
}

static void explain_impossible(const Yard *yard, Position position, YardReasons *reasons,
                               Text *text)
{
    Group groups[YARD_LINES_MAX];
    const int count = yard_groups(yard, groups);
    for (int i = 0; i < count; i++) {
        const Obstacle obstacle = group_obstacle(&groups[i], position, yard->goal);
        if (obstacle == OBSTACLE_CARS)
            explain_cars(yard, &groups[i], position, reasons, text);
        else if (obstacle == OBSTACLE_ORDER)
            explain_order(yard, &groups[i], position, reasons, text);
    }
}

static void explain_couplings(const Yard *yard, Position position, YardReasons *reasons, Text *text)
{
    reasons->coupling_count = yard_lacking_couplings(yard, position, reasons->couplings);
    const char *here = position == yard->puzzle.start ? "the start" : "this position";
    const int count = reasons->coupling_count;
    if (count == 0) {
        text_printf(
            text,
            "Cars that are neighbours in the goal are so in %s too, so no coupling is lacking.\n",
            here);
        return;
    }
    text_printf(text, "The goal needs %d coupling%s that %s lacks: ", count, plural(count), here);
    for (int i = 0; i < count; i++) {
        text_list_gap(text, i, count);
        text_add(text, yard_name_train(yard, reasons->couplings[i], "-").text);
    }
    text_add(text, ". A move couples only one pair of cars.\n");
}

static void explain_reversing(const Yard *yard, YardReasons *reasons, Text *text)
{
    reasons->reversing |= yard_reversing_links(yard);
    const int count = count_bits(reasons->reversing);
    if (count == 0) {
        if (yard_is_plain(yard)) /* on an Inglenook, nobody expects that one might */
            text_add(text,
                     "No exchange line reverses a train: each joins an east end to a west end.\n");
        return;
    }
    text_printf(text, "Exchange line%s ", plural(count));
    int index = 0;
    for (uint64_t links = reasons->reversing; links; links &= links - 1) {
        const Link link = yard->links[lowest_bit(links)];
        text_list_gap(text, index++, count);
        text_printf(text, "%s-%s", yard_name_end(link.a).text, yard_name_end(link.b).text);
    }
    text_add(text, count == 1 ? " joins like ends, so it reverses a train.\n"
                              : " join like ends, so they reverse a train.\n");
}

static void state_moves(Text *text, const char *lead, Verdict verdict)
{
    text_printf(text, "%s %s%d move%s", lead, verdict.outcome == OUTCOME_WINS ? "" : "at least ",
                verdict.cost, plural(verdict.cost));
}

void yard_explain(const Yard *yard, Verdict par, Position position, Verdict rest, Budget *budget,
                  Explanation *explanation)
{
    YardReasons *reasons = explanation->reasons = memory_new(1, sizeof *reasons);
    Text *text = &explanation->text;
    explanation->outcome = par.outcome;
    if (par.outcome == OUTCOME_LOST) {
        text_add(text, "No moves lead to the goal.");
        text_add(text, yard_is_plain(yard) ? "\n" : " "); /* the advice on room needs the row */
        if (yard_is_plain(yard))
            explain_impossible(yard, position, reasons, text);
        else
            explanation->outcome = rooms_explain_impossible(yard, position, budget, reasons, text);
        if (explanation->outcome == OUTCOME_LOST)
            yard_repair(&yard->puzzle)->fewest(&yard->puzzle, budget, &explanation->remedy);
        return;
    }
    const bool won = yard_is_goal(&yard->puzzle, position);
    state_moves(text, "The goal can be reached. Par is", par);
    if (position != yard->puzzle.start && !won)
        state_moves(text, "; from here it takes", rest);
    if (par.outcome != OUTCOME_WINS)
        text_printf(text, "; the search ran out of %s",
                    budget->limit_hit == LIMIT_TIME ? "time" : "memory");
    text_add(text, ".\n");
    rooms_explain_layout(yard, budget, text);
    explain_couplings(yard, won ? yard->puzzle.start : position, reasons, text);
    explain_reversing(yard, reasons, text);
}
