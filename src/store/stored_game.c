/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/stored_game.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/reader.h"
#include "formats/saved.h"
#include "puzzle/format.h"

/* A file is rewritten when it has this many more lines than twice its moves, and its hints. */
enum { SPARE_LINES_MAX = 1000 };

static bool is_copy(const Puzzle *a, const Puzzle *b)
{
    return a->kind == b->kind && a->size == b->size && a->start == b->start &&
           memcmp(a + 1, b + 1, a->size - sizeof *a) == 0;
}

/* The fingerprint of a long puzzle takes milliseconds. */
static bool is_sought(const Puzzle *puzzle, Sought sought)
{
    return (sought.puzzle && is_copy(puzzle, sought.puzzle)) ||
           puzzle_fingerprint(puzzle) == sought.fingerprint;
}

/* Replays the text into `*game`, which is made if it is nullptr and the puzzle is the right one. */
static Condition replay(const char *path, const Text *contents, Sought sought, Game **game,
                        Error *fault)
{
    Rows rows;
    rows_open_memory(&rows, path, text_string(contents), contents->length);
    Reader reader = {.rows = &rows};
    Puzzle *puzzle = nullptr;
    const RowStatus status = reader_next(&reader, &puzzle, fault);
    const long puzzle_lines = rows.line;
    Condition condition = CONDITION_DAMAGED;
    if (reader.saved_version > SAVED_GAME_VERSION) {
        condition = CONDITION_NEWER;
    } else if (status == ROW_END ||
               (puzzle && (!reader.saved_version || (!*game && !is_sought(puzzle, sought))))) {
        rows_complain(&rows, "a saved game of this puzzle", "something else", fault);
    } else if (puzzle) {
        if (!*game)
            *game = game_new_known(puzzle_copy(puzzle), sought.fingerprint);
        if (saved_replay(*game, &rows, &(SavedHeader){.version = reader.saved_version}, fault)) {
            const bool bloated = (size_t)(rows.line - puzzle_lines) >
                                 2 * (*game)->tree.size + (*game)->hint_count + SPARE_LINES_MAX;
            const bool ends_line = contents->bytes[contents->length - 1] == '\n';
            condition = bloated || !ends_line || reader.saved_version < SAVED_GAME_VERSION
                            ? CONDITION_OUTWORN
                            : CONDITION_SOUND;
        }
    }
    puzzle_free(puzzle);
    rows_close(&rows);
    return condition;
}

bool stored_game_read(StoredGame *stored, const char *path, Sought sought, Error *error)
{
    *stored = (StoredGame){.condition = CONDITION_MISSING};
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        const bool missing = errno == ENOENT || errno == ENOTDIR;
        error_from_errno(missing ? &stored->fault : error, path);
        return missing;
    }
    const bool read = file_read(descriptor, &stored->contents) || FAIL_ERRNO(error, path);
    close(descriptor);
    if (read)
        stored->condition = replay(path, &stored->contents, sought, &stored->game, &stored->fault);
    return read;
}

void stored_game_replay(const StoredGame *stored, Game *game)
{
    Error known;
    replay("", &stored->contents, (Sought){}, &game, &known);
}

void stored_game_free(StoredGame *stored)
{
    text_free(&stored->contents);
    game_free(stored->game);
    stored->game = nullptr;
}
