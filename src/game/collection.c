#include "game/collection.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

void collection_load(Shelf *shelf)
{
    Text text = {0};
    for (const char *const *line = collection_lines; *line; line++)
        text_add(&text, *line);
    Error error;
    const bool read = shelf_read_memory(shelf, "collection", text.bytes, text.length, &error);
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

static bool exists(const char *path)
{
    return strcmp(path, "-") == 0 || access(path, F_OK) == 0 || errno == EACCES;
}

bool address_parse(Address *address, const char *word, const Shelf *collection, Error *error)
{
    *address = (Address){.path = memory_string(word)};
    if (exists(word))
        return true;
    char *colon = strrchr(address->path, ':');
    int number = 0;
    if (colon && number_parse(colon + 1, 0, INT_MAX, &number)) {
        *colon = '\0';
        address->number = (size_t)number;
        if (exists(address->path) && number > 0)
            return true;
    }
    if (exists(address->path))
        error_set(error, ERROR_INPUT, "%s: data sets are numbered from 1", word);
    else
        error_set(error, ERROR_INPUT, "%s: no such file, and no puzzle has that name",
                  address->path);
    free(address->path);
    *address = (Address){0};
    int least = 3; /* slips, beyond which a suggestion is only a guess */
    for (size_t i = 0; i < collection->count && !address->number; i++) {
        const Label name = collection_name(collection->entries[i].puzzle);
        const int slips = string_distance(name.text, name_of(word).text);
        if (slips < least)
            error_set(error, ERROR_INPUT, "%s: no such file or puzzle; did you mean %s?", word,
                      name.text);
        least = min_int(least, slips);
        address->number = strcmp(name.text, name_of(word).text) == 0 ? i + 1 : 0;
    }
    return address->number > 0;
}

bool address_check(const Address *address, size_t count, Error *error)
{
    return address->number <= count ||
           FAIL(error, "%s has only %zu data set%s", address->path, count, plural((int64_t)count));
}
