/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/own_puzzles.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "formats/saved.h"
#include "kinds/kinds.h"
#include "store/journal.h"

enum { TITLE_BYTES_MAX = 200 };

static const char name_prefix[] = "mine-";

void own_puzzles_init(OwnPuzzles *own)
{
    *own = (OwnPuzzles){.index_of.value_size = sizeof(size_t), .log.name = "puzzles-1"};
}

void own_puzzles_free(OwnPuzzles *own)
{
    for (size_t i = 0; i < own->count; i++)
        free(own->all[i].title);
    free(own->all);
    map_clear(&own->index_of);
    append_log_free(&own->log);
}

static OwnPuzzle *find(const OwnPuzzles *own, uint64_t fingerprint)
{
    const size_t *index = map_find(&own->index_of, fingerprint);
    return index ? &own->all[*index] : nullptr;
}

size_t own_puzzles_count(const OwnPuzzles *own)
{
    size_t count = 0;
    for (size_t i = 0; i < own->count; i++)
        count += !own->all[i].removed;
    return count;
}

const OwnPuzzle *own_puzzles_find(const OwnPuzzles *own, uint64_t fingerprint)
{
    const OwnPuzzle *puzzle = find(own, fingerprint);
    return puzzle && !puzzle->removed ? puzzle : nullptr;
}

bool own_puzzles_knows(const OwnPuzzles *own, uint64_t fingerprint)
{
    return find(own, fingerprint) != nullptr;
}

Label own_puzzles_name(const OwnPuzzles *own, const OwnPuzzle *puzzle)
{
    return label_printf("%s%zu", name_prefix, (size_t)(puzzle - own->all) + 1);
}

size_t own_puzzles_namesakes(const OwnPuzzles *own, const OwnPuzzle *puzzle)
{
    size_t count = 0;
    for (const OwnPuzzle *older = own->all; older < puzzle; older++)
        count += !older->removed && strcmp(older->title, puzzle->title) == 0;
    return count;
}

size_t own_puzzles_parse_name(const char *word)
{
    int number = 0;
    return string_starts_with(word, name_prefix) &&
                   number_parse(word + strlen(name_prefix), 1, INT_MAX, &number)
               ? (size_t)number
               : 0;
}

Puzzle *own_puzzles_read(const OwnPuzzle *puzzle, Error *error)
{
    Puzzle *read = journal_read_puzzle(puzzle->fingerprint, error);
    if (read && !read->title)
        puzzle_entitle(read, puzzle->title, read->note);
    return read;
}

/* Takes the title over. */
static void put(OwnPuzzles *own, uint64_t fingerprint, const PuzzleKind *kind, char *title,
                bool only_played)
{
    OwnPuzzle *puzzle = find(own, fingerprint);
    if (puzzle) {
        free(puzzle->title);
    } else {
        own->all = memory_reserve(own->all, &own->capacity, own->count + 1, sizeof *own->all);
        map_put(&own->index_of, fingerprint, &own->count);
        puzzle = &own->all[own->count++];
    }
    *puzzle = (OwnPuzzle){.fingerprint = fingerprint, .kind = kind, .only_played = only_played};
    puzzle->title = title;
    own->changes++;
}

/* Returns whether it was listed. */
static bool unlist(OwnPuzzles *own, uint64_t fingerprint)
{
    OwnPuzzle *puzzle = find(own, fingerprint);
    if (!puzzle || puzzle->removed)
        return false;
    puzzle->removed = true;
    own->changes++;
    return true;
}

/* One line, cut between characters. A title may be a file's name, which can hold anything. */
static char *shorten(const char *title)
{
    size_t length = strcspn(title, "\r\n");
    if (length > TITLE_BYTES_MAX)
        for (length = TITLE_BYTES_MAX; length > 0 && (title[length] & 0xC0) == 0x80;)
            length--;
    return string_printf("%.*s", (int)length, title);
}

void own_puzzles_keep(OwnPuzzles *own, uint64_t fingerprint, const PuzzleKind *kind,
                      const char *title, bool only_played)
{
    const OwnPuzzle *listed = own_puzzles_find(own, fingerprint);
    char *shortened = shorten(title);
    only_played &= !listed || listed->only_played;
    if (!listed || listed->only_played != only_played || strcmp(listed->title, shortened) != 0)
        append_log_add(&own->log, "%s %016" PRIx64 " %s %s", only_played ? "played" : "keep",
                       fingerprint, kind->name, shortened);
    put(own, fingerprint, kind, shortened, only_played);
}

void own_puzzles_remove(OwnPuzzles *own, uint64_t fingerprint)
{
    if (unlist(own, fingerprint))
        append_log_add(&own->log, "remove %016" PRIx64, fingerprint);
}

void own_puzzles_start(OwnPuzzles *own)
{
    own->started = true;
    append_log_add(&own->log, "started");
}

static bool take_line(void *context, char *line)
{
    OwnPuzzles *own = context;
    const char *verb = line_word(&line);
    uint64_t fingerprint = 0;
    if (strcmp(verb, "started") == 0) {
        own->started = true;
        return true;
    }
    if (!saved_parse_hash(line_word(&line), &fingerprint))
        return false;
    if (strcmp(verb, "remove") == 0) {
        unlist(own, fingerprint);
        return true;
    }
    Error unknown;
    const PuzzleKind *kind = kind_named(line_word(&line), &unknown);
    const bool only_played = strcmp(verb, "played") == 0;
    if (!kind || (!only_played && strcmp(verb, "keep") != 0))
        return false;
    put(own, fingerprint, kind, memory_string(line), only_played);
    return true;
}

bool own_puzzles_load(OwnPuzzles *own, Error *error)
{
    enum { USUAL_LENGTH = 40 };
    map_reserve(&own->index_of, append_log_guess_lines(&own->log, USUAL_LENGTH));
    /* The file's older lines must not undo what could not be added to it yet. */
    return own->log.unsaved.length > 0 || append_log_read(&own->log, take_line, own, error);
}
