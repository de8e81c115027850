/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Contest-sized schedules for testing other people's solvers, and simpler forms of them. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/grading.h"

extern const GradingOps weather_grading;
