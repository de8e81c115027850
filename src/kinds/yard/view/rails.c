/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/rails.h"

#include "base/number.h"
#include "canvas/braille.h"
#include "kinds/yard/view/curve.h"

/* Where rails share a cell, a later layer hides an earlier one. */
typedef enum { LAYER_CURVE, LAYER_LEVEL, LAYER_STEEP } Layer;

/* The two sides by which a rail leaves a cell. */
typedef struct {
    Heading back, ahead;
} Piece;

static Piece piece_at(const Rail *rail, int index)
{
    return (Piece){heading_between(rail->cells[index], rail->cells[index - 1]),
                   heading_between(rail->cells[index], rail->cells[index + 1])};
}

static Layer layer_of(Piece piece)
{
    return piece.back != heading_reversed(piece.ahead) ? LAYER_CURVE
           : heading_is_level(piece.ahead)             ? LAYER_LEVEL
                                                       : LAYER_STEEP;
}

static wchar_t glyph_of(const Canvas *canvas, Piece piece, bool heavy)
{
    const bool level_back = heading_is_level(piece.back);
    if (level_back != heading_is_level(piece.ahead)) {
        const Heading level = level_back ? piece.back : piece.ahead;
        const bool up = (level_back ? piece.ahead : piece.back) < WEST;
        return (canvas->ascii ? L"..''" : L"╭╮╰╯")[2 * up + (level == WEST)];
    }
    if (level_back)
        return heavy ? L'━' : L'─';
    if (!heading_is_diagonal(piece.back) || !heading_is_diagonal(piece.ahead))
        return heavy && !canvas->ascii ? L'┃' : L'│';
    return piece.ahead == NORTH_EAST || piece.ahead == SOUTH_WEST ? L'╱' : L'╲';
}

static void draw_piece(Canvas *canvas, Point at, Piece piece, Style style)
{
    const wchar_t glyph = glyph_of(canvas, piece, style.bold);
    const wchar_t under = canvas_at(canvas, at.x, at.y)->glyph;
    const bool scissors = wcschr(L"╱╲", glyph) && wcschr(L"╱╲╳", under) && under != glyph;
    canvas_put(canvas, at.x, at.y, scissors ? L'╳' : glyph, style);
}

/* Whether a level piece of the set route runs under another rail, rather than through points. */
static bool is_bridged(const Canvas *canvas, Point at)
{
    return wcschr(L"│╱╲", canvas_at(canvas, at.x, at.y)->glyph) != nullptr;
}

static Style style_of(int link, uint64_t marked)
{
    return INK(has_bit(marked, link) ? COLOR_WARN : COLOR_DIM);
}

static void draw_in_cells(Canvas *canvas, const YardLayout *layout, int set, uint64_t marked)
{
    for (Layer layer = LAYER_CURVE; layer <= LAYER_STEEP; layer++)
        for (int link = 0; link < layout->plan.link_count; link++) {
            const Rail *rail = &layout->rails[link];
            for (int i = 1; i + 1 < rail->count; i++)
                if (layer_of(piece_at(rail, i)) == layer)
                    draw_piece(canvas, rail->cells[i], piece_at(rail, i), style_of(link, marked));
        }
    for (int i = 1; set >= 0 && i + 1 < layout->rails[set].count; i++) {
        const Rail *rail = &layout->rails[set];
        if (layer_of(piece_at(rail, i)) != LAYER_LEVEL || !is_bridged(canvas, rail->cells[i]))
            draw_piece(canvas, rail->cells[i], piece_at(rail, i), BOLD(COLOR_ACCENT));
    }
}

void rails_draw(Canvas *canvas, const YardLayout *layout, int set, uint64_t marked)
{
    if (!canvas_has_braille(canvas)) {
        draw_in_cells(canvas, layout, set, marked);
        return;
    }
    for (int on_top = 0; on_top < 2; on_top++)
        for (int link = 0; link < layout->plan.link_count; link++)
            if (link != set && has_bit(marked, link) == on_top)
                curve_draw(canvas, layout, link, style_of(link, marked), false);
    if (set >= 0)
        curve_draw(canvas, layout, set, BOLD(COLOR_ACCENT), true);
}
