/* The part of depot.h that runs cars along a rail. They keep their order along it, which is how
 * one sees that a rail that doubles back reverses them. */
#include "kinds/yard/view/layout.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"

/* A row counts as this many columns, so that cars stay coupled round a corner. */
static int row_length(const Depot *depot)
{
    return depot->large ? 2 : 3;
}

/* From the far end of the line that the cars leave, to the far end of the one that they enter. */
static Rail route_of(const Depot *depot, Shunt shunt)
{
    const int link = yard_find_link(depot->yard, shunt.from, shunt.to);
    const Rail *rail = &depot->plan.rails[link];
    Rail route = {.count = rail->count};
    for (int i = 0; i < rail->count; i++)
        route.points[i] =
            rail->points[depot->yard->links[link].a == shunt.from ? i : rail->count - 1 - i];
    route.points[0].x = end_is_east(shunt.from) ? depot->plan.west : depot->plan.east;
    route.points[route.count - 1].x = end_is_east(shunt.to) ? depot->plan.west : depot->plan.east;
    return route;
}

static int leg_length(const Depot *depot, const Rail *route, int leg)
{
    const Point from = route->points[leg];
    const Point to = route->points[leg + 1];
    return abs(to.x - from.x) + abs(to.y - from.y) * row_length(depot);
}

static Point point_along(const Depot *depot, const Rail *route, int distance)
{
    int leg = 0;
    for (; leg + 2 < route->count && distance > leg_length(depot, route, leg); leg++)
        distance -= leg_length(depot, route, leg);
    const double share = (double)distance / leg_length(depot, route, leg);
    return (Point){blend_int(route->points[leg].x, route->points[leg + 1].x, share),
                   blend_int(route->points[leg].y, route->points[leg + 1].y, share)};
}

static int middle_of_car(const Depot *depot)
{
    return (depot->car_width - 1) / 2;
}

/* The middle of the car that is `index` from `end`, in a train of `length` at its home. */
static int middle_x(const Depot *depot, End end, int index, int length)
{
    const int slot = depot->home_slot + (end_is_east(end) ? length - 1 - index : index);
    return depot_slot(depot, end_line(end), slot).x + middle_of_car(depot);
}

/* The cars that stay on a line slide to their new places. `gone` and `come` count cars at `end`. */
static void draw_stayers(Canvas *canvas, const Depot *depot, End end, Train train, int gone,
                         int come, double share)
{
    for (int i = gone; i < train.length; i++) {
        const int from = middle_x(depot, end, i, train.length);
        const int to = middle_x(depot, end, i - gone + come, train.length - gone + come);
        const Point at = {blend_int(from, to, fmax(0, fmin(1, share))) - middle_of_car(depot),
                          depot->plan.track_y[end_line(end)]};
        depot_draw_car(canvas, depot, at, train_car(train, i), LIVERY_STANDING);
    }
}

void depot_draw_run(Canvas *canvas, const Depot *depot, const Traffic *traffic)
{
    const Shunt shunt = traffic->shunt;
    const Parking parking = parking_unpack(traffic->position);
    const Train source = parking.from[shunt.from];
    const Train target = parking.from[shunt.to];
    /* The one train closes up once the cars have gone; the other makes room before they come. */
    draw_stayers(canvas, depot, shunt.from, source, shunt.cars, 0, 2 * traffic->share - 1);
    draw_stayers(canvas, depot, shunt.to, target, 0, shunt.cars, 2 * traffic->share);

    const Rail route = route_of(depot, shunt);
    int length = 0;
    for (int leg = 0; leg + 1 < route.count; leg++)
        length += leg_length(depot, &route, leg);
    for (int i = shunt.cars - 1; i >= 0; i--) {
        const int start = abs(middle_x(depot, shunt.from, i, source.length) - route.points[0].x);
        const int stop_x =
            middle_x(depot, shunt.to, shunt.cars - 1 - i, target.length + shunt.cars);
        const int stop = length - abs(stop_x - route.points[route.count - 1].x);
        Point at = point_along(depot, &route, blend_int(start, stop, traffic->share));
        at.x -= middle_of_car(depot);
        depot_draw_car(canvas, depot, at, train_car(source, i), LIVERY_STANDING);
    }
}
