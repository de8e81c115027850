/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/grading/contest.h"

#include <limits.h>
#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "puzzle/solver.h"

enum { QUICK_SEARCH_BYTES = 16 << 20, ENDS_IN_TEXT = 20 /* of lines 0 to 9 */ };

/* A small search mostly shows that a deep yard is too deep, long before it is solved. */
static void inspect_answer(Inspection *inspection, const Puzzle *puzzle)
{
    const SolverOps *solver = puzzle->kind->solver;
    Verdict verdict = solver->solve_quickly(puzzle, &(Budget){.memory_limit = QUICK_SEARCH_BYTES});
    if (verdict.outcome == OUTCOME_UNPROVED && verdict.cost <= YARD_CONTEST_PAR)
        verdict = solver->solve_quickly(puzzle, &(Budget){.memory_limit = budget_default_memory()});
    const bool wins = verdict.outcome == OUTCOME_WINS;
    Label found = label_printf("an answer of %s%d", wins ? "" : "at least ", verdict.cost);
    if (verdict.outcome == OUTCOME_LOST)
        found = (Label){"a goal that cannot be reached"};
    else if (!wins && verdict.cost <= YARD_CONTEST_PAR)
        found = (Label){"an answer that memory is too short to find"};
    if (!wins || verdict.cost < 1 || verdict.cost > YARD_CONTEST_PAR)
        inspection_report(inspection, "%s; the contest promises an answer of 1 to %d", found.text,
                          YARD_CONTEST_PAR);
}

static void inspect_links(Inspection *inspection, int count)
{
    const Rows *rows = inspection->rows;
    long listed[ENDS_IN_TEXT][ENDS_IN_TEXT] = {};
    for (int i = 0; i < count && inspection_next(inspection); i++) {
        End a = 0;
        End b = 0;
        if (rows->field_count != 2 || !yard_parse_end(rows->fields[0], &a) ||
            !yard_parse_end(rows->fields[1], &b))
            continue;
        if (strpbrk(rows->fields[0], "ew") || strpbrk(rows->fields[1], "ew"))
            inspection_report(inspection, "an end in lower case; the contest promises E and W");
        if (listed[a][b])
            inspection_report(
                inspection, "the exchange line of line %ld again; the contest promises none twice",
                listed[a][b]);
        else
            listed[a][b] = listed[b][a] = rows->line;
    }
}

/* Returns how many cars they hold. */
static int inspect_trains(Inspection *inspection, int lines, bool is_start)
{
    int cars = 0;
    for (int line = 0; line < lines && inspection_next(inspection); line++) {
        const char *row = inspection->rows->fields[0];
        bool capitals = false;
        for (const char *at = row; *at; at++) {
            capitals |= *at >= 'A' && *at <= 'Z';
            cars += (*at | ' ') >= 'a' && (*at | ' ') <= 'z';
        }
        if (capitals)
            inspection_report(inspection, "a capital letter; the contest promises lower-case cars");
        if (strchr(row, '/'))
            inspection_report(inspection, "a room; the contest promises none");
        if (strchr(row, '*'))
            inspection_report(inspection, "a '*' in the goal; the contest promises none");
    }
    if (is_start && (cars < 1 || cars > YARD_CONTEST_CARS))
        inspection_report(inspection, "a start with %d cars; the contest promises 1 to %d", cars,
                          YARD_CONTEST_CARS);
    return cars;
}

bool yard_inspect(Inspection *inspection, const Puzzle *puzzle)
{
    int lines = 0;
    int links = 0;
    if (!number_parse(inspection->rows->fields[0], 0, INT_MAX, &lines) ||
        !number_parse(inspection->rows->fields[1], 0, INT_MAX, &links))
        return true;
    const bool fits = lines >= 2 && lines <= YARD_CONTEST_LINES;
    if (!fits)
        inspection_report(inspection, "%d parking line%s; the contest promises 2 to %d", lines,
                          plural(lines), YARD_CONTEST_LINES);
    if (puzzle)
        inspect_answer(inspection, puzzle);
    inspect_links(inspection, links);
    const int cars = inspect_trains(inspection, lines, true);
    inspect_trains(inspection, lines, false);
    return fits && cars <= YARD_CONTEST_CARS;
}

void yard_describe_shortfall(const Puzzle *puzzle, Position position, Text *text)
{
    const Yard *yard = yard_of(puzzle);
    const Parking parking = parking_unpack(position);
    int line = 0;
    while (line < yard->lines - 1 &&
           line_goal_is_met(yard_line_goal(yard, line), parking_train(&parking, line)))
        line++;
    const Lettering now = yard_lettering(yard, position);
    const Lettering goal = yard_goal_lettering(yard);
    text_printf(text, "with '%s' on line %d in place of '%s'",
                *now.line[line] ? now.line[line] : "-", line,
                *goal.line[line] ? goal.line[line] : "-");
}
