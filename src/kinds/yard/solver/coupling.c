/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/coupling.h"

static int find_other_lines(Couplers *couplers, const End entries[YARD_LINES_MAX], Link link)
{
    OtherLines wanted = {.line_a = min_int(end_line(link.a), end_line(link.b)),
                         .line_b = max_int(end_line(link.a), end_line(link.b))};
    for (int i = 0; i < couplers->others_count; i++)
        if (couplers->others[i].line_a == wanted.line_a &&
            couplers->others[i].line_b == wanted.line_b)
            return i;
    for (int line = 0, count = 0; line < YARD_LINES_MAX; line++)
        if (line != wanted.line_a && line != wanted.line_b)
            wanted.entries[count++] = entries[line];
    couplers->others[couplers->others_count] = wanted;
    return couplers->others_count++;
}

void couplers_init(Couplers *couplers, const Group *group, const End entries[YARD_LINES_MAX])
{
    *couplers = (Couplers){.link_count = group->link_count};
    for (int i = 0; i < group->link_count; i++) {
        couplers->links[i] = group->links[i];
        couplers->others_of[i] = (uint8_t)find_other_lines(couplers, entries, group->links[i]);
    }
}
