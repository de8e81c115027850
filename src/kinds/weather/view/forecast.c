/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/forecast.h"

#include "base/number.h"
#include "kinds/weather/reasons.h"
#include "kinds/weather/view/map.h"
#include "kinds/weather/view/mode.h"
#include "kinds/weather/view/planner.h"

enum { MAP_PITCH = 11, MAP_WIDTH = 2 * COUNTRY_SIDE };

/* The place that a click means: a corner's own, an edge's middle one, or the centre. */
static Cloud cloud_over(int area)
{
    return (area / COUNTRY_SIDE + 1) / 2 * CLOUD_SIDE + (area % COUNTRY_SIDE + 1) / 2;
}

static void draw_area(Canvas *canvas, Point at, const ViewFrame *frame, const Course *course,
                      int day, int area)
{
    const WeatherReasons *reasons = frame->explanation->reasons;
    const DayReasons why = reasons ? reasons->days[day] : (DayReasons){};
    const Cloud mark = day > course->today ? course->days[day].cloud : NOWHERE;
    const bool is_marked = mark != NOWHERE && has_bit(cloud_cover(mark), area);
    /* Where the current line goes on, its rain is shown too. */
    const Areas rain =
        day <= frame->line_length ? cloud_cover(sky_cloud(frame->line[day - 1].position)) : 0;
    if (has_bit(why.cancelled, area))
        canvas_text(canvas, at.x, at.y, BADGE(COLOR_BAD), "✕ ");
    else if (has_bit(why.blamed, area))
        canvas_text(canvas, at.x, at.y, BADGE(COLOR_WARN), "★ ");
    else if (has_bit(course->weather->festivals[day], area))
        canvas_put(canvas, at.x, at.y, L'★', BOLD(COLOR_FESTIVAL));
    else if (is_marked && course_is_broken(course, day))
        canvas_text(canvas, at.x, at.y, BADGE(COLOR_BAD), "? ");
    else if (is_marked)
        canvas_put(canvas, at.x, at.y, L'○', BOLD(COLOR_PENCIL));
    else if (has_bit(cancelled_areas(frame, day), area))
        canvas_put(canvas, at.x, at.y, L'☆', DIM);
    else if (has_bit(rain, area))
        canvas_text(canvas, at.x, at.y, INK(COLOR_ACCENT), "░░");
    else
        canvas_put(canvas, at.x, at.y, L'·', DIM);
}

static void draw_map(Canvas *canvas, Point at, const ViewFrame *frame, const Course *course,
                     int day)
{
    const WeatherInput input = weather_input(frame);
    const WeatherReasons *reasons = frame->explanation->reasons;
    const int focus = input.mode == MODE_MOVING ? course->today + 1 : input.day;
    const int x =
        canvas_printf(canvas, at.x, at.y, day == focus ? BOLD(COLOR_PLAIN) : DIM, "day %d", day);
    if (reasons && reasons->days[day].forced)
        canvas_text(canvas, x, at.y, BOLD(COLOR_WARN), "!");
    for (int area = 0; area < AREAS; area++) {
        const Rect place = {at.x + 2 * (area % COUNTRY_SIDE), at.y + 1 + area / COUNTRY_SIDE, 2, 1};
        draw_area(canvas, (Point){place.x, place.y}, frame, course, day, area);
        if (input.mode != MODE_AMENDING && day > course->today)
            canvas_hotspot(canvas, place, planner_click(course, day, cloud_over(area)));
        if (input.mode == MODE_AMENDING && has_bit(amendable_areas(frame, day), area))
            canvas_hotspot(canvas, place, label_printf("festival %d %d", day, area + 1));
    }
}

/* Tomorrow, unless a cursor or an explanation is about other days. */
static int first_day(Canvas *canvas, const ViewFrame *frame, int shown)
{
    const int days = weather_of(frame->puzzle)->days;
    const int tomorrow = sky_day(frame->position) + 1;
    const WeatherReasons *reasons = frame->explanation->reasons;
    const WeatherInput input = weather_input(frame);
    if (!reasons && input.mode != MODE_MOVING)
        return clamp_int(input.day - shown / 2, 1, days - shown + 1);
    if (!reasons)
        return tomorrow + view_scroll(canvas, frame->scroll, days - tomorrow + 1, shown);
    for (int day = 1; day <= reasons->lost_by; day++)
        if (reasons->days[day].blamed)
            return reasons->lost_by < tomorrow + shown ? min_int(day, tomorrow) : day;
    return tomorrow;
}

void forecast_draw(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course)
{
    const int days = weather_of(frame->puzzle)->days;
    const int across = (rect.width + MAP_PITCH - MAP_WIDTH) / MAP_PITCH;
    const int rows = max_int(1, (rect.height + 1) / (FORECAST_ROWS + 1));
    int first = first_day(canvas, frame, across * rows);
    const bool moving = frame->moving;
    if (moving)
        first = sky_day(frame->motion.to);
    const int shift = blend_int(0, MAP_PITCH, frame->motion.share);

    const Rect before =
        canvas_clip(canvas, (Rect){rect.x, rect.y, across * MAP_PITCH - 1, rect.height});
    for (int row = 0; row < rows; row++)
        for (int i = 0; i <= across && first + row * across + i <= days; i++)
            draw_map(canvas,
                     (Point){rect.x + i * MAP_PITCH - shift, rect.y + row * (FORECAST_ROWS + 1)},
                     frame, course, first + row * across + i);
    canvas->clip = before;
    const Rect more = {rect.x + (across - 1) * MAP_PITCH + MAP_WIDTH,
                       rect.y + (rows - 1) * (FORECAST_ROWS + 1) + 2, 1, 2};
    if (first + across * rows <= days && !moving && !frame->explanation->reasons) {
        canvas_fill(canvas, more, L'▸', BOLD(COLOR_ACCENT));
        canvas_hotspot(canvas, more, (Label){"page-down"});
    }
    if (first > days)
        canvas_text(canvas, rect.x, rect.y + 1, DIM, "That was the last day.");
}

void forecast_draw_timeline(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    const int moves = max_int(1, weather_of(frame->puzzle)->days - 1);
    const int here = blend_int(0, rect.width - 1, (double)frame->depth / moves);
    const int played = blend_int(0, rect.width - 1, (double)(frame->line_length - 1) / moves);
    for (int x = 0; x < rect.width; x++) {
        const wchar_t glyph = x == here ? L'●' : x <= played ? L'━' : L'─';
        canvas_put(canvas, rect.x + x, rect.y, glyph, x <= here ? INK(COLOR_ACCENT) : DIM);
        const int depth = blend_int(0, moves, (double)x / (rect.width - 1));
        canvas_hotspot(canvas, (Rect){rect.x + x, rect.y, 1, 1},
                       label_printf("goto %d", min_int(depth, frame->line_length - 1)));
    }
}
