/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/planner.h"

#include <string.h>

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/grid.h"
#include "kinds/weather/view/map.h"
#include "kinds/weather/view/mode.h"

enum { PITCH = 3, SHORT_SCHEDULE_DAYS = 8, DAYS_BEHIND = 2 };

bool planner_is_wanted(const ViewFrame *frame)
{
    return weather_of(frame->puzzle)->days > SHORT_SCHEDULE_DAYS ||
           weather_input(frame).mode == MODE_PENCILLING;
}

Label planner_click(const Course *course, int day, Cloud cloud)
{
    return course->days[day].cloud == cloud ? label_printf("erase %d", day)
                                            : label_printf("pencil %d %s", day, cloud_name(cloud));
}

/* Just before today, unless that would leave a cursor with too little in sight. */
static int first_day(Canvas *canvas, const ViewFrame *frame, int columns)
{
    const int days = weather_of(frame->puzzle)->days;
    const WeatherInput input = weather_input(frame);
    int first = max_int(1, sky_day(frame->position) - DAYS_BEHIND);
    if (input.mode != MODE_MOVING)
        first = clamp_int(first, input.day - columns * 2 / 5, input.day - DAYS_BEHIND);
    else if (frame->explanation->text.length == 0)
        first += view_scroll(canvas, frame->scroll, days - first + 1, columns);
    return clamp_int(first, 1, days - columns + 1);
}

/* In ASCII a dot would look like a festival's star. */
const char *planner_played_glyph(const Canvas *canvas)
{
    return canvas->ascii ? "@" : "●";
}

void planner_draw_sign(Canvas *canvas, Point at, Sign sign)
{
    static const char *const signs[] = {
        [SIGN_MARK] = " ○ ", [SIGN_BROKEN] = " ? ", [SIGN_MISSED] = " ! "};
    canvas_text(canvas, at.x, at.y, BADGE(sign == SIGN_MARK ? COLOR_PENCIL : COLOR_BAD),
                signs[sign]);
}

static void draw_deadlines(Canvas *canvas, Point top, const Course *course, int day)
{
    const CourseDay *here = &course->days[day];
    for (int corner = 0; corner < CORNERS; corner++) {
        const Cloud cloud = corner_cloud(corner);
        const bool is_due = has_bit(here->due, corner);
        if (has_bit(here->missed, corner) ||
            (is_due && weather_spoiled(course->weather, day, cloud)))
            planner_draw_sign(canvas, (Point){top.x - 1, top.y + cloud}, SIGN_MISSED);
        else if (is_due)
            canvas_put(canvas, top.x, top.y + cloud, L'!', BOLD(COLOR_WARN));
    }
}

/* `top` is the middle of the day's first cell. */
static void draw_day(Canvas *canvas, Point top, const ViewFrame *frame, const Course *course,
                     int day)
{
    const Cloud cloud = course->days[day].cloud;
    /* Where the current line goes on, that is shown too. */
    if (day <= frame->line_length)
        canvas_text(canvas, top.x, top.y + sky_cloud(frame->line[day - 1].position),
                    day <= course->today ? INK(COLOR_ACCENT) : DIM, planner_played_glyph(canvas));
    draw_deadlines(canvas, top, course, day);
    if (day > course->today && cloud != NOWHERE)
        planner_draw_sign(canvas, (Point){top.x - 1, top.y + cloud},
                          course_is_broken(course, day) ? SIGN_BROKEN : SIGN_MARK);
}

static void add_hotspots(Canvas *canvas, Point top, WeatherMode mode, const Course *course, int day)
{
    const Rect column = {top.x - 1, top.y - 1, PITCH, GRID_ROWS};
    if (mode == MODE_AMENDING) {
        canvas_hotspot(canvas, column, label_printf("amend %d", day));
        return;
    }
    if (day <= course->today)
        canvas_hotspot(canvas, (Rect){column.x, column.y, PITCH, 1},
                       label_printf("goto %d", day - 1));
    for (Cloud cloud = 0; cloud < CLOUDS && day > course->today; cloud++) {
        const Rect cell = {column.x, top.y + cloud, PITCH, 1};
        canvas_hotspot(canvas, cell, planner_click(course, day, cloud));
        canvas_gesture(canvas, cell, GESTURE_DRAG,
                       label_printf("pencil %d %s", day, cloud_name(cloud)));
    }
}

/* A long number would run into its neighbour's, which is wiped. */
static void draw_day_number(Canvas *canvas, Point top, int day, Style style)
{
    for (int near = day - 1; near <= day + 1; near++) {
        const int width = (int)strlen(label_printf("%d", near).text);
        const int right = top.x + (near - day) * PITCH + 1;
        if (width >= PITCH && near % GRID_SPARSE_DAYS == 0)
            canvas_fill(canvas, (Rect){right - width, top.y - 1, width, 1}, L' ', PLAIN);
    }
    canvas_text_right(canvas, top.x + 1, top.y - 1, style, label_printf("%d", day).text);
}

static void draw_brackets(Canvas *canvas, Point at)
{
    canvas_put(canvas, at.x - 1, at.y, L'[', BOLD(COLOR_PLAIN));
    canvas_put(canvas, at.x + 1, at.y, L']', BOLD(COLOR_PLAIN));
}

/* An open day shows the keys that it can take. */
static void draw_pencil(Canvas *canvas, Point top, WeatherInput input, const Course *course)
{
    const CourseDay *here = &course->days[input.day];
    for (Cloud cloud = 0; cloud < CLOUDS && here->cloud == NOWHERE; cloud++) {
        const int corner = cloud_corner(cloud);
        if (course_allows(course, input.day, cloud))
            canvas_put(canvas, top.x, top.y + cloud, (wchar_t)cloud_key(cloud),
                       BOLD(corner >= 0 && has_bit(here->due, corner) ? COLOR_WARN : COLOR_PENCIL));
    }
    draw_brackets(canvas, (Point){top.x, top.y + input.cloud});
}

static void draw_cursor(Canvas *canvas, Point top, const ViewFrame *frame, const Course *course)
{
    const WeatherInput input = weather_input(frame);
    draw_day_number(canvas, top, input.day, BOLD(COLOR_PLAIN));
    if (input.mode == MODE_PENCILLING) {
        draw_pencil(canvas, top, input, course);
        return;
    }
    /* A festival is in the way of as many as four places. */
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++)
        if (has_bit(cloud_cover(cloud) & amendable_areas(frame, input.day), input.area))
            draw_brackets(canvas, (Point){top.x, top.y + cloud});
}

static void draw_arrow(Canvas *canvas, Point at, wchar_t glyph, const char *command)
{
    canvas_put(canvas, at.x, at.y, glyph, BOLD(COLOR_ACCENT));
    canvas_hotspot(canvas, (Rect){at.x, at.y, 1, GRID_ROWS}, label_printf("%s", command));
}

void planner_draw(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course)
{
    const WeatherInput input = weather_input(frame);
    rect.width -= 2; /* for the last cell's bracket, and the arrow */
    const int first = first_day(canvas, frame, (rect.width - GRID_LABEL_WIDTH) / PITCH);
    const Rect cells = weather_draw_grid(canvas, rect, frame->puzzle, first, PITCH);
    const int end = first + cells.width / PITCH;
    for (int day = first; day < end; day++) {
        const Point top = {cells.x + (day - first + 1) * PITCH - 1, cells.y};
        draw_day(canvas, top, frame, course, day);
        add_hotspots(canvas, top, input.mode, course, day);
        if (day == course->today)
            draw_day_number(canvas, top, day, BADGE(COLOR_ACCENT));
        if (day == input.day && input.mode != MODE_MOVING)
            draw_cursor(canvas, top, frame, course);
    }
    if (first > course->today + 1)
        draw_arrow(canvas, (Point){cells.x, rect.y}, L'◀', "page-up");
    if (end <= course->weather->days)
        draw_arrow(canvas, (Point){cells.x + cells.width + 1, rect.y}, L'▸', "page-down");
}
