/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/panel.h"

#include <stdlib.h>

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/map.h"
#include "kinds/weather/view/mode.h"
#include "kinds/weather/view/planner.h"

enum { FULL_PANEL_ROWS = 13 };

static Label spell_move(Move move)
{
    const Wind wind = wind_unpack(move);
    if (wind.south)
        return label_printf("%s %d", wind.south < 0 ? "north" : "south", abs(wind.south));
    if (wind.east)
        return label_printf("%s %d", wind.east < 0 ? "west" : "east", abs(wind.east));
    return (Label){"stay"};
}

static void draw_choices(Canvas *canvas, Point at, const ViewFrame *frame)
{
    const Position sky = frame->position;
    const Evaluation *moves = frame->moves;
    const int count = frame->move_count;
    const Move aim = frame->aim;
    if (count == 0)
        return;
    canvas_printf(canvas, at.x, at.y, BOLD(COLOR_PLAIN), "Where does it rain on day %d?",
                  sky_day(sky) + 1);
    for (int i = 0; i < count; i++) {
        const Step *step = &moves[i].step;
        const int y = at.y + 1 + i;
        if (step->move == aim)
            canvas_put(canvas, at.x, y, L'▸', BOLD(COLOR_ACCENT));
        canvas_text(canvas, at.x + 2, y, DIM, "key");
        canvas_printf(canvas, at.x + 6, y, step->violation ? DIM : BOLD(COLOR_ACCENT), "%c",
                      cloud_key(sky_cloud(step->position)));
        canvas_text(canvas, at.x + 9, y, step->violation ? DIM : PLAIN,
                    spell_move(step->move).text);
        Style style;
        const Label result = view_result(frame, &moves[i], &style);
        if (step->violation || frame->evaluating)
            canvas_text(canvas, at.x + 18, y, style, result.text);
        canvas_hotspot(canvas, (Rect){at.x, y, PANEL_WIDTH, 1},
                       label_printf("type %c", cloud_key(sky_cloud(step->position))));
    }
}

/* As they stand on the morning of `day`. */
static void draw_deadlines(Canvas *canvas, Point at, const Course *course, int day)
{
    const int days = course->weather->days;
    bool thirsty = false;
    for (int corner = 0; corner < CORNERS; corner++)
        thirsty |= course_deadline(course, corner, day) <= days;
    canvas_text(canvas, at.x, at.y, DIM,
                thirsty ? "Corners need rain by day" : "No area can dry out before the end.");
    for (int corner = 0; corner < CORNERS && thirsty; corner++) {
        const int deadline = course_deadline(course, corner, day);
        const Color color = deadline <= day       ? COLOR_BAD
                            : deadline == day + 1 ? COLOR_WARN
                                                  : COLOR_PLAIN;
        const int x = canvas_printf(canvas, at.x + corner * 10, at.y + 1, DIM, "%s ",
                                    cloud_name(corner_cloud(corner)));
        if (deadline > days)
            canvas_text(canvas, x, at.y + 1, INK(COLOR_GOOD), "safe");
        else if (deadline < day && !has_bit(course->days[deadline].missed, corner))
            canvas_text(canvas, x, at.y + 1, DIM, "open"); /* the days between may yet see to it */
        else
            canvas_printf(canvas, x, at.y + 1, BOLD(color), "%d%s", deadline,
                          deadline <= day ? "!" : "");
    }
}

static void draw_goal(Canvas *canvas, Point at, const Weather *weather)
{
    canvas_printf(canvas, at.x, at.y, DIM, "Reach day %d in as few moves as you can.",
                  weather->days);
}

/* The first rule that the marks break, or else how far they go. Without marks, the goal. */
static void draw_summary(Canvas *canvas, Point at, const Course *course)
{
    const int fault = course_first_fault(course, course->today);
    const int end = course_end(course);
    int moves = 0;
    for (int day = 2; day <= end; day++)
        moves += course->days[day].cloud != course->days[day - 1].cloud;
    if (fault)
        canvas_text(canvas, at.x, at.y, BOLD(COLOR_BAD), course_name_fault(course, fault).text);
    else if (end == course->today)
        draw_goal(canvas, at, course->weather);
    else if (end < course->weather->days)
        canvas_printf(canvas, at.x, at.y, PLAIN, "Pencilled to day %d: %d move%s so far.", end,
                      moves, plural(moves));
    else
        canvas_printf(canvas, at.x, at.y, BOLD(COLOR_GOOD), "These marks win, in %d move%s.", moves,
                      plural(moves));
}

static void draw_moving(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course)
{
    draw_choices(canvas, (Point){rect.x, rect.y}, frame);
    if (rect.height < FULL_PANEL_ROWS) {
        draw_summary(canvas, (Point){rect.x, rect.y + 7}, course);
        planner_draw_legend(canvas, (Point){rect.x, rect.y + 8});
        return;
    }
    const int air = rect.height > 16;
    draw_deadlines(canvas, (Point){rect.x, rect.y + 7 + air}, course, course->today + 1);
    const int y = rect.y + 10 + 2 * air;
    draw_summary(canvas, (Point){rect.x, y}, course);
    const int x = canvas_text(canvas, rect.x, y + 1, DIM, "Never rain on tomorrow's festivals ");
    canvas_text(canvas, x, y + 1, BOLD(COLOR_FESTIVAL), "★");
    canvas_text(canvas, rect.x, y + 2, DIM, "No area may go 7 days dry; ! is urgent.");
    if (air && planner_is_wanted(frame))
        planner_draw_legend(canvas, (Point){rect.x, y + 4});
}

static void draw_pencilling(Canvas *canvas, Rect rect, WeatherInput input, const Course *course)
{
    const Fault fault = course_try(course, input.day, input.cloud);
    const char *place = cloud_name(input.cloud);
    canvas_printf(canvas, rect.x, rect.y, BOLD(COLOR_PENCIL), "Pencil: where on day %d?",
                  input.day);
    if (fault == FAULT_DIAGONAL)
        canvas_printf(canvas, rect.x, rect.y + 1, DIM, "%s is not in line with %s.", place,
                      cloud_name(course->days[input.day - 1].cloud));
    else
        canvas_printf(canvas, rect.x, rect.y + 1, DIM, "%s %s.", place,
                      fault == FAULT_FESTIVAL ? "would rain on a festival" : "is free");
    draw_deadlines(canvas, (Point){rect.x, rect.y + 3}, course, input.day);
    draw_summary(canvas, (Point){rect.x, rect.y + 7}, course);
    planner_draw_legend(canvas, (Point){rect.x, rect.y + 8});
}

static void draw_amending(Canvas *canvas, Rect rect, const ViewFrame *frame, WeatherInput input)
{
    const Areas held = weather_of(frame->puzzle)->festivals[input.day];
    const Areas cancelled = cancelled_areas(frame, input.day);
    Text text = {};
    text_add(&text, held ? "Held in " : "None is held");
    if (held)
        weather_name_areas(&text, held);
    if (cancelled) {
        text_add(&text, ".\nCancelled in ");
        weather_name_areas(&text, cancelled);
    }
    text_add(&text, ".");
    canvas_printf(canvas, rect.x, rect.y, BOLD(COLOR_FESTIVAL), "Festivals of day %d", input.day);
    canvas_paragraphs(canvas, (Rect){rect.x, rect.y + 1, rect.width, 5}, 0, PLAIN,
                      text_string(&text));
    canvas_paragraphs(
        canvas, (Rect){rect.x, rect.y + 7, rect.width, 2}, 0, DIM,
        frame->original ? "Click a festival to cancel it,\nand again to restore it."
                        : "Click an area to add or cancel one.\nThe puzzle is changed in a copy.");
    text_free(&text);
}

void weather_draw_panel(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course)
{
    const WeatherInput input = weather_input(frame);
    if (view_draw_explanation(canvas, rect, frame))
        return;
    if (input.mode == MODE_PENCILLING)
        draw_pencilling(canvas, rect, input, course);
    else if (input.mode == MODE_AMENDING)
        draw_amending(canvas, rect, frame, input);
    else if (frame->won)
        canvas_paragraphs(canvas, rect, 0, BOLD(COLOR_GOOD),
                          "Every festival stayed dry,\nand every field got its rain.");
    else
        draw_moving(canvas, rect, frame, course);
}
