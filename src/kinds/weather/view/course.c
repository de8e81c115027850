/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/course.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/format.h"

static const char no_mark[] = ".";

static void find_deadlines(Course *course, int corner)
{
    const Cloud wanted = corner_cloud(corner);
    const Areas cover = cloud_cover(wanted);
    int last_rain = 0;
    int last_chance = 0; /* the latest day that has rain there, or is still free for it */
    int last_mark = 0;
    for (int day = 1; day <= course->weather->days; day++) {
        CourseDay *here = &course->days[day];
        if (here->cloud == wanted)
            last_rain = last_chance = day;
        else if (here->cloud == NOWHERE && !(course->weather->festivals[day] & cover))
            last_chance = day;
        else if (here->cloud != NOWHERE && day > course->today)
            last_mark = day;
        if (day - last_rain == DRY_DAYS_MAX + 1)
            here->due |= 1U << corner;
        if (day - last_chance == DRY_DAYS_MAX + 1 && last_mark > last_chance)
            here->missed |= 1U << corner;
    }
}

/* `marked` is the length of the marks. */
static Cloud place_on(const ViewFrame *frame, int marked, int day)
{
    if (day <= sky_day(frame->position))
        return sky_cloud(frame->line[day - 1].position);
    return day <= marked ? cloud_of_key(frame->marks[day - 1]) : NOWHERE;
}

Cloud course_place(const ViewFrame *frame, int day)
{
    return place_on(frame, (int)strlen(frame->marks), day);
}

Course *course_new(const ViewFrame *frame)
{
    const Weather *weather = weather_of(frame->puzzle);
    Course *course =
        memory_new(1, sizeof *course + (size_t)(weather->days + 1) * sizeof(CourseDay));
    course->weather = weather;
    course->today = sky_day(frame->position);
    course->days[0].cloud = NOWHERE;
    const int marked = (int)strlen(frame->marks);
    for (int day = 1; day <= weather->days; day++)
        course->days[day].cloud = place_on(frame, marked, day);
    for (int corner = 0; corner < CORNERS; corner++)
        find_deadlines(course, corner);
    return course;
}

Fault course_try(const Course *course, int day, Cloud cloud)
{
    const Cloud before = course->days[day - 1].cloud;
    if (before != NOWHERE && wind_is_diagonal(wind_between(before, cloud)))
        return FAULT_DIAGONAL;
    return weather_spoiled(course->weather, day, cloud) ? FAULT_FESTIVAL : FAULT_NONE;
}

Fault course_fault(const Course *course, int day)
{
    const CourseDay *here = &course->days[day];
    const Fault fault = here->cloud != NOWHERE ? course_try(course, day, here->cloud) : FAULT_NONE;
    return fault == FAULT_NONE && here->missed ? FAULT_DROUGHT : fault;
}

int course_first_fault(const Course *course, int day)
{
    for (; day <= course->weather->days; day++)
        if (course_fault(course, day) != FAULT_NONE)
            return day;
    return 0;
}

Label course_name_fault(const Course *course, int day)
{
    const CourseDay *here = &course->days[day];
    const Fault fault = course_fault(course, day);
    if (fault == FAULT_DROUGHT)
        return label_printf("Day %d: %s has been dry for 7 days.", day,
                            cloud_name(corner_cloud(lowest_bit(here->missed))));
    if (fault == FAULT_DIAGONAL)
        return label_printf("Day %d: %s to %s is not a straight line.", day,
                            cloud_name(here[-1].cloud), cloud_name(here->cloud));
    return label_printf("Day %d: %s rains on a festival.", day, cloud_name(here->cloud));
}

int course_end(const Course *course)
{
    int day = course->today;
    while (day < course->weather->days && course->days[day + 1].cloud != NOWHERE)
        day++;
    return day;
}

int course_deadline(const Course *course, int corner, int day)
{
    int last_rain = day - 1;
    while (last_rain > 0 && course->days[last_rain].cloud != corner_cloud(corner))
        last_rain--;
    return last_rain + DRY_DAYS_MAX + 1;
}

void marks_set(ViewCall *call, int day, Cloud cloud)
{
    Text *marks = &call->marks;
    if (!call->has_marks)
        text_add(marks, call->frame->marks);
    call->has_marks = true;
    if (cloud == NOWHERE && marks->length < (size_t)day)
        return;
    while (marks->length < (size_t)day)
        text_add(marks, no_mark);
    marks->bytes[day - 1] = *no_mark;
    if (cloud != NOWHERE)
        marks->bytes[day - 1] = cloud_key(cloud);
    while (marks->length > 0 && marks->bytes[marks->length - 1] == *no_mark)
        text_truncate(marks, marks->length - 1);
}
