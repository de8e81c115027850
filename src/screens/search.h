/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A textbook search, live. Its state is a Watch. */
#pragma once

#include "app/app.h"
#include "game/watch.h"

extern const Screen search_screen;
