/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/lettering.h"

#include <string.h>

#include "base/number.h"

Lettering yard_lettering(const Yard *yard, Position position)
{
    const Parking parking = parking_unpack(position);
    Lettering lettering = {};
    for (int line = 0; line < yard->lines; line++)
        for (int i = 0; i < parking_train(&parking, line).length; i++)
            lettering.line[line][i] = yard->letters[train_car(parking_train(&parking, line), i)];
    return lettering;
}

Lettering yard_goal_lettering(const Yard *yard)
{
    Lettering lettering = yard_lettering(yard, yard->goal);
    for (int line = 0; line < yard->lines; line++)
        if (has_bit(yard->open_lines, line)) {
            char *star = lettering.line[line] + yard->before_star[line];
            memmove(star + 1, star, strlen(star));
            *star = '*';
        }
    return lettering;
}

static Position park(Yard *yard, const Lettering *lettering)
{
    Parking parking = {};
    for (int line = 0; line < yard->lines; line++) {
        Train train = {};
        for (const char *letter = lettering->line[line]; *letter; letter++) {
            if (*letter == '*')
                continue;
            char *known = yard->letters + (string_until(yard->letters, *letter) - yard->letters);
            *known = *letter;
            train = train_append(train, (Car)(known - yard->letters));
        }
        parking_set(&parking, west_end(line), train);
    }
    return parking_pack(&parking);
}

void yard_park(Yard *yard, const Lettering *start, const Lettering *goal)
{
    memset(yard->letters + 1, 0, sizeof yard->letters - 1);
    yard->puzzle.start = park(yard, start);
    yard->goal = park(yard, goal);
    yard->open_lines = 0;
    for (int line = 0; line < yard->lines; line++) {
        const char *star = strchr(goal->line[line], '*');
        yard->open_lines |= (uint8_t)((star != nullptr) << line);
        yard->before_star[line] = (uint8_t)(star ? star - goal->line[line] : 0);
    }
}
