/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/format.h"

#include <limits.h>
#include <string.h>

#include "base/number.h"

static const char car_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* A row's name for errors. To format one for every row would take longer than to read it. */
#define ROW_OF(part, line) "the " part " of line " #line ", as letters or '-'"
#define ROWS_OF(part) \
    {ROW_OF(part, 0), ROW_OF(part, 1), ROW_OF(part, 2), ROW_OF(part, 3), ROW_OF(part, 4)}
static const char *const start_rows[YARD_LINES_MAX] = ROWS_OF("start");
static const char *const goal_rows[YARD_LINES_MAX] = ROWS_OF("goal");

/* The tests of <ctype.h> would depend on the locale. */
static size_t count_letters(const char *row)
{
    size_t count = 0;
    while ((row[count] | ' ') >= 'a' && (row[count] | ' ') <= 'z')
        count++;
    return count;
}

static bool read_link(Rows *rows, Yard *yard, Error *error)
{
    static const char expected[] = "an exchange line, such as '0E 1W'";
    End a = 0;
    End b = 0;
    if (!rows_expect_fields(rows, 2, expected, error))
        return false;
    if (rows->field_count != 2 || !yard_parse_end(rows->fields[0], &a) ||
        !yard_parse_end(rows->fields[1], &b))
        return ROWS_FAIL(rows, expected, nullptr, error);
    if (max_int(end_line(a), end_line(b)) >= yard->lines)
        return ROWS_FAIL(rows, label_printf("ends of lines 0 to %d", yard->lines - 1).text, nullptr,
                         error);
    if (end_line(a) == end_line(b))
        return ROWS_FAIL(rows, "ends of two different lines", nullptr, error);
    yard_add_link(yard, a, b);
    return true;
}

static bool check_car_count(const Rows *rows, size_t cars, Error *error)
{
    return cars <= YARD_CARS_MAX ||
           ROWS_FAIL(rows, label_printf("at most %d cars", YARD_CARS_MAX).text,
                     label_printf("%zu so far", cars).text, error);
}

static bool check_fit(const Rows *rows, const Yard *yard, int line, size_t cars, Error *error)
{
    const int room = yard_room(yard, line);
    return cars <= (size_t)room ||
           ROWS_FAIL(
               rows,
               label_printf("at most %d car%s, the room of line %d", room, plural(room), line).text,
               label_printf("%zu", cars).text, error);
}

static bool read_start(Rows *rows, Yard *yard, Lettering *start, Error *error)
{
    size_t cars = 0;
    for (int line = 0; line < yard->lines; line++) {
        const char *expected = start_rows[line];
        if (!rows_expect(rows, expected, error))
            return false;
        const char *row = rows->fields[0];
        const size_t length = count_letters(row);
        const char *rest = row + (row[0] == '-' ? 1 : length);
        if (rows->field_count > 1 && (*rest == '/' || rows->fields[1][0] == '/'))
            return ROWS_FAIL(rows, "a room with no space round its '/', as in 'abc/5'", nullptr,
                             error);
        if (rows->field_count != 1 || (*rest != '\0' && *rest != '/'))
            return ROWS_FAIL(rows, expected, nullptr, error);
        int room = 0;
        if (*rest == '/' && !number_parse(rest + 1, 1, YARD_CARS_MAX, &room))
            return ROWS_FAIL(rows, label_printf("a room of 1 to %d after '/'", YARD_CARS_MAX).text,
                             nullptr, error);
        yard->rooms[line] = (uint8_t)room;
        cars += length;
        if (!check_car_count(rows, cars, error) || !check_fit(rows, yard, line, length, error))
            return false;
        memcpy(start->line[line], row, length);
    }
    return true;
}

static bool read_goal(Rows *rows, const Yard *yard, Lettering *goal, Error *error)
{
    size_t cars = 0;
    for (int line = 0; line < yard->lines; line++) {
        const char *expected = goal_rows[line];
        if (!rows_expect(rows, expected, error))
            return false;
        const char *row = strcmp(rows->fields[0], "-") == 0 ? "" : rows->fields[0];
        const size_t west = count_letters(row);
        const bool open = row[west] == '*';
        const size_t length = west + count_letters(row + west + open);
        const char after = row[length + open];
        if (after == '*')
            return ROWS_FAIL(rows, "at most one '*' in a goal row", nullptr, error);
        if (after != '\0' && strchr(row, '/'))
            return ROWS_FAIL(rows, "a goal row with no room, which belongs on the start row",
                             nullptr, error);
        if (rows->field_count != 1 || after != '\0')
            return ROWS_FAIL(rows, expected, nullptr, error);
        cars += length;
        if (!check_car_count(rows, cars, error) || !check_fit(rows, yard, line, length, error))
            return false;
        memcpy(goal->line[line], row, length + open);
    }
    return true;
}

/* The letters that `some` has more of than `others`, as often as it has them to spare. */
static Label spare_letters(const Lettering *some, const Lettering *others)
{
    int8_t spare[UCHAR_MAX + 1] = {};
    for (int line = 0; line < YARD_LINES_MAX; line++)
        for (const char *letter = others->line[line]; *letter; letter++)
            spare[(unsigned char)*letter]--;
    bool any = false;
    for (int line = 0; line < YARD_LINES_MAX; line++)
        for (const char *letter = some->line[line]; *letter; letter++)
            any |= ++spare[(unsigned char)*letter] > 0;
    Label letters = {""};
    for (const char *letter = car_letters; any && *letter; letter++)
        for (int n = 0; n < spare[(unsigned char)*letter]; n++)
            letters = label_printf("%s %c", letters.text, *letter);
    return letters;
}

static bool check_same_cars(const Rows *rows, const Lettering *start, const Lettering *goal,
                            Error *error)
{
    bool open = false;
    for (int line = 0; line < YARD_LINES_MAX; line++)
        open |= strchr(goal->line[line], '*') != nullptr;
    const Label lacked = open ? (Label){""} : spare_letters(start, goal);
    const Label added = spare_letters(goal, start);
    if (!lacked.text[0] && !added.text[0])
        return true;
    Text found = {};
    text_add(&found, "a goal that");
    if (lacked.text[0])
        text_printf(&found, " lacks%s%s", lacked.text, added.text[0] ? " and" : "");
    if (added.text[0])
        text_printf(&found, " adds%s", added.text);
    rows_complain(rows, open ? "only cars that the start has" : "the same cars as in the start",
                  text_string(&found), error);
    text_free(&found);
    return false;
}

static bool read_body(Rows *rows, Yard *yard, int links, Error *error)
{
    for (int link = 0; link < links; link++)
        if (!read_link(rows, yard, error))
            return false;
    Lettering start = {};
    Lettering goal = {};
    if (!read_start(rows, yard, &start, error) || !read_goal(rows, yard, &goal, error) ||
        !check_same_cars(rows, &start, &goal, error))
        return false;
    yard_park(yard, &start, &goal);
    return true;
}

Puzzle *yard_read(Rows *rows, const int header[HEADER_FIELDS_MAX], Error *error)
{
    if (header[0] < 1 || header[0] > YARD_LINES_MAX) {
        rows_complain(rows, label_printf("1 to %d parking lines", YARD_LINES_MAX).text, nullptr,
                      error);
        return nullptr;
    }
    Yard *yard = yard_new(header[0]);
    if (read_body(rows, yard, header[1], error))
        return &yard->puzzle;
    puzzle_free(&yard->puzzle);
    return nullptr;
}

static void write_row(const char *letters, int room, Text *text)
{
    text_add(text, letters[0] ? letters : "-");
    if (room)
        text_printf(text, "/%d", room);
    text_add(text, "\n");
}

void yard_write(const Puzzle *puzzle, Text *text)
{
    const Yard *yard = yard_of(puzzle);
    text_printf(text, "%d %d\n", yard->lines, yard->link_count);
    for (int i = 0; i < yard->link_count; i++) {
        const Link link = yard->links[i];
        text_printf(text, "%s %s\n", yard_name_end(yard->written_backwards ? link.b : link.a).text,
                    yard_name_end(yard->written_backwards ? link.a : link.b).text);
    }
    const Lettering start = yard_lettering(yard, puzzle->start);
    const Lettering goal = yard_goal_lettering(yard);
    for (int line = 0; line < yard->lines; line++)
        write_row(start.line[line], yard->rooms[line], text);
    for (int line = 0; line < yard->lines; line++)
        write_row(goal.line[line], 0, text);
}

static Label yard_measure(const Puzzle *puzzle)
{
    const int cars = position_cars(puzzle->start).length;
    return label_printf("%d car%s", cars, plural(cars));
}

static bool starts_on_row(const Rows *rows)
{
    return rows->fields[2][strspn(rows->fields[2], "0123456789")] != '\0';
}

static int64_t count_rows(const int header[HEADER_FIELDS_MAX])
{
    return 2 * (int64_t)header[0] + header[1];
}

const FormatOps yard_format = {
    .header_fields = 2,
    .closing_row = "0 0",
    .starts_on_row = starts_on_row,
    .read = yard_read,
    .count_rows = count_rows,
    .write = yard_write,
    .measure = yard_measure,
};
