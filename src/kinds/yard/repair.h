/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An impossible yard is repaired by laying exchange lines. */
#pragma once

#include "puzzle/repair.h"

extern const RepairOps yard_repair;
