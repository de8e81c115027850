/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/view.h"

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/repair.h"
#include "kinds/yard/view/aim.h"
#include "kinds/yard/view/compact.h"
#include "kinds/yard/view/entry.h"
#include "kinds/yard/view/laying.h"
#include "kinds/yard/view/motion.h"
#include "kinds/yard/view/mouse.h"
#include "kinds/yard/view/panel.h"
#include "kinds/yard/view/picture.h"
#include "kinds/yard/view/scenery.h"

enum { COUNT_MAX = 9 }; /* of cars, that one key can give */

/* The move that Enter would play. It has no cars if there is none to show. */
static Shunt selection_of(const ViewFrame *frame)
{
    const bool shown = frame->move_count > 0 && !yard_is_goal(frame->puzzle, frame->position) &&
                       !frame->playing && !frame->explanation->reasons;
    return shown ? shunt_unpack(frame->aim) : (Shunt){};
}

static int link_of(const Yard *yard, Shunt shunt)
{
    return yard_find_link(yard, shunt.from, shunt.to);
}

/* Points stay as the last move left them. */
static int route_at(const ViewFrame *frame, int depth)
{
    return depth > 0 ? link_of(yard_of(frame->puzzle), shunt_unpack(frame->line[depth].move)) : -1;
}

static YardScene scene_at(const ViewFrame *frame, Position position)
{
    YardScene scene = yard_scene(yard_of(frame->puzzle), position);
    for (int i = 0; frame->original && i < scene.yard->link_count; i++) {
        const Link link = scene.yard->links[i];
        scene.laid |= (uint64_t)(yard_find_link(yard_of(frame->original), link.a, link.b) < 0) << i;
    }
    return scene;
}

static YardScene resting_scene(const ViewFrame *frame)
{
    YardScene scene = scene_at(frame, frame->position);
    const End siding = entry_siding(frame);
    scene.reasons = frame->explanation->reasons;
    scene.laying = ((const YardInput *)frame->state)->laying;
    scene.chosen_end = laying_first_end(frame);
    if (scene.laying)
        return scene;
    if (siding != NO_END) {
        scene.route = yard_find_link(scene.yard, siding, yard_headshunt(scene.yard));
        for (int count = 0; count <= COUNT_MAX; count++)
            scene.counts |= (unsigned)input_is_legal(frame, entry_trip(frame, siding, count))
                            << count;
        return scene;
    }
    scene.shunt = selection_of(frame);
    scene.fits = input_is_legal(frame, scene.shunt);
    scene.route = scene.shunt.cars ? link_of(scene.yard, scene.shunt)
                  : frame->playing ? route_at(frame, frame->depth)
                                   : -1;
    return scene;
}

static YardScene moving_scene(const ViewFrame *frame)
{
    YardScene scene = scene_at(frame, frame->motion.from);
    scene.shunt = shunt_unpack(frame->motion.move);
    scene.moving = true;
    scene.share = frame->motion.share;
    scene.route = link_of(scene.yard, scene.shunt);
    return scene;
}

/* The end whose rails a crowded yard shows, and the one that they must reach. */
static Shunt focus_of(const YardScene *scene)
{
    if (scene->shunt.cars > 0 || scene->route < 0)
        return scene->shunt;
    return (Shunt){scene->yard->links[scene->route].a, scene->yard->links[scene->route].b, 0};
}

static void draw(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    YardScene resting = resting_scene(frame);
    /* The first key of a move cuts the last one's motion short. */
    const bool moving = frame->moving && !input_is_open(frame);
    YardScene scene = moving ? moving_scene(frame) : resting;
    const int top = 1;
    const Rect space = {rect.x, rect.y + top, rect.width,
                        rect.height - top - yard_panel_rows(frame, rect.height)};
    scene.layout = resting.layout = yard_layout(scene.yard, space, focus_of(&scene));
    int y = space.y + space.height;
    if (scene.layout) {
        scenery_draw(canvas, space, scene.layout);
        yard_draw_picture(canvas, &scene);
        if (selection_of(frame).cars > 0 || resting.laying)
            yard_place_hotspots(canvas, frame, &resting);
    } else {
        yard_draw_compact(canvas, space, &resting);
    }
    y += rect.y + rect.height - y > 2;
    yard_draw_panel(canvas, (Rect){rect.x + 1, y, rect.width - 2, rect.y + rect.height - y}, frame,
                    scene.shunt);
}

static int draw_small(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position position)
{
    YardScene scene = yard_scene(yard_of(puzzle), position);
    scene.layout = yard_layout_whole(scene.yard, rect);
    const Rect before = canvas_clip(canvas, rect);
    int rows = scene.layout ? scene.layout->rect.height : 0;
    if (scene.layout)
        yard_draw_picture(canvas, &scene);
    else
        rows = yard_draw_compact(canvas, rect, &scene);
    canvas->clip = before;
    return rows;
}

static Label progress(const ViewFrame *frame)
{
    return label_printf("move %d", frame->depth);
}

static void describe_line(const Yard *yard, Position position, int line, Text *text)
{
    const Train train = parking_unpack(position).from[west_end(line)];
    const LineGoal goal = yard_line_goal(yard, line);
    const Label west = yard_name_train(yard, goal.west, " ");
    const Label east = yard_name_train(yard, goal.east, " ");
    text_printf(text, "%sLine %d", line ? " " : "", line);
    if (yard->rooms[line])
        text_printf(text, ", with room for %d", yard->rooms[line]);
    text_printf(text, ": %s", train.length ? yard_name_train(yard, train, " ").text : "empty");
    if (goal.open && goal.west.length + goal.east.length == 0)
        text_add(text, ".");
    else if (line_goal_is_met(goal, train))
        text_add(text, ", as in the goal.");
    else if (goal.open)
        text_printf(text, "; goal %s%sany cars%s%s.", west.text, goal.west.length ? ", " : "",
                    goal.east.length ? ", " : "", east.text);
    else
        text_printf(text, "; goal %s.", goal.west.length ? west.text : "empty");
}

static void describe(const Puzzle *puzzle, Position position, Text *text)
{
    const Yard *yard = yard_of(puzzle);
    for (int line = 0; line < yard->lines; line++)
        describe_line(yard, position, line, text);
    if (position != puzzle->start)
        return;
    text_add(text, yard->link_count ? " Exchange lines: " : " No exchange lines");
    for (int i = 0; i < yard->link_count; i++)
        text_printf(text, "%s%s to %s", i ? ", " : "", yard_name_end(yard->links[i].a).text,
                    yard_name_end(yard->links[i].b).text);
    text_add(text, ".");
}

/* A fan of sidings off line 0, where no move reverses cars. */
static bool is_inglenook(const Yard *yard)
{
    return !yard_reversing_links(yard) && !yard_is_plain(yard) &&
           yard_headshunt(yard) == other_end(west_end(0));
}

static const char *own_rules(const Puzzle *puzzle)
{
    if (!is_inglenook(yard_of(puzzle)))
        return nullptr;
    return "Two digits make a move: the siding that the locomotive runs into, and how many cars it "
           "comes out with, or Space for none. Or drag a car to its target, or choose with the "
           "arrows and Tab. Shunt cars until every line reads as its goal, where a * is any cars. "
           "A line with shaded places takes only that many more cars. Par is the fewest moves.";
}

static void add_hints(const ViewFrame *frame, Hints *hints)
{
    const Yard *yard = yard_of(frame->puzzle);
    hints->complete = input_is_open(frame);
    if (frame->original && !hints->complete && frame->repair == &yard_room_repair)
        hints_add(hints, "':room LINE N'", "lengthen");
    else if (frame->original && !hints->complete)
        hints_add(hints, "lay", "lay a rail");
    if (entry_siding(frame) != NO_END) {
        const int most = min_int(yard_room(yard, end_line(yard_headshunt(yard))), COUNT_MAX);
        hints_add(hints, most > 1 ? label_printf("'1-%d'", most).text : "'1'",
                  "cars on the locomotive");
        hints_add(hints, "'Space'", "none");
    }
    if (hints->complete) {
        hints_add(hints, "cancel", "cancel");
    } else if (!yard_is_plain(yard) && yard_headshunt(yard) == other_end(west_end(0))) {
        hints_add(hints, label_printf("'1-%d'", yard->lines - 1).text, "siding, then cars");
    } else {
        hints_add(hints, "up|down", "end");
        hints_add(hints, "left|right", "cut");
        if (count_bits(yard_neighbours(yard, shunt_unpack(frame->aim).from)) > 1)
            hints_add(hints, "cycle", "target");
        hints_add(hints, "choose", "go");
    }
}

static void arrive(ViewCall *call)
{
    *(YardInput *)call->state = (YardInput){};
}

static const ViewCommand commands[] = {
    {"pick", "MOVE", "pick up a move's cars, as the mouse does", "pick 1E-3-0W", 1, 1,
     .for_keys = true, .run = yard_pick},
    {"lay", "[END]", "lay or take up a rail, by choosing its two ends", "lay 1E", 0, 1, .keys = "L",
     .for_keys = true, .run = yard_lay},
    {},
};

const View yard_view = {
    .move_duration = 3,
    .rules =
        "Shunt cars until every line reads as its goal. A move takes one or more cars off an end, "
        "along one exchange line, and couples them to what stands there. Cars go one by one, so "
        "west to west and east to east reverse them. Par is the fewest moves. Up and down choose "
        "the end, left and right the cut, and Tab the target. Or type the move: 1e30w takes three "
        "cars from the east of line 1 to the west of line 0. Or drag a car to its target. "
        "A line with shaded places takes only that many more cars, and a * in a goal is any cars. "
        "With a locomotive, two digits make a move: the siding, and how many cars it comes out "
        "with.",
    .own_rules = own_rules,
    .draw = draw,
    .draw_small = draw_small,
    .progress = progress,
    .describe = describe,
    .state_size = sizeof(YardInput),
    .hints = add_hints,
    .default_aim = yard_default_aim,
    .act = yard_act,
    .take_key = yard_take_key,
    .arrive = arrive,
    .type = yard_type,
    .commands = commands,
};
