/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/promises.h"

#include <limits.h>
#include <string.h>

#include "formats/reader.h"
#include "kinds/kinds.h"
#include "puzzle/format.h"
#include "puzzle/grading.h"

/* The reader, which forgives, goes ahead and finds each data set. The inspection follows it. */
typedef struct {
    Reader reader;
    Inspection inspection;
    const PuzzleKind *kind; /* of the first data set */
    size_t data_sets;
    bool closed;
} Walk;

static bool fields_hold_only(const Rows *rows, const char *characters)
{
    for (int i = 0; i < rows->field_count && i < ROW_FIELDS_MAX; i++)
        if (rows->fields[i][strspn(rows->fields[i], characters)] != '\0')
            return false;
    return true;
}

/* The kind whose first or closing row this could be. */
static const PuzzleKind *kind_of_row(const Rows *rows)
{
    for (int i = 0; i < kind_count && fields_hold_only(rows, "0123456789"); i++)
        if (kinds[i]->format->header_fields == rows->field_count)
            return kinds[i];
    return nullptr;
}

static void inspect_row_between(Walk *walk)
{
    Inspection *inspection = &walk->inspection;
    const PuzzleKind *kind = kind_of_row(inspection->rows);
    const bool closing = kind && fields_hold_only(inspection->rows, "0");
    if (walk->closed)
        inspection_report(inspection, "%s; the contest promises one closing row, at the end",
                          closing ? "a second closing row" : "text after the closing row");
    else if (!closing)
        inspection_report(inspection, "a heading; the contest promises data sets alone");
    else if (walk->kind && kind != walk->kind)
        inspection_report(inspection, "the wrong closing row; the contest promises '%s'",
                          walk->kind->format->closing_row);
    walk->closed |= closing;
}

/* The inspection stands on its first row. Returns whether it is of the contest's size. */
static bool inspect_data_set(Walk *walk, const PuzzleKind *kind, const Puzzle *puzzle)
{
    Inspection *inspection = &walk->inspection;
    if (walk->closed)
        inspection_report(inspection, "a data set after a closing row; the contest promises one "
                                      "closing row, at the end");
    if (walk->kind && kind != walk->kind)
        inspection_report(inspection, "a %s data set among %s ones; a contest has one kind",
                          kind->name, walk->kind->name);
    walk->kind = walk->kind ? walk->kind : kind;
    walk->closed = false;
    walk->data_sets++;
    if (inspection->rows->field_count != kind->format->header_fields)
        inspection_report(inspection, "a data set on one row; the contest promises a row for each "
                                      "of its parts");
    else if (kind->grading)
        return kind->grading->inspect(inspection, puzzle);
    return true;
}

static void follow_to_data_set(Walk *walk, const Puzzle *puzzle)
{
    Inspection *inspection = &walk->inspection;
    inspection->last_line = walk->reader.rows->line;
    while (inspection->rows->line < walk->reader.line && inspection_next(inspection) &&
           inspection->rows->line < walk->reader.line)
        inspect_row_between(walk);
    inspect_data_set(walk, puzzle->kind, puzzle);
    while (inspection_next(inspection))
        continue;
}

/* A data set that is too large even for the reader is a broken promise, and we go on after it. */
static bool pass_refused_data_set(Walk *walk)
{
    Inspection *inspection = &walk->inspection;
    Rows *ahead = walk->reader.rows;
    inspection->last_line = ahead->line;
    while (inspection_next(inspection)) {
        const PuzzleKind *kind = kind_of_row(inspection->rows);
        if (kind && !fields_hold_only(inspection->rows, "0")) {
            inspection->last_line = LONG_MAX;
            if (inspect_data_set(walk, kind, nullptr) || inspection->rows->line < ahead->line)
                return false;
            Error ignored;
            while (ahead->line < inspection->rows->line &&
                   rows_next_raw(ahead, &ignored) == ROW_FOUND)
                continue;
            walk->reader = (Reader){.rows = ahead, .count = walk->data_sets};
            return true;
        }
        if (inspection->rows->line < ahead->line)
            inspect_row_between(walk);
    }
    return false;
}

static bool walk_through(Walk *walk, Error *error)
{
    Inspection *inspection = &walk->inspection;
    Puzzle *puzzle = nullptr;
    for (RowStatus status = ROW_FOUND; status != ROW_END;) {
        status = reader_next(&walk->reader, &puzzle, error);
        if (status == ROW_FAILED && !pass_refused_data_set(walk))
            return false;
        if (status == ROW_FOUND) {
            follow_to_data_set(walk, puzzle);
            puzzle_free(puzzle);
        }
    }
    inspection->last_line = LONG_MAX;
    while (inspection_next(inspection))
        inspect_row_between(walk);
    if (!walk->closed && walk->kind)
        inspection_report(inspection, "no closing row; the contest promises '%s' at the end",
                          walk->kind->format->closing_row);
    return true;
}

bool promises_check(const Input *input, Text *broken, size_t *data_sets, Error *error)
{
    Rows ahead;
    Rows behind;
    rows_open_memory(&ahead, input->name, input->bytes.bytes, input->bytes.length);
    rows_open_memory(&behind, input->name, input->bytes.bytes, input->bytes.length);
    Walk walk = {.reader.rows = &ahead, .inspection.rows = &behind};
    /* The reader drops these two before the inspection could see them. */
    const char *mark = strstr(input->bytes.bytes, "\xEF\xBB\xBF");
    if (mark)
        inspection_report(&walk.inspection, "a byte order mark%s; the contest promises ASCII",
                          mark == input->bytes.bytes ? "" : " further on");
    const bool read = walk_through(&walk, error);
    if (input->bytes.length > 0 && memchr(input->bytes.bytes, '\x1A', input->bytes.length))
        inspection_report(&walk.inspection,
                          "a Ctrl-Z, as DOS ends files; the contest promises none");
    inspection_write(&walk.inspection, broken);
    *data_sets = walk.data_sets;
    inspection_free(&walk.inspection);
    rows_close(&ahead);
    rows_close(&behind);
    return read;
}
