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
    uint32_t scale;        /* the states in a tree that fills the picture */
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
    return shades[min_int(3, (int)(4 * log(states) / log(fmax(most, 16))))];
}

static Tally *tallies_of(const Density *density, Side side, int band)
{
    return &density->tallies[(size_t)((int)side * density->band_count + band) * SKETCH_ROWS];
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
            Tally *tally =
                tallies_of(&copy, sketch->side, sketch->depth >> copy.shift) + sketch->row;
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
    density.tallies =
        memory_new((size_t)(SIDE_COUNT * density.band_count) * SKETCH_ROWS, sizeof(Tally));
    take_tallies(&density);
    return density;
}

static int band_x(const Density *density, Side side, int band)
{
    return density->rect.x +
           (side == SIDE_START ? band : density->band_count - 1 - band) * density->band_width;
}

static uint32_t band_total(const Density *density, Side side, int band)
{
    const Tally *tallies = tallies_of(density, side, band);
    uint32_t total = 0;
    for (int i = 0; i < SKETCH_ROWS; i++)
        total += tallies[i].states;
    return total;
}

/* Its height goes with the square root of its states, or the early depths would vanish. */
static Rect band_rect(const Density *density, Side side, int band)
{
    const Rect rect = density->rect;
    const double share = sqrt(2.0 * band_total(density, side, band) / density->scale);
    const int margin =
        min_int((int)(rect.height * fmax(0, 1 - share) / 2 + 0.5), (rect.height - 1) / 2);
    return (Rect){band_x(density, side, band), rect.y + margin,
                  density->band_width - (density->band_width > 2),
                  share * rect.height < 1 ? 1 : rect.height - 2 * margin};
}

static int row_in(Rect band, int sketch_row)
{
    return sketch_row * band.height / SKETCH_ROWS;
}

static void draw_band(Canvas *canvas, const Density *density, Side side, int band)
{
    const Rect rect = band_rect(density, side, band);
    const Tally *tallies = tallies_of(density, side, band);
    const uint32_t darkest = density->scale / (2 * (uint32_t)density->rect.height);
    for (int row = 0, i = 0; row < rect.height; row++) {
        Tally cell = {0};
        for (; i < SKETCH_ROWS && row_in(rect, i) == row; i++)
            cell = (Tally){cell.states + tallies[i].states, cell.open + tallies[i].open};
        const bool is_open = 2 * cell.open > cell.states;
        if (cell.states > 0)
            canvas_fill(canvas, (Rect){rect.x, rect.y + row, rect.width, 1},
                        is_open && !canvas->color ? L'○' : density_shade(cell.states, darkest),
                        INK(is_open ? COLOR_GOOD : side_color(side)));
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
                        label_short_count(band_total(density, side, band)).text);
    }
}

static void draw_path(Canvas *canvas, const Density *density, Side side)
{
    const Snapshot *snapshot = density->snapshot;
    const Path *path = &snapshot->paths[side];
    for (uint32_t depth = 0; depth < path->length; depth += 1U << density->shift) {
        const TreeId id = snapshot_path_node(snapshot, side, depth);
        const Rect band = band_rect(density, side, (int)(depth >> density->shift));
        if (depth + 1 >= path->lit_from)
            canvas_put(canvas, band.x + (band.width - 1) / 2,
                       band.y + row_in(band, search_history_sketch(snapshot->history, id)->row),
                       L'●', BOLD(snapshot->shows_plan ? COLOR_BAD : COLOR_PLAIN));
    }
}

void density_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot, uint32_t scale)
{
    enum { MARGIN = 7 };
    Density density =
        density_of((Rect){rect.x + MARGIN, rect.y, rect.width - MARGIN, rect.height - AXIS_ROWS},
                   snapshot, scale);
    const int y = rect.y + rect.height - AXIS_ROWS;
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
