/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/space.h"

#include "kinds/yard/rules.h"

const Space yard_space = {
    .steps = yard_steps,
    .is_goal = yard_is_goal,
    .goal = yard_goal,
    .identity = UINT64_MAX,
    .textbook = ALGORITHM_BIDIRECTIONAL,
};
