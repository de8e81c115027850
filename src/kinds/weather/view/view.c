/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/view.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "kinds/weather/explain.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/forecast.h"
#include "kinds/weather/view/grid.h"
#include "kinds/weather/view/map.h"
#include "kinds/weather/view/stored.h"

enum { PANEL_WIDTH = 41, PANEL_GAP = 3, RAIN_STEPS_A_SECOND = 14 };

/* The cloud's places, as they lie on a keypad. */
static const char keypad[CLOUDS + 1] = "789456123";
static const char *const corner_names[CORNERS] = {"NW", "NE", "SW", "SE"};

static Cloud cloud_after(Position sky, Move move)
{
    return cloud_blown(sky_cloud(sky), wind_unpack(move));
}

static MapState frame_map_state(const ViewFrame *frame)
{
    const Weather *weather = weather_of(frame->puzzle);
    if (frame->moving) {
        const ViewMotion *motion = &frame->motion;
        MapState state =
            weather_map_state(weather, motion->share < 0.5 ? motion->from : motion->to);
        state.from = sky_cloud(motion->from);
        state.to = sky_cloud(motion->to);
        state.share = motion->share;
        state.rain = (int)(motion->seconds * RAIN_STEPS_A_SECOND);
        return state;
    }
    const Position sky = frame->position;
    MapState state = weather_map_state(weather, sky);
    const WeatherReasons *reasons = frame->explanation->reasons;
    if (reasons && reasons->dry_area >= 0)
        state.marked = (Areas)(1U << reasons->dry_area);
    if (frame->has_aim && frame->move_count > 0) {
        const Move aim = frame->aim;
        Step step;
        Error refusal;
        state.aim = cloud_after(sky, aim);
        state.aim_color =
            puzzle_play(&weather->puzzle, sky, aim, &step, &refusal) ? COLOR_ACCENT : COLOR_BAD;
    }
    return state;
}

static void draw_crossings(Canvas *canvas, WeatherMap map, const ViewFrame *frame)
{
    const Position sky = frame->position;
    Step steps[STEPS_MAX];
    const int count = weather_steps(frame->puzzle, sky, steps);
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++) {
        /* A click anywhere on the map goes to the nearest crossing. */
        const Point at = weather_map_crossing(map, cloud);
        const Point reach = {map.cell.x, map.cell.y};
        const bool west = cloud % CLOUD_SIDE == 0;
        const bool north = cloud / CLOUD_SIDE == 0;
        const Point corner = {at.x - (west ? reach.x : reach.x / 2),
                              at.y - (north ? reach.y : reach.y / 2)};
        canvas_hotspot(
            canvas,
            (Rect){corner.x, corner.y, at.x + reach.x - corner.x, at.y + reach.y - corner.y},
            label_printf("type %c", keypad[cloud]));
    }
    for (int i = 0; i < count && !frame->playing && !frame->moving; i++) {
        const Cloud cloud = sky_cloud(steps[i].position);
        const Point at = weather_map_crossing(map, cloud);
        if (steps[i].violation)
            canvas_text(canvas, at.x - 1, at.y, BOLD(COLOR_BAD), " ✕ ");
        else
            canvas_printf(canvas, at.x - 1, at.y, BADGE(COLOR_ACCENT), " %c ", keypad[cloud]);
    }
}

static Label spell_move(Move move)
{
    const Wind wind = wind_unpack(move);
    if (wind.south)
        return label_printf("%s %d", wind.south < 0 ? "north" : "south", abs(wind.south));
    if (wind.east)
        return label_printf("%s %d", wind.east < 0 ? "west" : "east", abs(wind.east));
    return (Label){"stay"};
}

static void draw_choices(Canvas *canvas, Point at, const ViewFrame *frame)
{
    const Position sky = frame->position;
    const Evaluation *moves = frame->moves;
    const int count = frame->move_count;
    const Move aim = frame->aim;
    if (count == 0)
        return;
    canvas_printf(canvas, at.x, at.y, BOLD(COLOR_PLAIN), "Where does it rain on day %d?",
                  sky_day(sky) + 1);
    for (int i = 0; i < count; i++) {
        const Step *step = &moves[i].step;
        const Label name = weather_name_move(step->move);
        const int y = at.y + 1 + i;
        if (step->move == aim)
            canvas_put(canvas, at.x, y, L'▸', BOLD(COLOR_ACCENT));
        canvas_text(canvas, at.x + 2, y, DIM, "key");
        canvas_printf(canvas, at.x + 6, y, step->violation ? DIM : BOLD(COLOR_ACCENT), "%c",
                      keypad[sky_cloud(step->position)]);
        canvas_text(canvas, at.x + 9, y, step->violation ? DIM : PLAIN,
                    spell_move(step->move).text);
        Style style;
        const Label result = view_result(frame, &moves[i], &style);
        if (step->violation || frame->evaluating)
            canvas_text(canvas, at.x + 18, y, style, result.text);
        canvas_hotspot(canvas, (Rect){at.x, y, PANEL_WIDTH, 1}, label_printf("move %s", name.text));
    }
}

static int deadline(Position sky, int corner)
{
    return sky_day(sky) + DRY_DAYS_MAX + 1 - sky_corner_dry_days(sky, corner);
}

static void draw_deadlines(Canvas *canvas, Point at, const Weather *weather, Position sky)
{
    bool thirsty = false;
    for (int corner = 0; corner < CORNERS; corner++)
        thirsty |= deadline(sky, corner) <= weather->days;
    canvas_text(canvas, at.x, at.y, DIM,
                thirsty ? "Corners need rain by day" : "No area can dry out before the end.");
    for (int corner = 0; corner < CORNERS && thirsty; corner++) {
        const int day = deadline(sky, corner);
        const int days_left = day - sky_day(sky);
        const int x =
            canvas_printf(canvas, at.x + corner * 10, at.y + 1, DIM, "%s ", corner_names[corner]);
        if (day > weather->days)
            canvas_text(canvas, x, at.y + 1, INK(COLOR_GOOD), "safe");
        else
            canvas_printf(canvas, x, at.y + 1,
                          BOLD(days_left == 1   ? COLOR_BAD
                               : days_left == 2 ? COLOR_WARN
                                                : COLOR_PLAIN),
                          "%d%s", day, days_left == 1 ? "!" : "");
    }
}

static void draw_panel(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    const Weather *weather = weather_of(frame->puzzle);
    const Position sky = frame->position;
    if (view_draw_explanation(canvas, rect, frame))
        return;
    if (weather_is_goal(&weather->puzzle, sky)) {
        canvas_paragraphs(canvas, rect, 0, BOLD(COLOR_GOOD),
                          "Every festival stayed dry,\nand every field got its rain.");
        return;
    }
    const int air = rect.height > 16;
    draw_choices(canvas, (Point){rect.x, rect.y}, frame);
    draw_deadlines(canvas, (Point){rect.x, rect.y + 7 + air}, weather, sky);
    const int y = rect.y + 10 + 2 * air;
    canvas_printf(canvas, rect.x, y, DIM, "Reach day %d in as few moves as you can.",
                  weather->days);
    const int x = canvas_text(canvas, rect.x, y + 1, DIM, "Never rain on tomorrow's festivals ");
    canvas_text(canvas, x, y + 1, BOLD(COLOR_FESTIVAL), "★");
    canvas_text(canvas, rect.x, y + 2, DIM, "No area may go 7 days dry; ! is urgent.");
}

static void draw(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    forecast_draw_timeline(canvas, (Rect){rect.x, rect.y, rect.width, 1}, frame);
    const int air = rect.height >= 30;
    const int forecast_rows = rect.height >= 36 ? 2 * FORECAST_ROWS + 1 : FORECAST_ROWS;
    const int top = rect.y + 1 + air;
    const WeatherMap map =
        weather_map_fit((Rect){rect.x + 1, top, rect.width - PANEL_WIDTH - PANEL_GAP - 1,
                               rect.height - 1 - air - forecast_rows});
    const Rect area = weather_map_rect(map);
    const MapState state = frame_map_state(frame);
    weather_map_draw(canvas, map, &state);
    draw_crossings(canvas, map, frame);

    const int below = area.y + area.height;
    const int gap = rect.y + rect.height - below > forecast_rows;
    forecast_draw(
        canvas, (Rect){area.x + 1, below + gap, rect.width - 2, rect.y + rect.height - below - gap},
        frame);
    const int panel_x = area.x + area.width + PANEL_GAP + air;
    draw_panel(canvas,
               (Rect){panel_x, area.y + air, rect.x + rect.width - panel_x, area.height - air},
               frame);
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
    for (int corner = 0; corner < CORNERS; corner++)
        if (deadline(sky, corner) <= weather->days)
            text_printf(text, " Area %d needs rain by day %d.", corner_areas[corner] + 1,
                        deadline(sky, corner));
}

static void add_hints(const ViewFrame *frame, Hints *hints)
{
    hints_add(hints, "left|up|down|right", "aim");
    hints_add(hints, "choose", "go");
    hints_add(hints, "type .", "stay");
}

static Move default_aim(const ViewFrame *frame)
{
    return wind_pack((Wind){0});
}

/* The aim keeps to the cloud's row and column, so a turn starts again from the cloud. */
static Response act(ViewCall *call, Action action, Error *error)
{
    const ViewFrame *frame = call->frame;
    const Wind now = wind_unpack(frame->aim);
    Wind wind = now;
    if (action == ACTION_UP || action == ACTION_DOWN)
        wind = (Wind){.south = now.south + (action == ACTION_UP ? -1 : 1)};
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        wind = (Wind){.east = now.east + (action == ACTION_LEFT ? -1 : 1)};
    else
        return RESPONSE_IGNORED;
    if (frame->move_count > 0)
        view_aim(call, wind_pack(cloud_blown(sky_cloud(frame->position), wind) >= 0 ? wind : now));
    return RESPONSE_DONE;
}

static bool type(ViewCall *call, char character, Error *error)
{
    const char *key = strchr(keypad, character);
    if (character != '.' && !key)
        return REFUSE(error, "the digits 1 to 9 name the cloud's places, as on a keypad");
    const Cloud cloud = sky_cloud(call->frame->position);
    const Wind wind = key ? wind_between(cloud, (Cloud)(key - keypad)) : (Wind){0};
    if (wind.south && wind.east)
        return REFUSE(error, "the cloud moves only north, south, east or west, never diagonally");
    view_play(call, wind_pack(wind));
    return true;
}

const View weather_view = {
    .move_duration = 1,
    .rules =
        "Steer a cloud that rains on 2x2 areas. Each day it stays, or moves one or two squares "
        "north, south, east or west. It must never rain on a festival, and no area may go seven "
        "days in a row without rain. Last to the final day; par is the fewest days on which the "
        "cloud moves. Arrows aim, and a digit goes straight to that place, as on a keypad. The "
        "page keys scroll the forecast. Click the map to move, or the forecast to add or cancel a "
        "festival.",
    .draw = draw,
    .draw_small = draw_small,
    .draw_stored = weather_draw_stored,
    .draw_grid = weather_draw_grid,
    .progress = progress,
    .describe = describe,
    .hints = add_hints,
    .default_aim = default_aim,
    .act = act,
    .type = type,
};
