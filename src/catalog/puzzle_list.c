/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/puzzle_list.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "formats/reader.h"
#include "formats/saved.h"
#include "puzzle/format.h"

enum { LINES_IN_A_MOMENT = 10000 };

typedef struct ListInput {
    int descriptor; /* or -1 */
    Rows rows;
    Reader reader;
} ListInput;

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
    if (!puzzle->title && puzzle_list_has_several(list))
        text_printf(text, ":%zu", index + 1);
}

static void close_input(PuzzleList *list)
{
    ListInput *input = list->unread;
    if (!input)
        return;
    rows_close(&input->rows);
    if (input->descriptor >= 0)
        close(input->descriptor);
    free(input);
    list->unread = nullptr;
}

void puzzle_list_free(PuzzleList *list)
{
    close_input(list);
    for (size_t i = 0; i < list->count; i++)
        puzzle_free(list->entries[i].puzzle);
    free(list->entries);
    puzzle_free(list->ahead);
    free(list->name);
    free(list->path);
    game_free(list->saved);
    text_free(&list->remark);
    *list = (PuzzleList){};
}

static ListInput *open_input(PuzzleList *list, const char *name, int descriptor)
{
    ListInput *input = memory_new(1, sizeof *input);
    input->descriptor = descriptor;
    input->reader.rows = &input->rows;
    list->name = memory_string(name);
    return list->unread = input;
}

static bool read_ending(PuzzleList *list, Error *error)
{
    const Reader *reader = &list->unread->reader;
    if (list->count == 0)
        return FAIL(error, "%s has no data sets", list->name);
    reader_note_ignored(reader, &list->remark);
    if (!reader->saved_version)
        return true;
    list->saved = game_new(puzzle_copy(list->entries[0].puzzle));
    SavedHeader header = {.version = reader->saved_version};
    const bool sound = saved_replay(list->saved, reader->rows, &header, error);
    list->saved_by = header.player;
    return sound;
}

static bool read_some(PuzzleList *list, size_t wanted, Error *error)
{
    Reader *reader = &list->unread->reader;
    const long enough = reader->rows->line + LINES_IN_A_MOMENT;
    Puzzle *puzzle = nullptr;
    RowStatus status = ROW_FOUND;
    while ((status = reader_next(reader, &puzzle, error)) == ROW_FOUND) {
        puzzle_list_add(list, puzzle);
        /* A saved game's moves come after its puzzle, however long that is. */
        if (list->count > wanted && reader->rows->line >= enough && !reader->saved_version)
            return true;
    }
    const bool sound = status == ROW_END && read_ending(list, error);
    close_input(list);
    return sound;
}

static bool read_first(PuzzleList *list, size_t wanted, Error *error)
{
    const bool sound = read_some(list, wanted, error);
    if (!sound)
        puzzle_list_free(list);
    return sound;
}

void puzzle_list_read_on(PuzzleList *list, size_t wanted)
{
    Error error;
    if (list->unread && !read_some(list, wanted, &error))
        text_printf(&list->remark, "%s. The data sets before it are open.", error.message);
}

/* Data set `number`, or nullptr. A fault before it is reported when the list reaches that. */
static Puzzle *look_ahead(const char *path, size_t number)
{
    Error ignored;
    const int descriptor = file_open(path, &ignored);
    if (descriptor < 0)
        return nullptr;
    Rows rows;
    rows_open(&rows, path, descriptor);
    Reader reader = {.rows = &rows};
    RowStatus status = ROW_FOUND;
    while (status == ROW_FOUND && reader.count + 1 < number)
        status = reader_skip(&reader, &ignored);
    Puzzle *puzzle = nullptr;
    if (status == ROW_FOUND)
        reader_next(&reader, &puzzle, &ignored);
    rows_close(&rows);
    close(descriptor);
    return puzzle;
}

bool puzzle_list_open(PuzzleList *list, const char *path, size_t wanted, Error *error)
{
    const bool standard = strcmp(path, "-") == 0;
    const int descriptor =
        standard ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : file_open(path, error);
    if (descriptor < 0)
        return standard && FAIL_ERRNO(error, "<stdin>");
    struct stat status;
    const bool plain = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    ListInput *input = open_input(list, standard ? "<stdin>" : path, descriptor);
    rows_open(&input->rows, list->name, descriptor);
    if (plain && !standard)
        list->path = realpath(path, nullptr);
    if (!list->path || wanted == SIZE_MAX)
        return read_first(list, plain ? wanted : SIZE_MAX, error);
    if (!read_first(list, 0, error))
        return false;
    if (!list->unread || wanted < list->count)
        return true;
    list->ahead = look_ahead(list->path, wanted);
    return list->ahead || read_first(list, wanted, error);
}

bool puzzle_list_read_file(PuzzleList *list, const char *path, Error *error)
{
    return puzzle_list_open(list, path, SIZE_MAX, error);
}

bool puzzle_list_read_memory(PuzzleList *list, const char *name, const char *bytes, size_t count,
                             Error *error)
{
    ListInput *input = open_input(list, name, -1);
    rows_open_memory(&input->rows, list->name, bytes, count);
    return read_first(list, SIZE_MAX, error);
}
