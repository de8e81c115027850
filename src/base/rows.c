/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/rows.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/plain.h"
#include "base/utf8.h"

enum { BLOCK_BYTES = 64 << 10, SHORT_ROW_BYTES = 80, CONTROL_Z = 0x1A };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

void rows_open(Rows *rows, const char *name, int descriptor)
{
    *rows = (Rows){.name = name, .descriptor = descriptor};
    rows->buffer = memory_reserve(nullptr, &rows->capacity, 1, 1);
    rows->buffer[0] = '\0';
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
    rows->buffer = nullptr;
}

static ssize_t read_block(Rows *rows, char *block, size_t room)
{
    if (rows->descriptor >= 0) {
        struct pollfd source = {.fd = rows->descriptor, .events = POLLIN};
        if (rows->on_pause && poll(&source, 1, 0) <= 0)
            rows->on_pause(rows->context);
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
    rows->buffer = memory_reserve(rows->buffer, &rows->capacity, rows->filled + BLOCK_BYTES + 1, 1);
    const ssize_t count = read_block(rows, rows->buffer + rows->filled, BLOCK_BYTES);
    if (count < 0)
        return FAIL_ERRNO(error, rows->name);
    rows->drained = count == 0;
    rows->filled += (size_t)count;
    rows->buffer[rows->filled] = '\0';
    return true;
}

/* The LF of a CRLF may come in a later block than its CR. */
static void finish_line_end(Rows *rows)
{
    if (rows->after_return && rows->next < rows->filled) {
        rows->next += rows->buffer[rows->next] == '\n';
        rows->after_return = false;
    }
}

/* Clean text is ASCII that stands for itself, with no comment and no line end. */
static inline bool is_clean(char character)
{
    static const bool special[UCHAR_MAX + 1] = {
        ['\0'] = true, ['\n'] = true, ['\r'] = true, ['#'] = true, [CONTROL_Z] = true};
    const unsigned char byte = (unsigned char)character;
    return byte < 0x80 && !special[byte] && !plain_is_separator(character);
}

/* The next row's length so far, given that it is at least `known`. */
static size_t measure_row(Rows *rows, size_t known)
{
    finish_line_end(rows);
    const char *row = rows->buffer + rows->next;
    const char *end = row + known;
    while (is_clean(*end))
        end++;
    while (*end != '\n' && *end != '\r' && end < rows->buffer + rows->filled) {
        rows->is_clean = false;
        end += 1 + strcspn(end + 1, "\r\n");
    }
    return (size_t)(end - row);
}

static void drop_prefix(Rows *rows, const char *prefix)
{
    if (rows->row[0] == prefix[0] && string_starts_with(rows->row, prefix)) {
        rows->row += strlen(prefix);
        rows->length -= strlen(prefix);
    }
}

static void take_row(Rows *rows, size_t length)
{
    const size_t end = rows->next + length;
    rows->line++;
    rows->row = rows->buffer + rows->next;
    rows->length = length;
    rows->after_return = rows->buffer[end] == '\r';
    rows->next = end < rows->filled ? end + 1 : end;
    rows->buffer[end] = '\0';
    if (rows->is_clean)
        return;
    if (rows->between_parts)
        drop_prefix(rows, (const char[]){CONTROL_Z, '\0'});
    drop_prefix(rows, byte_order_mark);
}

/* Splitting has left one or more zero bytes between the fields. */
static void take_remainder(Rows *rows)
{
    rows->field_count = rows->remainder_count;
    rows->remainder_count = 0;
    rows->length = 0;
    const char *at = rows->remainder;
    for (int i = 0; i < rows->field_count && i < ROW_FIELDS_MAX; i++) {
        while (*at == '\0')
            at++;
        rows->fields[i] = at;
        at += strlen(at);
    }
}

RowStatus rows_next_raw(Rows *rows, Error *error)
{
    rows->is_remainder = rows->remainder_count > 0;
    if (rows->is_remainder) {
        take_remainder(rows);
        return ROW_FOUND;
    }
    rows->is_clean = true;
    size_t length = measure_row(rows, 0);
    while (rows->next + length == rows->filled && !rows->drained && length <= ROW_BYTES_MAX) {
        if (!refill(rows, error))
            return ROW_FAILED;
        length = measure_row(rows, length);
    }
    if (rows->next == rows->filled)
        return ROW_END;
    take_row(rows, length);
    if (rows->length > ROW_BYTES_MAX) {
        if (strlen(rows->row) == rows->length || rows_check_text(rows, error))
            rows_complain(rows, "a row of at most 4 MiB", "a longer one", error);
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
    rows->between_parts &= rows->length == 0;
    return ROW_FOUND;
}

/* Only the bytes before `decoded_end` need be UTF-8, but none may be zero. */
static bool check_text(const Rows *rows, const char *decoded_end, Error *error)
{
    const unsigned char *bytes = (const unsigned char *)rows->row;
    if (bytes[0] >= 0xFE && bytes[1] == (bytes[0] ^ 1))
        return ROWS_FAIL(rows, "UTF-8 text",
                         "UTF-16; save the file as UTF-8, or use 'iconv -f UTF-16 -t UTF-8'",
                         error);
    for (const char *at = rows->row; at < rows->row + rows->length;) {
        const unsigned char byte = (unsigned char)*at;
        if (byte != 0 && (byte < 0x80 || at >= decoded_end))
            at++;
        else if (byte == 0 || utf8_next(&at) == UTF8_INVALID)
            return ROWS_FAIL(rows, "UTF-8 text", label_printf("the byte 0x%02X", byte).text, error);
    }
    return true;
}

bool rows_check_text(const Rows *rows, Error *error)
{
    return check_text(rows, rows->row + rows->length, error);
}

void rows_add_plain(Text *text, const char *string)
{
    char *copy = memory_string(string);
    plain_string(copy);
    text_add(text, copy);
    free(copy);
}

/* Drops spaces before, and after it the empty fields with which a spreadsheet pads a row. */
static const char *tidy_comment(char *comment)
{
    comment += strspn(comment, "# \t");
    size_t length = 0;
    for (const char *at = comment; *at;) {
        const wchar_t character = utf8_next(&at);
        if (character == UTF8_INVALID)
            comment[at - comment - 1] = '?';
        if (plain_character(character) != ' ' || character == '"' || character == L'\u201D')
            length = (size_t)(at - comment);
    }
    comment[length] = '\0';
    return comment;
}

static bool clean_row(Rows *rows, Error *error)
{
    char *hash = strchr(rows->row, '#');
    if (!check_text(rows, hash ? hash : rows->row + rows->length, error))
        return false;
    rows->comment = hash ? tidy_comment(hash + 1) : nullptr;
    if (hash)
        *hash = '\0';
    plain_string(rows->row);
    return true;
}

bool rows_split(Rows *rows, Error *error)
{
    if (rows->is_remainder)
        return true;
    rows->comment = nullptr;
    if (!rows->is_clean && !clean_row(rows, error))
        return false;
    int count = 0;
    bool in_field = false;
    for (char *at = rows->row; *at; at++) {
        if (*at != ' ' && !in_field && count++ < ROW_FIELDS_MAX)
            rows->fields[count - 1] = at;
        in_field = *at != ' ';
        if (!in_field)
            *at = '\0';
    }
    rows->field_count = count;
    return true;
}

void rows_keep_fields(Rows *rows, int count)
{
    if (rows->field_count <= count)
        return;
    rows->remainder = rows->fields[count];
    rows->remainder_count = rows->field_count - count;
    rows->field_count = count;
}

bool rows_expect_fields(Rows *rows, int count, const char *expected, Error *error)
{
    do {
        const RowStatus status = rows_next_raw(rows, error);
        if (status == ROW_END)
            rows_complain(rows, expected, "the end of the file", error);
        if (status != ROW_FOUND || !rows_split(rows, error))
            return false;
    } while (rows->field_count == 0);
    if (rows->is_remainder)
        rows_keep_fields(rows, count);
    return true;
}

bool rows_expect(Rows *rows, const char *expected, Error *error)
{
    return rows_expect_fields(rows, 1, expected, error);
}

const char *rows_peek(Rows *rows, size_t *count)
{
    finish_line_end(rows);
    *count = rows->remainder_count || rows->after_control_z ? 0 : rows->filled - rows->next;
    return rows->buffer + rows->next;
}

void rows_skip(Rows *rows, size_t bytes, long lines)
{
    rows->next += bytes;
    rows->line += lines;
}

bool rows_skip_short(Rows *rows, int64_t count)
{
    size_t available = 0;
    const char *const start = rows_peek(rows, &available);
    const char *end = start;
    for (int64_t i = 0; i < count; i++, end++) {
        const size_t most = min_size(available - (size_t)(end - start), SHORT_ROW_BYTES);
        end = is_clean(*end) && *end != ' ' ? memchr(end, '\n', most) : nullptr;
        if (!end)
            return false;
    }
    /* A CR by itself ends a row too. */
    for (const char *at = start; (at = memchr(at, '\r', (size_t)(end - at)));)
        if (*++at != '\n')
            return false;
    rows_skip(rows, (size_t)(end - start), (long)count);
    return true;
}

bool rows_end_part(Rows *rows)
{
    rows->after_control_z = false;
    rows->between_parts = true;
    if (rows->on_pause)
        rows->on_pause(rows->context);
    return rows->descriptor < 0 || !isatty(rows->descriptor);
}

void rows_complain(const Rows *rows, const char *expected, const char *found, Error *error)
{
    Text row = {};
    for (int i = 0; !found && i < rows->field_count && i < ROW_FIELDS_MAX; i++)
        text_printf(&row, "%s%s", i ? " " : "", rows->fields[i]);
    const Label quoted = label_quoted(text_string(&row));
    error_set(error, ERROR_INPUT, "%s:%ld: expected %s, found %s", rows->name,
              rows->line > 0 ? rows->line : 1, expected, found ? found : quoted.text);
    text_free(&row);
}
