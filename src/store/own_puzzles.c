/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/own_puzzles.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/saved.h"
#include "kinds/kinds.h"

enum { TITLE_BYTES_MAX = 200 };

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
    line_log_free(&own->log);
}

static OwnPuzzle *find(const OwnPuzzles *own, uint64_t fingerprint)
{
    const size_t *index = map_find(&own->index_of, fingerprint);
    return index ? &own->all[*index] : NULL;
}

const OwnPuzzle *own_puzzles_find(const OwnPuzzles *own, uint64_t fingerprint)
{
    const OwnPuzzle *puzzle = find(own, fingerprint);
    return puzzle && !puzzle->removed ? puzzle : NULL;
}

/* Takes the title over. */
static void put(OwnPuzzles *own, uint64_t fingerprint, const PuzzleKind *kind, char *title)
{
    OwnPuzzle *puzzle = find(own, fingerprint);
    if (puzzle) {
        free(puzzle->title);
    } else {
        own->all = memory_reserve(own->all, &own->capacity, own->count + 1, sizeof *own->all);
        map_put(&own->index_of, fingerprint, &own->count);
        puzzle = &own->all[own->count++];
    }
    *puzzle = (OwnPuzzle){.fingerprint = fingerprint, .kind = kind};
    puzzle->title = title;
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
                      const char *title)
{
    const OwnPuzzle *listed = own_puzzles_find(own, fingerprint);
    char *shortened = shorten(title);
    if (!listed || strcmp(listed->title, shortened) != 0)
        line_log_add(&own->log, "keep %016" PRIx64 " %s %s", fingerprint, kind->name, shortened);
    put(own, fingerprint, kind, shortened);
}

void own_puzzles_remove(OwnPuzzles *own, uint64_t fingerprint)
{
    OwnPuzzle *puzzle = find(own, fingerprint);
    if (puzzle && !puzzle->removed) {
        puzzle->removed = true;
        line_log_add(&own->log, "remove %016" PRIx64, fingerprint);
    }
}

void own_puzzles_start(OwnPuzzles *own)
{
    own->started = true;
    line_log_add(&own->log, "started");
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
        OwnPuzzle *puzzle = find(own, fingerprint);
        if (puzzle)
            puzzle->removed = true;
        return true;
    }
    Error unknown;
    const PuzzleKind *kind = kind_named(line_word(&line), &unknown);
    if (!kind || strcmp(verb, "keep") != 0)
        return false;
    put(own, fingerprint, kind, memory_string(line));
    return true;
}

bool own_puzzles_load(OwnPuzzles *own, Error *error)
{
    /* The file's older lines must not undo what could not be added to it yet. */
    return own->log.unsaved.length > 0 || line_log_read(&own->log, take_line, own, error);
}
