/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "puzzle/packing.h"

extern const PackingOps weather_packing;
