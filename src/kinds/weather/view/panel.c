/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/panel.h"

#include <stdlib.h>

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/map.h"
#include "kinds/weather/view/mode.h"
#include "kinds/weather/view/planner.h"

enum { RESULT_COLUMN = 21, KEYPAD_PITCH = 8, LEGEND_ROWS = 2 };

/* Beside the planner, by the name of its row. */
static Label spell_move(const ViewFrame *frame, const Step *step)
{
    const Wind wind = wind_unpack(step->move);
    if (planner_is_wanted(frame))
        return label_printf("%s %s", step->cost ? "go to" : "stay at",
                            cloud_name(sky_cloud(step->position)));
    if (wind.south)
        return label_printf("%s %d", wind.south < 0 ? "north" : "south", abs(wind.south));
    if (wind.east)
        return label_printf("%s %d", wind.east < 0 ? "west" : "east", abs(wind.east));
    return (Label){"stay"};
}

static void draw_choice(Canvas *canvas, Point at, const ViewFrame *frame, const Evaluation *move)
{
    const Step *step = &move->step;
    const char key = cloud_key(sky_cloud(step->position));
    if (step->move == frame->aim)
        canvas_put(canvas, at.x, at.y, L'▸', BOLD(COLOR_ACCENT));
    canvas_text(canvas, at.x + 2, at.y, DIM, "key");
    canvas_put(canvas, at.x + 6, at.y, (wchar_t)key, step->violation ? DIM : BOLD(COLOR_ACCENT));
    canvas_text(canvas, at.x + 9, at.y, step->violation ? DIM : PLAIN,
                spell_move(frame, step).text);
    Style style;
    const Label result = view_result(frame, move, &style);
    if (step->violation || frame->evaluating)
        canvas_text(canvas, at.x + RESULT_COLUMN, at.y, style, result.text);
    canvas_hotspot(canvas, (Rect){at.x, at.y, PANEL_WIDTH, 1}, label_printf("type %c", key));
}

/* The planner shows what is forbidden, so beside it such a move is listed only while it is aimed
 * at, or there is no other. */
static void draw_choices(Canvas *canvas, Point at, const ViewFrame *frame)
{
    if (frame->move_count == 0)
        return;
    const bool lists_all = !planner_is_wanted(frame) || frame->moves[0].step.violation;
    canvas_printf(canvas, at.x, at.y++, BOLD(COLOR_PLAIN), "Where does it rain on day %d?",
                  sky_day(frame->position) + 1);
    for (int i = 0; i < frame->move_count; i++) {
        const Step *step = &frame->moves[i].step;
        if (lists_all || !step->violation || step->move == frame->aim)
            draw_choice(canvas, (Point){at.x, at.y++}, frame, &frame->moves[i]);
    }
}

/* The corners that fall due first, if any does before the end. */
static void draw_deadline(Canvas *canvas, Point at, const Weather *weather, Position sky)
{
    int deadline = weather->days + 1;
    for (int corner = 0; corner < CORNERS; corner++)
        deadline = min_int(deadline, sky_deadline(sky, corner));
    if (deadline > weather->days)
        return;
    const unsigned corners = sky_corners_due(sky, deadline);
    const bool is_urgent = deadline == sky_day(sky) + 1;
    Text text = {};
    text_add(&text, is_urgent ? "! " : "");
    if (count_bits(corners) == CORNERS)
        text_add(&text, "All four corners");
    else
        weather_name_corners(&text, corners);
    text_printf(&text, " need%s rain by day %d.", count_bits(corners) == 1 ? "s" : "", deadline);
    canvas_text(canvas, at.x, at.y, is_urgent ? BOLD(COLOR_WARN) : PLAIN, text_string(&text));
    text_free(&text);
}

/* The first rule that the marks break, or else how far they go. It starts with the sign that it
 * speaks of, and so is the legend for that. Returns whether there was anything to say. */
static bool draw_summary(Canvas *canvas, Point at, const Course *course)
{
    const int fault = course_first_fault(course, course->today);
    const int end = course_end(course);
    const int x = at.x + 4;
    int moves = 0;
    for (int day = 2; day <= end; day++)
        moves += course->days[day].cloud != course->days[day - 1].cloud;
    if (fault == course->today) {
        canvas_text(canvas, at.x, at.y, BOLD(COLOR_BAD), course_name_fault(course, fault).text);
    } else if (fault) {
        planner_draw_sign(canvas, at, course_is_broken(course, fault) ? SIGN_BROKEN : SIGN_MISSED);
        canvas_text(canvas, x, at.y, BOLD(COLOR_BAD), course_name_fault(course, fault).text);
    } else if (end == course->weather->days && end > course->today) {
        planner_draw_sign(canvas, at, SIGN_MARK);
        canvas_printf(canvas, x, at.y, BOLD(COLOR_GOOD), "These marks win, in %d move%s.", moves,
                      plural(moves));
    } else if (end > course->today) {
        planner_draw_sign(canvas, at, SIGN_MARK);
        canvas_printf(canvas, x, at.y, PLAIN, "Pencilled to day %d: %d move%s so far.", end, moves,
                      plural(moves));
    } else if (course_has_marks(course)) {
        planner_draw_sign(canvas, at, SIGN_MARK);
        canvas_printf(canvas, x, at.y, PLAIN, "Pencilled, with a gap on day %d.", end + 1);
    } else {
        return false;
    }
    return true;
}

/* Returns where the next goes. */
static Point draw_legend_entry(Canvas *canvas, Point at, const char *glyph, Color color,
                               const char *meaning)
{
    at.x = canvas_text(canvas, at.x, at.y, BOLD(color), glyph);
    at.x = canvas_printf(canvas, at.x, at.y, DIM, " %s  ", meaning);
    return at;
}

/* A row for what the map has, and one for the planner. */
static void draw_legend(Canvas *canvas, Point at, const ViewFrame *frame)
{
    const Weather *weather = weather_of(frame->puzzle);
    const WeatherInput input = weather_input(frame);
    const bool is_today = input.mode == MODE_MOVING;
    const int day = is_today ? weather_map_festival_day(weather, frame->position) : input.day;
    const Label festival = !is_today ? label_printf("festival on day %d", day)
                           : day == sky_day(frame->position) ? (Label){"festival today"}
                                                             : (Label){"festival tomorrow"};
    Point next = at;
    if (is_today && !canvas_is_rich(canvas))
        next = draw_legend_entry(canvas, next, "░", COLOR_ACCENT, "cloud");
    if (day <= weather->days && weather->festivals[day])
        draw_legend_entry(canvas, next, "★", COLOR_FESTIVAL, festival.text);
    if (!planner_is_wanted(frame))
        return;
    next = (Point){at.x, at.y + 1};
    next = draw_legend_entry(canvas, next, planner_played_glyph(canvas), COLOR_ACCENT, "played");
    next = draw_legend_entry(canvas, next, "×", COLOR_FESTIVAL, "festival");
    draw_legend_entry(canvas, next, "!", COLOR_WARN, "last day for rain");
}

static void draw_goal(Canvas *canvas, Point at, const Weather *weather)
{
    canvas_printf(canvas, at.x, at.y, DIM, "Reach day %d in as few moves as you can.",
                  weather->days);
}

/* The legend is at the foot, next to the planner. */
static void draw_beside_planner(Canvas *canvas, Rect rect, const ViewFrame *frame,
                                const Course *course)
{
    const int legend = rect.y + rect.height - LEGEND_ROWS;
    const Point summary = {rect.x, min_int(rect.y + CLOUD_CHOICES + 2, legend - 1)};
    if (!draw_summary(canvas, summary, course) && frame->depth == 0)
        draw_goal(canvas, summary, course->weather);
    draw_legend(canvas, (Point){rect.x, legend}, frame);
}

static void draw_beside_forecast(Canvas *canvas, Rect rect, const ViewFrame *frame,
                                 const Course *course)
{
    const int y = rect.y + CLOUD_CHOICES + 2;
    if (!draw_summary(canvas, (Point){rect.x, y}, course))
        draw_goal(canvas, (Point){rect.x, y}, course->weather);
    canvas_text(canvas, rect.x, y + 1, DIM, "Never rain on a festival.");
    draw_deadline(canvas, (Point){rect.x, y + 2}, course->weather, frame->position);
    draw_legend(canvas, (Point){rect.x, min_int(y + 4, rect.y + rect.height - 1)}, frame);
}

/* The places as they lie on the map, each with its key. */
static void draw_keypad(Canvas *canvas, Point at, const Course *course, int day)
{
    canvas_printf(canvas, at.x, at.y, BOLD(COLOR_PENCIL), "Pencil: where on day %d?", day);
    bool has_choice = false;
    const int left = canvas_text(canvas, at.x, at.y + 2, DIM, "keys  ");
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++) {
        const bool is_allowed = course_allows(course, day, cloud);
        const char key = cloud_key(cloud);
        const Rect cell = {left + cloud % CLOUD_SIDE * KEYPAD_PITCH, at.y + 2 + cloud / CLOUD_SIDE,
                           KEYPAD_PITCH, 1};
        const int x = canvas_printf(canvas, cell.x, cell.y, is_allowed ? BOLD(COLOR_PENCIL) : DIM,
                                    "%c ", key);
        canvas_text(canvas, x, cell.y, is_allowed ? PLAIN : DIM, cloud_name(cloud));
        canvas_hotspot(canvas, cell, label_printf("type %c", key));
        has_choice |= is_allowed;
    }
    if (!has_choice)
        canvas_text(canvas, at.x, at.y + 1, INK(COLOR_WARN), "Every place would break a rule.");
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
    canvas_paragraphs(canvas, (Rect){rect.x, rect.y + 1, rect.width, 4}, 0, PLAIN,
                      text_string(&text));
    canvas_paragraphs(
        canvas, (Rect){rect.x, rect.y + 5, rect.width, 2}, 0, DIM,
        frame->original ? "Click a festival to cancel it,\nand again to restore it."
                        : "Click an area to add or cancel one.\nThe puzzle is changed in a copy.");
    draw_legend(canvas, (Point){rect.x, rect.y + rect.height - LEGEND_ROWS}, frame);
    text_free(&text);
}

void weather_draw_panel(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course)
{
    const WeatherInput input = weather_input(frame);
    if (view_draw_explanation(canvas, rect, frame))
        return;
    if (input.mode == MODE_AMENDING) {
        draw_amending(canvas, rect, frame, input);
        return;
    }
    if (frame->won) {
        canvas_paragraphs(canvas, rect, 0, BOLD(COLOR_GOOD),
                          "Every festival stayed dry,\nand every field got its rain.");
        return;
    }
    if (input.mode == MODE_PENCILLING)
        draw_keypad(canvas, (Point){rect.x, rect.y}, course, input.day);
    else
        draw_choices(canvas, (Point){rect.x, rect.y}, frame);
    (planner_is_wanted(frame) ? draw_beside_planner : draw_beside_forecast)(canvas, rect, frame,
                                                                            course);
}
