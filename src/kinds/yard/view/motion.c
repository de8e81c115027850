/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/motion.h"

#include <stdlib.h>

#include "base/number.h"

/* Shares of a move with a locomotive. */
constexpr double points_set = 0.04;
constexpr double coupled = 0.46;
constexpr double drawing_out = 0.54;

/* Two lines and the rail between them, as one track. Distances along it count columns from the
 * first line's label, so those on that line are negative. */
typedef struct {
    const YardLayout *layout;
    End from, to;
    const Rail *rail;
    bool backwards;
    int length; /* from label to label */
} Route;

/* A car on a route. */
typedef struct {
    int middle, width;
} Spot;

static Point route_cell(const Route *route, int index)
{
    return route->rail->cells[route->backwards ? route->rail->count - 1 - index : index];
}

/* A row counts as enough columns that cars on a slope do not hide each other. */
static int step_length(const Route *route, int index)
{
    const Scale scale = route->layout->scale;
    const bool level = route_cell(route, index).y == route_cell(route, index + 1).y;
    return level ? 1 : (scale.car_width + scale.car_height - 1) / scale.car_height;
}

static Route route_of(const YardScene *scene, End from, End to)
{
    const int link = yard_find_link(scene->yard, from, to);
    Route route = {scene->layout, from, to, &scene->layout->rails[link], from > to, 0};
    for (int i = 0; i + 1 < route.rail->count; i++)
        route.length += step_length(&route, i);
    return route;
}

/* `eastward` tells which way the route runs there, or last ran. */
static Point route_point(const Route *route, int distance, bool *eastward)
{
    const bool beyond = distance >= route->length;
    *eastward = beyond ? !end_is_east(route->to) : end_is_east(route->from);
    if (beyond || distance <= 0) {
        const Point label = layout_end(route->layout, beyond ? route->to : route->from);
        const int past = beyond ? distance - route->length : distance;
        return (Point){label.x + (*eastward ? past : -past), label.y};
    }
    int index = 0;
    for (; 2 * distance > step_length(route, index); index++) {
        distance -= step_length(route, index);
        const int across = route_cell(route, index + 1).x - route_cell(route, index).x;
        *eastward = across ? across > 0 : *eastward;
        if (distance <= 0)
            return route_cell(route, index + 1);
    }
    return route_cell(route, index);
}

/* Of the car that is `index` along the route, when `kept` of `count` stand on the first line.
 * The locomotive's index is -1. */
static Spot standing_spot(const Route *route, int index, int kept, int count)
{
    kept = index < 0 ? 0 : kept;
    const bool first = index < kept;
    const End end = first ? route->from : route->to;
    const int cars = first ? kept : count - kept;
    const int from_end = first ? kept - 1 - index : index - kept;
    const Stand stand = stand_of(route->layout, end_line(end), cars);
    const int x = stand.x + (end_is_east(end) ? cars - 1 - from_end : from_end) * stand.pitch;
    const int depth = abs(x + stand.pitch / 2 - layout_end(route->layout, end).x);
    return (Spot){first ? -depth : route->length + depth, stand.pitch};
}

static double progress(double share, double from, double to)
{
    return share <= from ? 0 : share >= to ? 1 : (share - from) / (to - from);
}

static Spot blend(Spot from, Spot to, double share)
{
    return (Spot){blend_int(from.middle, to.middle, share), blend_int(from.width, to.width, share)};
}

static Rect spot_rect(const Route *route, Spot spot, bool *eastward)
{
    const Point at = route_point(route, spot.middle, eastward);
    const int height = route->layout->scale.car_height;
    return (Rect){at.x - spot.width / 2, at.y + 1 - height, spot.width, height};
}

static void draw_car(Canvas *canvas, const YardScene *scene, const Route *route, Spot spot, Car car)
{
    bool eastward;
    stock_draw_car(canvas, spot_rect(route, spot, &eastward), scene_look(scene, car, CAR_STANDING));
}

/* The cars roll by themselves. One train makes room before they come, and the other closes up once
 * they have gone. */
static void draw_rolling(Canvas *canvas, const YardScene *scene, const Parking *parking)
{
    const Shunt shunt = scene->shunt;
    const Route route = route_of(scene, shunt.from, shunt.to);
    const Train train = parking_couple(parking, (Link){shunt.from, shunt.to});
    const int before = parking->from[shunt.from].length;
    const int after = before - shunt.cars;
    for (int i = 0; i < train.length; i++) {
        const double share =
            progress(scene->share, i < after ? 0.5 : points_set, i < before ? 1 : 0.5);
        const Spot spot = blend(standing_spot(&route, i, before, train.length),
                                standing_spot(&route, i, after, train.length), share);
        draw_car(canvas, scene, &route, spot, train_car(train, i));
    }
}

/* The locomotive takes the place of a car before the first, and sticks out behind. */
static void draw_engine(Canvas *canvas, const YardScene *scene, const Route *route, Spot spot)
{
    bool eastward;
    Rect rect = spot_rect(route, spot, &eastward);
    const int width = scale_engine_width(route->layout->scale);
    rect.x -= eastward ? width - rect.width : 0;
    rect.width = width;
    stock_draw_engine(canvas, rect, eastward);

    enum { PUFFS = 3, PUFF_FRAMES = 24 };
    const int drift = (scene->share < coupled) == eastward ? -1 : 1;
    for (int puff = 0; puff < PUFFS && rect.height > 1; puff++) {
        const int age = 2 * puff + (int)(scene->share * (double)PUFF_FRAMES) % 2;
        const Point at = {(eastward ? rect.x + width - 2 : rect.x + 1) + drift * age, rect.y - 1};
        if (canvas_at(canvas, at.x, at.y)->glyph == ' ')
            canvas_put(canvas, at.x, at.y, L"oO·"[puff], DIM);
    }
}

/* The locomotive runs in with all its cars, until they meet those of the siding. The train is cut
 * there, and it draws out what is still coupled to it. */
static void draw_shunting(Canvas *canvas, const YardScene *scene, const Parking *parking)
{
    const Shunt shunt = scene->shunt;
    const End headshunt = (End)scene->layout->plan.headshunt;
    const bool pushing = shunt.from == headshunt;
    const Route route = route_of(scene, headshunt, pushing ? shunt.to : shunt.from);
    const Train train = parking_couple(parking, (Link){route.from, route.to});
    const int before = parking->from[headshunt].length;
    const int after = before + (pushing ? -shunt.cars : shunt.cars);
    const int held = min_int(before, after);
    const double in = progress(scene->share, points_set, coupled);
    const double out = progress(scene->share, drawing_out, 1);

    Spot met = {};
    for (int i = train.length - 1; i >= -1; i--) {
        const Spot start = standing_spot(&route, i, before, train.length);
        const Spot stop = standing_spot(&route, i, after, train.length);
        met = i >= held ? standing_spot(&route, i, held, train.length)
                        : (Spot){met.middle - (met.width + stop.width + 1) / 2, stop.width};
        const Spot spot = out > 0 ? blend(met, stop, out) : blend(start, met, in);
        if (i >= 0)
            draw_car(canvas, scene, &route, spot, train_car(train, i));
        else
            draw_engine(canvas, scene, &route, spot);
    }
}

void motion_draw(Canvas *canvas, const YardScene *scene)
{
    const Parking parking = parking_unpack(scene->position);
    (scene->layout->plan.headshunt == NO_END ? draw_rolling : draw_shunting)(canvas, scene,
                                                                             &parking);
}
