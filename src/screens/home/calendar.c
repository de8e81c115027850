/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/calendar.h"

#include <stdlib.h>

#include "app/open.h"
#include "base/date.h"
#include "base/memory.h"
#include "base/number.h"
#include "screens/home/month.h"
#include "screens/home/preview.h"
#include "screens/title.h"
#include "session/progress.h"

enum { WIDE_MONTH_WIDTH = 56, WIDE_SCREEN = 110, WEEK = 7 };

typedef struct {
    int day, today;
    const PuzzleGroup *group;
    int longest_streak;
    Preview preview;
} Calendar;

static void draw_series(const Calendar *calendar, Canvas *canvas, Point at)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));) {
        const int end =
            canvas_printf(canvas, at.x, at.y, group == calendar->group ? BADGE(COLOR_ACCENT) : DIM,
                          " %s ", group->title);
        canvas_hotspot(canvas, (Rect){at.x, at.y, end - at.x, 1},
                       label_printf("load %s", series_daily_name(group, calendar->day).text));
        at.x = end;
    }
}

static void add_streaks(const Calendar *calendar, const Session *session, Text *text)
{
    const int streak = progress_streak(session, calendar->today);
    text_add(text, streak > 0 ? progress_name_streak(streak).text : "no streak");
    if (calendar->longest_streak > streak)
        text_printf(text, " · longest %d", calendar->longest_streak);
}

static void draw(const void *state, Canvas *canvas, Rect rect, const Frame *frame)
{
    const Calendar *calendar = state;
    const Session *session = frame->session;
    Text streaks = {};
    add_streaks(calendar, session, &streaks);
    title_draw(canvas, "rainyard", "Calendar", text_string(&streaks));
    text_free(&streaks);
    const int width = rect.width >= WIDE_SCREEN ? WIDE_MONTH_WIDTH : MONTH_WIDTH_MIN;
    month_draw(canvas, (Rect){rect.x, rect.y + 1, width, rect.height - 1}, session,
               (Month){calendar->day, calendar->today, .selects = true});
    const Rect side = {rect.x + width + 1, rect.y + 2, rect.width - width - 1, rect.height - 2};
    draw_series(calendar, canvas, (Point){side.x, rect.y + 1});
    preview_draw(&calendar->preview, canvas, side, session);
}

static void add_hints(const void *, const Frame *, Hints *hints)
{
    hints_add(hints, "left|right|up|down", "day");
    hints_add(hints, "cycle", "puzzle");
    hints_add(hints, "choose", "play");
    hints_add(hints, "page-up|page-down", "month");
    hints_add(hints, "cancel", "back");
}

static void add_status(const void *, const Frame *, StatusLine *status)
{
    month_add_legend(&status->remark);
}

/* The same day of another month, or that month's last. */
static int months_on(int day, int months)
{
    const Date date = date_of(day);
    return min_int(date_number((Date){date.year, date.month + months, date.day}),
                   date_number((Date){date.year, date.month + months + 1, 1}) - 1);
}

static void select_day(Calendar *calendar, const Session *session, int day)
{
    calendar->day = clamp_int(day, DATE_FIRST, month_last_day(session, calendar->today));
}

static int day_after(const Calendar *calendar, Action action)
{
    switch (action) {
    case ACTION_LEFT:
        return calendar->day - 1;
    case ACTION_RIGHT:
        return calendar->day + 1;
    case ACTION_UP:
    case ACTION_WHEEL_UP:
        return calendar->day - WEEK;
    case ACTION_DOWN:
    case ACTION_WHEEL_DOWN:
        return calendar->day + WEEK;
    case ACTION_PAGE_UP:
        return months_on(calendar->day, -1);
    case ACTION_PAGE_DOWN:
        return months_on(calendar->day, 1);
    case ACTION_FIRST:
        return calendar->today;
    case ACTION_LAST:
        return DATE_LAST;
    default:
        return calendar->day;
    }
}

static Response act(void *state, App *app, Action action, Error *error)
{
    Calendar *calendar = state;
    if (action == ACTION_CANCEL)
        return RESPONSE_IGNORED;
    if (action == ACTION_CHOOSE)
        return response_of(open_daily(app, calendar->group, calendar->day, error));
    if (action == ACTION_CYCLE)
        calendar->group = group_series_round(calendar->group);
    else if (action == ACTION_CYCLE_BACK)
        calendar->group = group_series_before(calendar->group);
    else
        select_day(calendar, &app->session, day_after(calendar, action));
    return RESPONSE_DONE;
}

static double update(void *state, App *app, double)
{
    Calendar *calendar = state;
    calendar->today = date_today();
    const Item daily = {.type = ITEM_DAILY, .group = calendar->group, .day = calendar->day};
    preview_update(&calendar->preview, &app->session, daily, calendar->today);
    return INFINITY;
}

static void write_days(void *state, App *app, Text *text)
{
    const Calendar *calendar = state;
    const Date date = date_of(calendar->day);
    text_printf(text, "%s %d: ", date_month_name(date.month), date.year);
    add_streaks(calendar, &app->session, text);
    text_add(text, ".\n");
    const int beyond = date_number((Date){date.year, date.month + 1, 1});
    for (int day = calendar->day - date.day + 1; day < beyond; day++)
        for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));) {
            const int stars = progress_daily_stars(&app->session, group, day);
            if (stars > 0)
                text_printf(text, "%s: %d star%s\n", series_daily_name(group, day).text, stars,
                            plural(stars));
        }
}

static void close_calendar(void *state, App *)
{
    preview_clear(&((Calendar *)state)->preview);
    free(state);
}

static const Screen calendar_screen = {
    .name = "calendar",
    .is_overlay = true,
    .hides_prompt_hint = true,
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .status = add_status,
    .update = update,
    .write = write_days,
    .close = close_calendar,
};

void calendar_open(App *app, int day)
{
    if (app_is_showing(app, &calendar_screen)) {
        select_day(app_screen_state(app, &calendar_screen), &app->session, day);
        return;
    }
    SeriesPuzzle open;
    const bool in_daily = progress_daily_is_open(&app->session, &open);
    Calendar *calendar = memory_new(1, sizeof *calendar);
    *calendar = (Calendar){.today = date_today(),
                           .group = in_daily ? open.group : group_series_after(nullptr),
                           .longest_streak = progress_longest_streak(&app->session)};
    select_day(calendar, &app->session, day);
    app_open_screen(app, &calendar_screen, calendar);
}
