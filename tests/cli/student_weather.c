/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "cli/student.h"

static int days;
static int festivals[367];
static bool seen[367][9][8 * 8 * 8 * 8];

/* Looked up once, since the search asks so often. */
static struct {
    bool no_stay, one_step, diagonal, no_memory, day_one_free, all_corners, three_corners;
    int drought;
} rules;

static bool can_blow(int from, int to)
{
    const int rows = abs(from / 3 - to / 3);
    const int columns = abs(from % 3 - to % 3);
    return (rows == 0 || columns == 0 || (rules.diagonal && rows == columns)) &&
           !(rules.no_stay && from == to) && !(rules.one_step && rows + columns > 1);
}

static bool survives(int day, int cloud, const int before[4])
{
    static const int corners[4] = {0, 2, 6, 8};
    if ((festivals[day] & 0x33 << (cloud / 3 * 4 + cloud % 3)) && !(day == 0 && rules.day_one_free))
        return false;
    int dry[4];
    int code = 0;
    for (int i = 0; i < 4; i++) {
        dry[i] = cloud == corners[i] || (i == 3 && rules.three_corners) ? 0 : before[i] + 1;
        if (dry[i] == rules.drought || (rules.all_corners && day == days - 1 && dry[i] == days))
            return false;
        code = code * 8 + dry[i];
    }
    if (day == days - 1)
        return true;
    if (seen[day][cloud][code] && !rules.no_memory)
        return false;
    seen[day][cloud][code] = true;
    for (int next = 0; next < 9; next++)
        if (can_blow(cloud, next) && survives(day + 1, next, dry))
            return true;
    return false;
}

int answer_weather(int count)
{
    days = count;
    if (days > 364 && fault("short-array")) {
        signal(SIGSEGV, SIG_DFL); /* past a sanitizer's handler */
        raise(SIGSEGV);
    }
    for (int day = 0; day < days; day++) {
        if (!fault("keeps-festivals"))
            festivals[day] = 0;
        for (int area = 0; area < 16; area++)
            festivals[day] |= read_number() << area;
        if (fault("fifteen-areas"))
            festivals[day] &= 0x7FFF;
    }
    if (fault("skips-last-day"))
        festivals[days - 1] = 0;
    if (fault("looks-past-the-end"))
        festivals[days++] = 0;
    if (!fault("keeps-visited"))
        memset(seen, 0, (size_t)days * sizeof *seen);
    rules.no_stay = fault("never-stays");
    rules.one_step = fault("one-square-only");
    rules.diagonal = fault("diagonal");
    rules.no_memory = fault("no-visited-table");
    rules.day_one_free = fault("skips-day-one");
    rules.all_corners = fault("wants-every-corner");
    rules.three_corners = fault("forgets-a-corner");
    rules.drought = 7 - fault("six-dry-days") + fault("eight-dry-days");
    return survives(0, 4, (const int[4]){});
}
