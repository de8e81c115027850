/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The half of rails.h that turns routes into glyphs. */
#include "kinds/yard/view/rails.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"

/* The sides of a cell that rails run to. */
typedef enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 } Arm;

enum { UPRIGHT = NORTH | SOUTH, LEVEL = EAST | WEST, CROSSING = UPRIGHT | LEVEL };

typedef struct {
    uint8_t arms, lit_arms;
    bool marked;
} Junction;

static const struct {
    uint8_t arms, lit_arms;
    wchar_t glyph;
} glyphs[] = {
    {LEVEL, 0, L'─'},
    {UPRIGHT, 0, L'│'},
    {EAST | SOUTH, 0, L'╭'},
    {WEST | SOUTH, 0, L'╮'},
    {EAST | NORTH, 0, L'╰'},
    {WEST | NORTH, 0, L'╯'},
    {LEVEL | SOUTH, 0, L'┬'},
    {LEVEL | NORTH, 0, L'┴'},
    {CROSSING, 0, L'│'}, /* a bridge, never a junction */

    {LEVEL, LEVEL, L'━'},
    {UPRIGHT, UPRIGHT, L'┃'},
    {EAST | SOUTH, EAST | SOUTH, L'┏'},
    {WEST | SOUTH, WEST | SOUTH, L'┓'},
    {EAST | NORTH, EAST | NORTH, L'┗'},
    {WEST | NORTH, WEST | NORTH, L'┛'},
    {LEVEL | SOUTH, LEVEL, L'┯'},
    {LEVEL | NORTH, LEVEL, L'┷'},
    {LEVEL | SOUTH, EAST | SOUTH, L'┲'},
    {LEVEL | SOUTH, WEST | SOUTH, L'┱'},
    {LEVEL | NORTH, EAST | NORTH, L'┺'},
    {LEVEL | NORTH, WEST | NORTH, L'┹'},
    {CROSSING, UPRIGHT, L'┃'},
    {CROSSING, LEVEL, L'│'},
};

typedef struct {
    int width, height;
    Junction *cells;
} Grid;

static Junction *junction_at(const Grid *grid, int x, int y)
{
    if (x < 0 || x >= grid->width || y < 0 || y >= grid->height)
        return NULL;
    return &grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
}

static void add_arm(const Grid *grid, Point at, Arm arm, bool lit, bool marked)
{
    Junction *junction = junction_at(grid, at.x, at.y);
    if (!junction)
        return;
    junction->arms |= (uint8_t)arm;
    junction->lit_arms |= (uint8_t)(lit ? arm : 0);
    junction->marked |= marked;
}

static void lay(const Grid *grid, const Rail *rail, bool lit, bool marked)
{
    for (int i = 1; i < rail->count; i++) {
        Point at = rail->points[i - 1];
        const Point end = rail->points[i];
        const Point step = {(end.x > at.x) - (end.x < at.x), (end.y > at.y) - (end.y < at.y)};
        const Arm ahead = step.x > 0 ? EAST : step.x < 0 ? WEST : step.y > 0 ? SOUTH : NORTH;
        const Arm behind = (Arm)((step.x ? LEVEL : UPRIGHT) ^ ahead);
        while (at.x != end.x || at.y != end.y) {
            add_arm(grid, at, ahead, lit, marked);
            at = (Point){at.x + step.x, at.y + step.y};
            add_arm(grid, at, behind, lit, marked);
        }
    }
}

static wchar_t glyph_for(const Junction *junction)
{
    for (size_t i = 0; i < COUNT_OF(glyphs); i++)
        if (glyphs[i].arms == junction->arms && glyphs[i].lit_arms == junction->lit_arms)
            return glyphs[i].glyph;
    return 0; /* where a stub meets its track, which has a label there */
}

void rails_draw(Canvas *canvas, const RailPlan *plan, int lit, uint64_t marked)
{
    Grid grid = {canvas->width, canvas->height, NULL};
    grid.cells = memory_new((size_t)grid.width * (size_t)grid.height, sizeof *grid.cells);
    for (int link = 0; link < YARD_LINKS_MAX; link++)
        lay(&grid, &plan->rails[link], link == lit, has_bit(marked, link));
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            const Junction *junction = junction_at(&grid, x, y);
            const wchar_t glyph = junction->arms ? glyph_for(junction) : 0;
            const bool under_bridge = junction->arms == CROSSING && junction->lit_arms == LEVEL;
            if (glyph)
                canvas_put(canvas, x, y, glyph,
                           junction->lit_arms && !under_bridge
                               ? BOLD(COLOR_ACCENT)
                               : INK(junction->marked ? COLOR_WARN : COLOR_FRAME));
        }
    free(grid.cells);
}
