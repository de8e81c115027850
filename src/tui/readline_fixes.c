/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/readline_fixes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "base/memory.h"
#include "base/number.h"

static rl_command_func_t search_on_by_prefix, search_back_by_prefix;

/* Goes to the nearest other line that starts with the text before the caret. Readline's own search
 * leaves one undo list with two owners; its plain steps through the history do not. */
static int search_on_by_prefix(int count, int key)
{
    static int length; /* of the prefix, for as long as the keys are repeated */
    if (rl_end == 0 ||
        (rl_last_func != search_on_by_prefix && rl_last_func != search_back_by_prefix))
        length = rl_point;
    if (length == 0)
        return rl_get_next_history(count, key);
    const int step = count > 0 ? 1 : -1;
    HIST_ENTRY **lines = history_list();
    for (int at = where_history() + step; lines && at >= 0 && at < history_length; at += step)
        if (strncmp(lines[at]->line, rl_line_buffer, (size_t)length) == 0 &&
            strcmp(lines[at]->line, rl_line_buffer) != 0) {
            rl_get_next_history(at - where_history(), key);
            rl_point = length;
            break;
        }
    return 0;
}

static int search_back_by_prefix(int count, int key)
{
    return search_on_by_prefix(-count, key);
}

static int search_as_vi_does(int count, int key)
{
    return (key == '?' ? rl_forward_search_history : rl_reverse_search_history)(count, key);
}

static const struct {
    rl_command_func_t *unsafe, *safe;
} substitutes[] = {
    {rl_history_search_forward, search_on_by_prefix},
    {rl_history_search_backward, search_back_by_prefix},
    {rl_history_substr_search_forward, search_on_by_prefix},
    {rl_history_substr_search_backward, search_back_by_prefix},
    {rl_noninc_forward_search, rl_forward_search_history},
    {rl_noninc_reverse_search, rl_reverse_search_history},
    {rl_noninc_forward_search_again, nullptr},
    {rl_noninc_reverse_search_again, nullptr},
    {rl_vi_search, search_as_vi_does},
    {rl_vi_search_again, nullptr},
    {rl_vi_editing_mode, nullptr},
    {rl_re_read_init_file, nullptr}, /* would bring them all back */
};

static void guard(Keymap map)
{
    for (KEYMAP_ENTRY *entry = map; entry < map + KEYMAP_SIZE; entry++) {
        const union {
            rl_command_func_t *function;
            Keymap inner;
        } bound = {entry->function};
        if (entry->type == ISKMAP && bound.inner)
            guard(bound.inner);
        for (size_t i = 0; i < COUNT_OF(substitutes) && entry->type == ISFUNC; i++)
            if (entry->function == substitutes[i].unsafe)
                entry->function = substitutes[i].safe;
    }
}

void readline_fixes_apply(void)
{
    guard(emacs_standard_keymap);
    guard(vi_insertion_keymap);
    guard(vi_movement_keymap);
    rl_variable_bind("revert-all-at-newline", "off");
}

static int character_start(int at)
{
    at = clamp_int(at, 0, rl_end);
    while (at > 0 && (rl_line_buffer[at] & 0xC0) == 0x80)
        at--;
    return at;
}

void readline_fixes_mend_line(void)
{
    rl_end = (int)strlen(rl_line_buffer);
    rl_point = character_start(rl_point);
    rl_mark = character_start(rl_mark);
}
