/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/picture.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/view/goals.h"
#include "kinds/yard/view/motion.h"
#include "kinds/yard/view/rails.h"

static bool is_in_shunt(const YardScene *scene, int line)
{
    return scene->shunt.cars &&
           (end_line(scene->shunt.from) == line || end_line(scene->shunt.to) == line);
}

static void draw_buffer(Canvas *canvas, const YardLayout *layout, End end)
{
    const Point at = layout_end(layout, end);
    const int side = end_is_east(end);
    const bool rich = canvas_is_rich(canvas);
    canvas_put(canvas, at.x, at.y,
               rich            ? L"▐▌"[side]
               : canvas->ascii ? L'#'
                               : L'█',
               INK(COLOR_BAD));
    if (rich && layout->scale.car_height > 1)
        canvas_put(canvas, at.x, at.y - 1, L"▗▖"[side], INK(COLOR_BAD));
}

static void draw_end(Canvas *canvas, const YardScene *scene, End end)
{
    const YardLayout *layout = scene->layout;
    const Point at = layout_end(layout, end);
    const bool set = scene->laying
                         ? end == scene->chosen_end
                         : scene->route >= 0 && link_touches(scene->yard->links[scene->route], end);
    if (layout->plan.degrees[end] || scene->laying) {
        canvas_text(canvas, at.x - end_is_east(end), at.y,
                    set ? BADGE(COLOR_ACCENT) : BOLD(COLOR_PLAIN), yard_name_end(end).text);
        return;
    }
    draw_buffer(canvas, layout, end);
    if (!end_is_east(end) && !layout->plan.degrees[other_end(end)])
        canvas_put(canvas, at.x + 1, at.y, (wchar_t)('0' + end_line(end)), BOLD(COLOR_PLAIN));
}

/* A line with a limit has a mark at each place, which shows wherever no car stands. */
static void draw_line(Canvas *canvas, const YardScene *scene, int line)
{
    const YardLayout *layout = scene->layout;
    const LineLayout *place = &layout->lines[line];
    const bool fixed = scene->reasons && has_bit(scene->reasons->fixed_order, line);
    canvas_fill(canvas, (Rect){place->west, place->y, place->east + 1 - place->west, 1}, L'═',
                INK(fixed ? COLOR_BAD : COLOR_FRAME));
    const Scale scale = layout->scale;
    for (int i = 0; i < scene->yard->rooms[line]; i++) {
        const int x = place->first + i * scale.car_width + (scale.car_width - 1) / 2;
        if (scale.car_height == 1)
            canvas_text(canvas, x - 1, place->y, PLAIN, " · ");
        else
            canvas_fill(
                canvas,
                (Rect){x - (scale.car_width - 2) / 2, place->y - 1, (scale.car_width - 2) | 1, 1},
                L'░', DIM);
    }
    draw_end(canvas, scene, west_end(line));
    draw_end(canvas, scene, other_end(west_end(line)));
}

/* Two rows, each for two of the other lines: "0WE 1E". */
static void draw_end_list(Canvas *canvas, const YardScene *scene, End end)
{
    const unsigned neighbours = yard_neighbours(scene->yard, end);
    Label rows[2] = {{""}, {""}};
    for (int line = 0, listed = 0; line < scene->yard->lines; line++) {
        const bool west = has_bit(neighbours, west_end(line));
        const bool east = has_bit(neighbours, other_end(west_end(line)));
        Label *row = &rows[min_int(listed / 2, 1)];
        if (west || east)
            *row = label_printf("%s%s%d%s%s", row->text, listed++ % 2 ? " " : "", line,
                                west ? "W" : "", east ? "E" : "");
    }
    const Rect rect = scene->layout->rect;
    for (int i = 0; i < 2; i++) {
        const int y = layout_end(scene->layout, end).y + i;
        if (end_is_east(end))
            canvas_text(canvas, rect.x + rect.width - END_LIST_WIDTH + 1, y, DIM, rows[i].text);
        else
            canvas_text_right(canvas, rect.x + END_LIST_WIDTH - 1, y, DIM, rows[i].text);
    }
}

/* Writes the word if it has a blank on each side, and so hides no rail. */
static bool write_in_the_clear(Canvas *canvas, int x, int y, const char *word)
{
    const int length = (int)strlen(word);
    if (x < canvas->clip.x || x + length > canvas->clip.x + canvas->clip.width)
        return false;
    for (int i = -1; i <= length; i++) {
        const Cell *cell = canvas_at(canvas, x + i, y);
        if (cell->glyph != ' ' || cell->style.paper != COLOR_PLAIN)
            return false;
    }
    canvas_text(canvas, x, y, DIM, word);
    return true;
}

/* Beneath the places where its cars will stand, with the word "goal" on whichever side has room. */
static void draw_goal(Canvas *canvas, const YardScene *scene, int line)
{
    const LineLayout *place = &scene->layout->lines[line];
    const LineGoal goal = yard_line_goal(scene->yard, line);
    const int y = place->y + 1;
    if (goal.west.length + goal.east.length == 0) {
        const char *words = goal.open ? "" : "goal: empty";
        const int x = place->first + (place->length - (int)strlen(words)) / 2;
        canvas_text(canvas, max_int(x, place->west), y, DIM, words);
        return;
    }
    const int length = yard_goal_length(scene->yard, line);
    const Stand stand = stand_of(scene->layout, line, length);
    goal_draw(canvas, scene, line, stand, y);
    const int word = (int)strlen("goal");
    const int before = stand.x + max_int(0, (stand.pitch - GOAL_CAR_WIDTH) / 2) - word - 1;
    const int after = stand.x + length * stand.pitch + 1;
    /* It keeps beneath its own line if it can. */
    const bool ahead = before >= place->west || after + word > place->east + 1;
    if (!write_in_the_clear(canvas, ahead ? before : after, y, "goal"))
        write_in_the_clear(canvas, ahead ? after : before, y, "goal");
}

static CarState state_of(const YardScene *scene, int line, Train train, int index)
{
    const Shunt shunt = scene->shunt;
    const bool east = end_is_east(shunt.from);
    if (scene->reasons && census_count(scene->reasons->stranded[line], train_car(train, index)))
        return CAR_STRANDED;
    if (end_line(shunt.from) == line && (east ? train.length - 1 - index : index) < shunt.cars)
        return east ? CAR_EASTBOUND : CAR_WESTBOUND;
    return CAR_STANDING;
}

static void draw_train(Canvas *canvas, const YardScene *scene, const Parking *parking, int line)
{
    const Train train = parking_train(parking, line);
    const Stand stand = scene_stand(scene, line);
    for (int i = 0; i < train.length; i++)
        stock_draw_car(canvas, stand_car(scene->layout, line, stand, i),
                       scene_look(scene, train_car(train, i), state_of(scene, line, train, i)));
    /* The first car to leave is the first to arrive, so it ends up next to this train. */
    const Shunt shunt = scene->shunt;
    for (int i = 0; i < shunt.cars && scene->fits && end_line(shunt.to) == line; i++)
        stock_draw_car(canvas,
                       stand_car(scene->layout, line, stand,
                                 end_is_east(shunt.to) ? train.length + i : -1 - i),
                       scene_look(scene, train_car(parking->from[shunt.from], i), CAR_ARRIVING));
}

static Rect standing_engine(const YardLayout *layout)
{
    const End headshunt = (End)layout->plan.headshunt;
    const LineLayout *place = &layout->lines[end_line(headshunt)];
    const int width = scale_engine_width(layout->scale);
    const int height = layout->scale.car_height;
    const int x = end_is_east(headshunt) ? place->first - width : place->first + place->length;
    return (Rect){x, place->y + 1 - height, width, height};
}

/* Each number is on the last car that it would bring out. */
static void draw_counts(Canvas *canvas, const YardScene *scene, const Parking *parking)
{
    const Link link = scene->yard->links[scene->route];
    const End headshunt = (End)scene->layout->plan.headshunt;
    const int held = parking->from[headshunt].length;
    for (unsigned rest = scene->counts; rest; rest &= rest - 1) {
        const int count = lowest_bit(rest);
        const End end = count <= held ? headshunt : (End)(link.a + link.b - headshunt);
        const int depth = count <= held ? held - count : count - held - 1;
        const int index = end_is_east(end) ? parking->from[end].length - 1 - depth : depth;
        const Rect rect = count == 0 ? standing_engine(scene->layout)
                                     : stand_car(scene->layout, end_line(end),
                                                 scene_stand(scene, end_line(end)), index);
        canvas_put(canvas, rect.x + (rect.height > 1 ? (rect.width - 1) / 2 : 0),
                   rect.y + rect.height - 1, (wchar_t)('0' + count), BADGE(COLOR_ACCENT));
    }
}

void yard_draw_picture(Canvas *canvas, const YardScene *scene)
{
    const Yard *yard = scene->yard;
    const Parking parking = parking_unpack(scene->position);
    rails_draw(canvas, scene->layout, scene->route,
               scene->reasons ? scene->reasons->reversing : scene->laid);
    for (int line = 0; line < yard->lines; line++) {
        draw_line(canvas, scene, line);
        draw_goal(canvas, scene, line);
        if (!scene->moving || !is_in_shunt(scene, line))
            draw_train(canvas, scene, &parking, line);
    }
    for (End end = 0; end < west_end(yard->lines) && scene->layout->crowded; end++)
        draw_end_list(canvas, scene, end);
    if (scene->moving)
        motion_draw(canvas, scene);
    else if (scene->layout->plan.headshunt != NO_END)
        stock_draw_engine(canvas, standing_engine(scene->layout),
                          end_is_east((End)scene->layout->plan.headshunt));
    for (End end = 0; end < west_end(yard->lines) && scene->laying; end++)
        draw_end(canvas, scene, end);
    if (scene->counts)
        draw_counts(canvas, scene, &parking);
}
