/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/reader.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/number.h"
#include "kinds/kinds.h"
#include "puzzle/format.h"

enum { NOTE_BYTES_MAX = 1000 };

static const char expected_header[] =
    "a data set's first row (days, or parking lines and exchange lines)";

/* The block of comments above the current row. */
typedef struct {
    int lines;
    Text title, note;
} Caption;

static void caption_clear(Caption *caption)
{
    text_free(&caption->title);
    text_free(&caption->note);
    caption->lines = 0;
}

static void caption_add(Caption *caption, const char *comment)
{
    if (caption->lines++ == 0)
        text_add(&caption->title, comment);
    else if (*comment && caption->note.length < NOTE_BYTES_MAX)
        text_printf(&caption->note, "%s%s", caption->note.length ? " " : "", comment);
}

static bool read_heading(Reader *reader, Error *error)
{
    const Rows *rows = reader->rows;
    const bool first = !reader->has_heading;
    reader->has_heading = true;
    if (!first || rows->field_count != 3 || strcmp(rows->fields[0], "rainyard") != 0 ||
        strcmp(rows->fields[1], "game") != 0)
        return true;
    if (!number_parse(rows->fields[2], 1, INT_MAX, &reader->saved_version))
        return ROWS_FAIL(rows, "a saved game's format version", NULL, error);
    return reader->saved_version <= SAVED_GAME_VERSION ||
           ROWS_FAIL(rows, label_printf("a saved game of format %d", SAVED_GAME_VERSION).text,
                     label_printf("format %d, from a newer rainyard", reader->saved_version).text,
                     error);
}

/* Steps past comments, and above the first data set past headings too. */
static RowStatus find_header(Reader *reader, Caption *caption, Error *error)
{
    Rows *rows = reader->rows;
    RowStatus status = ROW_FOUND;
    while ((status = rows_next_raw(rows, error)) == ROW_FOUND) {
        if (!rows_split(rows, error))
            return ROW_FAILED;
        if (rows->field_count == 0 && rows->comment) {
            caption_add(caption, rows->comment);
            continue;
        }
        if (rows->field_count > 0 && (reader->count || isdigit((unsigned char)rows->fields[0][0])))
            return ROW_FOUND;
        if (rows->field_count > 0 && !read_heading(reader, error))
            return ROW_FAILED;
        caption_clear(caption);
    }
    if (status == ROW_END && reader->count == 0) {
        rows_complain(rows, expected_header, rows->line ? "the end of the file" : "an empty file",
                      error);
        return ROW_FAILED;
    }
    return status;
}

static const PuzzleKind *parse_header(const Rows *rows, int header[HEADER_FIELDS_MAX])
{
    for (int i = 0; i < rows->field_count; i++) {
        const char *field = rows->fields[i];
        if (i == HEADER_FIELDS_MAX || (field[0] == '0' && field[1]) ||
            !number_parse(field, 0, INT_MAX, &header[i]))
            return NULL;
    }
    for (int i = 0; i < kind_count; i++)
        if (kinds[i]->format->header_fields == rows->field_count)
            return kinds[i];
    return NULL;
}

static RowStatus read_data_set(Reader *reader, Puzzle **puzzle, Error *error)
{
    int header[HEADER_FIELDS_MAX] = {0};
    const PuzzleKind *kind = parse_header(reader->rows, header);
    const bool closing = header[0] == 0 && header[1] == 0;
    if (!kind || (closing && reader->saved_version)) {
        rows_complain(reader->rows, expected_header, NULL, error);
        return ROW_FAILED;
    }
    if (closing) {
        reader->ignored_line = rows_find_more(reader->rows);
        return ROW_END;
    }
    reader->line = reader->rows->line;
    *puzzle = kind->format->read(reader->rows, header, error);
    return *puzzle ? ROW_FOUND : ROW_FAILED;
}

RowStatus reader_next(Reader *reader, Puzzle **puzzle, Error *error)
{
    if (reader->saved_version && reader->count > 0)
        return ROW_END;
    Caption caption = {0};
    RowStatus status = find_header(reader, &caption, error);
    if (status == ROW_FOUND)
        status = read_data_set(reader, puzzle, error);
    if (status == ROW_FOUND) {
        puzzle_entitle(*puzzle, caption.title.bytes, caption.note.bytes);
        reader->count++;
    }
    caption_clear(&caption);
    return status;
}

void reader_note_ignored(const Reader *reader, Text *text)
{
    if (reader->ignored_line)
        text_printf(text, "%s:%ld: text after the closing row is not read", reader->rows->name,
                    reader->ignored_line);
}

void reader_write_titled(const Puzzle *puzzle, Text *text)
{
    if (puzzle->title)
        text_printf(text, "# %s\n", puzzle->title);
    if (puzzle->title && puzzle->note)
        text_printf(text, "# %s\n", puzzle->note);
    puzzle->kind->format->write(puzzle, text);
}

void reader_write_file(const Puzzle *puzzle, Text *text)
{
    puzzle->kind->format->write(puzzle, text);
    text_printf(text, "%s\n", puzzle->kind->format->closing_row);
}
