/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Mending an impossible schedule, by cancelling festivals. */
#pragma once

#include "puzzle/repair.h"

const RepairOps *weather_repair(const Puzzle *puzzle);
