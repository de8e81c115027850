/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A terminal's screen as an image. */
#pragma once

#include <gd.h>

#include "support/terminal.h"

/* A true-colour image, for the caller to destroy. */
gdImagePtr picture_of(const Terminal *terminal, bool light);
