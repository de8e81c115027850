/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

static const char blanks[] = " \t\r\n";

/* Copies one word to `*out`, and returns where it ended. */
static const char *read_word(const char *at, char **out, bool *unfinished)
{
    char quote = 0;
    for (; *at && (quote || !strchr(blanks, *at)); at++) {
        if (*at == '\\' && quote != '\'' && at[1])
            *(*out)++ = *++at;
        else if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else
            *(*out)++ = *at;
    }
    *(*out)++ = '\0';
    *unfinished = quote != 0;
    return at;
}

Words words_split(const char *line)
{
    const size_t length = strlen(line);
    Words words = {.all.words = memory_new(length / 2 + 2, sizeof(char *)),
                   .storage = memory_new(length + 1, 1)};
    char *out = words.storage;
    for (line += strspn(line, blanks); *line && *line != '#'; line += strspn(line, blanks)) {
        words.all.words[words.all.count++] = out;
        line = read_word(line, &out, &words.unfinished);
    }
    return words;
}

void words_free(Words *words)
{
    free(words->all.words);
    free(words->storage);
    *words = (Words){};
}

void words_add_quoted(Text *text, const char *word)
{
    if (!*word)
        text_add(text, "''");
    for (; *word; word++) {
        if (strchr(" \t\r\n\\'\"#", *word))
            text_add(text, "\\");
        text_add_bytes(text, word, 1);
    }
}

char *words_join(Arguments arguments, int first)
{
    Text whole = {};
    text_add(&whole, "");
    for (int i = first; i < arguments.count; i++)
        text_printf(&whole, "%s%s", i > first ? " " : "", arguments.words[i]);
    return whole.bytes;
}

char *words_path(Arguments arguments, int first)
{
    char *typed = words_join(arguments, first);
    char *path = file_expand_home(typed);
    free(typed);
    return path;
}
