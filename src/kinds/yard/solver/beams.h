/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A beam from each end of a query. They go wrong on different yards. */
#pragma once

#include "kinds/yard/solver/estimate.h"
#include "kinds/yard/solver/way.h"

typedef struct {
    Query *query;
    const Tokens *tokens;
    bool has_estimators;
    Estimator estimators[SIDE_COUNT];
} Beams;

/* Borrows both. */
void beams_init(Beams *beams, Query *query, const Tokens *tokens);
/* Offers the query what beams of this width find. Returns false if the budget stopped them. */
bool beams_run(Beams *beams, size_t width, Budget *budget);
