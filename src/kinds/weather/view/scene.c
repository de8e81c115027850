/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/scene.h"

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/reasons.h"
#include "kinds/weather/view/mode.h"

enum { RAIN_STEPS_A_SECOND = 14 };

static MapState in_motion(const Weather *weather, const ViewMotion *motion)
{
    MapState state = weather_map_state(weather, motion->share < 0.5 ? motion->from : motion->to);
    state.from = sky_cloud(motion->from);
    state.to = sky_cloud(motion->to);
    state.share = motion->share;
    state.rain = (int)(motion->seconds * (double)RAIN_STEPS_A_SECOND);
    return state;
}

static MapState at_rest(const Weather *weather, const ViewFrame *frame)
{
    const Position sky = frame->position;
    MapState state = weather_map_state(weather, sky);
    const WeatherReasons *reasons = frame->explanation->reasons;
    if (reasons && reasons->dry_area >= 0)
        state.marked = (Areas)(1U << reasons->dry_area);
    if (frame->has_aim && frame->move_count > 0) {
        state.aim = cloud_blown(sky_cloud(sky), wind_unpack(frame->aim));
        const int tomorrow = sky_day(sky) + 1;
        const Areas spoiled = weather_spoiled(weather, tomorrow, state.aim);
        const bool is_refused = spoiled || sky_corners_due(sky_after(sky, state.aim), tomorrow);
        state.numbered = spoiled;
        state.aim_color = is_refused ? COLOR_BAD : COLOR_ACCENT;
    }
    if (reasons)
        state.numbered = UINT16_MAX;
    return state;
}

/* A click anywhere on the map goes to the nearest crossing. */
static void add_crossing_hotspots(Canvas *canvas, WeatherMap map)
{
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++) {
        const Point at = weather_map_crossing(map, cloud);
        const Point reach = map.cell;
        const bool west = cloud % CLOUD_SIDE == 0;
        const bool north = cloud / CLOUD_SIDE == 0;
        const Point corner = {at.x - (west ? reach.x : reach.x / 2),
                              at.y - (north ? reach.y : reach.y / 2)};
        canvas_hotspot(
            canvas,
            (Rect){corner.x, corner.y, at.x + reach.x - corner.x, at.y + reach.y - corner.y},
            label_printf("type %c", cloud_key(cloud)));
    }
}

static void draw_key(Canvas *canvas, WeatherMap map, Cloud cloud, Color color)
{
    const Point at = weather_map_crossing(map, cloud);
    if (!weather_map_is_smallest(map))
        canvas_printf(canvas, at.x - 1, at.y, BADGE(color), " %c ", cloud_key(cloud));
}

static void draw_today(Canvas *canvas, WeatherMap map, const ViewFrame *frame)
{
    const Weather *weather = weather_of(frame->puzzle);
    const MapState state =
        frame->moving ? in_motion(weather, &frame->motion) : at_rest(weather, frame);
    weather_map_draw(canvas, map, &state);
    add_crossing_hotspots(canvas, map);
    if (frame->playing || frame->moving || frame->explanation->reasons)
        return;
    for (int i = 0; i < frame->move_count; i++) {
        const Step *step = &frame->moves[i].step;
        if (!step->violation)
            draw_key(canvas, map, sky_cloud(step->position), COLOR_ACCENT);
    }
}

static void draw_pencilling(Canvas *canvas, WeatherMap map, WeatherInput input,
                            const Course *course)
{
    MapState state = weather_map_of_day(course->weather, input.day);
    state.aim = input.cloud;
    state.aim_color = COLOR_PENCIL;
    weather_map_draw(canvas, map, &state);
    add_crossing_hotspots(canvas, map);
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++)
        if (course_allows(course, input.day, cloud))
            draw_key(canvas, map, cloud, COLOR_PENCIL);
}

static void draw_amending(Canvas *canvas, WeatherMap map, const ViewFrame *frame,
                          WeatherInput input)
{
    const Areas amendable = amendable_areas(frame, input.day);
    MapState state = weather_map_of_day(weather_of(frame->puzzle), input.day);
    state.cancelled = cancelled_areas(frame, input.day);
    state.numbered = UINT16_MAX;
    state.marked = (Areas)(amendable & 1U << input.area);
    weather_map_draw(canvas, map, &state);
    for (int area = 0; area < AREAS; area++)
        if (has_bit(amendable, area))
            canvas_hotspot(canvas, weather_map_area(map, area),
                           label_printf("festival %d %d", input.day, area + 1));
}

void weather_draw_scene(Canvas *canvas, WeatherMap map, const ViewFrame *frame,
                        const Course *course)
{
    const WeatherInput input = weather_input(frame);
    if (input.mode == MODE_PENCILLING)
        draw_pencilling(canvas, map, input, course);
    else if (input.mode == MODE_AMENDING)
        draw_amending(canvas, map, frame, input);
    else
        draw_today(canvas, map, frame);
}
