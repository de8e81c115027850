/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/goals.h"

#include "base/number.h"
#include "kinds/yard/view/settled.h"

static bool needs_coupling(const YardReasons *reasons, Train pair)
{
    for (int i = 0; reasons && i < reasons->coupling_count; i++)
        if (reasons->couplings[i].cars == pair.cars)
            return true;
    return false;
}

void goal_draw(Canvas *canvas, const YardScene *scene, int line, Stand stand, int y)
{
    const LineGoal goal = yard_line_goal(scene->yard, line);
    const Train named = train_join(goal.west, goal.east);
    const int length = yard_goal_length(scene->yard, line);
    const Settled settled = yard_settled(scene->yard, scene->position);
    const int west_ticks = settled.cars[west_end(line)];
    const int east_ticks = settled.cars[other_end(west_end(line))];
    const int star = length > named.length ? goal.west.length : length;
    /* Beneath cars that are small themselves, these have to be smaller still. */
    const bool tiny = scene->layout && scene->layout->scale.car_width == GOAL_CAR_WIDTH;
    const int width = tiny && canvas->color ? 1 : min_int(stand.pitch, GOAL_CAR_WIDTH);
    for (int i = 0; i < length; i++) {
        const int index = i - (i > star);
        const int middle = stand.x + i * stand.pitch + (stand.pitch - 1) / 2;
        /* A fourth column is for the coupling, and lets the body fill the other three. */
        const Rect rect = {middle - (width - 1) / 2, y, width + (width > 1 && stand.pitch > 4), 1};
        if (i == star) {
            stock_draw_car(canvas, rect, spare_look('*'));
            continue;
        }
        stock_draw_car(canvas, rect, scene_look(scene, train_car(named, index), CAR_STANDING));
        const int after = middle + (stand.pitch > GOAL_CAR_WIDTH ? 2 : 1);
        if ((index < west_ticks || index >= named.length - east_ticks) && stand.pitch > 1)
            canvas_put(canvas, after, y, L'✓', BOLD(COLOR_GOOD));
        else if (i + 1 < length && i + 1 != star &&
                 needs_coupling(scene->reasons, train_head(train_tail(named, index), 2)))
            canvas_fill(canvas, (Rect){after, y, max_int(1, stand.pitch - width), 1}, L'━',
                        BOLD(COLOR_WARN));
    }
}
