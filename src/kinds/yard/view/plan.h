/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The track plan: all that the drawing of a yard depends on, apart from where its cars stand. */
#pragma once

#include "kinds/yard/rules.h"

enum { NO_END = YARD_ENDS_MAX };

typedef struct {
    int places; /* the most cars that can come to stand on it */
    int usual;  /* how many must fit before they may be drawn shorter */
} PlanLine;

/* It has no padding, so that two can be compared as bytes. */
typedef struct {
    int line_count, link_count;
    PlanLine lines[YARD_LINES_MAX];
    Link links[YARD_LINKS_MAX];
    int degrees[YARD_ENDS_MAX]; /* how many links each end has */
    int headshunt;              /* as yard_headshunt */
} TrackPlan;

TrackPlan track_plan(const Yard *yard);

/* The end at which all exchange lines meet, or NO_END. A locomotive works from its line. */
End yard_headshunt(const Yard *yard);
/* The cars that show a line's goal. A `*` is one, unless the line has no room for more. */
int yard_goal_length(const Yard *yard, int line);
