/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/reader.h"

#include <limits.h>
#include <string.h>

#include "base/number.h"
#include "formats/heading.h"
#include "kinds/kinds.h"
#include "puzzle/format.h"

enum { CAPTION_BYTES_MAX = ROW_BYTES_MAX / 2 }; /* so that a title or note is written as one row */

static const char expected_header[] =
    "a data set's first row (days, or parking lines and exchange lines)";

/* A data set's first row. */
typedef struct {
    const FormatOps *format;
    int numbers[HEADER_FIELDS_MAX];
} Header;

/* The block of comments above the current row. Where it is not wanted, nullptr will do. */
typedef struct {
    int lines;
    Text title, note;
} Caption;

static void caption_clear(Caption *caption)
{
    if (!caption)
        return;
    text_free(&caption->title);
    text_free(&caption->note);
    caption->lines = 0;
}

static void caption_add(Caption *caption, const char *comment)
{
    if (!caption)
        return;
    Text *part = caption->lines++ == 0 ? &caption->title : &caption->note;
    if (*comment && part->length + strlen(comment) < CAPTION_BYTES_MAX)
        text_printf(part, "%s%s", part->length ? " " : "", comment);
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
        return ROWS_FAIL(rows, "a saved game's format version", nullptr, error);
    return reader->saved_version <= SAVED_GAME_VERSION ||
           ROWS_FAIL(rows, label_printf("a saved game of format %d", SAVED_GAME_VERSION).text,
                     label_printf("format %d, from a newer rainyard", reader->saved_version).text,
                     error);
}

/* Steps past comments, and above the first data set past headings too. A trailer after a closing
 * row ends the input, since what it announces is not data sets. */
static RowStatus find_header(Reader *reader, Caption *caption, Error *error)
{
    Rows *rows = reader->rows;
    const bool at_top = reader->count == 0 && reader->closing_rows == 0;
    RowStatus status = ROW_FOUND;
    while ((status = rows_next_raw(rows, error)) == ROW_FOUND) {
        const bool split = rows_split(rows, error);
        if (split && rows->field_count == 0) {
            if (rows->comment)
                caption_add(caption, rows->comment);
            else
                caption_clear(caption);
            continue;
        }
        if (reader->closed && heading_is_trailer(rows, split)) {
            reader->ignored_line = rows->line;
            return ROW_END;
        }
        if (!at_top || !heading_is_row(rows, split))
            return split ? ROW_FOUND : ROW_FAILED;
        if (split && !read_heading(reader, error))
            return ROW_FAILED;
        caption_clear(caption);
    }
    if (status == ROW_END && at_top) {
        rows_complain(rows, expected_header, rows->line ? "the end of the file" : "an empty file",
                      error);
        return ROW_FAILED;
    }
    return status;
}

/* Returns how many numbers the row starts with. */
static int parse_numbers(const Rows *rows, int numbers[HEADER_FIELDS_MAX])
{
    int count = 0;
    for (; count < rows->field_count && count < HEADER_FIELDS_MAX; count++) {
        const char *field = rows->fields[count];
        if ((field[0] == '0' && field[1]) || !number_parse(field, 0, INT_MAX, &numbers[count]))
            break;
    }
    return count;
}

/* The kind whose header the row is, or else the one whose header and body it starts. */
static const PuzzleKind *parse_header(Rows *rows, int header[HEADER_FIELDS_MAX])
{
    const int numbers = parse_numbers(rows, header);
    for (int i = 0; i < kind_count; i++)
        if (kinds[i]->format->header_fields == numbers && numbers == rows->field_count)
            return kinds[i];
    for (int i = 0; i < kind_count && numbers > 0 && header[0] > 0; i++) {
        const FormatOps *format = kinds[i]->format;
        if (format->header_fields <= numbers && format->header_fields < rows->field_count &&
            format->starts_on_row && format->starts_on_row(rows)) {
            rows_keep_fields(rows, format->header_fields);
            return kinds[i];
        }
    }
    return nullptr;
}

static bool is_closing_row(const PuzzleKind *kind, const int header[HEADER_FIELDS_MAX])
{
    for (int i = 0; i < kind->format->header_fields; i++)
        if (header[i] != 0)
            return false;
    return true;
}

/* Steps past any closing rows too. */
static RowStatus start_data_set(Reader *reader, Caption *caption, Header *header, Error *error)
{
    if (reader->saved_version && reader->count > 0)
        return ROW_END;
    Rows *rows = reader->rows;
    RowStatus status = ROW_FOUND;
    while ((status = find_header(reader, caption, error)) == ROW_FOUND) {
        const PuzzleKind *kind = parse_header(rows, header->numbers);
        reader->closed = kind && is_closing_row(kind, header->numbers);
        if (!kind || (reader->closed && reader->saved_version)) {
            rows_complain(rows, expected_header, nullptr, error);
            return ROW_FAILED;
        }
        if (!reader->closed) {
            reader->line = rows->line;
            header->format = kind->format;
            return ROW_FOUND;
        }
        reader->closing_rows++;
        caption_clear(caption);
        if (!rows_end_part(rows))
            return ROW_END;
    }
    return status;
}

RowStatus reader_next(Reader *reader, Puzzle **puzzle, Error *error)
{
    Caption caption = {};
    Header header;
    RowStatus status = start_data_set(reader, &caption, &header, error);
    if (status == ROW_FOUND) {
        *puzzle = header.format->read(reader->rows, header.numbers, error);
        status = *puzzle ? ROW_FOUND : ROW_FAILED;
    }
    if (status == ROW_FOUND) {
        puzzle_entitle(*puzzle, caption.title.bytes, caption.note.bytes);
        reader->count++;
    }
    caption_clear(&caption);
    return status;
}

RowStatus reader_skip(Reader *reader, Error *error)
{
    Header header;
    const RowStatus status = start_data_set(reader, nullptr, &header, error);
    if (status != ROW_FOUND)
        return status;
    const FormatOps *format = header.format;
    if (!format->count_rows || !rows_skip_short(reader->rows, format->count_rows(header.numbers))) {
        Puzzle *puzzle = format->read(reader->rows, header.numbers, error);
        if (!puzzle)
            return ROW_FAILED;
        puzzle_free(puzzle);
    }
    reader->count++;
    return ROW_FOUND;
}

void reader_note_ignored(const Reader *reader, Text *text)
{
    if (reader->ignored_line)
        text_printf(text, "%s:%ld: text after the closing row is not read", reader->rows->name,
                    reader->ignored_line);
}

void reader_write_titled(const Puzzle *puzzle, Text *text)
{
    if (puzzle->title || puzzle->note)
        text_printf(text, "# %s\n", puzzle->title ? puzzle->title : "");
    if (puzzle->note)
        text_printf(text, "# %s\n", puzzle->note);
    puzzle->kind->format->write(puzzle, text);
}

void reader_write_file(const Puzzle *puzzle, Text *text)
{
    puzzle->kind->format->write(puzzle, text);
    text_printf(text, "%s\n", puzzle->kind->format->closing_row);
}
