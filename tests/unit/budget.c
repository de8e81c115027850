/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Budgets name the limit that was hit. tests/cli/limits.test has the limits from outside. */
#include "jobs/budget.h"

#include "base/clock.h"
#include "support/suite.h"

static void check_report(const Budget *budget, Limit limit, const char *words)
{
    Error error;
    budget_report_limit(budget, &error);
    ck_assert_int_eq(budget->limit_hit, limit);
    ck_assert_str_eq(error.message, words);
}

TEST(a_budget_names_the_limit_that_was_hit)
{
    Budget budget = {.memory_limit = 1024, .deadline = clock_now() + 1000};
    ck_assert(budget_advance(&budget, 1) && budget.limit_hit == LIMIT_NONE);
    ck_assert_ptr_null(budget_take(&budget, 1025));
    check_report(&budget, LIMIT_MEMORY, "the search needs more than 1 KiB of memory");
    budget.deadline = clock_now();
    ck_assert(!budget_advance(&budget, 1));
    check_report(&budget, LIMIT_TIME, "the search ran out of time");
    budget.cancelled = true;
    ck_assert(!budget_advance(&budget, 1));
    check_report(&budget, LIMIT_CANCELLED, "the search was stopped");
}

TEST(a_share_reports_to_its_whole_and_stops_with_it)
{
    Budget whole = {};
    Budget share = {.whole = &whole};
    for (int i = 0; i < 1000; i++)
        ck_assert(budget_advance(&share, 1000));
    ck_assert(whole.states > 900000 && whole.states <= share.states);
    whole.cancelled = true;
    ck_assert(!budget_advance(&share, 1));
}
