/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/transcript.h"

#include <inttypes.h>

#include "screens/search/words.h"

static const char *const fate_words[FATE_COUNT] = {
    [FATE_NEW] = "new",
    [FATE_SEEN] = "seen before",
    [FATE_CHEAPER] = "cheaper this way",
    [FATE_CUT] = "cut",
    [FATE_BOUND] = "held back",
    [FATE_GOAL] = "at the goal",
    [FATE_MEETS] = "on both sides",
};

static Label name_of(const Snapshot *snapshot, TreeId id)
{
    return space_name_state(snapshot->puzzle->kind->space, snapshot->puzzle,
                            snapshot_node(snapshot, id)->position);
}

static void write_tries(const Snapshot *snapshot, Text *text)
{
    const Moment *moment = &snapshot->moment;
    const PuzzleKind *kind = snapshot->puzzle->kind;
    Step steps[STEPS_MAX];
    kind->space->steps(snapshot->puzzle, snapshot_node(snapshot, moment->node)->position, steps);
    text_printf(text, "From %" PRIu32 ", %s:\n", snapshot_number(snapshot, moment->node),
                name_of(snapshot, moment->node).text);
    for (uint32_t i = moment->first_try; i < moment->try_end; i++) {
        const TriedMove *tried = search_history_try(snapshot->history, i);
        text_printf(text, "  %s: %s, ", kind->name_move(tried->move).text, fate_words[tried->fate]);
        if (tried->fate == FATE_CUT)
            text_printf(text, "%s\n", steps[i - moment->first_try].violation);
        else
            text_printf(text, "%" PRIu32 ", %s\n", snapshot_number(snapshot, tried->node),
                        name_of(snapshot, tried->node).text);
    }
}

static void write_frontier(const Snapshot *snapshot, Side side, Text *text)
{
    enum { LISTED = 10 };
    const uint32_t size = snapshot->moment.frontier_sizes[side];
    text_printf(text, "%s%s, %s:%s", frontier_name(snapshot),
                side == SIDE_GOAL ? " of the goal's side" : "", frontier_rule(snapshot),
                size ? "" : " empty");
    for (uint32_t i = 0; i < size && i < LISTED; i++) {
        const TreeNode *node = snapshot_node(snapshot, snapshot->frontiers[side][i]);
        text_printf(text, "%s %" PRIu32, i ? "," : "", node->number);
        if (snapshot->strategy->uses_heuristic)
            text_printf(text, " (g %" PRIu32 " + h %d)", node->cost, node->estimate);
    }
    if (size > LISTED)
        text_printf(text, " and %s more", label_count(size - LISTED).text);
    text_add(text, ".\n");
}

void write_step(const Snapshot *snapshot, Text *text)
{
    if (snapshot->status != SEARCH_FOUND || snapshot->walked == 0) {
        text_printf(text, "%s, step %s; %s state%s stored.\n", search_title(snapshot).text,
                    label_count(snapshot->step).text, label_count(snapshot->moment.states).text,
                    plural(snapshot->moment.states));
        if (snapshot->step > 0)
            write_tries(snapshot, text);
        for (Side side = SIDE_START; side < SIDE_COUNT && snapshot->focus[side] != NO_NODE; side++)
            write_frontier(snapshot, side, text);
    }
    write_caption(snapshot, text);
    text_add(text, "\n");
}

void write_race(const Snapshot lanes[LANES_MAX], Text *text)
{
    for (int i = 0; i < LANES_MAX; i++)
        if (lanes[i].status == SEARCH_RUNNING)
            write_step(&lanes[i], text);
    write_race_caption(lanes, text);
    text_printf(text, "\nThey have stored %s and %s states.\n",
                label_count(lanes[0].moment.states).text, label_count(lanes[1].moment.states).text);
}

void write_selected(const Snapshot *snapshot, Verdict truth, Text *text)
{
    enum { LINE_WIDTH = 78 };
    text_printf(text, "%s: %s.\n", selected_heading(snapshot).text,
                name_of(snapshot, snapshot->selected).text);
    write_way_back(snapshot, LINE_WIDTH, text);
    text_add(text, ".\n");
    write_distances(snapshot, truth, text);
    text_add(text, snapshot->strategy->uses_heuristic ? ". " : ".");
    write_estimate(snapshot, text);
    text_add(text, "\n");
}
