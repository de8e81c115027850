/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/grading/contest.h"

#include <limits.h>

#include "base/number.h"
#include "kinds/weather/format.h"

enum { SUMMARY_SPANS = 8 };

static void write_as_judges(const Puzzle *puzzle, Text *text)
{
    const Weather *weather = weather_of(puzzle);
    text_printf(text, "%d\n", weather->days);
    char row[] = "0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0\n";
    for (int day = 1; day <= weather->days; day++) {
        for (int area = 0; area < AREAS; area++)
            row[2 * area + area / COUNTRY_SIDE] =
                has_bit(weather->festivals[day], area) ? '1' : '0';
        text_add(text, row);
    }
}

const struct JudgesLayout weather_judges_layout = {
    "two-spaces", "two spaces after every fourth value", write_as_judges};

bool weather_inspect(Inspection *inspection, const Puzzle *puzzle)
{
    const Rows *rows = inspection->rows;
    int days = INT_MAX;
    number_parse(rows->fields[0], 0, INT_MAX, &days);
    const bool fits = days <= WEATHER_CONTEST_DAYS;
    if (!fits)
        inspection_report(inspection, "%.20s days; the contest promises 1 to %d", rows->fields[0],
                          WEATHER_CONTEST_DAYS);
    if (!puzzle && fits)
        return true;
    for (int day = 1; (puzzle || day <= days) && inspection_next(inspection); day++)
        if (rows->field_count != AREAS)
            inspection_report(inspection,
                              "a row of %d field%s; the contest promises a day's 16 values on one "
                              "row, parted by spaces",
                              rows->field_count, plural(rows->field_count));
    return fits;
}

void weather_describe_shortfall(const Puzzle *puzzle, Position sky, Text *text)
{
    text_printf(text, "on day %d of %d", sky_day(sky), weather_of(puzzle)->days);
}

/* The first day of the span of like days that ends on `last`. */
static int span_start(const Weather *weather, int last)
{
    int first = last;
    while (first > 1 && weather->festivals[first - 1] == weather->festivals[last])
        first--;
    return first;
}

static void write_spans(const Weather *weather, int last, int count, Text *text)
{
    while (last >= 1 && !weather->festivals[last])
        last--;
    if (last < 1 || count == 0) {
        text_add(text, last < 1 ? "" : "  ...\n");
        return;
    }
    const int first = span_start(weather, last);
    write_spans(weather, first - 1, count - 1, text);
    text_add(text, first == last ? label_printf("  day %d: ", last).text
                                 : label_printf("  days %d to %d: ", first, last).text);
    const Areas festivals = weather->festivals[last];
    const bool most = count_bits(festivals) > AREAS / 2;
    text_add(text, !most ? "" : festivals == UINT16_MAX ? "every area" : "all but ");
    if (festivals != UINT16_MAX)
        weather_name_areas(text, most ? (Areas)~festivals : festivals);
    text_add(text, "\n");
}

/* The last days are shown, since a schedule that cannot be shortened fails there. */
void weather_summarize(const Puzzle *puzzle, Text *text)
{
    const Weather *weather = weather_of(puzzle);
    int festive = 0;
    for (int day = 1; day <= weather->days; day++)
        festive += weather->festivals[day] != 0;
    text_printf(text, "%d day%s, with ", weather->days, plural(weather->days));
    text_add(text, festive ? label_printf("festivals on %d of them:\n", festive).text
                           : "no festivals.\n");
    write_spans(weather, weather->days, SUMMARY_SPANS, text);
}
