/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `stress`, `check` and `tests` need to know about yards. */
#pragma once

#include "puzzle/grading.h"

extern const GradingOps yard_grading;
