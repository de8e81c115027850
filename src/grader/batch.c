/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/reader.h"
#include "game/solution.h"
#include "grader/judge.h"
#include "puzzle/format.h"
#include "puzzle/grading.h"

static void append(Batch *batch, DataSet set)
{
    batch->sets =
        memory_reserve(batch->sets, &batch->capacity, (size_t)batch->count + 1, sizeof set);
    batch->sets[batch->count++] = set;
}

void batch_add(Batch *batch, Puzzle *puzzle)
{
    append(batch, (DataSet){puzzle, judge_solve(puzzle, budget_default_memory())});
}

bool batch_read(Batch *batch, const Input *input, const PuzzleKind *kind, Error *error)
{
    Rows rows;
    rows_open_memory(&rows, input->name, input->bytes.bytes, input->bytes.length);
    Reader reader = {.rows = &rows};
    Puzzle *puzzle = nullptr;
    RowStatus status = ROW_FOUND;
    while ((status = reader_next(&reader, &puzzle, error)) == ROW_FOUND && puzzle->kind == kind)
        batch_add(batch, puzzle);
    rows_close(&rows);
    if (status == ROW_FOUND) {
        error_set(error, ERROR_INPUT, "%s:%ld: expected a %s data set, found a %s one", input->name,
                  reader.line, kind->name, puzzle->kind->name);
        puzzle_free(puzzle);
    }
    return status == ROW_END &&
           (batch->count > 0 || FAIL(error, "%s has no data sets", input->name));
}

void batch_add_part(Batch *batch, const Batch *source, int first, int count)
{
    for (int i = first; i < first + count; i++)
        append(batch, (DataSet){puzzle_copy(source->sets[i].puzzle), source->sets[i].truth});
}

Batch batch_part(const Batch *source, int first, int count)
{
    Batch part = {.judges_layout = source->judges_layout};
    batch_add_part(&part, source, first, count);
    return part;
}

void batch_free(Batch *batch)
{
    for (int i = 0; i < batch->count; i++)
        puzzle_free(batch->sets[i].puzzle);
    free(batch->sets);
    *batch = (Batch){};
}

Label batch_answer(const Batch *batch, int index)
{
    return solution_answer(batch->sets[index].puzzle, batch->sets[index].truth);
}

void batch_write(const Batch *batch, Text *text)
{
    const PuzzleKind *kind = batch->sets[0].puzzle->kind;
    for (int i = 0; i < batch->count; i++)
        if (batch->judges_layout)
            kind->grading->judges_layout->write(batch->sets[i].puzzle, text);
        else
            kind->format->write(batch->sets[i].puzzle, text);
    text_printf(text, "%s\n", kind->format->closing_row);
}
