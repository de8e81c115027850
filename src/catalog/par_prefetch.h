/* Par for the rows of a puzzle list, from searches that are too small to notice. */
#pragma once

#include "catalog/puzzle_list.h"
#include "jobs/worker.h"

typedef struct Glance Glance;

/* Starts on the first of `entries` that has no par yet, unless `*glance` is still at work. */
void glance_tend(Glance **glance, Worker *worker, ShelfEntry *const *entries, int count);
/* Call this before freeing any shelf whose entries were given. */
void glance_abandon(Glance **glance);
