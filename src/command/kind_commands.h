/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each kind's edits and its view's commands, as rows of the command table. */
#pragma once

#include "app/command.h"

/* The group of the kind with that place in the list, or nullptr past the last. It may have no rows.
 */
const CommandGroup *kind_command_group(int index);
