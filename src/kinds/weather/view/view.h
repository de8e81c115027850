/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "puzzle/view.h"

extern const View weather_view;
