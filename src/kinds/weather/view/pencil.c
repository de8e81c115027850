/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/pencil.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/course.h"
#include "kinds/weather/view/mode.h"

static int tomorrow(const ViewFrame *frame)
{
    return sky_day(frame->position) + 1;
}

static int last_day(const ViewFrame *frame)
{
    return weather_of(frame->puzzle)->days;
}

static void go_to_day(ViewCall *call, int day)
{
    weather_state(call)->input.day = clamp_int(day, tomorrow(call->frame), last_day(call->frame));
}

static void set_mark(ViewCall *call, int day, Cloud cloud)
{
    marks_set(&weather_state(call)->history, call, day, cloud);
}

/* Names the first rule that new marks, from `day` on, have broken. With the pencil in hand, the
 * panel already names the first of all. */
static void report_fault(ViewCall *call, int day)
{
    ViewFrame marked = *call->frame;
    marked.marks = text_string(&call->marks);
    Course *before = course_new(call->frame);
    Course *after = course_new(&marked);
    day = course_first_fault(after, day);
    while (day && course_fault(before, day) == course_fault(after, day) &&
           before->days[day].cloud == after->days[day].cloud)
        day = course_first_fault(after, day + 1);
    const bool is_shown = weather_input(call->frame).mode == MODE_PENCILLING &&
                          day == course_first_fault(after, after->today);
    if (day && !is_shown)
        text_add(&call->message, course_name_fault(after, day).text);
    free(before);
    free(after);
}

/* Marks the cursor's day, and goes on to the next. */
static void write_mark(ViewCall *call, Cloud cloud)
{
    WeatherInput *input = &weather_state(call)->input;
    set_mark(call, input->day, cloud);
    report_fault(call, input->day);
    if (cloud != NOWHERE)
        input->cloud = cloud;
    go_to_day(call, input->day + 1);
}

Response pencil_act(ViewCall *call, Action action, Error *)
{
    WeatherInput *input = &weather_state(call)->input;
    if (action == ACTION_UP || action == ACTION_DOWN)
        input->cloud = (input->cloud + (action == ACTION_UP ? CLOUDS - 1 : 1)) % CLOUDS;
    else if (action != ACTION_CHOOSE && action != ACTION_PLAY)
        return RESPONSE_IGNORED;
    else if (course_place(call->frame, input->day) == input->cloud)
        set_mark(call, input->day, NOWHERE);
    else
        write_mark(call, input->cloud);
    return RESPONSE_DONE;
}

bool pencil_type(ViewCall *call, char character, Error *error)
{
    const int day = weather_state(call)->input.day;
    const Cloud cloud =
        character == '.' ? course_place(call->frame, day - 1) : cloud_of_key(character);
    if (character == '.' && cloud == NOWHERE)
        return REFUSE(error, "day %d has no mark to stay at", day - 1);
    write_mark(call, cloud);
    return true;
}

/* As in a text, but on the last day the cursor cannot get past the mark. */
Response pencil_take_key(ViewCall *call, const char *key, Error *)
{
    const WeatherInput *input = &weather_state(call)->input;
    if (weather_input(call->frame).mode != MODE_PENCILLING || strcmp(key, "Backspace") != 0)
        return RESPONSE_IGNORED;
    if (input->day < last_day(call->frame) || course_place(call->frame, input->day) == NOWHERE)
        go_to_day(call, input->day - 1);
    set_mark(call, input->day, NOWHERE);
    return RESPONSE_DONE;
}

/* The pencil goes to where typing can go on. */
static void show_change(ViewCall *call, int next_day, const char *done)
{
    if (weather_state(call)->input.mode == MODE_PENCILLING)
        go_to_day(call, next_day);
    text_printf(&call->message, "The change to the pencil marks is %s.", done);
}

bool pencil_undo(ViewCall *call)
{
    const int day = marks_undo(&weather_state(call)->history, call);
    if (day)
        show_change(call, day, "undone");
    return day;
}

bool pencil_redo(ViewCall *call)
{
    const int day = marks_redo(&weather_state(call)->history, call);
    if (day)
        show_change(call, day + 1, "redone");
    return day;
}

Label pencil_offer(const ViewFrame *frame)
{
    return label_printf("to pencil a plan, press %s", view_key(frame, "planner").text);
}

bool pencil_can_follow(const ViewFrame *frame)
{
    return tomorrow(frame) <= last_day(frame) && course_place(frame, tomorrow(frame)) != NOWHERE;
}

void pencil_add_hints(const ViewFrame *, Hints *hints)
{
    hints_add(hints, "'1-9'", "mark");
    hints_add(hints, "left|up|down|right", "select");
    hints_add(hints, "undo", "undo");
    hints_add(hints, "follow", "play");
    hints_add(hints, "planner", "done");
    hints_add(hints, "erase", "erase");
    hints_add(hints, "choose", "mark here");
    hints_add(hints, "type .", "stay");
    hints_add(hints, "page-up|page-down", "week");
}

static bool has_days_left(const ViewFrame *frame, Error *error)
{
    return tomorrow(frame) <= last_day(frame) || REFUSE(error, "no days are left to plan");
}

bool pencil_run_planner(ViewCall *call, Arguments, Error *error)
{
    WeatherInput *input = &weather_state(call)->input;
    if (weather_input(call->frame).mode == MODE_PENCILLING) {
        input->mode = MODE_MOVING;
        return true;
    }
    if (!has_days_left(call->frame, error))
        return false;
    Course *course = course_new(call->frame);
    const int end = course_end(course);
    *input = (WeatherInput){.mode = MODE_PENCILLING, .cloud = course->days[end].cloud};
    free(course);
    go_to_day(call, end + 1);
    if (has_something_to_show(call->frame))
        text_add(&call->command, "cancel");
    return true;
}

static bool parse_day(const ViewFrame *frame, const char *word, int *day, Error *error)
{
    return has_days_left(frame, error) &&
           (number_parse(word, tomorrow(frame), last_day(frame), day) ||
            REFUSE(error, "%s is not a day to come: give %d to %d", label_quoted(word).text,
                   tomorrow(frame), last_day(frame)));
}

bool pencil_run_pencil(ViewCall *call, Arguments arguments, Error *error)
{
    const int count = arguments.count - 2;
    const char *const *places = (const char *const *)arguments.words + 2;
    int first = 0;
    Cloud cloud = NOWHERE;
    if (!parse_day(call->frame, arguments.words[1], &first, error))
        return false;
    if (first + count - 1 > last_day(call->frame))
        return REFUSE(error, "that is too many places: day %d is the last", last_day(call->frame));
    for (int i = 0; i < count; i++)
        if (!cloud_parse(places[i], &cloud, error))
            return false;
    for (int i = 0; i < count && cloud_parse(places[i], &cloud, error); i++)
        set_mark(call, first + i, cloud);
    report_fault(call, first);
    return true;
}

bool pencil_run_erase(ViewCall *call, Arguments arguments, Error *error)
{
    const ViewFrame *frame = call->frame;
    const WeatherInput input = weather_input(frame);
    const bool is_all = arguments.count == 2 && strcmp(arguments.words[1], "all") == 0;
    int first = is_all ? 1 : input.day;
    int last = is_all ? last_day(frame) : input.day;
    if (arguments.count == 1 && input.mode != MODE_PENCILLING)
        return REFUSE(error, "give a day to erase, a first and a last, or 'all'");
    if (arguments.count > 1 && !is_all &&
        !(parse_day(frame, arguments.words[1], &first, error) &&
          parse_day(frame, arguments.words[arguments.count - 1], &last, error)))
        return false;
    for (int day = min_int(first, last); day <= max_int(first, last); day++)
        set_mark(call, day, NOWHERE);
    return true;
}

bool pencil_run_follow(ViewCall *call, Arguments, Error *error)
{
    const ViewFrame *frame = call->frame;
    if (!has_days_left(frame, error))
        return false;
    if (!pencil_can_follow(frame))
        return REFUSE(error, "day %d has no pencil mark", tomorrow(frame));
    Course *course = course_new(frame);
    const int fault = course_first_fault(course, course->today);
    /* Playing up to a fault would only lead the cloud into the trouble that the marks foresee. */
    const bool is_sound = !fault || fault > course_end(course);
    if (is_sound) {
        text_add(&call->command, "move");
        for (int day = tomorrow(frame), end = course_end(course); day <= end; day++) {
            const Wind wind = wind_between(course->days[day - 1].cloud, course->days[day].cloud);
            text_printf(&call->command, " %s", weather_name_move(wind_pack(wind)).text);
        }
    } else {
        error_set(error, ERROR_REFUSED, "the marks break a rule. %s",
                  course_name_fault(course, fault).text);
    }
    free(course);
    return is_sound;
}
