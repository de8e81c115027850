/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <time.h>

/* Seconds on a clock that only goes forward. */
static inline double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* A time-out for poll that ends at `deadline`, or just after. */
static inline int clock_milliseconds_until(double deadline)
{
    const double left = deadline - clock_now();
    return left <= 0 ? 0 : (int)(left * 1000) + 1;
}
