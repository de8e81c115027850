/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/script_text.h"

#include <stdlib.h>
#include <string.h>

#include "app/words.h"
#include "base/memory.h"
#include "command/table.h"

static const char *skip_blanks(const char *line)
{
    return line + strspn(line, " \t");
}

bool script_text_is_remark(const Rows *rows)
{
    const char first = *skip_blanks(rows->row);
    return (first == '#' || first == '\0') && !memchr(rows->row, 0, rows->length);
}

bool script_text_has_dash(const Rows *rows)
{
    return *skip_blanks(rows->row) == '-';
}

bool script_text_starts_with_command(Rows *rows)
{
    Error error;
    while (rows_next_raw(rows, &error) == ROW_FOUND)
        if (!script_text_is_remark(rows)) {
            const char *word = skip_blanks(rows->row);
            word += *word == '-';
            return command_find(label_printf("%.*s", (int)strcspn(word, " \t"), word).text, false,
                                &error) != nullptr;
        }
    return false;
}

/* A backslash that is itself escaped does not count. */
static bool is_continued(const Text *line)
{
    size_t backslashes = 0;
    while (backslashes < line->length && line->bytes[line->length - 1 - backslashes] == '\\')
        backslashes++;
    return backslashes % 2 == 1;
}

/* The current row, and those that continue it. */
static bool join_rows(Rows *rows, Text *line, Error *error)
{
    for (;;) {
        if (!rows_check_text(rows, error))
            return false;
        text_add(line, skip_blanks(rows->row));
        if (!is_continued(line))
            return true;
        text_truncate(line, line->length - 1);
        const RowStatus status = rows_next_raw(rows, error);
        if (status != ROW_FOUND)
            return status == ROW_END;
    }
}

/* A caption is prose, with apostrophes, unless it starts with a quote that it closes. */
static void quote_caption(Text *line)
{
    const char *command = skip_blanks(text_string(line));
    const char *rest = skip_blanks(command + strcspn(command, " \t"));
    Words words = words_split(command);
    if (words.all.count > 1 && strcmp(words.all.words[0], "pause") == 0 &&
        (words.unfinished || !strchr("\"'", *rest))) {
        char *caption = memory_string(rest);
        text_truncate(line, (size_t)(rest - text_string(line)));
        words_add_quoted(line, caption);
        free(caption);
    }
    words_free(&words);
}

bool script_text_read_command(Rows *rows, Text *command, Error *error)
{
    const bool has_dash = script_text_has_dash(rows);
    Text line = {};
    const bool read = join_rows(rows, &line, error);
    if (read) {
        text_add(command, text_string(&line) + has_dash);
        quote_caption(command);
    }
    text_free(&line);
    return read;
}
