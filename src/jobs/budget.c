/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/budget.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "base/clock.h"
#include "base/platform.h"

#define SMALL_PAGE ((size_t)4 << 10)

enum { LUMP_STATES = 1 << 14 };

bool budget_is_out_of_time(const Budget *budget)
{
    return budget->deadline > 0 && clock_now() >= budget->deadline;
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
    return !budget->cancelled && !budget_is_out_of_time(budget) &&
           !(budget->whole && budget->whole->cancelled);
}

static size_t rounded(size_t bytes)
{
    return bytes < PLATFORM_HUGE_PAGE
               ? bytes
               : (bytes + PLATFORM_HUGE_PAGE - 1) / PLATFORM_HUGE_PAGE * PLATFORM_HUGE_PAGE;
}

bool budget_allows(Budget *budget, size_t bytes)
{
    const size_t total = budget->memory_used + bytes;
    if (total > budget->memory_limit)
        return false;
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
        return NULL;
    void *block =
        bytes < PLATFORM_HUGE_PAGE ? take_small_pages(bytes) : platform_map_huge_pages(bytes);
    if (block)
        budget->memory_used += bytes;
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
