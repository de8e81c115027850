/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A way that needs no search and no memory: gather the cars on one line, put them in order there,
 * and spread them out. That is at most 4 + 11 * 4 + 4 moves. */
#pragma once

#include "kinds/yard/solver/way.h"

Way way_by_sorting(const Group *group, Position start, Position goal);
