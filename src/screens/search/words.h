/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search in words: the captions and the panels' text. */
#pragma once

#include "puzzle/solver.h"
#include "screens/search/snapshot.h"

/* "Breadth-first search", and whether its visited set is off. */
Label search_title(const Snapshot *snapshot);
/* "Stack", "Queue" or "Heap", and the rule by which it gives its states out. */
const char *frontier_name(const Snapshot *snapshot);
const char *frontier_rule(const Snapshot *snapshot);
/* "State 12, from 7 by 1E-2-2W", of the selected state. */
Label selected_heading(const Snapshot *snapshot);

/* What the last step did, and what comes next. */
void write_caption(const Snapshot *snapshot, Text *text);
/* How a race stands. */
void write_race_caption(const Snapshot lanes[LANES_MAX], Text *text);
/* With rounded numbers, if the exact ones take more than `width` columns. */
void write_counts(const Snapshot *snapshot, int width, Text *text);
/* The selected state's pointers back to its root, of which the middle is left out to fit. */
void write_way_back(const Snapshot *snapshot, int width, Text *text);
/* Its g, its h where that is used, and the true distance to the goal. */
void write_distances(const Snapshot *snapshot, Verdict truth, Text *text);
/* How its h comes about, where that is used. */
void write_estimate(const Snapshot *snapshot, Text *text);
