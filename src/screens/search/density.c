/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "screens/search/overview.h"

enum { AXIS_ROWS = 2, BANDS_MIN = 7, SHORT_COUNT_WIDTH = 5 };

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
    Tally *tallies;        /* by side, band and the sketches' row */
} Density;

Label label_short_count(uint64_t count)
{
    if (count < 1000)
        return label_printf("%" PRIu64, count);
    const double scaled = (double)count / (count < 999500 ? 1e3 : 1e6);
    return label_printf("%.*f%c", scaled < 9.95, scaled, count < 999500 ? 'k' : 'M');
}

wchar_t density_shade(uint32_t states, uint32_t most)
{
    static const wchar_t shades[] = L"░▒▓█";
    return shades[(int)(3.99 * log(states) / log(fmax(most, 16)))];
}

static Tally *tallies_of(const Density *density, Side side, int band)
{
    return &density->tallies[(size_t)((int)side * density->band_count + band) * SKETCH_ROWS];
}

static Density density_of(Rect rect, const Snapshot *snapshot)
{
    Density density = {snapshot, rect, .shift = -1};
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
    density.tallies =
        memory_new((size_t)(SIDE_COUNT * density.band_count) * SKETCH_ROWS, sizeof(Tally));
    for (TreeId id = moment->first_node; id < moment->node_end; id++) {
        const NodeSketch *sketch = timeline_sketch(snapshot->timeline, id);
        Tally *tally =
            tallies_of(&density, sketch->side, sketch->depth >> density.shift) + sketch->row;
        tally->states++;
        tally->open += sketch->closed > snapshot->step;
    }
    return density;
}

static int band_x(const Density *density, Side side, int band)
{
    return density->rect.x +
           (side == SIDE_START ? band : density->band_count - 1 - band) * density->band_width;
}

static int row_y(const Density *density, int sketch_row)
{
    return sketch_row * density->rect.height / SKETCH_ROWS;
}

/* Those of one row of the picture; with a negative row, of all. */
static Tally sum(const Density *density, Side side, int band, int row)
{
    const Tally *tallies = tallies_of(density, side, band);
    Tally total = {0};
    for (int i = 0; i < SKETCH_ROWS; i++)
        if (row < 0 || row_y(density, i) == row) {
            total.states += tallies[i].states;
            total.open += tallies[i].open;
        }
    return total;
}

static uint32_t fullest_cell(const Density *density)
{
    uint32_t most = 1;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        for (int band = 0; band < density->bands[side]; band++)
            for (int row = 0; row < density->rect.height; row++) {
                const uint32_t states = sum(density, side, band, row).states;
                most = states > most ? states : most;
            }
    return most;
}

static void draw_band(Canvas *canvas, const Density *density, Side side, int band, uint32_t most)
{
    const Rect rect = density->rect;
    const int x = band_x(density, side, band);
    const int width = density->band_width - (density->band_width > 2);
    for (int row = 0; row < rect.height; row++) {
        const Tally tally = sum(density, side, band, row);
        if (tally.states > 0)
            canvas_fill(canvas, (Rect){x, rect.y + row, width, 1},
                        density_shade(tally.states, most),
                        INK(2 * tally.open > tally.states ? COLOR_GOOD : side_color(side)));
    }
}

static void draw_axis(Canvas *canvas, const Density *density, Side side)
{
    const int y = density->rect.y + density->rect.height;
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
                        label_short_count(sum(density, side, band, -1).states).text);
    }
}

static void draw_path(Canvas *canvas, const Density *density, Side side)
{
    const Snapshot *snapshot = density->snapshot;
    const Path *path = &snapshot->paths[side];
    for (uint32_t depth = 0; depth < path->length; depth += 1U << density->shift) {
        const TreeId id = path->nodes[depth];
        if (depth + 1 >= path->lit_from)
            canvas_put(canvas,
                       band_x(density, side, (int)(depth >> density->shift)) +
                           (density->band_width - 1) / 2,
                       density->rect.y +
                           row_y(density, timeline_sketch(snapshot->timeline, id)->row),
                       L'●', BOLD(snapshot->shows_plan ? COLOR_BAD : COLOR_PLAIN));
    }
}

void density_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    enum { MARGIN = 7 };
    Density density = density_of(
        (Rect){rect.x + MARGIN, rect.y, rect.width - MARGIN, rect.height - AXIS_ROWS}, snapshot);
    const uint32_t most = fullest_cell(&density);
    const int y = rect.y + rect.height - AXIS_ROWS;
    canvas_text(canvas, rect.x, y, DIM,
                snapshot->first_level ? snapshot->puzzle->kind->turn_word : "depth");
    if (density.band_width >= SHORT_COUNT_WIDTH)
        canvas_text(canvas, rect.x, y + 1, DIM, "states");
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        for (int band = 0; band < density.bands[side]; band++)
            draw_band(canvas, &density, side, band, most);
        draw_axis(canvas, &density, side);
        draw_path(canvas, &density, side);
    }
    free(density.tallies);
}
