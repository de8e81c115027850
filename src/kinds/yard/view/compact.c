/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/compact.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/view/goals.h"

enum { NUMBER_WIDTH = 2 };

static const char goal_lead[] = " goal ";

static void draw_line(Canvas *canvas, const YardScene *scene, int line, Stand stand, int y,
                      int places)
{
    const Train train = parking_unpack(scene->position).from[west_end(line)];
    canvas_put(canvas, stand.x - NUMBER_WIDTH, y, (wchar_t)('0' + line), BOLD(COLOR_PLAIN));
    canvas_fill(canvas, (Rect){stand.x, y, places * stand.pitch, 1}, L'═', INK(COLOR_FRAME));
    for (int i = train.length; i < scene->yard->rooms[line]; i++)
        canvas_put(canvas, stand.x + i * stand.pitch + (stand.pitch - 1) / 2, y, L'·', PLAIN);
    for (int i = 0; i < train.length; i++)
        stock_draw_car(canvas, (Rect){stand.x + i * stand.pitch, y, stand.pitch, 1},
                       scene_look(scene, train_car(train, i), CAR_STANDING));
}

int yard_draw_compact(Canvas *canvas, Rect rect, const YardScene *scene)
{
    const TrackPlan plan = track_plan(scene->yard);
    int longest = 1;
    int longest_goal = 0;
    for (int line = 0; line < plan.line_count; line++) {
        longest = max_int(longest, plan.lines[line].places);
        longest_goal = max_int(longest_goal, yard_goal_length(scene->yard, line));
    }
    const Stand cars = {rect.x + NUMBER_WIDTH,
                        clamp_int((rect.width - NUMBER_WIDTH) / longest, 1, GOAL_CAR_WIDTH)};
    const int lead = cars.x + longest * cars.pitch;
    const Stand goals = {lead + (int)strlen(goal_lead), cars.pitch};
    const bool beside = goals.x + longest_goal * goals.pitch <= rect.x + rect.width;
    const bool beneath = !beside && rect.height >= 2 * plan.line_count;
    int y = rect.y;
    for (int line = 0; line < plan.line_count; line++, y += 1 + beneath) {
        draw_line(canvas, scene, line, cars, y, plan.lines[line].places);
        if (parking_unpack(scene->yard->goal).from[west_end(line)].length == 0 ||
            !(beside || beneath))
            continue;
        const Stand stand = beside ? goals : cars;
        const int after = cars.x + yard_goal_length(scene->yard, line) * cars.pitch;
        canvas_text(canvas, beside ? lead : after, y + beneath, DIM, goal_lead);
        goal_draw(canvas, scene, line, stand, y + beneath);
    }
    return min_int(y - rect.y, rect.height);
}
