/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search laboratory: one textbook search, or a race of two. Its state is a Lab. */
#pragma once

#include "screens/search/lab.h"

extern const Screen search_screen;
