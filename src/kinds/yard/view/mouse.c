/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/mouse.h"

#include "base/number.h"
#include "kinds/yard/format.h"

enum { END_REACH = 2 }; /* how far beyond its label a click still means an end */

static Label command_for(const char *verb, Shunt shunt)
{
    return label_printf("%s %s", verb, yard_name_move(shunt_pack(shunt)).text);
}

bool yard_pick(ViewCall *call, Arguments arguments, Error *error)
{
    Move move = 0;
    if (!yard_parse_move(arguments.words[1], &move, error))
        return false;
    *(YardInput *)call->state = (YardInput){.holding = true};
    view_aim(call, move);
    return true;
}

/* The same car is the last to go, but by the line's other end. */
static Shunt by_other_end(const ViewFrame *frame, Shunt shunt)
{
    const int length = parking_unpack(frame->position).from[shunt.from].length;
    return (Shunt){other_end(shunt.from), shunt.to, length + 1 - shunt.cars};
}

/* Keeps the selected target if the cars can go there. Otherwise it prefers one with room. */
static Label pick_command(const ViewFrame *frame, Shunt shunt)
{
    const unsigned targets = yard_neighbours(yard_of(frame->puzzle), shunt.from);
    shunt.to = shunt_unpack(frame->aim).to;
    for (End to = 0; to < (End)YARD_ENDS_MAX && !input_is_legal(frame, shunt); to++)
        shunt.to = has_bit(targets, to) ? to : shunt.to;
    return command_for("pick", shunt);
}

/* A car leaves by the nearer end that leads anywhere; or, if it is the cut already, by the other.
 */
static void place_on_cars(Canvas *canvas, const ViewFrame *frame, const YardScene *scene, int line)
{
    const Shunt aim = shunt_unpack(frame->aim);
    const int length = parking_unpack(frame->position).from[west_end(line)].length;
    const Stand stand = scene_stand(scene, line);
    for (int i = 0; i < length; i++) {
        Shunt shunt = {.from = west_end(line), .cars = i + 1};
        if (2 * i >= length)
            shunt = by_other_end(frame, shunt);
        const bool is_the_cut = frame->has_aim && aim.from == shunt.from && aim.cars == shunt.cars;
        if (!yard_neighbours(scene->yard, shunt.from) ||
            (is_the_cut && yard_neighbours(scene->yard, other_end(shunt.from))))
            shunt = by_other_end(frame, shunt);
        if (yard_neighbours(scene->yard, shunt.from))
            canvas_hotspot(canvas, stand_car(scene->layout, line, stand, i),
                           pick_command(frame, shunt));
    }
}

/* How the selected cars get to an end: as they are aimed, or else by their line's other end. The
 * result has no cars if neither leads there. */
static Shunt way_to(const ViewFrame *frame, End to)
{
    Shunt shunt = shunt_unpack(frame->aim);
    shunt.to = to;
    if (!input_step(frame, shunt) && frame->has_aim)
        shunt = by_other_end(frame, shunt);
    return input_step(frame, shunt) ? shunt : (Shunt){};
}

/* From one siding to another is two trips. Other cars that cannot get there are refused, with the
 * reason. */
static Label detour_command(const ViewFrame *frame, const YardLayout *layout, End to)
{
    const Shunt aim = shunt_unpack(frame->aim);
    const End headshunt = (End)layout->plan.headshunt;
    to = layout->plan.degrees[to] ? to : other_end(to);
    if (headshunt == NO_END || !layout->plan.degrees[to])
        return command_for("move", (Shunt){aim.from, to, aim.cars});
    return label_printf("%s %s", command_for("move", aim).text,
                        yard_name_move(shunt_pack((Shunt){headshunt, to, aim.cars})).text);
}

/* The half of a line that is nearer to an end. */
static Rect end_rect(const YardLayout *layout, End end)
{
    const Rect line = layout_line_rect(layout, end_line(end));
    const int half = line.width / 2;
    return end_is_east(end)
               ? (Rect){line.x + half, line.y, line.width - half + END_REACH, line.height}
               : (Rect){line.x - END_REACH, line.y, half + END_REACH, line.height};
}

static void place_on_end(Canvas *canvas, const ViewFrame *frame, const YardLayout *layout, End end)
{
    const Rect rect = end_rect(layout, end);
    const bool own_line = end_line(end) == end_line(shunt_unpack(frame->aim).from);
    const bool holding = ((const YardInput *)frame->state)->holding && !own_line;
    const Shunt direct = way_to(frame, end);
    const Shunt shunt = direct.cars ? direct : way_to(frame, other_end(end));
    const Shunt one_car = {.from = end, .cars = 1};
    const Label play = shunt.cars ? command_for("move", shunt) : detour_command(frame, layout, end);
    if (shunt.cars || holding)
        canvas_hotspot(canvas, rect, play);
    else if (layout->plan.degrees[end] && parking_unpack(frame->position).from[end].length > 0)
        canvas_hotspot(canvas, rect, pick_command(frame, one_car));
    if (holding && shunt.cars)
        canvas_gesture(canvas, rect, GESTURE_DRAG, command_for("pick", shunt));
    if (holding)
        canvas_gesture(canvas, rect, GESTURE_DROP, play);
}

static void place_for_laying(Canvas *canvas, const YardLayout *layout)
{
    for (End end = 0; end < west_end(layout->plan.line_count); end++) {
        const Label command = label_printf("lay %s", yard_name_end(end).text);
        canvas_hotspot(canvas, end_rect(layout, end), command);
        canvas_gesture(canvas, end_rect(layout, end), GESTURE_DROP, command);
    }
}

void yard_place_hotspots(Canvas *canvas, const ViewFrame *frame, const YardScene *scene)
{
    if (scene->laying) {
        place_for_laying(canvas, scene->layout);
        return;
    }
    for (End end = 0; end < west_end(scene->yard->lines); end++)
        place_on_end(canvas, frame, scene->layout, end);
    for (int line = 0; line < scene->yard->lines; line++)
        place_on_cars(canvas, frame, scene, line);
}
