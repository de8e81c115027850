/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/reader.h"
#include "formats/saved.h"
#include "puzzle/format.h"

/* A file is rewritten when it has this many more lines than twice its moves. */
enum { SPARE_LINES_MAX = 1000 };

typedef enum { CONDITION_SOUND, CONDITION_BLOATED, CONDITION_DAMAGED, CONDITION_NEWER } Condition;

char *journal_path(uint64_t fingerprint)
{
    return file_state_path(label_printf("games/%016" PRIx64 ".game", fingerprint).text);
}

static bool write_whole(const Journal *journal, const Game *game, WriteMode mode, Error *error)
{
    Text text = {0};
    saved_write(game, &text);
    const bool written = file_write(journal->path, &text, mode, error) || errno == EEXIST;
    text_free(&text);
    return written;
}

static bool is_still_linked(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) != 0 || status.st_nlink > 0;
}

/* Returns with a lock on the file that is at the path now: an exclusive one if it can. */
static bool open_locked(Journal *journal, const Game *game, bool *alone, Error *error)
{
    do {
        if (journal->descriptor >= 0)
            close(journal->descriptor);
        journal->descriptor = -1;
        if (access(journal->path, F_OK) != 0 && !(file_make_parents(journal->path, error) &&
                                                  write_whole(journal, game, WRITE_NEW, error)))
            return false;
        journal->descriptor = open(journal->path, O_RDWR | O_APPEND | O_CLOEXEC);
        if (journal->descriptor < 0)
            return FAIL_ERRNO(error, journal->path);
        *alone = flock(journal->descriptor, LOCK_EX | LOCK_NB) == 0;
        while (!*alone && flock(journal->descriptor, LOCK_SH) != 0 && errno == EINTR)
            continue;
    } while (!is_still_linked(journal->descriptor));
    return true;
}

static Condition replay(const char *path, const Text *contents, Game *game, Error *fault)
{
    Rows rows;
    rows_open_memory(&rows, path, text_string(contents), contents->length);
    Reader reader = {.rows = &rows};
    Puzzle *puzzle = NULL;
    const RowStatus status = reader_next(&reader, &puzzle, fault);
    const long puzzle_lines = rows.line;
    Condition condition = CONDITION_DAMAGED;
    if (reader.saved_version > SAVED_GAME_VERSION)
        condition = CONDITION_NEWER;
    else if (status == ROW_END ||
             (puzzle && (!reader.saved_version || puzzle_fingerprint(puzzle) != game->fingerprint)))
        rows_complain(&rows, "a saved game of this puzzle", "something else", fault);
    else if (puzzle && saved_replay(game, &rows, fault))
        condition = (size_t)(rows.line - puzzle_lines) > 2 * game->tree.size + SPARE_LINES_MAX
                        ? CONDITION_BLOATED
                        : CONDITION_SOUND;
    puzzle_free(puzzle);
    rows_close(&rows);
    return condition;
}

/* The damaged file is only replaced once a copy of it is safe. */
static bool mend(Journal *journal, const Game *game, const Text *contents, Text *notice,
                 Error *error)
{
    char *kept = file_write_numbered(journal->path, ".damaged", contents, error);
    if (kept)
        text_printf(notice, " It is kept as %s.", kept);
    const bool mended = kept && write_whole(journal, game, WRITE_REPLACE, error);
    free(kept);
    return mended;
}

static bool resume(Journal *journal, Game *game, Condition *condition, Text *notice, Error *error)
{
    bool alone = false;
    bool writable = open_locked(journal, game, &alone, error);
    /* A game that cannot be saved can still be resumed. */
    const int source = open(journal->path, O_RDONLY | O_CLOEXEC);
    if (source < 0)
        return writable && FAIL_ERRNO(error, journal->path);
    Text contents = {0};
    Error fault;
    if (file_read(source, &contents))
        *condition = replay(journal->path, &contents, game, &fault);
    else
        writable = FAIL_ERRNO(error, journal->path);
    close(source);

    if (*condition == CONDITION_NEWER)
        text_printf(notice, "%s. It is left as it is, and this game is saved beside it.",
                    fault.message);
    if (*condition == CONDITION_DAMAGED) {
        text_printf(notice, "The saved game is damaged, and what could be read is back. %s.",
                    fault.message);
        if (writable && alone)
            writable = mend(journal, game, &contents, notice, error) &&
                       open_locked(journal, game, &alone, error);
    }
    if (contents.length > 0 && contents.bytes[contents.length - 1] != '\n')
        text_add(&game->unsaved, "\n"); /* not to run on from the last record */
    if (*condition == CONDITION_BLOATED && alone &&
        write_whole(journal, game, WRITE_REPLACE, &fault))
        writable = open_locked(journal, game, &alone, error);
    text_free(&contents);
    if (writable)
        flock(journal->descriptor, LOCK_SH);
    /* Trading one lock for another is not atomic: the file may have been replaced in between. */
    return writable && (is_still_linked(journal->descriptor) ||
                        resume(journal, game, condition, notice, error));
}

bool journal_open(Journal *journal, Game *game, Text *notice, Error *error)
{
    *journal = JOURNAL_CLOSED;
    journal->path = journal_path(game->fingerprint);
    Condition condition = CONDITION_SOUND;
    bool writable = resume(journal, game, &condition, notice, error);
    if (condition == CONDITION_NEWER) {
        char *beside = string_printf("%s.v%d", journal->path, SAVED_GAME_VERSION);
        journal_close(journal);
        journal->path = beside;
        writable = resume(journal, game, &condition, notice, error) &&
                   (condition != CONDITION_NEWER || FAIL(error, "%s is taken", beside));
    }
    game->saved_cursor = game->tree.cursor;
    game->saved_tip = tree_tip(&game->tree);
    if (!writable)
        journal_close(journal);
    return writable;
}

bool journal_commit(Journal *journal, Game *game, Error *error)
{
    const size_t changes = game->unsaved.length;
    if (journal->descriptor < 0 || (changes == 0 && game->saved_cursor == game->tree.cursor &&
                                    game->saved_tip == tree_tip(&game->tree)))
        return true;
    saved_write_cursor(&game->tree, &game->unsaved);
    const bool saved =
        file_append(journal->descriptor, &game->unsaved) || FAIL_ERRNO(error, journal->path);
    text_truncate(&game->unsaved, saved ? 0 : changes);
    game->saved_cursor = game->tree.cursor;
    game->saved_tip = tree_tip(&game->tree);
    return saved;
}

void journal_close(Journal *journal)
{
    if (journal->descriptor >= 0)
        close(journal->descriptor);
    free(journal->path);
    *journal = JOURNAL_CLOSED;
}

Puzzle *journal_read_puzzle(const char *path, Error *error)
{
    const int descriptor = file_open(path, error);
    if (descriptor < 0)
        return NULL;
    Rows rows;
    rows_open(&rows, path, descriptor);
    Puzzle *puzzle = NULL;
    if (reader_next(&(Reader){.rows = &rows}, &puzzle, error) == ROW_END)
        rows_complain(&rows, "a saved game", "a closing row", error);
    rows_close(&rows);
    close(descriptor);
    return puzzle;
}
