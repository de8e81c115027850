/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The part of depot.h that runs cars along a rail. They keep their order along it, which is how
 * one sees that a rail that doubles back reverses them. */
#include "kinds/yard/view/layout.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"

/* A row counts as this many columns, so that cars stay coupled round a corner. */
static int row_length(const YardLayout *layout)
{
    return layout->large ? 2 : 3;
}

/* From the far end of the line that the cars leave, to the far end of the one that they enter. */
static Rail route_of(const YardLayout *layout, Shunt shunt)
{
    const int link = yard_find_link(layout->yard, shunt.from, shunt.to);
    const Rail *rail = &layout->plan.rails[link];
    Rail route = {.count = rail->count};
    for (int i = 0; i < rail->count; i++)
        route.points[i] =
            rail->points[layout->yard->links[link].a == shunt.from ? i : rail->count - 1 - i];
    route.points[0].x = end_is_east(shunt.from) ? layout->plan.west : layout->plan.east;
    route.points[route.count - 1].x = end_is_east(shunt.to) ? layout->plan.west : layout->plan.east;
    return route;
}

static int leg_length(const YardLayout *layout, const Rail *route, int leg)
{
    const Point from = route->points[leg];
    const Point to = route->points[leg + 1];
    return abs(to.x - from.x) + abs(to.y - from.y) * row_length(layout);
}

static Point point_along(const YardLayout *layout, const Rail *route, int distance)
{
    int leg = 0;
    for (; leg + 2 < route->count && distance > leg_length(layout, route, leg); leg++)
        distance -= leg_length(layout, route, leg);
    const double share = (double)distance / leg_length(layout, route, leg);
    return (Point){blend_int(route->points[leg].x, route->points[leg + 1].x, share),
                   blend_int(route->points[leg].y, route->points[leg + 1].y, share)};
}

static int middle_of_car(const YardLayout *layout)
{
    return (layout->car_width - 1) / 2;
}

/* The middle of the car that is `index` from `end`, in a train of `length` at its home. */
static int middle_x(const YardLayout *layout, End end, int index, int length)
{
    const int slot = layout->home_slot + (end_is_east(end) ? length - 1 - index : index);
    return yard_layout_slot(layout, end_line(end), slot).x + middle_of_car(layout);
}

/* The cars that stay on a line slide to their new places. `gone` and `come` count cars at `end`. */
static void draw_stayers(Canvas *canvas, const YardLayout *layout, End end, Train train, int gone,
                         int come, double share)
{
    for (int i = gone; i < train.length; i++) {
        const int from = middle_x(layout, end, i, train.length);
        const int to = middle_x(layout, end, i - gone + come, train.length - gone + come);
        const Point at = {blend_int(from, to, fmax(0, fmin(1, share))) - middle_of_car(layout),
                          layout->plan.track_y[end_line(end)]};
        yard_layout_draw_car(canvas, layout, at, train_car(train, i), CAR_STYLE_STANDING);
    }
}

void yard_layout_draw_run(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame)
{
    const Shunt shunt = yard_frame->shunt;
    const Parking parking = parking_unpack(yard_frame->position);
    const Train source = parking.from[shunt.from];
    const Train target = parking.from[shunt.to];
    /* The one train closes up once the cars have gone; the other makes room before they come. */
    draw_stayers(canvas, layout, shunt.from, source, shunt.cars, 0, 2 * yard_frame->share - 1);
    draw_stayers(canvas, layout, shunt.to, target, 0, shunt.cars, 2 * yard_frame->share);

    const Rail route = route_of(layout, shunt);
    int length = 0;
    for (int leg = 0; leg + 1 < route.count; leg++)
        length += leg_length(layout, &route, leg);
    for (int i = shunt.cars - 1; i >= 0; i--) {
        const int start = abs(middle_x(layout, shunt.from, i, source.length) - route.points[0].x);
        const int stop_x =
            middle_x(layout, shunt.to, shunt.cars - 1 - i, target.length + shunt.cars);
        const int stop = length - abs(stop_x - route.points[route.count - 1].x);
        Point at = point_along(layout, &route, blend_int(start, stop, yard_frame->share));
        at.x -= middle_of_car(layout);
        yard_layout_draw_car(canvas, layout, at, train_car(source, i), CAR_STYLE_STANDING);
    }
}
