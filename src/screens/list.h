/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The puzzle list: the open file's data sets, and then the collection. */
#pragma once

#include "app/app.h"

size_t list_count(const Session *session);
/* The row of the open puzzle. */
size_t list_current_row(const Session *session);
void list_open(App *app, int row);
