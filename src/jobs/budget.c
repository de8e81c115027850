/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/budget.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "base/clock.h"
#include "base/platform.h"
#include "base/text.h"

constexpr size_t SMALL_PAGE = 4 << 10;

enum { LUMP_STATES = 1 << 14 };

/* The tightest limit that was put on the process from outside. */
static struct {
    const char *name; /* nullptr if there is none */
    size_t bytes;
} outer_limit = {.bytes = SIZE_MAX};

static void note_outer_limit(const char *name, uintmax_t bytes)
{
    if (bytes < outer_limit.bytes) {
        outer_limit.name = name;
        outer_limit.bytes = (size_t)bytes;
    }
}

static void find_outer_limit(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        note_outer_limit("ulimit -v", (uintmax_t)limit.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        note_outer_limit("ulimit -d", (uintmax_t)limit.rlim_cur);
    note_outer_limit("the container's limit", platform_container_memory());
}

/* The other half is for the program itself, its threads' stacks, and a second search. */
size_t budget_default_memory(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_outer_limit);
    return outer_limit.bytes / 2 < BUDGET_USUAL_MEMORY ? outer_limit.bytes / 2
                                                       : BUDGET_USUAL_MEMORY;
}

Label budget_outer_limit(void)
{
    return outer_limit.name
               ? label_printf("%s is %s", outer_limit.name, label_bytes(outer_limit.bytes).text)
               : (Label){"the system has no more"};
}

Label budget_limit_cause(const Budget *budget)
{
    const size_t usual = budget_default_memory();
    return budget->memory_limit == usual && usual < BUDGET_USUAL_MEMORY
               ? label_printf(" (%s)", budget_outer_limit().text)
               : (Label){};
}

static void report_memory(const Budget *budget, Error *error)
{
    const Label cause = budget_limit_cause(budget); /* which finds the outer limit */
    const Label outer = budget_outer_limit();
    const bool refused = budget->limit_hit == LIMIT_SYSTEM_MEMORY;
    if (refused && outer_limit.name && outer_limit.bytes / 2 <= budget->memory_limit)
        error_set(error, ERROR_MEMORY, "the search ran out of memory: %s", outer.text);
    else if (refused)
        error_set(error, ERROR_MEMORY, "the system has no more memory for the search");
    else
        error_set(error, ERROR_MEMORY, "the search needs more than %s of memory%s",
                  label_bytes(budget->memory_limit).text, cause.text);
}

void budget_report_limit(const Budget *budget, Error *error)
{
    if (budget->limit_hit == LIMIT_TIME)
        error_set(error, ERROR_MEMORY, "the search ran out of time");
    else if (budget->limit_hit == LIMIT_CANCELLED)
        error_set(error, ERROR_MEMORY, "the search was stopped");
    else
        report_memory(budget, error);
}

bool budget_is_cancelled(const Budget *budget)
{
    return budget->cancelled || (budget->whole && budget_is_cancelled(budget->whole));
}

static bool budget_is_out_of_time(const Budget *budget)
{
    return budget->deadline > 0 && clock_now() >= budget->deadline;
}

bool budget_is_spent(const Budget *budget)
{
    return budget_is_cancelled(budget) || budget_is_out_of_time(budget);
}

bool budget_is_worth_stretching(const Budget *budget)
{
    const Limit limit = budget->limit_hit;
    return !budget->whole && (limit == LIMIT_MEMORY || limit == LIMIT_SYSTEM_MEMORY);
}

bool budget_advance(Budget *budget, uint64_t states)
{
    const uint64_t before =
        atomic_fetch_add_explicit(&budget->states, states, memory_order_relaxed);
    /* Seldom, since all the threads would contend for one counter. */
    const uint64_t lumps = (before + states) / LUMP_STATES - before / LUMP_STATES;
    if (budget->whole && lumps > 0)
        budget->whole->states += lumps * LUMP_STATES;
    if (budget->on_progress)
        budget->on_progress(budget);
    if (budget_is_cancelled(budget))
        budget->limit_hit = LIMIT_CANCELLED;
    else if (budget_is_out_of_time(budget))
        budget->limit_hit = LIMIT_TIME;
    else
        return true;
    return false;
}

static size_t rounded(size_t bytes)
{
    return bytes < PLATFORM_HUGE_PAGE
               ? bytes
               : (bytes + PLATFORM_HUGE_PAGE - 1) / PLATFORM_HUGE_PAGE * PLATFORM_HUGE_PAGE;
}

size_t budget_fit(const Budget *budget, size_t bytes)
{
    const size_t left = budget->memory_limit - budget->memory_used;
    if (rounded(bytes) <= left || budget->whole)
        return rounded(bytes);
    return left < PLATFORM_HUGE_PAGE ? left : left - left % PLATFORM_HUGE_PAGE;
}

bool budget_allows(Budget *budget, size_t bytes)
{
    const size_t total = budget->memory_used + bytes;
    if (total > budget->memory_limit) {
        budget->limit_hit = LIMIT_MEMORY;
        return false;
    }
    if (total > budget->memory_peak)
        budget->memory_peak = total;
    return true;
}

/* A fresh page that is first read and then written faults twice, and the second fault interrupts
 * every core. Tables are used in just that way, so each page is written at once. */
static void *take_small_pages(size_t bytes)
{
    char *block = calloc(1, bytes);
    for (size_t at = 0; block && at < bytes; at += SMALL_PAGE)
        ((volatile char *)block)[at] = 0;
    return block;
}

void *budget_take(Budget *budget, size_t bytes)
{
    bytes = rounded(bytes);
    if (!budget_allows(budget, bytes))
        return nullptr;
    void *block =
        bytes < PLATFORM_HUGE_PAGE ? take_small_pages(bytes) : platform_map_huge_pages(bytes);
    if (block)
        budget->memory_used += bytes;
    else
        budget->limit_hit = LIMIT_SYSTEM_MEMORY;
    return block;
}

void budget_give_back(Budget *budget, void *block, size_t bytes)
{
    if (!block)
        return;
    bytes = rounded(bytes);
    budget->memory_used -= bytes;
    if (bytes < PLATFORM_HUGE_PAGE)
        free(block);
    else
        munmap(block, bytes);
}
