/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/scene.h"

#include "base/number.h"

YardScene yard_scene(const Yard *yard, Position position)
{
    return (YardScene){.yard = yard, .position = position, .route = -1};
}

Stand stand_of(const YardLayout *layout, int line, int cars)
{
    const LineLayout *place = &layout->lines[line];
    const int pitch = min_int(layout->scale.car_width, place->length / max_int(1, cars));
    const int slack = place->length - cars * pitch;
    if (!layout->plan.degrees[west_end(line)])
        return (Stand){place->first, pitch};
    if (!layout->plan.degrees[other_end(west_end(line))])
        return (Stand){place->first + slack, pitch};
    return (Stand){place->first + slack / pitch / 2 * pitch, pitch};
}

Stand scene_stand(const YardScene *scene, int line)
{
    const YardLayout *layout = scene->layout;
    const LineLayout *place = &layout->lines[line];
    const int cars = parking_unpack(scene->position).from[west_end(line)].length;
    Stand stand = stand_of(layout, line, cars);
    if (!scene->fits || end_line(scene->shunt.to) != line)
        return stand;
    const int arriving = scene->shunt.cars;
    stand.pitch = stand_of(layout, line, cars + arriving).pitch;
    const int low = place->first + (end_is_east(scene->shunt.to) ? 0 : arriving * stand.pitch);
    const int slack = place->length - (cars + arriving) * stand.pitch;
    const bool east_buffer = !layout->plan.degrees[other_end(west_end(line))];
    stand.x = east_buffer ? low + slack : clamp_int(stand.x, low, low + slack);
    return stand;
}

Rect stand_car(const YardLayout *layout, int line, Stand stand, int index)
{
    const int height = layout->scale.car_height;
    return (Rect){stand.x + index * stand.pitch, layout->lines[line].y + 1 - height, stand.pitch,
                  height};
}

CarLook scene_look(const YardScene *scene, Car car, CarState state)
{
    CarLook look = car_look(scene->yard, car);
    look.state = state;
    return look;
}
