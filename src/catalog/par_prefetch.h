/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Par for the rows of a puzzle list, from searches that are too small to notice. */
#pragma once

#include "catalog/puzzle_list.h"
#include "jobs/worker.h"

/* Starts on the `entries` that have no par yet, unless `*job` is still at work. Abandon the job
 * before freeing their list. */
void par_prefetch_update(Job **job, Worker *worker, PuzzleEntry *const *entries, int count);
