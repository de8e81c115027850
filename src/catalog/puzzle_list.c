/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/puzzle_list.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "formats/reader.h"
#include "formats/saved.h"
#include "puzzle/format.h"

void puzzle_list_add(PuzzleList *list, Puzzle *puzzle)
{
    list->entries =
        memory_reserve(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
    list->entries[list->count++] = (PuzzleEntry){.puzzle = puzzle};
}

uint64_t puzzle_list_fingerprint(PuzzleEntry *entry)
{
    if (!entry->fingerprint)
        entry->fingerprint = puzzle_fingerprint(entry->puzzle);
    return entry->fingerprint;
}

void puzzle_list_name(const PuzzleList *list, size_t index, const Puzzle *puzzle, Text *text)
{
    text_add(text, puzzle->title ? puzzle->title : file_base_name(list->name));
    if (!puzzle->title && list->count > 1)
        text_printf(text, ":%zu", index + 1);
}

void puzzle_list_free(PuzzleList *list)
{
    for (size_t i = 0; i < list->count; i++)
        puzzle_free(list->entries[i].puzzle);
    free(list->entries);
    free(list->name);
    free(list->path);
    game_free(list->saved);
    text_free(&list->remark);
    *list = (PuzzleList){0};
}

static bool read_all(PuzzleList *list, Rows *rows, Error *error)
{
    Reader reader = {.rows = rows};
    Puzzle *puzzle = NULL;
    RowStatus status = ROW_FOUND;
    while ((status = reader_next(&reader, &puzzle, error)) == ROW_FOUND)
        puzzle_list_add(list, puzzle);
    if (status == ROW_FAILED)
        return false;
    if (list->count == 0)
        return FAIL(error, "%s has no data sets", rows->name);
    list->name = memory_string(rows->name);
    reader_note_ignored(&reader, &list->remark);
    if (reader.saved_version)
        list->saved = game_new(puzzle_copy(list->entries[0].puzzle));
    SavedHeader header = {.version = reader.saved_version};
    const bool sound = !list->saved || saved_replay(list->saved, rows, &header, error);
    list->saved_by = header.player;
    return sound;
}

static bool read_and_close(PuzzleList *list, Rows *rows, Error *error)
{
    const bool read = read_all(list, rows, error);
    rows_close(rows);
    if (!read)
        puzzle_list_free(list);
    return read;
}

bool puzzle_list_read_descriptor(PuzzleList *list, const char *name, int descriptor, Error *error)
{
    Rows rows;
    rows_open(&rows, name, descriptor);
    return read_and_close(list, &rows, error);
}

bool puzzle_list_read_memory(PuzzleList *list, const char *name, const char *bytes, size_t count,
                             Error *error)
{
    Rows rows;
    rows_open_memory(&rows, name, bytes, count);
    return read_and_close(list, &rows, error);
}

bool puzzle_list_read_file(PuzzleList *list, const char *path, Error *error)
{
    const int descriptor = file_open(path, error);
    if (descriptor < 0)
        return false;
    const bool read = puzzle_list_read_descriptor(list, path, descriptor, error);
    struct stat status;
    if (read && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        list->path = realpath(path, NULL);
    close(descriptor);
    return read;
}
