/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/course.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/format.h"

enum { DROUGHT_DAYS = DRY_DAYS_MAX + 1 };

static bool is_festival_in_the_way(const Course *course, int day, int corner)
{
    return weather_spoiled(course->weather, day, corner_cloud(corner));
}

/* Whether the day has rain on the corner, or is still free for it. */
static bool has_chance(const Course *course, int day, int corner)
{
    const Cloud cloud = course->days[day].cloud;
    return (cloud == NOWHERE || cloud == corner_cloud(corner)) &&
           !is_festival_in_the_way(course, day, corner);
}

/* Festivals bring a deadline forward, unless they fill every day from `first` on. */
static int last_chance_by(const Course *course, int corner, int first, int deadline)
{
    for (int day = deadline; day >= first; day--)
        if (!is_festival_in_the_way(course, day, corner))
            return day;
    return deadline;
}

static void find_deadlines(Course *course, int corner)
{
    const Cloud wanted = corner_cloud(corner);
    /* The days played are within the rules, so the corner's last rain is no longer ago. */
    const int start = max_int(1, course->today - DRY_DAYS_MAX);
    int last_rain = start - 1;
    int last_chance = start - 1;
    int last_mark = 0;
    for (int day = start; day <= course->horizon; day++) {
        CourseDay *here = &course->days[day];
        if (here->cloud == wanted && !course_is_broken(course, day))
            last_rain = day;
        if (has_chance(course, day, corner))
            last_chance = day;
        else if (here->cloud != NOWHERE && day > course->today)
            last_mark = day;
        if (day - last_chance == DROUGHT_DAYS && last_mark > last_chance) {
            here->missed |= 1U << corner;
        } else if (day - last_rain == DROUGHT_DAYS) {
            const int first = max_int(last_rain, course->today) + 1;
            course->days[last_chance_by(course, corner, first, day)].due |= 1U << corner;
        }
    }
}

/* `marked` is the length of the marks. */
static Cloud place_on(const ViewFrame *frame, int marked, int day)
{
    if (day <= sky_day(frame->position))
        return sky_cloud(frame->line[day - 1].position);
    return marks_get(frame->marks, marked, day);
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
    course->horizon = min_int(weather->days, max_int(course->today, marked) + DROUGHT_DAYS);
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

bool course_is_broken(const Course *course, int day)
{
    const Cloud cloud = course->days[day].cloud;
    return cloud != NOWHERE && course_try(course, day, cloud) != FAULT_NONE;
}

/* How many days in a row, next to `day`, have no chance. `way` is 1 or -1. */
static int count_dry_days(const Course *course, int day, int corner, int way)
{
    int count = 0;
    for (day += way; day >= 1 && day <= course->weather->days && count < DROUGHT_DAYS &&
                     !has_chance(course, day, corner);
         day += way)
        count++;
    return count;
}

static bool is_only_chance(const Course *course, int day, int corner)
{
    return !is_festival_in_the_way(course, day, corner) &&
           count_dry_days(course, day, corner, -1) + 1 + count_dry_days(course, day, corner, 1) >=
               DROUGHT_DAYS;
}

bool course_allows(const Course *course, int day, Cloud cloud)
{
    const Cloud next = day < course->weather->days ? course->days[day + 1].cloud : NOWHERE;
    if (next != NOWHERE && wind_is_diagonal(wind_between(cloud, next)))
        return false;
    for (int corner = 0; corner < CORNERS; corner++)
        if (cloud != corner_cloud(corner) && is_only_chance(course, day, corner))
            return false;
    return course_try(course, day, cloud) == FAULT_NONE;
}

Fault course_fault(const Course *course, int day)
{
    const CourseDay *here = &course->days[day];
    if (course_is_broken(course, day))
        return course_try(course, day, here->cloud);
    return here->missed ? FAULT_DROUGHT : FAULT_NONE;
}

int course_first_fault(const Course *course, int day)
{
    for (; day <= course->horizon; day++)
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
    if (day == 1)
        return (Label){"Day 1 starts with rain on a festival."};
    return label_printf("Day %d: %s rains on a festival.", day, cloud_name(here->cloud));
}

bool course_has_marks(const Course *course)
{
    for (int day = course->today + 1; day <= course->horizon; day++)
        if (course->days[day].cloud != NOWHERE)
            return true;
    return false;
}

int course_end(const Course *course)
{
    int day = course->today;
    while (day < course->weather->days && course->days[day + 1].cloud != NOWHERE)
        day++;
    return day;
}
