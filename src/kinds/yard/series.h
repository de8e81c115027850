/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The daily and endless yards, and the daily and endless Inglenooks. */
#pragma once

#include "puzzle/generator.h"

enum { SERIES_YARD, SERIES_INGLENOOK };

extern const GeneratedSeries yard_series[];
