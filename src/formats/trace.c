/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

const char *const trace_format_names[TRACE_FORMAT_COUNT] = {"csv", "dot"};

static const char *const fate_names[FATE_COUNT] = {"root", "new",   "seen", "cheaper",
                                                   "cut",  "bound", "goal", "meets"};

/* A root, or a move that was tried. */
typedef struct {
    uint32_t step;
    TreeId from, to; /* NO_NODE for a root, and for a move that breaks a rule */
    Side side;
    Fate fate;
    Step move;
    uint32_t cost;
} TraceRow;

typedef struct {
    const SearchHistory *history;
    const Puzzle *puzzle;
    const Space *space;
    bool *on_plan; /* for each node */
    Text text;
} TraceWriter;

static uint32_t number_of(const TraceWriter *writer, TreeId id)
{
    return search_history_node(writer->history, id)->number;
}

static void add_csv_field(Text *text, const char *field)
{
    /* A spreadsheet would take these for the start of a formula. */
    const bool is_formula = *field && strchr("=+-@", *field);
    const bool needs_quotes = strpbrk(field, "\",") != nullptr;
    text_add(text, needs_quotes ? "\"" : "");
    text_add(text, is_formula ? "'" : "");
    for (; *field; field++)
        text_add_bytes(text, *field == '"' ? "\"\"" : field, *field == '"' ? 2 : 1);
    text_add(text, needs_quotes ? "\"" : "");
}

static void add_csv_row(TraceWriter *writer, const TraceRow *row)
{
    Text *text = &writer->text;
    text_printf(text, "%" PRIu32 ",%s,", row->step, row->side == SIDE_START ? "start" : "goal");
    if (row->from != NO_NODE) {
        text_printf(text, "%" PRIu32 ",", number_of(writer, row->from));
        add_csv_field(text, writer->puzzle->kind->name_move(row->move.move).text);
        text_add(text, ",");
    } else {
        text_add(text, ",,");
    }
    if (row->to != NO_NODE)
        text_printf(text, "%" PRIu32, number_of(writer, row->to));
    text_printf(text, ",%" PRIu32 ",", row->cost);
    if (row->to != NO_NODE && writer->history->problem.strategy->uses_heuristic)
        text_printf(text, "%d", search_history_node(writer->history, row->to)->estimate);
    text_printf(text, ",%s,", fate_names[row->fate]);
    add_csv_field(text, space_name_state(writer->space, writer->puzzle, row->move.position).text);
    text_add(text, "\n");
}

/* Graphviz gives a meaning to backslashes and to HTML's entities, even between quotes. */
static void add_dot_text(Text *text, const char *string)
{
    Text harmless = {};
    utf8_add_harmless(&harmless, string);
    for (const char *at = text_string(&harmless); *at; at++) {
        text_add(text, *at == '"' || *at == '\\' ? "\\" : "");
        text_add_bytes(text, at, 1);
        text_add(text, *at == '&' ? "amp;" : "");
    }
    text_free(&harmless);
}

static void add_dot_node(TraceWriter *writer, TreeId id)
{
    const TreeNode *node = search_history_node(writer->history, id);
    Text *text = &writer->text;
    text_printf(text, "  %" PRIu32 " [label=\"%" PRIu32 "\\n", node->number, node->number);
    add_dot_text(text, space_name_state(writer->space, writer->puzzle, node->position).text);
    text_printf(text, "\\ng %" PRIu32, node->cost);
    if (writer->history->problem.strategy->uses_heuristic)
        text_printf(text, "  h %d  f %" PRIu32, node->estimate, node->cost + node->estimate);
    text_add(text, "\"");
    if (node->expanded != NEVER)
        text_printf(text, ", fillcolor=\"%s\"", node->side == SIDE_START ? "#dcebf7" : "#fbe5d0");
    if (node->fate == FATE_BOUND)
        text_add(text, ", color=gray60, fontcolor=gray40");
    if (node->fate == FATE_GOAL || (node->fate == FATE_ROOT && node->side == SIDE_GOAL))
        text_add(text, ", peripheries=2");
    text_printf(text, "%s];\n", writer->on_plan[id] ? ", class=plan, color=red3, penwidth=3" : "");
}

/* The tree has an edge for each parent pointer, and no other. Edges to the states that were seen
 * before would hide it, and keep Graphviz busy for minutes. */
static void add_dot_row(TraceWriter *writer, const TraceRow *row)
{
    if (row->fate == FATE_CUT || row->fate == FATE_SEEN ||
        search_history_node(writer->history, row->to)->replaced != NEVER)
        return;
    add_dot_node(writer, row->to);
    if (row->fate == FATE_ROOT)
        return;
    /* The goal's tree is turned round, so that the two grow towards each other. */
    const bool backward = row->side == SIDE_GOAL;
    Text *text = &writer->text;
    text_printf(text, "  %" PRIu32 " -> %" PRIu32 " [%s",
                number_of(writer, backward ? row->to : row->from),
                number_of(writer, backward ? row->from : row->to), backward ? "dir=back, " : "");
    text_add(text, "label=\"");
    add_dot_text(text, writer->puzzle->kind->name_move(row->move.move).text);
    text_printf(text, "\"%s];\n",
                writer->on_plan[row->to] ? ", class=plan, color=red3, penwidth=3" : "");
}

static void add_dot_head(TraceWriter *writer)
{
    Text *text = &writer->text;
    text_printf(text, "digraph search {\n  label=\"%s", writer->history->problem.strategy->title);
    if (writer->puzzle->title) {
        text_add(text, ": ");
        add_dot_text(text, writer->puzzle->title);
    }
    text_add(text, "\\nshaded: expanded; white: not expanded; double border: goal; red: the plan");
    if (writer->history->problem.strategy->deepens)
        text_add(text, "; grey: held back");
    text_add(text, "\";\n  labelloc=t; rankdir=LR; fontname=\"sans-serif\";\n"
                   "  node [shape=box, style=\"rounded,filled\", fillcolor=white, "
                   "fontname=monospace, fontsize=10];\n"
                   "  edge [fontname=monospace, fontsize=9];\n");
}

static void add_dot_tail(TraceWriter *writer)
{
    const TreeId *found = writer->history->found;
    if (found[SIDE_GOAL] != NO_NODE)
        text_printf(&writer->text,
                    "  %" PRIu32 " -> %" PRIu32
                    " [label=\"same state\", dir=none, style=dotted, color=red3, penwidth=3];\n",
                    number_of(writer, found[SIDE_START]), number_of(writer, found[SIDE_GOAL]));
    text_add(&writer->text, "}\n");
}

typedef void RowWriter(TraceWriter *writer, const TraceRow *row);

static void add_root(TraceWriter *writer, RowWriter *add_row, uint32_t step, TreeId id)
{
    const TreeNode *root = search_history_node(writer->history, id);
    add_row(writer,
            &(TraceRow){step, NO_NODE, id, root->side, FATE_ROOT, {.position = root->position}, 0});
}

static void add_step(TraceWriter *writer, RowWriter *add_row, uint32_t step)
{
    const SearchHistory *history = writer->history;
    const Moment moment = search_history_moment(history, step);
    if (step == 0) {
        for (TreeId id = 0; id < moment.node_end; id++)
            add_root(writer, add_row, 0, id);
        return;
    }
    const TreeNode *node = search_history_node(history, moment.node);
    if (node->made == step) /* a new round */
        add_root(writer, add_row, step - 1, moment.node);
    Step steps[STEPS_MAX];
    writer->space->steps(writer->puzzle, node->position, steps);
    for (uint32_t i = 0; i < moment.try_end - moment.first_try; i++) {
        const TriedMove *tried = search_history_try(history, moment.first_try + i);
        add_row(writer, &(TraceRow){step, moment.node, tried->node, node->side, tried->fate,
                                    steps[i], node->cost + steps[i].cost});
    }
}

void trace_write(const SearchHistory *history, TraceFormat format, bool (*take)(const Text *lines))
{
    TraceWriter writer = {.history = history,
                          .puzzle = history->problem.puzzle,
                          .space = history->problem.space,
                          .on_plan = memory_new(history->latest.node_end + 1, sizeof(bool))};
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        for (TreeId id = history->found[side]; id != NO_NODE;
             id = search_history_node(history, id)->parent)
            writer.on_plan[id] = true;

    if (format == TRACE_CSV)
        text_add(&writer.text, "step,side,from,move,to,g,h,fate,position\n");
    else
        add_dot_head(&writer);
    bool wanted = true;
    for (uint32_t step = 0; step <= history->step && wanted; step++) {
        add_step(&writer, format == TRACE_CSV ? add_csv_row : add_dot_row, step);
        if (step == history->step && format == TRACE_DOT)
            add_dot_tail(&writer);
        wanted = take(&writer.text);
        text_truncate(&writer.text, 0);
    }
    text_free(&writer.text);
    free(writer.on_plan);
}
