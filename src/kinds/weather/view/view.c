/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/view.h"

#include <stdlib.h>

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/forecast.h"
#include "kinds/weather/view/grid.h"
#include "kinds/weather/view/input.h"
#include "kinds/weather/view/mode.h"
#include "kinds/weather/view/panel.h"
#include "kinds/weather/view/pencil.h"
#include "kinds/weather/view/planner.h"
#include "kinds/weather/view/scene.h"
#include "kinds/weather/view/stored.h"

enum { PANEL_GAP = 3, AIRY_HEIGHT = 30, TALL_HEIGHT = 37 };

/* The rows beneath the map. */
typedef struct {
    int forecast, planner;
} LowerRows;

/* With room for only one, an explanation has the forecast, on which it marks festivals. */
static LowerRows share_rows(int height, const ViewFrame *frame)
{
    const bool is_tall = height >= TALL_HEIGHT;
    if (!planner_is_wanted(frame) || (!is_tall && frame->explanation->text.length > 0))
        return (LowerRows){.forecast = is_tall ? 2 * FORECAST_ROWS + 1 : FORECAST_ROWS};
    return (LowerRows){.forecast = is_tall ? FORECAST_ROWS + 3 : 0, .planner = GRID_ROWS};
}

/* Parts that are not shown have no height. */
typedef struct {
    WeatherMap map;
    Rect panel, planner, forecast;
} Layout;

static Layout lay_out(Rect rect, const ViewFrame *frame)
{
    const int air = rect.height >= AIRY_HEIGHT;
    const LowerRows rows = share_rows(rect.height, frame);
    const WeatherMap map = weather_map_fit(
        (Rect){rect.x + 1, rect.y + 1 + air, rect.width - PANEL_WIDTH - PANEL_GAP - 1,
               rect.height - 1 - air - rows.forecast - rows.planner});
    const Rect area = weather_map_rect(map);
    const int panel_x = area.x + area.width + PANEL_GAP + air;
    const int bottom = rect.y + rect.height;
    int y = area.y + area.height;
    y += bottom - y > rows.forecast + rows.planner;
    const int forecast_y = rows.planner ? y + rows.planner + 1 : y;
    return (Layout){
        .map = map,
        .panel = {panel_x, area.y + air, rect.x + rect.width - panel_x, area.height - air},
        .planner = {rect.x, y, rect.width, rows.planner},
        .forecast = {area.x + 1, forecast_y, rect.width - 2,
                     rows.forecast ? bottom - forecast_y : 0}};
}

static void draw(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    const Layout layout = lay_out(rect, frame);
    Course *course = course_new(frame);
    forecast_draw_timeline(canvas, (Rect){rect.x, rect.y, rect.width, 1}, frame);
    weather_draw_scene(canvas, layout.map, frame, course);
    if (layout.planner.height)
        planner_draw(canvas, layout.planner, frame, course);
    if (layout.forecast.height)
        forecast_draw(canvas, layout.forecast, frame, course);
    weather_draw_panel(canvas, layout.panel, frame, course);
    free(course);
}

/* The planner has the course that won. If there is no room beneath it, the map gives way. */
static Rect spare_room(Rect rect, const ViewFrame *frame, int rows)
{
    const Layout layout = lay_out(rect, frame);
    const Rect planner = layout.planner;
    const int below = planner.y + planner.height;
    if (!planner.height)
        return (Rect){};
    if (rect.y + rect.height - below >= rows)
        return (Rect){rect.x, below, rect.width, rect.y + rect.height - below};
    return (Rect){rect.x, rect.y + 1, rect.width, planner.y - rect.y - 1};
}

static int draw_small(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position sky)
{
    const WeatherMap map = weather_map_fit(rect);
    const MapState state = weather_map_state(weather_of(puzzle), sky);
    weather_map_draw(canvas, map, &state);
    return weather_map_rect(map).height;
}

static Label progress(const ViewFrame *frame)
{
    return label_printf("day %d of %d · moved %d", sky_day(frame->position),
                        weather_of(frame->puzzle)->days, frame->line[frame->depth].cost);
}

static void describe(const Puzzle *puzzle, Position sky, Text *text)
{
    const Weather *weather = weather_of(puzzle);
    const int day = sky_day(sky);
    text_printf(text, "Day %d of %d: rain on ", day, weather->days);
    weather_name_areas(text, cloud_cover(sky_cloud(sky)));
    text_add(text, ".");
    if (day < weather->days && weather->festivals[day + 1]) {
        text_add(text, " Festivals tomorrow in ");
        weather_name_areas(text, weather->festivals[day + 1]);
        text_add(text, ".");
    }
    for (int corner = 0; corner < CORNERS; corner++) {
        const int deadline = sky_deadline(sky, corner);
        if (deadline <= weather->days)
            text_printf(text, " Area %d needs rain by day %d.", corner_areas[corner] + 1, deadline);
    }
}

const View weather_view = {
    .move_duration = 1,
    .rules =
        "Steer a cloud that rains on 2x2 areas. Each day it stays, or moves one or two squares "
        "north, south, east or west. It must never rain on a festival, and no area may go seven "
        "days in a row without rain. Last to the final day; par is the fewest days on which the "
        "cloud moves. Arrows aim, and a digit goes straight to that place, as on a keypad. The "
        "planner has a column for each day and a row for each place of the cloud. Click in it or "
        "in the forecast, or take up the pencil, to try a plan before you play it; that is not "
        "help. The page keys scroll.",
    .state_size = sizeof(WeatherState),
    .draw = draw,
    .draw_small = draw_small,
    .draw_stored = weather_draw_stored,
    .draw_grid = weather_draw_grid,
    .progress = progress,
    .describe = describe,
    .spare_room = spare_room,
    .hints = weather_add_hints,
    .default_aim = weather_default_aim,
    .act = weather_act,
    .type = weather_type,
    .take_key = pencil_take_key,
    .undo = pencil_undo,
    .redo = pencil_redo,
    .arrive = weather_arrive,
    .commands = weather_commands,
};
