/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/grading/grading.h"

#include "kinds/yard/grading/contest.h"
#include "kinds/yard/grading/recipes.h"
#include "kinds/yard/grading/shrinking.h"
#include "kinds/yard/grading/trials.h"

const GradingOps yard_grading = {
    .trial = yard_trial,
    .simplify = yard_simplify,
    .recipes = yard_recipes,
    .inspect = yard_inspect,
    .notation = "How to read a move: 0E-2-1W takes 2 cars from line 0's east end to line 1's west.",
    .describe_shortfall = yard_describe_shortfall,
};
