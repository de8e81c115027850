/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "record/film.h"

#include <stdlib.h>

enum { ALIKE = 24 };

/* Frames share one palette, so that a GIF need hold only the pixels that change. */
static int place_in_palette(Film *film, gdImagePtr frame, int color)
{
    const int *known = map_find(&film->palette_places, (uint64_t)color);
    if (known)
        return *known;
    const int red = gdTrueColorGetRed(color);
    const int green = gdTrueColorGetGreen(color);
    const int blue = gdTrueColorGetBlue(color);
    int place = gdImageColorClosest(frame, red, green, blue);
    if (gdImageColorsTotal(frame) < gdMaxColors && abs(gdImageRed(frame, place) - red) +
                                                           abs(gdImageGreen(frame, place) - green) +
                                                           abs(gdImageBlue(frame, place) - blue) >
                                                       ALIKE)
        place = gdImageColorAllocate(frame, red, green, blue);
    map_put(&film->palette_places, (uint64_t)color, &place);
    return place;
}

static void write_held(Film *film, double now)
{
    if (!film->written)
        gdImageGifAnimBegin(film->held, film->file, 0, 0);
    gdImageGifAnimAdd(film->held, film->file, 1, 0, 0, (int)((now - film->held_since) * 100 + 0.5),
                      gdDisposalNone, film->written);
    if (film->written)
        gdImageDestroy(film->written);
    film->written = film->held;
}

void film_add(Film *film, gdImagePtr picture, double now)
{
    film->palette_places.value_size = sizeof(int);
    gdImagePtr frame = film->held ? gdImageClone(film->held)
                                  : gdImageCreate(gdImageSX(picture), gdImageSY(picture));
    if (!film->held) /* for "as before": a green that the program never shows */
        gdImageColorTransparent(frame, gdImageColorAllocate(frame, 0, 255, 0));
    for (int y = 0; y < gdImageSY(picture); y++)
        for (int x = 0; x < gdImageSX(picture); x++)
            gdImagePalettePixel(frame, x, y) =
                place_in_palette(film, frame, gdImageTrueColorPixel(picture, x, y));
    if (film->held)
        write_held(film, now);
    film->held = frame;
    film->held_since = now;
}

void film_end(Film *film, double now)
{
    if (!film->held)
        return;
    write_held(film, now);
    gdImageGifAnimEnd(film->file);
    gdImageDestroy(film->written);
    map_clear(&film->palette_places);
}
