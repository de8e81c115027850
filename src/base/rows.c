/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/rows.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"

enum {
    BUFFER_BYTES = 2 * ROW_BYTES_MAX,
    CONTROL_Z = 0x1A,
    PATIENCE_MS = 100, /* for a pipe's writer to say whether it has more */
};

static const char byte_order_mark[] = "\xEF\xBB\xBF";

void rows_open(Rows *rows, const char *name, int descriptor)
{
    *rows = (Rows){.name = name, .descriptor = descriptor};
    rows->buffer = memory_new(BUFFER_BYTES + 1, 1);
}

void rows_open_memory(Rows *rows, const char *name, const char *bytes, size_t count)
{
    rows_open(rows, name, -1);
    rows->memory = bytes;
    rows->memory_left = count;
}

void rows_close(Rows *rows)
{
    free(rows->buffer);
    rows->buffer = NULL;
}

static ssize_t read_block(Rows *rows, char *block, size_t room)
{
    if (rows->descriptor >= 0) {
        ssize_t count = 0;
        RETRY(count, read(rows->descriptor, block, room));
        return count;
    }
    const size_t count = room < rows->memory_left ? room : rows->memory_left;
    memcpy(block, rows->memory, count);
    rows->memory += count;
    rows->memory_left -= count;
    return (ssize_t)count;
}

static bool refill(Rows *rows, Error *error)
{
    rows->filled -= rows->next;
    memmove(rows->buffer, rows->buffer + rows->next, rows->filled);
    rows->next = 0;
    const ssize_t count =
        read_block(rows, rows->buffer + rows->filled, BUFFER_BYTES - rows->filled);
    if (count < 0)
        return FAIL_ERRNO(error, rows->name);
    rows->drained = count == 0;
    rows->filled += (size_t)count;
    rows->buffer[rows->filled] = '\0';
    return true;
}

/* Where the next row ends in the buffer; `filled` if its end is not there yet. */
static size_t find_row_end(Rows *rows)
{
    /* The LF of a CRLF may come in a later block than its CR. */
    if (rows->after_return && rows->next < rows->filled) {
        rows->next += rows->buffer[rows->next] == '\n';
        rows->after_return = false;
    }
    size_t end = rows->next + strcspn(rows->buffer + rows->next, "\r\n");
    while (end < rows->filled && rows->buffer[end] == '\0')
        end += 1 + strcspn(rows->buffer + end + 1, "\r\n");
    return end;
}

static void take_row(Rows *rows, size_t end)
{
    rows->row = rows->buffer + rows->next;
    rows->length = end - rows->next;
    rows->after_return = rows->buffer[end] == '\r';
    rows->next = end < rows->filled ? end + 1 : end;
    rows->buffer[end] = '\0';
    if (rows->row[0] == byte_order_mark[0] && string_starts_with(rows->row, byte_order_mark)) {
        rows->row += strlen(byte_order_mark);
        rows->length -= strlen(byte_order_mark);
    }
}

RowStatus rows_next_raw(Rows *rows, Error *error)
{
    size_t end = find_row_end(rows);
    while (end == rows->filled && !rows->drained && end - rows->next <= ROW_BYTES_MAX) {
        if (!refill(rows, error))
            return ROW_FAILED;
        end = find_row_end(rows);
    }
    if (rows->next == rows->filled)
        return ROW_END;
    rows->line++;
    take_row(rows, end);
    if (rows->length > ROW_BYTES_MAX) {
        if (strlen(rows->row) == rows->length || rows_check_text(rows, error))
            rows_complain(rows, "a row of at most 65,536 bytes", "a longer one", error);
        return ROW_FAILED;
    }
    if (rows->after_control_z && rows->length > 0) {
        rows_complain(rows, "the file to end at its Ctrl-Z", "more text", error);
        return ROW_FAILED;
    }
    while (rows->length > 0 && rows->row[rows->length - 1] == CONTROL_Z) {
        rows->row[--rows->length] = '\0';
        rows->after_control_z = true;
    }
    return ROW_FOUND;
}

bool rows_check_text(const Rows *rows, Error *error)
{
    if (string_starts_with(rows->row, "\xFF\xFE") || string_starts_with(rows->row, "\xFE\xFF"))
        return ROWS_FAIL(rows, "UTF-8 text", "UTF-16; save the file as UTF-8", error);
    for (const char *at = rows->row; at < rows->row + rows->length;) {
        const unsigned char byte = (unsigned char)*at;
        if (byte == 0 || utf8_next(&at) == UTF8_INVALID)
            return ROWS_FAIL(rows, "UTF-8 text", label_printf("the byte 0x%02X", byte).text, error);
    }
    return true;
}

/* The ASCII character that `character` stands for; 0 if it only stands for itself. */
static char plain_form(wchar_t character)
{
    switch (character) {
    case ' ':
    case '\t':
    case ',':
    case ';':
    case 0x00A0: /* no-break spaces */
    case 0x2007:
    case 0x202F:
    case 0x3000: /* ideographic space */
        return ' ';
    default:
        return (character >= 0x2010 && character <= 0x2015) || character == 0x2212 ? '-' : 0;
    }
}

/* Never lengthens the string, so it can work in place. */
static void make_plain(char *string)
{
    for (const char *next = string; *next;) {
        const char *start = next;
        const char plain = plain_form(utf8_next(&next));
        if (plain)
            *string++ = plain;
        while (!plain && start < next)
            *string++ = *start++;
    }
    *string = '\0';
}

void rows_add_plain(Text *text, const char *string)
{
    char *copy = memory_string(string);
    make_plain(copy);
    text_add(text, copy);
    free(copy);
}

/* Drops spaces before, and after it the empty fields with which a spreadsheet pads a row. */
static const char *trim_comment(char *comment)
{
    comment += strspn(comment, "# \t");
    size_t length = 0;
    for (const char *at = comment; *at;)
        if (plain_form(utf8_next(&at)) != ' ')
            length = (size_t)(at - comment);
    comment[length] = '\0';
    return comment;
}

bool rows_split(Rows *rows, Error *error)
{
    if (!rows_check_text(rows, error))
        return false;
    char *hash = strchr(rows->row, '#');
    rows->comment = hash ? trim_comment(hash + 1) : NULL;
    if (hash)
        *hash = '\0';
    make_plain(rows->row);
    rows->field_count = 0;
    bool in_field = false;
    for (char *at = rows->row; *at; at++) {
        if (*at != ' ' && !in_field && rows->field_count++ < ROW_FIELDS_MAX)
            rows->fields[rows->field_count - 1] = at;
        in_field = *at != ' ';
        if (!in_field)
            *at = '\0';
    }
    return true;
}

/* Steps to the next row that has a field, and splits it. */
static RowStatus rows_next(Rows *rows, Error *error)
{
    for (;;) {
        const RowStatus status = rows_next_raw(rows, error);
        if (status != ROW_FOUND)
            return status;
        if (!rows_split(rows, error))
            return ROW_FAILED;
        if (rows->field_count > 0)
            return ROW_FOUND;
    }
}

bool rows_expect(Rows *rows, const char *expected, Error *error)
{
    const RowStatus status = rows_next(rows, error);
    if (status == ROW_END)
        rows_complain(rows, expected, "the end of the file", error);
    return status == ROW_FOUND;
}

bool rows_at_hand(Rows *rows, int milliseconds)
{
    if (find_row_end(rows) < rows->filled || rows->drained || rows->descriptor < 0)
        return true;
    struct pollfd source = {.fd = rows->descriptor, .events = POLLIN};
    return poll(&source, 1, milliseconds) > 0;
}

long rows_find_more(Rows *rows)
{
    Error ignored;
    while (rows_at_hand(rows, PATIENCE_MS)) {
        const RowStatus status = rows_next_raw(rows, &ignored);
        if (status == ROW_END)
            break;
        if (status == ROW_FAILED || !rows_split(rows, &ignored) || rows->field_count > 0)
            return rows->line;
    }
    return 0;
}

void rows_complain(const Rows *rows, const char *expected, const char *found, Error *error)
{
    Text row = {0};
    for (int i = 0; !found && i < rows->field_count && i < ROW_FIELDS_MAX; i++)
        text_printf(&row, "%s%s", i ? " " : "", rows->fields[i]);
    const Label quoted = label_quoted(text_string(&row));
    error_set(error, ERROR_INPUT, "%s:%ld: expected %s, found %s", rows->name,
              rows->line > 0 ? rows->line : 1, expected, found ? found : quoted.text);
    text_free(&row);
}
