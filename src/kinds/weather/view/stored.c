/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/stored.h"

#include "base/number.h"
#include "kinds/weather/view/map.h"

enum { AREA_WIDTH = 3 };

int weather_draw_stored(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position sky)
{
    const Style rain = {.ink = COLOR_ON_DARK, .paper = COLOR_WET, .bold = true, .inverse = true};
    const Areas cover = cloud_cover(sky_cloud(sky));
    for (int area = 0; area < AREAS; area++) {
        const bool is_wet = has_bit(cover, area);
        Label mark = label_printf("%s", is_wet ? " / " : " · ");
        Style style = is_wet ? rain : DIM;
        for (int corner = 0; corner < CORNERS; corner++) {
            const int dry_days = sky_corner_dry_days(sky, corner);
            if (corner_areas[corner] != area)
                continue;
            mark = label_printf(" %d ", dry_days);
            style = is_wet ? rain : BOLD(dry_days < DRY_DAYS_MAX ? COLOR_PLAIN : COLOR_BAD);
        }
        canvas_text(canvas, rect.x + area % COUNTRY_SIDE * AREA_WIDTH, rect.y + area / COUNTRY_SIDE,
                    style, mark.text);
    }
    const int x = rect.x + COUNTRY_SIDE * AREA_WIDTH + 2;
    canvas_printf(canvas, x, rect.y, PLAIN, "day %d of %d", sky_day(sky), weather_of(puzzle)->days);
    canvas_text(canvas, x, rect.y + 1, DIM, "with the cloud");
    canvas_text(canvas, x, rect.y + 2, DIM, "and the corners'");
    canvas_text(canvas, x, rect.y + 3, DIM, "dry days");
    return COUNTRY_SIDE;
}
