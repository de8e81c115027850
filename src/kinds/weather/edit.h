/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Commands that change one thing in a schedule. */
#pragma once

#include "puzzle/puzzle.h"

extern const PuzzleEdit weather_edits[];
