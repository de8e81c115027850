/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The weather as the textbook searches see it. */
#pragma once

#include "search/space.h"

extern const Space weather_space;
