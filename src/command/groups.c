/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/groups.h"

#include "base/memory.h"
#include "command/kind_commands.h"

/* In the order of the help. The kinds' own groups follow. */
#define EACH_GROUP(GROUP)       \
    GROUP(play_commands)        \
    GROUP(tree_commands)        \
    GROUP(plan_commands)        \
    GROUP(analysis_commands)    \
    GROUP(result_commands)      \
    GROUP(why_commands)         \
    GROUP(search_commands)      \
    GROUP(search_step_commands) \
    GROUP(home_commands)        \
    GROUP(puzzle_commands)      \
    GROUP(edit_commands)        \
    GROUP(file_commands)        \
    GROUP(script_commands)      \
    GROUP(program_commands)     \
    GROUP(help_commands)        \
    GROUP(action_commands)      \
    GROUP(home_screen_commands)

#define DECLARE(group) extern const CommandGroup group;
#define LIST(group) &(group),

EACH_GROUP(DECLARE)

const CommandGroup *command_group(int index)
{
    static const CommandGroup *const groups[] = {EACH_GROUP(LIST)};
    const int count = (int)COUNT_OF(groups);
    return index < count ? groups[index] : kind_command_group(index - count);
}
