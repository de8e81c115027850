/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that the search screen shows, in whole lines, for a front end that has no full screen. */
#pragma once

#include "puzzle/solver.h"
#include "screens/search/snapshot.h"

void write_step(const Snapshot *snapshot, Text *text);
void write_race(const Snapshot lanes[LANES_MAX], Text *text);
void write_selected(const Snapshot *snapshot, Verdict truth, Text *text);
