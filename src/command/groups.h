/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one table of commands, in groups. */
#pragma once

#include "app/command.h"

/* Counts from 0. nullptr past the last group. */
const CommandGroup *command_group(int index);
