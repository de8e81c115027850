/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/curve.h"

#include <math.h>

#include "base/number.h"
#include "canvas/braille.h"

enum { SAMPLES_MAX = RAIL_CELLS_MAX * BRAILLE_DOWN, PASSES_PER_ROW = 40, PASSES_LEAST = 30 };

/* In dots. */
constexpr double rail_radius = 0.99;
constexpr double gap_radius = 2.1;
constexpr double at_rest = 0.0001; /* a smaller step is not taken */

typedef struct {
    double x, y;
} Vector;

typedef struct {
    Vector at;
    Vector low, high; /* the corners of the box that it may move in */
    bool is_near_line;
} Sample;

typedef struct {
    int count;
    Sample samples[SAMPLES_MAX];
} Curve;

static Vector middle_of(Point cell)
{
    return (Vector){(cell.x + 0.5) * (double)BRAILLE_ACROSS - 0.5,
                    (cell.y + 0.5) * (double)BRAILLE_DOWN - 0.5};
}

static double squared_distance(Vector a, Vector b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static Vector between(Vector from, Vector to, double share)
{
    return (Vector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static Sample sample_of(const Rail *rail, int index)
{
    const Vector at = middle_of(rail->cells[index]);
    const Slack slack = rail->slack[index];
    return (Sample){.at = at,
                    .low = {at.x - slack.west, at.y - slack.up},
                    .high = {at.x + slack.east, at.y + slack.down}};
}

/* About a dot apart, from the middle of one cell to the middle of the next. */
static void sample(Curve *curve, const Rail *rail)
{
    curve->count = 0;
    for (int i = 0; i + 1 < rail->count; i++) {
        const Sample from = sample_of(rail, i);
        const Sample to = sample_of(rail, i + 1);
        const int steps = rail->cells[i].y == rail->cells[i + 1].y ? BRAILLE_ACROSS : BRAILLE_DOWN;
        for (int step = 0; step < steps; step++) {
            const double share = (double)step / steps;
            curve->samples[curve->count++] = (Sample){.at = between(from.at, to.at, share),
                                                      .low = between(from.low, to.low, share),
                                                      .high = between(from.high, to.high, share)};
        }
    }
}

/* Whether a rail somewhere between those corners would reach into the cells of a line. */
static bool touches_line(const Rect *lines, int count, Vector low, Vector high)
{
    for (const Rect *line = lines; line < lines + count; line++)
        if (high.y > line->y * BRAILLE_DOWN - 1 &&
            low.y < (line->y + line->height) * BRAILLE_DOWN &&
            high.x > line->x * BRAILLE_ACROSS - 1 &&
            low.x < (line->x + line->width) * BRAILLE_ACROSS)
            return true;
    return false;
}

static double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

/* One way at a time, so that it slides along a line that is in its way. */
static Vector slide(const Rect *lines, int count, Vector at, Vector to)
{
    const Vector across = {to.x, at.y};
    if (!touches_line(lines, count, across, across))
        at = across;
    const Vector down = {at.x, to.y};
    return touches_line(lines, count, down, down) ? at : down;
}

/* Laplacian smoothing. Rails that share track move alike, so they part at a tangent, as points do.
 */
static void smooth(Curve *curve, const YardLayout *layout)
{
    Rect lines[YARD_LINES_MAX];
    const int line_count = layout->plan.line_count;
    for (int line = 0; line < line_count; line++)
        lines[line] = layout_line_rect(layout, line);
    for (Sample *sample = curve->samples; sample < curve->samples + curve->count; sample++)
        sample->is_near_line = touches_line(lines, line_count, sample->low, sample->high);
    const int passes = PASSES_LEAST + PASSES_PER_ROW * (layout->scale.car_height - 1);
    for (int pass = 0; pass < passes; pass++) {
        Vector before = curve->samples[0].at;
        for (Sample *sample = curve->samples + 1; sample + 1 < curve->samples + curve->count;
             sample++) {
            const Vector at = sample->at;
            const Vector after = sample[1].at;
            const Vector wanted = {(before.x + 2 * at.x + after.x) / 4,
                                   (before.y + 2 * at.y + after.y) / 4};
            before = at;
            if (squared_distance(wanted, at) < at_rest * at_rest)
                continue;
            const Vector to = {clamp(wanted.x, sample->low.x, sample->high.x),
                               clamp(wanted.y, sample->low.y, sample->high.y)};
            sample->at = sample->is_near_line ? slide(lines, line_count, at, to) : to;
        }
    }
}

/* `style` is nullptr to clear the dots. */
static void stroke(Canvas *canvas, const Curve *curve, double radius, const Style *style)
{
    for (int i = 0; i < curve->count; i++) {
        const Vector at = curve->samples[i].at;
        for (int y = (int)ceil(at.y - radius); y <= at.y + radius; y++)
            for (int x = (int)ceil(at.x - radius); x <= at.x + radius; x++) {
                if (squared_distance(at, (Vector){x, y}) > radius * radius)
                    continue;
                if (style)
                    braille_set(canvas, (Point){x, y}, *style);
                else
                    braille_clear(canvas, (Point){x, y});
            }
    }
}

void curve_draw(Canvas *canvas, const YardLayout *layout, int link, Style style, bool on_top)
{
    if (layout->rails[link].count == 0)
        return;
    Curve curve;
    sample(&curve, &layout->rails[link]);
    smooth(&curve, layout);
    if (on_top)
        stroke(canvas, &curve, gap_radius, nullptr);
    stroke(canvas, &curve, rail_radius, &style);
}
