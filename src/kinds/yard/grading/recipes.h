/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files of a test set that are aimed at known mistakes. */
#pragma once

#include "puzzle/grading.h"

extern const TestRecipe yard_recipes[];
