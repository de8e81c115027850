/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The router: lays exchange lines one by one, each by A* over cells and headings.
 *
 * A rail shares track only with rails of its own two ends. It parts from those of its first end at
 * facing points, and then joins those of its second at trailing points. So a train that never
 * reverses can follow every link, and can reach no other end. */
#pragma once

#include "kinds/yard/view/ground.h"
#include "kinds/yard/view/plan.h"

typedef struct {
    Point label; /* the outer cell of the end's label */
    int stub;    /* the straight cells that every rail from it begins with */
} Terminus;

typedef struct {
    const TrackPlan *plan;
    Ground ground;
    Terminus termini[YARD_ENDS_MAX];
    Rail *rails; /* one for each link */
    long work;   /* the states expanded so far */
} Router;

enum { ROUTE_FAILED = -1, ROUTE_COST_COLUMN = 2, ROUTE_COST_CROSSING = 40 };

/* Keeps other rails off the stubs. Call it once, when the termini are set. */
void router_reserve_stubs(Router *router);
/* Call it when all the rails are laid. */
void router_finish(Router *router);
/* Returns the cost of the track that it adds, or ROUTE_FAILED if that would reach `limit`. */
int router_lay(Router *router, int link, int limit);
