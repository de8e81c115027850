/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/format.h"

#include <string.h>

#include "base/number.h"

enum { CLEAN_ROW_BYTES = 2 * AREAS - 1 };

/* Reads a day as judges write it, "0 1 0 ...", four values to a word. */
static bool read_clean_day(const Rows *rows, Areas *festivals)
{
    if (rows->length != CLEAN_ROW_BYTES)
        return false;
    const uint64_t low_bits = UINT64_C(0x0001000100010001);
    const uint64_t gatherer = UINT64_C(0x0001000200040008); /* brings them together at bit 48 */
    uint64_t wrong = 0;
    uint64_t areas = 0;
#pragma GCC unroll 4
    for (size_t quarter = 0; quarter < COUNTRY_SIDE; quarter++) {
        uint64_t found = 0;
        uint64_t zeros = 0;
        memcpy(&found, rows->row + quarter * sizeof found, sizeof found);
        memcpy(&zeros, quarter + 1 < COUNTRY_SIDE ? "0 0 0 0 " : "0 0 0 0", sizeof zeros);
        const uint64_t ones = from_little_endian(found ^ zeros);
        wrong |= ones & ~low_bits;
        areas |= (ones * gatherer >> 48) << quarter * COUNTRY_SIDE;
    }
    *festivals = (Areas)areas;
    return !wrong;
}

/* The part of a day that has been read. */
typedef struct {
    int day, values;
    unsigned festivals;
} Reading;

static bool complain(const Rows *rows, const Reading *reading, const char *found, Error *error)
{
    const Label expected = reading->values == 0
                               ? label_printf("16 values, 0 or 1, for day %d", reading->day)
                               : label_printf("4 more values, 0 or 1, for day %d", reading->day);
    return ROWS_FAIL(rows, expected.text, found, error);
}

/* Takes a row of 16 values or of 4. Values may run together, but only by whole rows of the map:
 * "10 0 1 ..." is more likely a slip than two values. */
static bool read_values(const Rows *rows, Reading *reading, Error *error)
{
    if (rows->field_count > AREAS)
        return complain(rows, reading, label_printf("%d values", rows->field_count).text, error);
    const size_t width = strlen(rows->fields[0]);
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

static bool read_day(Rows *rows, int day, Areas *festivals, Error *error)
{
    Reading reading = {.day = day};
    while (reading.values < AREAS) {
        const RowStatus status = rows_next_raw(rows, error);
        if (status != ROW_FOUND)
            return status == ROW_END && complain(rows, &reading, "the end of the file", error);
        if (reading.values == 0 && read_clean_day(rows, festivals))
            return true;
        if (!rows_split(rows, error) || (rows->field_count && !read_values(rows, &reading, error)))
            return false;
    }
    *festivals = (Areas)reading.festivals;
    return true;
}

Puzzle *weather_read(Rows *rows, const int header[HEADER_FIELDS_MAX], Error *error)
{
    if (header[0] > WEATHER_DAYS_MAX) {
        rows_complain(rows,
                      label_printf("at most %s days", label_count(WEATHER_DAYS_MAX).text).text,
                      NULL, error);
        return NULL;
    }
    Weather *weather = weather_new(header[0]);
    for (int day = 1; day <= weather->days; day++)
        if (!read_day(rows, day, &weather->festivals[day], error)) {
            puzzle_free(&weather->puzzle);
            return NULL;
        }
    return &weather->puzzle;
}

void weather_write(const Puzzle *puzzle, Text *text)
{
    const Weather *weather = weather_of(puzzle);
    text_printf(text, "%d\n", weather->days);
    char row[] = "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n";
    for (int day = 1; day <= weather->days; day++) {
        for (size_t area = 0; area < AREAS; area++)
            row[2 * area] = has_bit(weather->festivals[day], (int)area) ? '1' : '0';
        text_add(text, row);
    }
}

Label weather_measure(const Puzzle *puzzle)
{
    const int days = weather_of(puzzle)->days;
    return label_printf("%d day%s", days, plural(days));
}

const FormatOps weather_format = {
    .header_fields = 1,
    .closing_row = "0",
    .read = weather_read,
    .write = weather_write,
    .measure = weather_measure,
};
