/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cloud's course: the days that have been played, then the player's pencil marks, held against
 * the rules. It never asks a solver, so nothing here is help. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/view.h"

enum { NOWHERE = -1 };

typedef enum { FAULT_NONE, FAULT_FESTIVAL, FAULT_DIAGONAL, FAULT_DROUGHT } Fault;

typedef struct {
    Cloud cloud;     /* or NOWHERE */
    unsigned due;    /* a bit for each corner whose last day for rain this is */
    unsigned missed; /* the same, where the marks leave it no chance */
} CourseDay;

typedef struct {
    const Weather *weather;
    int today;
    CourseDay days[]; /* by day */
} Course;

/* Where the cloud was on a day, or is marked to be; or NOWHERE. */
Cloud course_place(const ViewFrame *frame, int day);
/* The caller frees it. */
Course *course_new(const ViewFrame *frame);

/* The rule that would break at once if the cloud went there. It does not look for droughts. */
Fault course_try(const Course *course, int day, Cloud cloud);
Fault course_fault(const Course *course, int day);
/* The first day from `day` on that has a fault, or 0. */
int course_first_fault(const Course *course, int day);
/* A sentence, for a day that has a fault. */
Label course_name_fault(const Course *course, int day);
/* The day before the first that has no place. */
int course_end(const Course *course);
/* The last day for rain on a corner, going by its visits before `day`. */
int course_deadline(const Course *course, int corner, int day);

/* Marks are saved as a character for each day: the place's key, or a full stop. This changes one,
 * and NOWHERE erases it. */
void marks_set(ViewCall *call, int day, Cloud cloud);
