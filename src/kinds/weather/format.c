/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/format.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum { CLEAN_ROW_BYTES = 2 * AREAS };

/* Reads a day as judges write it, "0 1 0 ..." and then `ending`, four values to a word. */
static bool read_clean_day(const char *row, char ending, Areas *festivals)
{
    const uint64_t zeros = UINT64_C(0x2030203020302030); /* "0 0 0 0 " */
    const uint64_t low_bits = UINT64_C(0x0001000100010001);
    uint64_t wrong = 0;
    uint64_t columns = 0; /* a column of the map in each quarter */
#pragma GCC unroll 4
    for (size_t south = 0; south < COUNTRY_SIDE; south++) {
        uint64_t found = 0;
        memcpy(&found, row + south * sizeof found, sizeof found);
        uint64_t ones = from_little_endian(found) ^ zeros;
        if (south == COUNTRY_SIDE - 1)
            ones ^= (uint64_t)(' ' ^ ending) << 56;
        wrong |= ones;
        columns |= ones << south * COUNTRY_SIDE;
    }
    const uint64_t gatherer = UINT64_C(0x0001000200040008); /* brings them together at bit 48 */
    *festivals = (Areas)(columns * gatherer >> 48);
    return !(wrong & ~low_bits);
}

/* Takes clean days straight from the input, up to `most`. Returns how many. */
static int read_clean_days(Rows *rows, int most, Areas *festivals)
{
    size_t count = 0;
    const char *bytes = rows_peek(rows, &count);
    if (count <= CLEAN_ROW_BYTES)
        return 0;
    const bool crlf = bytes[CLEAN_ROW_BYTES - 1] == '\r';
    const size_t length = CLEAN_ROW_BYTES + crlf;
    most = min_int(most, (int)(count / length));
    int days = 0;
    while (days < most && bytes[length - 1] == '\n' &&
           read_clean_day(bytes, crlf ? '\r' : '\n', &festivals[days])) {
        bytes += length;
        days++;
    }
    rows_skip(rows, (size_t)days * length, days);
    return days;
}

/* The part of a day that has been read. */
typedef struct {
    int day, days_left, values;
    unsigned festivals;
} Reading;

static bool complain(const Rows *rows, const Reading *reading, const char *found, Error *error)
{
    const Label expected = reading->values == 0
                               ? label_printf("16 values, 0 or 1, for day %d", reading->day)
                               : label_printf("4 more values, 0 or 1, for day %d", reading->day);
    return ROWS_FAIL(rows, expected.text, found, error);
}

/* Takes a row of 16 values or of 4, or the first day of a row that has several. Values may run
 * together, but only by whole rows of the map: "10 0 1 ..." is more likely a typing error. */
static bool read_values(Rows *rows, Reading *reading, Error *error)
{
    const size_t width = strlen(rows->fields[0]);
    const size_t on_row = width * (size_t)rows->field_count;
    const bool whole_days = on_row % AREAS == 0 && on_row / AREAS <= (size_t)reading->days_left;
    if (AREAS % width == 0 && reading->values == 0 && (rows->is_remainder || whole_days))
        rows_keep_fields(rows, (int)(AREAS / width));
    if (rows->field_count > AREAS)
        return complain(rows, reading, label_printf("%d values", rows->field_count).text, error);
    for (int i = 0; i < rows->field_count; i++) {
        const char *field = rows->fields[i];
        const size_t length = strspn(field, "01");
        const bool whole_rows = length == 1 || length % COUNTRY_SIDE == 0 || rows->field_count == 1;
        if (field[length] != '\0' || length != width || !whole_rows)
            return complain(rows, reading, label_quoted(field).text, error);
    }
    const size_t count = width * (size_t)rows->field_count;
    if (count != COUNTRY_SIDE && (count != AREAS || reading->values > 0))
        return complain(rows, reading,
                        label_printf("%zu value%s", count, plural((int64_t)count)).text, error);
    for (int i = 0; i < rows->field_count; i++)
        for (const char *value = rows->fields[i]; *value; value++)
            reading->festivals |= (unsigned)(*value == '1') << reading->values++;
    return true;
}

static bool read_day(Rows *rows, Weather *weather, int day, Error *error)
{
    Reading reading = {.day = day, .days_left = weather->days - day + 1};
    while (reading.values < AREAS) {
        const RowStatus status = rows_next_raw(rows, error);
        if (status != ROW_FOUND)
            return status == ROW_END && complain(rows, &reading, "the end of the file", error);
        if (!rows_split(rows, error) || (rows->field_count && !read_values(rows, &reading, error)))
            return false;
    }
    weather->festivals[day] = (Areas)reading.festivals;
    return true;
}

static Puzzle *weather_read(Rows *rows, const int header[HEADER_FIELDS_MAX], Error *error)
{
    if (header[0] > WEATHER_DAYS_MAX) {
        rows_complain(rows,
                      label_printf("at most %s days", label_count(WEATHER_DAYS_MAX).text).text,
                      nullptr, error);
        return nullptr;
    }
    Weather *weather = weather_new(header[0]);
    for (int day = 1; day <= weather->days; day++) {
        day += read_clean_days(rows, weather->days - day + 1, &weather->festivals[day]);
        if (day <= weather->days && !read_day(rows, weather, day, error)) {
            puzzle_free(&weather->puzzle);
            return nullptr;
        }
    }
    return &weather->puzzle;
}

/* A whole day must follow, or a surplus row of 16 values would pass for a short data set. */
static bool starts_on_row(const Rows *rows)
{
    for (int i = 1; i < rows->field_count && i <= 2; i++)
        if (rows->fields[i][strspn(rows->fields[i], "0123456789")] != '\0')
            return false;
    return strlen(rows->fields[1]) * (size_t)(rows->field_count - 1) >= AREAS;
}

void weather_write(const Puzzle *puzzle, Text *text)
{
    const Weather *weather = weather_of(puzzle);
    text_printf(text, "%d\n", weather->days);
    /* A row of the map at a time. */
    static const char pieces[][2 * COUNTRY_SIDE + 1] = {
        "0 0 0 0 ", "1 0 0 0 ", "0 1 0 0 ", "1 1 0 0 ", "0 0 1 0 ", "1 0 1 0 ",
        "0 1 1 0 ", "1 1 1 0 ", "0 0 0 1 ", "1 0 0 1 ", "0 1 0 1 ", "1 1 0 1 ",
        "0 0 1 1 ", "1 0 1 1 ", "0 1 1 1 ", "1 1 1 1 "};
    const size_t length = sizeof pieces[0] - 1;
    for (int day = 1; day <= weather->days; day++) {
        char row[CLEAN_ROW_BYTES];
        for (size_t south = 0; south < COUNTRY_SIDE; south++)
            memcpy(row + south * length,
                   pieces[(weather->festivals[day] >> south * COUNTRY_SIDE) % COUNT_OF(pieces)],
                   length);
        row[CLEAN_ROW_BYTES - 1] = '\n';
        text_add_bytes(text, row, sizeof row);
    }
}

static Label weather_measure(const Puzzle *puzzle)
{
    const int days = weather_of(puzzle)->days;
    return label_printf("%d day%s", days, plural(days));
}

const FormatOps weather_format = {
    .header_fields = 1,
    .closing_row = "0",
    .starts_on_row = starts_on_row,
    .read = weather_read,
    .write = weather_write,
    .measure = weather_measure,
};
