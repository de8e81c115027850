/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The daily schedule, and those of endless play. Each is composed to a measured difficulty. */
#pragma once

#include "puzzle/generator.h"

extern const GeneratedSeries weather_series[];
