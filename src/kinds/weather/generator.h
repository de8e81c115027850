/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fresh schedules. */
#pragma once

#include "puzzle/generator.h"

extern const GeneratorOps weather_generator;
