/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/collection.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

void collection_load(PuzzleList *list)
{
    Text text = {0};
    for (const char *const *line = collection_lines; *line; line++)
        text_add(&text, *line);
    Error error;
    const bool read = puzzle_list_read_memory(list, "collection", text.bytes, text.length, &error);
    assert(read);
    (void)read;
    text_free(&text);
}

static Label name_of(const char *title)
{
    Label name = {""};
    for (size_t length = 0; *title && length + 1 < sizeof name.text; title++) {
        if (*title == ' ')
            name.text[length++] = '-';
        else if (*title != '\'' && *title != ',')
            name.text[length++] = (char)tolower((unsigned char)*title);
    }
    return name;
}

Label collection_name(const Puzzle *puzzle)
{
    return name_of(puzzle->title);
}

size_t collection_find(PuzzleList *collection, uint64_t fingerprint)
{
    for (size_t i = 0; i < collection->count; i++)
        if (puzzle_list_fingerprint(&collection->entries[i]) == fingerprint)
            return i + 1;
    return 0;
}

bool collection_is_first_lesson(const PuzzleList *collection, size_t index)
{
    enum { FIRST_LESSONS = 7 };
    return index < FIRST_LESSONS || collection->entries[index - FIRST_LESSONS].puzzle->kind !=
                                        collection->entries[index].puzzle->kind;
}

static bool exists(const char *path)
{
    return strcmp(path, "-") == 0 || access(path, F_OK) == 0 || errno == EACCES;
}

/* Counts from 1. If no puzzle has the name, returns 0 and sets `nearest`, if one is near. */
static size_t find_named(PuzzleList *collection, const char *word, Label *nearest)
{
    if (collection->count == 0)
        collection_load(collection);
    const Label wanted = name_of(word);
    int least = 3; /* slips, beyond which a suggestion is only a guess */
    for (size_t i = 0; i < collection->count; i++) {
        const Label name = collection_name(collection->entries[i].puzzle);
        if (strcmp(name.text, wanted.text) == 0)
            return i + 1;
        const int slips = string_distance(name.text, wanted.text);
        if (slips < least)
            *nearest = name;
        least = min_int(least, slips);
    }
    return 0;
}

bool puzzle_ref_parse(PuzzleRef *ref, const char *word, PuzzleList *collection, Error *error)
{
    *ref = (PuzzleRef){0};
    const char *colon = strrchr(word, ':');
    int number = 0;
    const bool numbered = !exists(word) && colon && number_parse(colon + 1, 0, INT_MAX, &number);
    char *path = numbered ? string_printf("%.*s", (int)(colon - word), word) : memory_string(word);
    const bool is_file = exists(path);
    if (is_file && (!numbered || number > 0)) {
        *ref = (PuzzleRef){.path = path, .number = (size_t)number};
        return true;
    }
    Label nearest = {""};
    if (is_file)
        error_set(error, ERROR_INPUT, "%s: data sets are numbered from 1", word);
    else if ((ref->number = find_named(collection, word, &nearest)) == 0 && nearest.text[0])
        error_set(error, ERROR_INPUT, "%s: no such file or puzzle; did you mean %s?", word,
                  nearest.text);
    else if (ref->number == 0)
        error_set(error, ERROR_INPUT, "%s: no such file, and no puzzle has that name", path);
    free(path);
    return ref->number > 0;
}

bool puzzle_ref_check(const PuzzleRef *ref, size_t count, Error *error)
{
    return ref->number <= count ||
           FAIL(error, "%s has only %zu data set%s", ref->path, count, plural((int64_t)count));
}
