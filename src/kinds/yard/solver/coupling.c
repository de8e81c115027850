/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/coupling.h"

static void list_others(Coupler *coupler, const Symmetry *symmetry)
{
    const uint8_t *first_twin = symmetry->first_twin;
    int count = 0;
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        if (line == end_line(coupler->link.a) || line == end_line(coupler->link.b))
            continue;
        int at = count++;
        for (; at > 0 && first_twin[end_line(coupler->others[at - 1])] > first_twin[line]; at--)
            coupler->others[at] = coupler->others[at - 1];
        coupler->others[at] = symmetry->entries[line];
    }
    for (int i = 0; i + 1 < OTHER_LINES; i++)
        if (first_twin[end_line(coupler->others[i])] ==
            first_twin[end_line(coupler->others[i + 1])])
            coupler->twins |= (uint8_t)(1U << i);
}

void couplers_init(Couplers *couplers, const Group *group, const Symmetry *symmetry,
                   Position sample)
{
    couplers->group = group;
    couplers->symmetry = *symmetry;
    couplers->count = group->link_count;
    couplers->all_cars = xor_of_cars(position_cars(sample).cars);
    uint8_t first_with_roles[YARD_ENDS_MAX][YARD_ENDS_MAX] = {}; /* plus one */
    for (int i = 0; i < group->link_count; i++) {
        Link link = group->links[i];
        /* Links that are twins must run the same way. */
        if (symmetry->order > 1 &&
            symmetry_role(symmetry, link.a) > symmetry_role(symmetry, link.b))
            link = (Link){link.b, link.a};
        uint8_t *first =
            &first_with_roles[symmetry_role(symmetry, link.a)][symmetry_role(symmetry, link.b)];
        if (!*first)
            *first = (uint8_t)(i + 1);
        couplers->of[i] = (Coupler){.link = link, .first_twin = (uint8_t)(*first - 1)};
        list_others(&couplers->of[i], symmetry);
    }
}
