/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/inputs.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "catalog/puzzle_ref.h"
#include "cli/cli.h"
#include "formats/reader.h"

/* Bad input outranks a search that was too big: it is the one that the user must mend. */
static void fail(Consumer *consumer, const Error *error)
{
    const int status = cli_fail(error);
    if (consumer->status != ERROR_INPUT)
        consumer->status = status;
}

void inputs_complain(Consumer *consumer, Source source, Error *error)
{
    if (source.line > 0)
        error_prefix(error, "%s:%ld: ", source.name, source.line);
    else
        error_prefix(error, "%s: ", source.name);
    fail(consumer, error);
}

static void drain(void *context)
{
    Consumer *consumer = context;
    if (consumer->drain)
        consumer->drain(consumer);
    consumer->stopped |= !cli_flush();
}

static bool read_rows(Rows *rows, const PuzzleRef *ref, Consumer *consumer, Error *error)
{
    rows->on_pause = drain;
    rows->context = consumer;
    Reader reader = {.rows = rows};
    Puzzle *puzzle = nullptr;
    RowStatus status = ROW_FOUND;
    while (!consumer->stopped && (!ref->number || reader.count < ref->number) &&
           (status = reader_next(&reader, &puzzle, error)) == ROW_FOUND) {
        if (!ref->number || reader.count == ref->number)
            consumer->take(consumer, puzzle, (Source){rows->name, reader.count, reader.line});
        else
            puzzle_free(puzzle);
    }
    drain(consumer);
    Text note = {};
    reader_note_ignored(&reader, &note);
    cli_warn(text_string(&note));
    text_free(&note);
    if (consumer->stopped)
        return true;
    return status != ROW_FAILED && puzzle_ref_check(ref, reader.count, error);
}

static bool read_file(const PuzzleRef *ref, Consumer *consumer, Error *error)
{
    const bool standard = strcmp(ref->path, "-") == 0;
    const int descriptor = standard ? STDIN_FILENO : file_open(ref->path, error);
    if (descriptor < 0)
        return false;
    Rows rows;
    rows_open(&rows, standard ? "<stdin>" : ref->path, descriptor);
    const bool read = read_rows(&rows, ref, consumer, error);
    rows_close(&rows);
    if (!standard)
        close(descriptor);
    return read;
}

static bool read_operand(const char *word, PuzzleList *collection, Consumer *consumer, Error *error)
{
    PuzzleRef ref;
    const bool known = puzzle_ref_parse(&ref, word, collection, error);
    if (known && !ref.path) {
        consumer->take(consumer, ref.puzzle, (Source){word, 1, 0});
        drain(consumer);
    }
    const bool read = known && (!ref.path || read_file(&ref, consumer, error));
    free(ref.path);
    return read;
}

void inputs_read_one(const char *word, Consumer *consumer)
{
    PuzzleList collection = {};
    Error error;
    if (!read_operand(word, &collection, consumer, &error))
        fail(consumer, &error);
    puzzle_list_free(&collection);
}

void inputs_read(Arguments operands, Consumer *consumer)
{
    for (int i = 0; (i < operands.count || i == 0) && !consumer->stopped; i++)
        inputs_read_one(operands.count ? operands.words[i] : "-", consumer);
}
