/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/scenery.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"

enum {
    SPRITE_PIXELS = 8, /* high; a pixel is half a row */
    SPRITE_ROWS = SPRITE_PIXELS / 2,
    SPRITES_MAX = 5,
    CELLS_A_SPRITE = 900,
    SPACE_ROWS_MIN = 24, /* in less, they would crowd the trains */
    TRIES = 60,
    MARGIN_ACROSS = 5,
    MARGIN_DOWN = 2,
};

/* Dull mid-tones, so that no piece is taken for a car. */
static const char pigment_letters[] = "gGbrws";
static const Color pigments[] = {
    MAKE_COLOR(65, BASIC_GREEN),  MAKE_COLOR(22, BASIC_GREEN), MAKE_COLOR(95, BASIC_YELLOW),
    MAKE_COLOR(240, BASIC_WHITE), MAKE_COLOR(109, BASIC_CYAN), MAKE_COLOR(101, BASIC_YELLOW),
};

typedef struct {
    const char *pixels[SPRITE_PIXELS];
} Sprite;

static const Sprite signal_box = {{
    "        b    ",
    "  rrrrrrrrr  ",
    "rrrrrrrrrrrrr",
    " swwswwswwss ",
    " swwswwswwss ",
    " sssssssssss ",
    " bbbbbbbbrrb ",
    " bbbbbbbbrrb ",
}};

static const Sprite water_tower = {{
    "  rrrrr   ",
    "sssssssss ",
    "sssssssss ",
    "sssssssssr",
    " b     b r",
    " bb   bb  ",
    " b bbb b  ",
    " bb   bb  ",
}};

static const Sprite oaks = {{
    "   ggg         ",
    " ggggggG       ",
    "ggggggGGG  gg  ",
    "gggggGGGG gggG ",
    " gGGGGGG gggGGG",
    "    b     gGGG ",
    "    b      b   ",
    "    b      b   ",
}};

static const Sprite firs = {{
    "         g   ",
    "        ggG  ",
    "  g     ggG  ",
    " ggG   gggGG ",
    " ggG   gggGG ",
    "gggGG ggggGGG",
    "  b      b   ",
    "  b      b   ",
}};

static bool overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Cars that run along a rail stand above it, and need the room too. */
static bool is_clear(const YardLayout *layout, Rect rect)
{
    const Scale scale = layout->scale;
    for (int line = 0; line < layout->plan.line_count; line++)
        if (overlap(rect, layout_line_rect(layout, line)))
            return false;
    for (const Rail *rail = layout->rails; rail < layout->rails + layout->plan.link_count; rail++)
        for (const Point *cell = rail->cells; cell < rail->cells + rail->count; cell++)
            if (overlap(rect, (Rect){cell->x - 1, cell->y + 2 - scale.car_height, 3,
                                     scale.car_height - 1}))
                return false;
    return true;
}

static void draw_sprite(Canvas *canvas, Point at, const Sprite *sprite)
{
    for (int y = 0; y < SPRITE_PIXELS; y++)
        for (int x = 0; sprite->pixels[y][x]; x++)
            if (sprite->pixels[y][x] != ' ')
                canvas_pixel(
                    canvas, at.x + x, 2 * at.y + y,
                    pigments[strchr(pigment_letters, sprite->pixels[y][x]) - pigment_letters]);
}

void scenery_draw(Canvas *canvas, Rect space, const YardLayout *layout)
{
    static const Sprite *const sprites[SPRITES_MAX] = {&signal_box, &oaks, &water_tower, &firs,
                                                       &oaks};
    if (!canvas_is_rich(canvas) || layout->crowded || space.height < SPACE_ROWS_MIN)
        return;
    const int wanted = min_int(SPRITES_MAX, space.width * space.height / CELLS_A_SPRITE);
    Random random = {};
    Rect taken[SPRITES_MAX] = {};
    for (int i = 0; i < wanted; i++)
        for (int tries = 0; tries < TRIES && taken[i].width == 0; tries++) {
            const int width = (int)strlen(sprites[i]->pixels[0]);
            const int x = space.x + 1 + random_below(&random, max_int(1, space.width - width - 1));
            const int y = space.y + random_below(&random, max_int(1, space.height - SPRITE_ROWS));
            const Rect plot = {x - MARGIN_ACROSS, y - MARGIN_DOWN, width + 2 * MARGIN_ACROSS,
                               SPRITE_ROWS + 2 * MARGIN_DOWN};
            bool free = is_clear(layout, plot);
            for (int other = 0; other < i; other++)
                free = free && !overlap(plot, taken[other]);
            if (free) {
                taken[i] = plot;
                draw_sprite(canvas, (Point){x, y}, sprites[i]);
            }
        }
}
