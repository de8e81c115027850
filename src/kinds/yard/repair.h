/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An impossible yard is repaired by adding room if that can do it, and else by laying exchange
 * lines. */
#pragma once

#include "puzzle/repair.h"

extern const RepairOps yard_rail_repair, yard_room_repair;

const RepairOps *yard_repair(const Puzzle *puzzle);
