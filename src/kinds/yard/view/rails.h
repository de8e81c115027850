/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The router: lays a yard's exchange lines out as rails.
 *
 * Every end has a stub that runs straight out from its track. A link leaves the stub in a column
 * of its own, and if it has to change sides it crosses in a lane of its own between two tracks. So
 * rails fork only on the stub of the end that they share, and otherwise only cross squarely. */
#pragma once

#include "canvas/canvas.h"
#include "kinds/yard/rules.h"

enum { RAIL_POINTS_MAX = 6 };

/* Its corners, from the link's end a to its end b. No points if it is not drawn. */
typedef struct {
    int count;
    Point points[RAIL_POINTS_MAX];
} Rail;

/* The space that there is, and what the tracks need of it. */
typedef struct {
    Rect rect;
    int rows_above, rows_below;  /* of a line, beside its track */
    int least_width, most_width; /* of a track, with its labels */
} RailRoom;

typedef struct {
    int track_y[YARD_LINES_MAX];
    int west, east; /* the first and last column of the tracks */
    int height;
    int margin; /* the columns on each side that rails may use */
    Rail rails[YARD_LINKS_MAX];
} RailPlan;

/* Routes every link. False if they do not fit. */
bool rails_plan_all(RailPlan *plan, const Yard *yard, RailRoom room);
/* Routes the links of one end, or of none if it is YARD_ENDS_MAX. The tracks lie in the same
 * place whichever end it is, with `spare` columns left free beyond the rails on each side. */
void rails_plan_one(RailPlan *plan, const Yard *yard, RailRoom room, End end, int spare);

/* The link `lit`, unless it is -1, is drawn heavy. Those in the set `marked` are coloured. */
void rails_draw(Canvas *canvas, const RailPlan *plan, int lit, uint64_t marked);
