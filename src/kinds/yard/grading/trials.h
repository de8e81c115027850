/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Contest-sized yards for testing other people's solvers, and simpler forms of them. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/grading.h"

extern const GradingOps yard_grading;
