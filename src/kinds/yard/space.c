/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/space.h"

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/goal_list.h"
#include "kinds/yard/progress.h"

static int estimate(const Puzzle *puzzle, Position position)
{
    const int count = yard_count_lacks(yard_of(puzzle), position);
    return count > 0 ? count : !yard_is_goal(puzzle, position);
}

static void explain_estimate(const Puzzle *puzzle, Position position, Text *text)
{
    const Yard *yard = yard_of(puzzle);
    const Lacks lacks = yard_lacks(yard, position);
    const int couplings = lacks.coupling_count;
    const int lines = count_bits(lacks.lines);
    if (couplings + lines == 0) {
        text_add(text, yard_is_goal(puzzle, position)
                           ? "It is the goal."
                           : "It lacks no coupling, but is not yet the goal.");
        return;
    }
    text_add(text, "It lacks ");
    if (couplings > 0)
        text_printf(text, "the coupling%s", plural(couplings));
    for (int i = 0; i < couplings; i++)
        text_printf(text, " %s", yard_name_train(yard, lacks.couplings[i], "").text);
    if (couplings > 0 && !lacks.ordered)
        text_add(text, " (either way round)");
    if (lines > 0)
        text_printf(text, "%sa train on line%s %s", couplings > 0 ? " and " : "", plural(lines),
                    yard_name_lines(lacks.lines).text);
    text_add(text, couplings + lines > 1 ? "; each takes a move." : ".");
}

static Label name_state(const Puzzle *puzzle, Position position)
{
    const Lettering lettering = yard_lettering(yard_of(puzzle), position);
    Label name = {""};
    for (int line = 0; line < yard_of(puzzle)->lines; line++)
        name = label_printf("%s[%s]", name.text, lettering.line[line]);
    return name;
}

static int goals(const Puzzle *puzzle, Position *positions, int most)
{
    return yard_goals(yard_of(puzzle), positions, most);
}

const Space yard_space = {
    .identity = UINT64_MAX,
    .asks_least_cost = true,
    .searches_backward = true,
    .textbook = ALGORITHM_BIDIRECTIONAL,

    .steps = yard_tries,
    .is_goal = yard_is_goal,
    .goals = goals,
    .estimate = estimate,
    .explain_estimate = explain_estimate,
    .name_state = name_state,
};
