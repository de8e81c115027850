/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "screens/search/overview.h"

enum { AXIS_ROWS = 3 /* the way back, the depths and their counts */ };
enum { BANDS_MIN = 7, SHORT_COUNT_WIDTH = 5 };

typedef struct {
    uint32_t states, open;
} Tally;

/* A band is one depth or several, and one column or several. */
typedef struct {
    const Snapshot *snapshot;
    Rect rect;
    int shift; /* a band holds two to this power of depths */
    int band_count, band_width;
    int bands[SIDE_COUNT]; /* that each side has reached */
    uint32_t scale;        /* the states in a tree that fills the picture */
    Tally *tallies;        /* by side and band */
} Density;

static Tally *tally_of(const Density *density, Side side, int band)
{
    return &density->tallies[(int)side * density->band_count + band];
}

static void take_tallies(const Density *density)
{
    const SearchHistory *history = density->snapshot->history;
    const Moment moment = density->snapshot->moment;
    const uint32_t step = density->snapshot->step;
    const Density copy = *density; /* which no store to a tally can change, so it is read once */
    uint32_t count = 0;
    for (TreeId id = moment.first_node; id < moment.node_end; id += count) {
        const NodeSketch *sketch = search_history_sketches(history, id, moment.node_end, &count);
        for (const NodeSketch *end = sketch + count; sketch < end; sketch++) {
            Tally *tally = tally_of(&copy, sketch->side, sketch->depth >> copy.shift);
            *tally = (Tally){tally->states + 1, tally->open + (sketch->closed > step)};
        }
    }
}

static Density density_of(Rect rect, const Snapshot *snapshot, uint32_t scale)
{
    Density density = {snapshot, rect, .shift = -1, .scale = scale};
    const Moment *moment = &snapshot->moment;
    const int gap = moment->depths[SIDE_GOAL] > 0 && snapshot->status != SEARCH_FOUND;
    do {
        density.shift++;
        for (Side side = SIDE_START; side < SIDE_COUNT; side++)
            density.bands[side] =
                (int)((moment->depths[side] + (1U << density.shift) - 1) >> density.shift);
        density.band_count =
            max_int(BANDS_MIN, density.bands[SIDE_START] + density.bands[SIDE_GOAL] + gap);
    } while (density.band_count > max_int(rect.width, BANDS_MIN));
    density.band_width = max_int(1, rect.width / density.band_count);
    density.tallies = memory_new((size_t)density.band_count * SIDE_COUNT, sizeof(Tally));
    take_tallies(&density);
    return density;
}

static int band_x(const Density *density, Side side, int band)
{
    return density->rect.x +
           (side == SIDE_START ? band : density->band_count - 1 - band) * density->band_width;
}

/* Its height goes with the square root of its states, or the early depths would vanish. The states
 * are taken per column, so that a deep tree's narrow bands do not make it look small. */
static void draw_band(Canvas *canvas, const Density *density, Side side, int band)
{
    const Tally tally = *tally_of(density, side, band);
    if (tally.states == 0)
        return;
    const Rect all = density->rect;
    const double share = sqrt((double)tally.states * density->band_count / density->scale) / 2;
    const int height = clamp_int((int)lround(share * all.height), 1, all.height);
    Rect bar = {band_x(density, side, band), all.y + all.height - height,
                density->band_width - (density->band_width > 2), height};
    canvas_fill(canvas, bar, L'█', INK(side_color(side)));
    bar.height = (int)lround((double)height * tally.open / tally.states);
    canvas_fill(canvas, bar, L'▒', INK(COLOR_GOOD));
}

static void draw_axis(Canvas *canvas, const Density *density, Side side)
{
    const int y = density->rect.y + density->rect.height + 1;
    const int bands = density->bands[side];
    const int widest = (int)strlen(label_printf("%d", bands << density->shift).text) + 1;
    const int stride = (widest + density->band_width - 1) / density->band_width;
    for (int band = 0; band < bands; band += stride) {
        const int x = band_x(density, side, band);
        if (x + widest - 1 > density->rect.x + density->rect.width)
            continue;
        canvas_printf(canvas, x, y, DIM, "%d",
                      density->snapshot->first_level + (band << density->shift));
        if (density->band_width >= SHORT_COUNT_WIDTH)
            canvas_text(canvas, x, y + 1, PLAIN,
                        label_short_count(tally_of(density, side, band)->states).text);
    }
}

static void draw_path(Canvas *canvas, const Density *density, Side side)
{
    const Snapshot *snapshot = density->snapshot;
    const Path *path = &snapshot->paths[side];
    if (path->length == 0 || path->lit_from > path->length)
        return;
    const int near = band_x(density, side, (int)((path->lit_from - 1) >> density->shift));
    const int far = band_x(density, side, (int)((path->length - 1) >> density->shift));
    canvas_fill(canvas,
                (Rect){min_int(near, far), density->rect.y + density->rect.height,
                       abs(far - near) + density->band_width, 1},
                L'━', INK(snapshot_path_color(snapshot)));
}

void density_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot, uint32_t scale)
{
    enum { MARGIN = 7 };
    Density density =
        density_of((Rect){rect.x + MARGIN, rect.y, rect.width - MARGIN, rect.height - AXIS_ROWS},
                   snapshot, scale);
    const int y = rect.y + rect.height - AXIS_ROWS + 1;
    canvas_text(canvas, rect.x, y, DIM,
                snapshot->first_level ? snapshot->puzzle->kind->turn_word : "depth");
    if (density.band_width >= SHORT_COUNT_WIDTH)
        canvas_text(canvas, rect.x, y + 1, DIM, "states");
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        for (int band = 0; band < density.bands[side]; band++)
            draw_band(canvas, &density, side, band);
        draw_axis(canvas, &density, side);
        draw_path(canvas, &density, side);
    }
    free(density.tallies);
}
