/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/collection.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static const unsigned char text[] = {
#embed "../../data/weather.txt" suffix(, )
#embed "../../data/yard.txt" suffix(, )
#embed "../../data/inglenook.txt"
};

void collection_load(PuzzleList *list)
{
    Error error;
    [[maybe_unused]] const bool read =
        puzzle_list_read_memory(list, "collection", (const char *)text, sizeof text, &error);
    assert(read);
}

Label name_of_title(const char *title)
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
    return name_of_title(puzzle->title);
}

size_t collection_find(PuzzleList *collection, uint64_t fingerprint)
{
    for (size_t i = 0; i < collection->count; i++)
        if (puzzle_list_fingerprint(&collection->entries[i]) == fingerprint)
            return i + 1;
    return 0;
}

bool collection_is_introductory(const PuzzleList *collection, size_t index)
{
    enum { INTRODUCTORY_COUNT = 7 };
    return index < INTRODUCTORY_COUNT ||
           collection->entries[index - INTRODUCTORY_COUNT].puzzle->kind !=
               collection->entries[index].puzzle->kind;
}

size_t collection_find_named(const PuzzleList *collection, const char *word)
{
    const Label wanted = name_of_title(word);
    for (size_t i = 0; i < collection->count; i++)
        if (strcmp(collection_name(collection->entries[i].puzzle).text, wanted.text) == 0)
            return i + 1;
    return 0;
}
