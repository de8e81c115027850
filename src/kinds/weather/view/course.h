/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cloud's course: the days that have been played, then the player's pencil marks, held against
 * the rules. It never asks a solver, so nothing here is help. */
#pragma once

#include "kinds/weather/view/marks.h"

typedef enum { FAULT_NONE, FAULT_FESTIVAL, FAULT_DIAGONAL, FAULT_DROUGHT } Fault;

typedef struct {
    Cloud cloud;     /* or NOWHERE */
    unsigned due;    /* a bit for each corner whose last chance of rain this is */
    unsigned missed; /* a bit for each corner that the marks leave dry for a seventh day */
} CourseDay;

typedef struct {
    const Weather *weather;
    int today;
    int horizon;      /* no later day has a place, a deadline or a fault */
    CourseDay days[]; /* by day */
} Course;

/* Where the cloud was on a day, or is marked to be; or NOWHERE. */
Cloud course_place(const ViewFrame *frame, int day);
/* The caller frees it. */
Course *course_new(const ViewFrame *frame);

/* The rule that would break at once if the cloud went there. It does not look for droughts. */
Fault course_try(const Course *course, int day, Cloud cloud);
/* Whether the day has a place, and the cloud cannot go there. It then rains on nothing. */
bool course_is_broken(const Course *course, int day);
/* Whether a mark there would agree with the rules and with the marks of the other days. */
bool course_allows(const Course *course, int day, Cloud cloud);
Fault course_fault(const Course *course, int day);
/* The first day from `day` on that has a fault, or 0. */
int course_first_fault(const Course *course, int day);
/* A sentence, for a day that has a fault. */
Label course_name_fault(const Course *course, int day);
/* Whether any day to come has one. */
bool course_has_marks(const Course *course);
/* The day before the first that has no place. */
int course_end(const Course *course);
