/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/grid.h"

#include <string.h>

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/map.h"

Rect weather_draw_grid(Canvas *canvas, Rect rect, const Puzzle *puzzle, int first_day, int pitch)
{
    const Weather *weather = weather_of(puzzle);
    const int columns =
        clamp_int((rect.width - GRID_LABEL_WIDTH) / pitch, 0, weather->days - first_day + 1);
    const Rect cells = {rect.x + GRID_LABEL_WIDTH, rect.y + 1, columns * pitch, CLOUDS};
    canvas_text(canvas, rect.x, rect.y, DIM, "day");
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++)
        canvas_text(canvas, rect.x, cells.y + cloud, cloud_corner(cloud) >= 0 ? PLAIN : DIM,
                    cloud_name(cloud));

    const bool is_crowded = (int)strlen(label_printf("%d", first_day + columns - 1).text) >= pitch;
    for (int column = 0; column < columns; column++) {
        const int day = first_day + column;
        const int x = cells.x + (column + 1) * pitch - 1;
        if (!is_crowded || (day % GRID_SPARSE_DAYS == 0 && column > 0))
            canvas_text_right(canvas, x + 1, rect.y, DIM, label_printf("%d", day).text);
        for (Cloud cloud = 0; cloud < CLOUDS; cloud++) {
            const bool is_forbidden = weather_spoiled(weather, day, cloud);
            canvas_put(canvas, x, cells.y + cloud, is_forbidden ? L'×' : L'·',
                       is_forbidden ? INK(COLOR_FESTIVAL) : DIM);
        }
    }
    return cells;
}
