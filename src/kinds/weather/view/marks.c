/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/marks.h"

#include <string.h>

#include "kinds/weather/format.h"

static const char no_mark[] = ".";

Cloud marks_get(const char *marks, int length, int day)
{
    return day <= length ? cloud_of_key(marks[day - 1]) : NOWHERE;
}

/* Returns the mark that was there. */
static char exchange(ViewCall *call, int day, char mark)
{
    Text *marks = &call->marks;
    if (!call->has_marks)
        text_add(marks, call->frame->marks);
    call->has_marks = true;
    if (mark == *no_mark && marks->length < (size_t)day)
        return mark;
    while (marks->length < (size_t)day)
        text_add(marks, no_mark);
    const char before = marks->bytes[day - 1];
    marks->bytes[day - 1] = mark;
    while (marks->length > 0 && marks->bytes[marks->length - 1] == *no_mark)
        text_truncate(marks, marks->length - 1);
    return before;
}

static int end_of_step(const MarkHistory *history, int first)
{
    int end = first + 1;
    while (end < history->count && !history->changes[end].starts_step)
        end++;
    return end;
}

static void forget_oldest(MarkHistory *history, int count)
{
    history->done -= count;
    history->count -= count;
    memmove(history->changes, history->changes + count,
            (size_t)history->count * sizeof *history->changes);
}

void marks_set(MarkHistory *history, ViewCall *call, int day, Cloud cloud)
{
    const char mark = (char)(cloud == NOWHERE ? *no_mark : cloud_key(cloud));
    history->in_step &= call->has_marks;
    const char before = exchange(call, day, mark);
    if (before == mark)
        return;
    history->count = history->done;
    if (history->count == WEATHER_DAYS_MAX)
        forget_oldest(history, end_of_step(history, 0));
    history->changes[history->done++] = (MarkChange){(uint16_t)day, before, !history->in_step};
    history->count = history->done;
    history->in_step = true;
}

static int turn_step(MarkHistory *history, ViewCall *call, int first)
{
    for (int i = first, end = end_of_step(history, first); i < end; i++) {
        MarkChange *change = &history->changes[i];
        change->other = exchange(call, change->day, change->other);
    }
    return history->changes[first].day;
}

int marks_undo(MarkHistory *history, ViewCall *call)
{
    if (history->done == 0)
        return 0;
    do
        history->done--;
    while (!history->changes[history->done].starts_step);
    history->undone_at = call->frame->position;
    return turn_step(history, call, history->done);
}

int marks_redo(MarkHistory *history, ViewCall *call)
{
    const int first = history->done;
    if (first == history->count || history->undone_at != call->frame->position)
        return 0;
    history->done = end_of_step(history, first);
    return turn_step(history, call, first);
}

/* What has been undone outlasts a step back, so that one undo too many loses nothing. */
void marks_arrive(MarkHistory *history, Position sky)
{
    forget_oldest(history, history->done);
    if (sky_day(sky) > sky_day(history->undone_at))
        history->count = 0;
}
