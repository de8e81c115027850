#include "catalog/puzzle_list.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "formats/reader.h"
#include "formats/saved.h"

void shelf_add(Shelf *shelf, Puzzle *puzzle)
{
    shelf->entries =
        memory_reserve(shelf->entries, &shelf->capacity, shelf->count + 1, sizeof *shelf->entries);
    shelf->entries[shelf->count++] = (ShelfEntry){.puzzle = puzzle};
}

uint64_t shelf_fingerprint(ShelfEntry *entry)
{
    if (!entry->fingerprint)
        entry->fingerprint = puzzle_fingerprint(entry->puzzle);
    return entry->fingerprint;
}

void shelf_free(Shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        puzzle_free(shelf->entries[i].puzzle);
    free(shelf->entries);
    free(shelf->name);
    free(shelf->path);
    game_free(shelf->saved);
    text_free(&shelf->remark);
    *shelf = (Shelf){0};
}

static bool read_all(Shelf *shelf, Rows *rows, Error *error)
{
    Reader reader = {.rows = rows};
    Puzzle *puzzle = NULL;
    RowStatus status = ROW_FOUND;
    while ((status = reader_next(&reader, &puzzle, error)) == ROW_FOUND)
        shelf_add(shelf, puzzle);
    if (status == ROW_FAILED)
        return false;
    if (shelf->count == 0)
        return FAIL(error, "%s has no data sets", rows->name);
    shelf->name = memory_string(rows->name);
    reader_note_ignored(&reader, &shelf->remark);
    if (reader.saved_version)
        shelf->saved = game_new(puzzle_copy(shelf->entries[0].puzzle));
    return !shelf->saved || saved_replay(shelf->saved, rows, error);
}

static bool read_and_close(Shelf *shelf, Rows *rows, Error *error)
{
    const bool read = read_all(shelf, rows, error);
    rows_close(rows);
    if (!read)
        shelf_free(shelf);
    return read;
}

bool shelf_read_descriptor(Shelf *shelf, const char *name, int descriptor, Error *error)
{
    Rows rows;
    rows_open(&rows, name, descriptor);
    return read_and_close(shelf, &rows, error);
}

bool shelf_read_memory(Shelf *shelf, const char *name, const char *bytes, size_t count,
                       Error *error)
{
    Rows rows;
    rows_open_memory(&rows, name, bytes, count);
    return read_and_close(shelf, &rows, error);
}

bool shelf_read_file(Shelf *shelf, const char *path, Error *error)
{
    const int descriptor = file_open(path, error);
    if (descriptor < 0)
        return false;
    const bool read = shelf_read_descriptor(shelf, path, descriptor, error);
    struct stat status;
    if (read && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        shelf->path = realpath(path, NULL);
    close(descriptor);
    return read;
}
