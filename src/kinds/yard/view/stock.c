/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/stock.h"

#include "base/memory.h"
#include "base/number.h"

enum { BOGIES_FROM = 9, ENGINE_ROWS_MAX = 4 };

static Style body_style(CarLook look)
{
    const bool selected = look.state == CAR_WESTBOUND || look.state == CAR_EASTBOUND;
    if (look.state == CAR_ARRIVING)
        return BOLD(COLOR_ACCENT);
    if (look.state == CAR_STRANDED)
        return BADGE(COLOR_BAD);
    return (Style){COLOR_ON_LIGHT, look.color, look.wagon != WAGON_FLAT, selected};
}

/* One row: a glyph for each side, and one for all between. */
static void draw_row(Canvas *canvas, Rect body, int y, const wchar_t *glyphs, Style sides,
                     Style middle)
{
    canvas_fill(canvas, (Rect){body.x, y, body.width, 1}, glyphs[1], middle);
    if (body.width > 2)
        canvas_put(canvas, body.x, y, glyphs[0], sides);
    if (body.width > 1)
        canvas_put(canvas, body.x + body.width - 1, y, glyphs[2], sides);
}

/* The bodies of wagons that are two and three rows high. A row has glyphs for its west side, for
 * the cells between, for the middle one, and for its east side. A load has a colour of its own. */
static const struct {
    const wchar_t *low[2], *high[3];
    Color load;
} wagons[] = {
    [WAGON_VAN] = {{L"▄▄▄▄", L"████"}, {L"▗▄▄▖", L"█││█", L"█││█"}, COLOR_PLAIN},
    [WAGON_TANK] = {{L"▗▄▄▖", L"████"}, {L"  ▄ ", L"▟██▙", L"▜██▛"}, COLOR_PLAIN},
    [WAGON_HOPPER] = {{L" ▄▄ ", L"████"}, {L" ▄▄ ", L"████", L"▝██▘"}, COLOR_FRAME},
    [WAGON_COACH] = {{L"▛▀█▜", L"████"}, {L"▗▄▄▖", L"█■■█", L"████"}, COLOR_PLAIN},
    [WAGON_TIMBER] = {{L"▌▄▄▐", L"████"}, {L"▖  ▗", L"▌██▐", L"████"}, COLOR_PLAIN},
    [WAGON_FLAT] = {{L"    ", L"████"}, {L"    ", L"▄▄▄▄", L"████"}, COLOR_PLAIN},
};

/* A side that gives up its outer half, to part the car from the next. */
static wchar_t inner_half(wchar_t glyph, bool east)
{
    const wchar_t *const whole = east ? L"█▄▜▐▙▛" : L"█▄▛▌▟▜";
    const wchar_t *found = wcschr(whole, glyph);
    return found ? (east ? L"▌▖▌▌▖▘" : L"▐▗▐▐▗▝")[found - whole] : ' ';
}

static void draw_body_row(Canvas *canvas, Rect row, const wchar_t *glyphs, Color color, bool inset)
{
    for (int i = 0; i < row.width; i++) {
        const bool side = i + 1 == row.width || (i == 0 && row.width > 2);
        wchar_t glyph = glyphs[side ? (i ? 3 : 0) : i == row.width / 2 ? 2 : 1];
        glyph = side && inset ? inner_half(glyph, i > 0) : glyph;
        /* Doors and windows are at every other column. Paper leaves no seams, as blocks may. */
        const bool fitting = wcschr(L"│■", glyph) && (i - row.width / 2) % 2 == 0 &&
                             (glyph != L'│' || i != row.width / 2);
        if (wcschr(L"█│■", glyph))
            canvas_put(canvas, row.x + i, row.y, fitting ? glyph : ' ',
                       (Style){.ink = COLOR_ON_LIGHT_DIM, .paper = color});
        else if (glyph != ' ')
            canvas_put(canvas, row.x + i, row.y, glyph, INK(color));
    }
}

static void draw_solid_body(Canvas *canvas, Rect body, CarLook look, bool inset)
{
    const Color color = body_style(look).paper;
    for (int row = 0; row < body.height; row++) {
        const wchar_t *glyphs = body.height == 1   ? L"████"
                                : body.height == 2 ? wagons[look.wagon].low[row]
                                                   : wagons[look.wagon].high[row];
        const bool load = row == 0 && body.height > 1 && wagons[look.wagon].load != COLOR_PLAIN;
        draw_body_row(canvas, (Rect){body.x, body.y + row, body.width, 1}, glyphs,
                      load ? wagons[look.wagon].load : color, inset);
    }
}

static void draw_outline(Canvas *canvas, Rect body, CarLook look)
{
    const bool arriving = look.state == CAR_ARRIVING;
    const Style style = body_style(look);
    const int roof = body.height > 1;
    if (roof && arriving && !canvas->ascii) {
        const Style outline = INK(COLOR_ACCENT);
        draw_row(canvas, body, body.y, L"╭╌╮", outline, outline);
        for (int y = body.y + 1; y < body.y + body.height; y++)
            draw_row(canvas, body, y, L"╎ ╎", outline, outline);
        return;
    }
    const wchar_t *const walls = arriving                   ? L"( )"
                                 : look.wagon == WAGON_FLAT ? L"{ }"
                                 : roof                     ? L"|_|"
                                                            : L"[ ]";
    if (roof && !arriving)
        draw_row(canvas, body, body.y, L" _ ", PLAIN, PLAIN);
    for (int y = body.y + roof; y < body.y + body.height; y++)
        draw_row(canvas, body, y, y + 1 < body.y + body.height && walls[1] == '_' ? L"| |" : walls,
                 style, style);
}

static void draw_wheels(Canvas *canvas, Rect body, int y)
{
    const int inset = body.width > 4;
    const wchar_t wheel = !canvas_is_rich(canvas) ? L'o' : body.width > 3 ? L'●' : L'•';
    for (int i = 0; i <= (body.width >= BOGIES_FROM); i++) {
        canvas_put(canvas, body.x + inset + i, y, wheel, PLAIN);
        canvas_put(canvas, body.x + body.width - 1 - inset - i, y, wheel, PLAIN);
    }
}

void stock_draw_car(Canvas *canvas, Rect rect, CarLook look)
{
    /* An odd width puts the letter in the middle. A column that is over is the coupling's. */
    const bool coupling = rect.width > 2 && rect.width % 2 == 0;
    const Rect body = {rect.x, rect.y, rect.width - coupling, max_int(1, rect.height - 1)};
    const bool solid = canvas_is_rich(canvas) && look.state != CAR_ARRIVING;
    if (solid)
        draw_solid_body(canvas, body, look, !coupling);
    else
        draw_outline(canvas, body, look);
    if (rect.height > 1 && look.state != CAR_ARRIVING)
        draw_wheels(canvas, body, rect.y + rect.height - 1);

    const Point middle = {
        body.x + (body.width - 1) / 2,
        body.y + body.height - 1 -
            (body.height > 2 && look.wagon != WAGON_FLAT && look.wagon != WAGON_COACH)};
    const Style style = body_style(look);
    const Style beside = solid && !coupling && body.width <= 3 ? BOLD(COLOR_ACCENT) : style;
    canvas_put(canvas, middle.x, middle.y, look.letter, style);
    if (body.width > 2 && (look.state == CAR_WESTBOUND || look.state == CAR_STRANDED))
        canvas_put(canvas, middle.x - 1, middle.y, look.state == CAR_STRANDED ? L'!' : L'◀',
                   beside);
    if (body.width > 1 && (look.state == CAR_EASTBOUND || look.state == CAR_STRANDED))
        canvas_put(canvas, middle.x + 1, middle.y, look.state == CAR_STRANDED ? L'!' : L'▶',
                   beside);
}

/* A tank engine that faces east, in blocks and in ASCII. The first that fits is drawn, with its
 * column `stretch` repeated to fill the width. */
static const struct {
    int height, stretch;
    const wchar_t *blocks[ENGINE_ROWS_MAX], *letters[ENGINE_ROWS_MAX];
} engines[] = {
    {4,
     5,
     {L"▄▄▄▖   ▄ ", L"▐ █▙▟▄▄█▖", L"▐███████▙", L" ●━●━━● ●"},
     {L"____   _ ", L"|[]|n__H ", L"|_______)", L" O=O==O o"}},
    {3, 3, {L"▛▜ ▗ █ ", L"██████▙", L"●━●━━● "}, {L"__ _ n ", L"|#|___)", L"O=O==O "}},
    {3, 2, {L"▛▌ ▐ ", L"████▙", L"●●━● "}, {L"__ n ", L"|#__)", L"OO=O "}},
    {2, 2, {L"█▙▄▟▖", L"●●━● "}, {L"[#_n)", L"OO=O "}},
    {1, 1, {L"█▄▟▖"}, {L"[#n)"}},
};

static wchar_t mirrored(wchar_t glyph)
{
    static const wchar_t pairs[] = L"▐▌▗▖▟▙▜▛[]()";
    const wchar_t *found = wcschr(pairs, glyph);
    return found ? pairs[(found - pairs) ^ 1] : glyph;
}

/* A green cab and boiler, a dark smokebox, and red wheels. */
static Style livery(bool rich, int row, int height, int from_front)
{
    enum {
        COLOR_BOILER = MAKE_COLOR(29, BASIC_GREEN),
        COLOR_SMOKEBOX = MAKE_COLOR(241, BASIC_DEFAULT),
        SMOKEBOX_WIDTH = 2,
    };
    if (row > 0 && row + 1 == height)
        return BOLD(COLOR_BAD);
    if (!rich)
        return PLAIN;
    return INK(from_front < SMOKEBOX_WIDTH ? COLOR_SMOKEBOX : COLOR_BOILER);
}

void stock_draw_engine(Canvas *canvas, Rect rect, bool faces_east)
{
    size_t model = 0;
    while (model + 1 < COUNT_OF(engines) && (engines[model].height > rect.height ||
                                             (int)wcslen(engines[model].blocks[0]) > rect.width))
        model++;
    const int stretch = engines[model].stretch;
    const int extra = rect.width - (int)wcslen(engines[model].blocks[0]);
    const bool rich = canvas_is_rich(canvas);
    for (int row = 0; row < engines[model].height; row++) {
        const wchar_t *art = (rich ? engines[model].blocks : engines[model].letters)[row];
        for (int i = 0; i < rect.width; i++) {
            const wchar_t glyph = art[i <= stretch ? i : max_int(stretch, i - extra)];
            if (glyph != ' ')
                canvas_put(canvas, rect.x + (faces_east ? i : rect.width - 1 - i), rect.y + row,
                           faces_east ? glyph : mirrored(glyph),
                           livery(rich, row, engines[model].height, rect.width - 1 - i));
        }
    }
}
