/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/month.h"

#include <ctype.h>

#include "base/date.h"
#include "base/number.h"
#include "screens/stars.h"
#include "session/progress.h"

enum { WEEK = 7, WEEKS_MAX = 6, HEAD_ROWS = 2, CELL_WIDTH_MAX = 9, CELL_HEIGHT_MAX = 4 };

int month_last_day(const Session *session, int today)
{
    return max_int(today, session->store.rounds.last_day);
}

static void draw_marks(Canvas *canvas, Point at, const Session *session, int day, bool selected)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group)); at.x++) {
        const int stars = progress_daily_stars(session, group, day);
        const bool begun = progress_daily_is_begun(session, group, day);
        const Style style = stars == STARS_MAX ? STAR_STYLE : stars > 0 ? BOLD(COLOR_GOOD) : DIM;
        const int initial = (unsigned char)group->title[0];
        canvas_put(canvas, at.x, at.y,
                   stars > 0 ? (wchar_t)initial
                   : begun   ? (wchar_t)tolower(initial)
                             : L'·',
                   selected ? BADGE(COLOR_ACCENT) : style);
    }
}

void month_add_legend(Text *text)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        text_printf(text, " %c", group->title[0]);
    text_add(text, " won, in gold with three stars  ");
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        text_printf(text, " %c", tolower((unsigned char)group->title[0]));
    text_add(text, " begun");
}

static void draw_day(Canvas *canvas, Rect cell, const Session *session, Month month, int day)
{
    const bool selected = month.selects && day == month.day;
    const bool offered = day <= month_last_day(session, month.today);
    const Style style = selected             ? BADGE(COLOR_ACCENT)
                        : day == month.today ? BOLD(COLOR_ACCENT)
                        : offered            ? PLAIN
                                             : DIM;
    if (selected)
        canvas_fill(canvas, cell, ' ', style);
    canvas_printf(canvas, cell.x + 1, cell.y, style, "%c%2d", day == month.today ? '>' : ' ',
                  date_of(day).day);
    if (offered)
        draw_marks(canvas, (Point){cell.x + 1, cell.y + 1}, session, day, selected);
    if (offered && month.selects)
        canvas_hotspot(canvas, cell,
                       selected ? (Label){"choose"}
                                : label_printf("calendar %s", date_label(day).text));
}

void month_draw(Canvas *canvas, Rect rect, const Session *session, Month month)
{
    static const char *const weekdays[WEEK] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    const int width = min_int(rect.width / WEEK, CELL_WIDTH_MAX);
    const int height = min_int((rect.height - HEAD_ROWS) / WEEKS_MAX, CELL_HEIGHT_MAX);
    const Date date = date_of(month.day);
    const int first = month.day - date.day + 1;
    const int beyond = date_number((Date){date.year, date.month + 1, 1});
    canvas_printf(canvas, rect.x + 1, rect.y, BOLD(COLOR_PLAIN), "%s %d",
                  date_month_name(date.month), date.year);
    for (int i = 0; i < WEEK; i++)
        canvas_text(canvas, rect.x + 1 + i * width, rect.y + 1, DIM, weekdays[i]);
    for (int day = first; day < beyond; day++) {
        const int place = series_weekday(first) + day - first;
        const Rect cell = {rect.x + place % WEEK * width,
                           rect.y + HEAD_ROWS + place / WEEK * height, MONTH_WIDTH_MIN / WEEK, 2};
        draw_day(canvas, cell, session, month, day);
    }
}
