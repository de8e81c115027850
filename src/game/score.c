/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/score.h"

#include "base/number.h"

int score_stars(int score, int par, bool aided)
{
    if (aided || par == PAR_UNKNOWN)
        return 1;
    const int near_miss = max_int(1, par / 4);
    return score <= par ? 3 : score - par <= near_miss ? 2 : 1;
}

Label score_draw_stars(int stars)
{
    Label row = {""};
    for (int i = 0; i < STARS_MAX; i++)
        row = label_printf("%s%s", row.text, i < stars ? "★" : "☆");
    return row;
}
