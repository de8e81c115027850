/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/map.h"

#include "base/memory.h"
#include "base/number.h"

enum { CELL_HEIGHT_MIN = 2, CELL_HEIGHT_MAX = 8 };

WeatherMap weather_map_fit(Rect rect)
{
    int height = clamp_int((rect.height - 1) / COUNTRY_SIDE, CELL_HEIGHT_MIN, CELL_HEIGHT_MAX);
    while (height > CELL_HEIGHT_MIN && (2 * height + 2) * COUNTRY_SIDE + 1 > rect.width)
        height--;
    return (WeatherMap){{rect.x, rect.y}, {2 * height + 2, height}};
}

bool weather_map_is_smallest(WeatherMap map)
{
    return map.cell.y == CELL_HEIGHT_MIN;
}

Rect weather_map_rect(WeatherMap map)
{
    return (Rect){map.origin.x, map.origin.y, COUNTRY_SIDE * map.cell.x + 1,
                  COUNTRY_SIDE * map.cell.y + 1};
}

static Point corner_at(WeatherMap map, int column, int row)
{
    return (Point){map.origin.x + column * map.cell.x, map.origin.y + row * map.cell.y};
}

Point weather_map_crossing(WeatherMap map, Cloud cloud)
{
    return corner_at(map, cloud % CLOUD_SIDE + 1, cloud / CLOUD_SIDE + 1);
}

Rect weather_map_area(WeatherMap map, int area)
{
    const Point corner = corner_at(map, area % COUNTRY_SIDE, area / COUNTRY_SIDE);
    return (Rect){corner.x + 1, corner.y + 1, map.cell.x - 1, map.cell.y - 1};
}

/* With its borders. */
static Rect cloud_rect(WeatherMap map, Cloud cloud)
{
    const Point corner = corner_at(map, cloud % CLOUD_SIDE, cloud / CLOUD_SIDE);
    return (Rect){corner.x, corner.y, 2 * map.cell.x + 1, 2 * map.cell.y + 1};
}

int weather_map_festival_day(const Weather *weather, Position sky)
{
    const int day = sky_day(sky);
    return weather_spoiled(weather, day, sky_cloud(sky)) ? day : day + 1;
}

MapState weather_map_state(const Weather *weather, Position sky)
{
    const int day = sky_day(sky);
    const int shown = weather_map_festival_day(weather, sky);
    MapState state = {.has_sky = true,
                      .sky = sky,
                      .festivals = shown <= weather->days ? weather->festivals[shown] : 0,
                      .from = sky_cloud(sky),
                      .to = sky_cloud(sky),
                      .aim = -1};
    for (int corner = 0; corner < CORNERS && day < weather->days; corner++)
        state.urgent |= (Areas)((sky_deadline(sky, corner) <= day + 1) << corner_areas[corner]);
    return state;
}

MapState weather_map_of_day(const Weather *weather, int day)
{
    return (MapState){.festivals = weather->festivals[day], .aim = -1};
}

static Color land_color(const MapState *state, int area)
{
    static const Color by_dry_days[DRY_DAYS_MAX + 1] = {COLOR_WET,
                                                        MAKE_COLOR(71, BASIC_GREEN),
                                                        MAKE_COLOR(107, BASIC_GREEN),
                                                        MAKE_COLOR(143, BASIC_GREEN),
                                                        MAKE_COLOR(179, BASIC_YELLOW),
                                                        MAKE_COLOR(173, BASIC_YELLOW),
                                                        MAKE_COLOR(167, BASIC_RED)};
    if (!state->has_sky)
        return MAKE_COLOR(108, BASIC_GREEN);
    return by_dry_days[min_int(sky_dry_days(state->sky, area), DRY_DAYS_MAX)];
}

/* In pixels, where `rect.y` and `rect.height` count half rows. */
static void paint(Canvas *canvas, Rect rect, Color color)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_pixel(canvas, x, y, color);
}

static void paint_land(Canvas *canvas, WeatherMap map, const MapState *state)
{
    if (state->aim >= 0) {
        const Rect aim = cloud_rect(map, state->aim);
        paint(canvas, (Rect){aim.x, 2 * aim.y, aim.width, 2 * aim.height - 1}, state->aim_color);
        paint(canvas, (Rect){aim.x + 1, 2 * aim.y + 1, aim.width - 2, 2 * aim.height - 3},
              COLOR_PLAIN);
    }
    const Rect wet = cloud_rect(map, sky_cloud(state->sky));
    if (state->has_sky)
        paint(canvas, (Rect){wet.x + 1, 2 * wet.y + 1, wet.width - 2, 2 * wet.height - 3},
              COLOR_WET);
    for (int area = 0; area < AREAS; area++) {
        const Rect rect = weather_map_area(map, area);
        paint(canvas, (Rect){rect.x, 2 * rect.y - 1, rect.width, 2 * rect.height + 1},
              land_color(state, area));
    }
}

/* `u` and `v` run from 0 to 1, across and down the four areas. */
static bool is_in_cloud(double u, double v)
{
    static const struct {
        double u, v, across, down;
    } puffs[] = {{0.20, 0.45, 0.14, 0.15},
                 {0.42, 0.33, 0.18, 0.23},
                 {0.69, 0.39, 0.13, 0.17},
                 {0.82, 0.48, 0.12, 0.12}};
    if (u > 0.2 && u < 0.82 && v > 0.4 && v < 0.6)
        return true;
    for (size_t i = 0; i < COUNT_OF(puffs); i++) {
        const double across = (u - puffs[i].u) / puffs[i].across;
        const double down = (v - puffs[i].v) / puffs[i].down;
        if (across * across + down * down <= 1)
            return true;
    }
    return false;
}

static void paint_cloud(Canvas *canvas, WeatherMap map, const MapState *state)
{
    const Rect from = cloud_rect(map, state->from);
    const Rect to = cloud_rect(map, state->to);
    const int left = blend_int(from.x, to.x, state->share) + 1;
    const int top = blend_int(2 * from.y, 2 * to.y, state->share) + 1;
    const int width = from.width - 2;
    const int height = 2 * from.height - 3;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const double u = (x + 0.5) / width;
            const double v = (y + 0.5) / height;
            if (is_in_cloud(u, v))
                canvas_pixel(canvas, left + x, top + y, v < 0.52 ? COLOR_CLOUD : COLOR_CLOUD_SHADE);
        }
    for (int row = (top + height * 2 / 3 + 1) / 2; row <= (top + height - 1) / 2; row++)
        for (int x = width / 6; x < width - width / 8; x++) {
            const Cell *cell = canvas_at(canvas, left + x, row);
            if ((x + 2 * (row - top / 2 + 2 * state->rain)) % 3 == 0 && cell->glyph == ' ' &&
                cell->style.paper != COLOR_PLAIN)
                canvas_put(canvas, left + x, row, L'╱',
                           (Style){COLOR_RAIN, cell->style.paper, true, false});
        }
}

static void draw_borders(Canvas *canvas, WeatherMap map)
{
    static const wchar_t *const joints[] = {L"┌┬┐", L"├┼┤", L"└┴┘"};
    const Rect whole = weather_map_rect(map);
    for (int i = 0; i <= COUNTRY_SIDE; i++) {
        const Point corner = corner_at(map, i, i);
        canvas_fill(canvas, (Rect){whole.x, corner.y, whole.width, 1}, L'─', DIM);
        canvas_fill(canvas, (Rect){corner.x, whole.y, 1, whole.height}, L'│', DIM);
    }
    for (int row = 0; row <= COUNTRY_SIDE; row++)
        for (int column = 0; column <= COUNTRY_SIDE; column++) {
            const Point corner = corner_at(map, column, row);
            const wchar_t *kinds = joints[(row > 0) + (row == COUNTRY_SIDE)];
            canvas_put(canvas, corner.x, corner.y, kinds[(column > 0) + (column == COUNTRY_SIDE)],
                       DIM);
        }
}

static void draw_outline(Canvas *canvas, Rect rect, Style style)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, L'━', style);
    canvas_fill(canvas, (Rect){rect.x, bottom, rect.width, 1}, L'━', style);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, L'┃', style);
    canvas_fill(canvas, (Rect){right, rect.y, 1, rect.height}, L'┃', style);
    canvas_put(canvas, rect.x, rect.y, L'┏', style);
    canvas_put(canvas, right, rect.y, L'┓', style);
    canvas_put(canvas, rect.x, bottom, L'┗', style);
    canvas_put(canvas, right, bottom, L'┛', style);
}

static void draw_line_art(Canvas *canvas, WeatherMap map, const MapState *state)
{
    draw_borders(canvas, map);
    const Rect from = cloud_rect(map, state->from);
    const Rect to = cloud_rect(map, state->to);
    const Rect cloud = {blend_int(from.x, to.x, state->share) + 1,
                        blend_int(from.y, to.y, state->share) + 1, from.width - 2, from.height - 2};
    if (state->has_sky)
        canvas_fill(canvas, cloud, L'░', INK(COLOR_ACCENT));
    if (state->aim >= 0)
        draw_outline(canvas, cloud_rect(map, state->aim), BOLD(state->aim_color));
}

/* Rich pictures print on the land; line art has only ink to go by. */
static Style land_style(const Canvas *canvas, const MapState *state, int area, Color plain_ink)
{
    if (!canvas_is_rich(canvas))
        return INK(plain_ink);
    const Color land = land_color(state, area);
    return (Style){.ink = land == COLOR_WET ? COLOR_ON_DARK : COLOR_ON_LIGHT, .paper = land};
}

static void draw_urgency(Canvas *canvas, WeatherMap map, const MapState *state, int area)
{
    const Rect rect = weather_map_area(map, area);
    Style style = land_style(canvas, state, area, COLOR_BAD);
    style.bold = true;
    canvas_put(canvas, rect.x + rect.width / 2, rect.y + rect.height / 2, L'!', style);
}

static void draw_number(Canvas *canvas, WeatherMap map, const MapState *state, int area)
{
    const Rect rect = weather_map_area(map, area);
    const Style style = has_bit(state->marked, area) ? BADGE(COLOR_BAD)
                                                     : land_style(canvas, state, area, COLOR_PLAIN);
    canvas_printf(canvas, rect.x + !weather_map_is_smallest(map), rect.y, style, "%-2d", area + 1);
}

static void draw_festival(Canvas *canvas, WeatherMap map, const MapState *state, int area)
{
    const Rect rect = weather_map_area(map, area);
    const bool is_held = has_bit(state->festivals, area);
    Style style = land_style(canvas, state, area, COLOR_DIM);
    if (is_held)
        style = canvas_is_rich(canvas) ? BADGE(COLOR_BUNTING) : BOLD(COLOR_FESTIVAL);
    canvas_text_right(canvas, rect.x + rect.width, rect.y, style, is_held ? " ★ " : " ☆ ");
}

void weather_map_draw(Canvas *canvas, WeatherMap map, const MapState *state)
{
    if (canvas_is_rich(canvas))
        paint_land(canvas, map, state);
    else
        draw_line_art(canvas, map, state);
    for (int area = 0; area < AREAS; area++)
        if (has_bit(state->urgent, area))
            draw_urgency(canvas, map, state, area);
    if (canvas_is_rich(canvas) && state->has_sky)
        paint_cloud(canvas, map, state);
    for (int area = 0; area < AREAS; area++) {
        if (has_bit(state->numbered, area))
            draw_number(canvas, map, state, area);
        if (has_bit(state->festivals | state->cancelled, area))
            draw_festival(canvas, map, state, area);
    }
}
