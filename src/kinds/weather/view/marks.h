/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pencil marks: reading them, changing them, and taking changes back. They are saved as a
 * character for each day: the place's key, or a full stop. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/view.h"

enum { NOWHERE = -1 };

/* A step is all that one key or command has changed. */
typedef struct {
    uint16_t day;
    char other; /* the mark that undoing it, or redoing it, brings back */
    bool starts_step;
} MarkChange;

/* The changes since the cursor last moved, and then those that have been undone. */
typedef struct {
    int done, count;
    bool in_step; /* the call that is under way has changed a mark */
    Position undone_at;
    MarkChange changes[WEATHER_DAYS_MAX]; /* a step changes no day twice, so any one fits */
} MarkHistory;

/* `length` is that of the marks. */
Cloud marks_get(const char *marks, int length, int day);
/* NOWHERE erases the day's mark. */
void marks_set(MarkHistory *history, ViewCall *call, int day, Cloud cloud);
/* Undoes a step, or redoes one. Returns its first day, or 0 if there is none. */
int marks_undo(MarkHistory *history, ViewCall *call);
int marks_redo(MarkHistory *history, ViewCall *call);
/* The cursor has moved, so undo is meant for that. */
void marks_arrive(MarkHistory *history, Position sky);
