/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What one search may spend, and how it is getting on. The search's thread owns it; any thread
 * may touch the atomic fields. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

/* What stopped a search short of an answer. */
typedef enum {
    LIMIT_NONE,
    LIMIT_MEMORY,        /* `memory_limit` */
    LIMIT_SYSTEM_MEMORY, /* the system refused memory that `memory_limit` allowed */
    LIMIT_TIME,
    LIMIT_CANCELLED,
} Limit;

typedef struct Budget {
    size_t memory_limit;
    double deadline; /* on clock_now's clock; 0 for none */
    size_t memory_used, memory_peak;
    _Atomic uint64_t states; /* stored so far */
    _Atomic Limit limit_hit; /* the latest */
    atomic_int bound;        /* the answer is at least this */
    atomic_int at_most;      /* the cost of the best plan so far; 0 while there is none */
    atomic_bool cancelled;
    struct Budget *whole; /* if this is a share: it can cancel, and roughly counts the states */
    void (*on_progress)(const struct Budget *budget); /* optional; called often */
} Budget;

/* 1 GiB, or less where a container's limit or a ulimit leaves no room for that. */
size_t budget_default_memory(void);
/* The limit that budget_default_memory has found, as in "ulimit -v is 58 MiB". */
Label budget_outer_limit(void);
/* The default, where no outer limit lowers it. */
constexpr size_t BUDGET_USUAL_MEMORY = 1 << 30;

/* Counts `states` more. Returns false once the search should stop, and then sets `limit_hit`. */
bool budget_advance(Budget *budget, uint64_t states);
/* Whether it, or the whole that it is a share of, has been cancelled. */
bool budget_is_cancelled(const Budget *budget);
/* Whether it is cancelled or past its deadline. Any thread may ask. */
bool budget_is_spent(const Budget *budget);
/* Whether memory is what stopped the search, and slower means are worth a try. In a share they are
 * not: the search will be run again alone, and must give the same result in both. */
bool budget_is_worth_stretching(const Budget *budget);
/* The outer limit, in brackets after a space, if `memory_limit` comes from it; else empty. */
Label budget_limit_cause(const Budget *budget);
/* Sets an ERROR_MEMORY that names the limit that was hit, as "the search ran out of time". */
void budget_report_limit(const Budget *budget, Error *error);

/* Whether `bytes` more are within the limit. If so, they count towards the peak. */
bool budget_allows(Budget *budget, size_t bytes);
/* The size to ask for in place of `bytes`: all that they would be charged for or, unless it is a
 * share, the most that is left if that is less. */
size_t budget_fit(const Budget *budget, size_t bytes);
/* Zeroed memory, or nullptr at either limit on memory. Give it back with the same size. */
void *budget_take(Budget *budget, size_t bytes);
void budget_give_back(Budget *budget, void *block, size_t bytes);
