/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The yard as the textbook searches see it. */
#pragma once

#include "search/space.h"

extern const Space yard_space;
