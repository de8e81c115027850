/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/words.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/utf8.h"

static const char *const methods[ALGORITHM_COUNT] = {
    [ALGORITHM_DFS] = "Depth-first search goes on from the newest state, as deep as it can, and "
                      "backs up only where it finds nothing new.",
    [ALGORITHM_IDDFS] = "Iterative deepening is depth-first search to depth 1, then again from the "
                        "start to depth 2, and so on.",
    [ALGORITHM_BFS] = "Breadth-first search goes on from the oldest state, so it finishes each "
                      "depth before it starts the next.",
    [ALGORITHM_BIDIRECTIONAL] = "Two breadth-first searches grow towards each other, a depth at a "
                                "time. The side with the shorter queue goes next.",
    [ALGORITHM_GREEDY] = "Greedy search goes on from the state that looks nearest to the goal: the "
                         "one with the least estimate, h.",
    [ALGORITHM_ASTAR] = "A* goes on from the state with the least f = g + h: the moves so far, "
                        "plus an estimate of the moves to come.",
    [ALGORITHM_IDASTAR] = "IDA* is depth-first search that holds back each state whose g + h is "
                          "over a bound, and starts again with a wider one.",
};

Label search_title(const Snapshot *snapshot)
{
    return label_printf("%s%s", snapshot->strategy->title,
                        snapshot->lane->choice.no_visited_set ? ", no visited set" : "");
}

const char *frontier_name(const Snapshot *snapshot)
{
    static const char *const names[] = {
        [FRONTIER_STACK] = "Stack", [FRONTIER_QUEUE] = "Queue", [FRONTIER_HEAP] = "Heap"};
    return names[snapshot->strategy->frontier];
}

static bool adds_cost(const Snapshot *snapshot)
{
    return snapshot->strategy->priority(1, 0) > 0;
}

const char *frontier_rule(const Snapshot *snapshot)
{
    if (snapshot->strategy->frontier == FRONTIER_HEAP)
        return adds_cost(snapshot) ? "least f first" : "least h first";
    return snapshot->strategy->frontier == FRONTIER_STACK ? "top first" : "oldest first";
}

Label selected_heading(const Snapshot *snapshot)
{
    const TreeNode *node = snapshot_node(snapshot, snapshot->selected);
    if (node->parent == NO_NODE)
        return label_printf("State %" PRIu32 ", the %s", node->number,
                            node->side == SIDE_START ? "start" : "goal");
    const char *free_move = snapshot->puzzle->kind->space->free_move;
    const bool is_free = free_move && node->cost == snapshot_node(snapshot, node->parent)->cost;
    return label_printf("State %" PRIu32 ", from %" PRIu32 " by %s", node->number,
                        snapshot_number(snapshot, node->parent),
                        is_free ? free_move : snapshot->puzzle->kind->name_move(node->move).text);
}

/* With a noun, so that the count is not taken for a state's number. */
static void write_fate_count(Fate fate, int count, Text *text)
{
    static const char *const words[FATE_COUNT][2] = {
        [FATE_NEW] = {"new state", ""},
        [FATE_SEEN] = {"repeat", ""},
        [FATE_CHEAPER] = {"cheaper way", " to a known state"},
        [FATE_CUT] = {"move", " cut"},
        [FATE_BOUND] = {"state", " held back"},
        [FATE_GOAL] = {"goal", ""},
        [FATE_MEETS] = {"meeting", ""},
    };
    text_printf(text, "%d %s%s%s", count, words[fate][0], plural(count), words[fate][1]);
}

static void write_expansion(const Snapshot *snapshot, Text *text)
{
    const Moment *moment = &snapshot->moment;
    const TreeNode *node = snapshot_node(snapshot, moment->node);
    const TreeId before = search_history_moment(snapshot->history, snapshot->step - 1).node;
    int counts[FATE_COUNT] = {};
    for (uint32_t i = moment->first_try; i < moment->try_end; i++)
        counts[search_history_try(snapshot->history, i)->fate]++;
    if (search_history_begins_round(snapshot->history, snapshot->step))
        text_printf(text, "A new round, with the bound at %" PRIu32 ". Expanded", moment->bound);
    else if (snapshot->strategy->frontier == FRONTIER_STACK && node->parent != before)
        text_add(text, "Backed up, and expanded");
    else
        text_add(text, "Expanded");
    text_printf(text, " %" PRIu32, node->number);
    const char *gap = ": ";
    for (Fate fate = FATE_NEW; fate < FATE_COUNT; fate++)
        if (counts[fate] > 0) {
            text_add(text, gap);
            write_fate_count(fate, counts[fate], text);
            gap = ", ";
        }
    text_add(text, *gap == ':' ? ", which has no moves. " : ". ");
}

static void write_next(const Snapshot *snapshot, Text *text)
{
    if (snapshot->next == NO_NODE) {
        text_add(text, "The stack is empty, so the search starts again with a wider bound.");
        return;
    }
    const TreeNode *next = snapshot_node(snapshot, snapshot->next);
    text_printf(text, "Next is %" PRIu32 ", ", next->number);
    if (snapshot->strategy->frontier == FRONTIER_STACK)
        text_add(text, "on top of the stack.");
    else if (snapshot->strategy->frontier == FRONTIER_HEAP)
        text_printf(text, "with the least %s.", adds_cost(snapshot) ? "g + h" : "h");
    else if (snapshot->strategy->bidirectional)
        text_printf(text, "at the front of the %s's queue.",
                    next->side == SIDE_START ? "start" : "goal");
    else
        text_add(text, "at the front of the queue.");
}

static uint32_t plan_cost(const Snapshot *snapshot)
{
    uint32_t cost = 0;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        if (snapshot->history->found[side] != NO_NODE)
            cost += snapshot_node(snapshot, snapshot->history->found[side])->cost;
    return cost;
}

static void write_found(const Snapshot *snapshot, Text *text)
{
    const TreeId *found = snapshot->history->found;
    const uint32_t length = search_history_plan_length(snapshot->history);
    if (snapshot->walked > 0 && snapshot->walked < length) {
        text_printf(text, "Walking the parent pointers: %" PRIu32 " of %" PRIu32 ".",
                    snapshot->walked, length);
        return;
    }
    if (snapshot->walked == 0 && found[SIDE_GOAL] != NO_NODE)
        text_printf(text, "The sides meet: %" PRIu32 " and %" PRIu32 " are the same state. ",
                    snapshot_number(snapshot, found[SIDE_START]),
                    snapshot_number(snapshot, found[SIDE_GOAL]));
    else if (snapshot->walked == 0)
        text_printf(text, "Found the goal, state %" PRIu32 ". ",
                    snapshot_number(snapshot, found[SIDE_START]));
    if (snapshot->walked < length)
        text_add(text,
                 "Each state points to its parent, and following the pointers gives the plan.");
    else
        text_printf(text, "The pointers give a plan of %s move%s.",
                    label_count(plan_cost(snapshot)).text, plural(plan_cost(snapshot)));
}

void write_caption(const Snapshot *snapshot, Text *text)
{
    Error limit;
    if (snapshot->status == SEARCH_FOUND) {
        write_found(snapshot, text);
    } else if (snapshot->status == SEARCH_EXHAUSTED) {
        text_printf(text, "No state is left to expand, so there is no plan%s.",
                    snapshot->history->problem.start == snapshot->puzzle->start
                        ? ""
                        : " from where you stand");
    } else if (snapshot->status == SEARCH_STOPPED) {
        budget_report_limit(&snapshot->lane->budget, &limit);
        text_printf(text, "Stopped: %s.", limit.message);
    } else if (snapshot->step == 0) {
        text_add(text, methods[snapshot->lane->choice.algorithm]);
    } else {
        write_expansion(snapshot, text);
        write_next(snapshot, text);
    }
}

void write_race_caption(const Snapshot lanes[LANES_MAX], Text *text)
{
    for (const Snapshot *lane = lanes; lane < lanes + LANES_MAX; lane++) {
        const Label steps = label_count(lane->step);
        text_printf(text, "%s%s ", lane > lanes ? "\n" : "", search_title(lane).text);
        if (lane->status == SEARCH_RUNNING)
            text_printf(text, "has reached depth %" PRIu32 ".",
                        lane->moment.depths[SIDE_START] - 1);
        else if (lane->status == SEARCH_FOUND)
            text_printf(text, "found a plan of %s move%s in %s step%s.",
                        label_count(plan_cost(lane)).text, plural(plan_cost(lane)), steps.text,
                        plural(lane->step));
        else
            text_printf(text, "%s in %s step%s.",
                        lane->status == SEARCH_EXHAUSTED ? "showed that there is no plan"
                                                         : "ran out of memory",
                        steps.text, plural(lane->step));
    }
}

void write_counts(const Snapshot *snapshot, int width, Text *text)
{
    static const char *const names[] = {"expanded", "generated", "seen before", "cut", "stored"};
    const Moment *moment = &snapshot->moment;
    const uint32_t counts[] = {snapshot->step, moment->try_end, moment->seen_before, moment->cut,
                               moment->states};
    const size_t start = text->length;
    for (int rounded = 0; rounded <= 1; rounded++) {
        text_truncate(text, start);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            text_printf(text, "%s%s %s", i ? " · " : "", names[i],
                        (rounded ? label_short_count : label_count)(counts[i]).text);
        if (utf8_width(text_string(text) + start) <= width)
            return;
    }
}

void write_way_back(const Snapshot *snapshot, int width, Text *text)
{
    const TreeNode *node = snapshot_node(snapshot, snapshot->selected);
    const TreeId root = search_history_ancestor(snapshot->history, snapshot->selected, 0);
    const Label ending = label_printf(" → … → %" PRIu32, snapshot_number(snapshot, root));
    const size_t start = text->length;
    text_printf(text, "Way back %" PRIu32, node->number);
    for (; node->parent != NO_NODE; node = snapshot_node(snapshot, node->parent)) {
        const Label link = label_printf(" → %" PRIu32, snapshot_number(snapshot, node->parent));
        const int rest = node->depth == 1   ? 0
                         : node->depth == 2 ? utf8_width(ending.text) - utf8_width(" → …")
                                            : utf8_width(ending.text);
        if (node->depth > 1 &&
            utf8_width(text_string(text) + start) + utf8_width(link.text) + rest > width) {
            text_add(text, ending.text);
            return;
        }
        text_add(text, link.text);
    }
}

void write_distances(const Snapshot *snapshot, Verdict truth, Text *text)
{
    const TreeNode *node = snapshot_node(snapshot, snapshot->selected);
    Label distance = {"…"};
    if (truth.outcome == OUTCOME_WINS || truth.outcome == OUTCOME_UNPROVED)
        distance = label_printf("%d%s", truth.cost, truth.outcome == OUTCOME_WINS ? "" : "+");
    if (snapshot->strategy->uses_heuristic)
        text_printf(text, "g %" PRIu32 " · h %d · ", node->cost, node->estimate);
    else if (node->side == SIDE_START)
        text_printf(text, "moved %s · ", label_count(node->cost).text);
    if (truth.outcome == OUTCOME_LOST)
        text_add(text, "goal out of reach");
    else
        text_printf(text, "true distance %s", distance.text);
}

void write_estimate(const Snapshot *snapshot, Text *text)
{
    const Space *space = snapshot->puzzle->kind->space;
    if (snapshot->strategy->uses_heuristic && space->explain_estimate)
        space->explain_estimate(snapshot->puzzle,
                                snapshot_node(snapshot, snapshot->selected)->position, text);
}
