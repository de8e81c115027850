/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where a yard's lines and rails lie, in a picture of a given size. */
#pragma once

#include "kinds/yard/view/rail.h"
#include "kinds/yard/view/scale.h"

enum { END_LIST_WIDTH = 8 };

typedef struct {
    int y;          /* of its rail */
    int west, east; /* its first and last columns, which hold labels or buffers */
    int first;      /* the first column for cars */
    int length;     /* the columns for cars */
} LineLayout;

typedef struct {
    TrackPlan plan;
    Scale scale;
    Rect rect; /* as wide as the space, and as high as what is drawn */
    LineLayout lines[YARD_LINES_MAX];
    /* The rails would be too tangled to follow. So those of one end are drawn, and every end lists
     * the ends that it leads to at the picture's edge. */
    bool crowded;
    Rail rails[YARD_LINKS_MAX];
} YardLayout;

/* In the middle of `space`, or nullptr if the lines do not fit. `focus` matters only in a crowded
 * yard: the rails of its first end are drawn, and of those at least its own.
 *
 * The last few layouts are kept, so this is for the thread that draws, and the result lasts until
 * the next call. */
const YardLayout *yard_layout(const Yard *yard, Rect space, Shunt focus);

/* At the top of `space`, or nullptr if it would be crowded or folded. */
const YardLayout *yard_layout_whole(const Yard *yard, Rect space);

/* The outer cell of an end. */
static inline Point layout_end(const YardLayout *layout, End end)
{
    const LineLayout *line = &layout->lines[end_line(end)];
    return (Point){end_is_east(end) ? line->east : line->west, line->y};
}

/* A line with its cars and its goal. */
static inline Rect layout_line_rect(const YardLayout *layout, int line)
{
    const LineLayout *place = &layout->lines[line];
    return (Rect){place->west, place->y + 1 - layout->scale.car_height,
                  place->east + 1 - place->west, scale_line_height(layout->scale)};
}
