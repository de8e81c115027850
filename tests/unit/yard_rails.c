/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every exchange line, and no false one, can be traced on the screen. */
#include <stdlib.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/number.h"
#include "canvas/braille.h"
#include "kinds/yard/generator.h"
#include "kinds/yard/view/curve.h"
#include "kinds/yard/view/picture.h"
#include "unit/fixtures.h"

enum { YARDS = 240 };

static wchar_t glyph_at(const Canvas *canvas, Point at)
{
    return canvas_glyph(canvas, canvas_at(canvas, at.x, at.y));
}

static wchar_t straight_glyph(Heading heading)
{
    return L"-/|\\"[heading % 4];
}

static bool runs_along(const Canvas *canvas, Point at, Heading heading)
{
    const wchar_t glyph = glyph_at(canvas, at);
    return glyph == straight_glyph(heading) || (glyph == 'X' && heading_is_diagonal(heading));
}

/* Whether a cell's glyph reaches out that way. Only a diagonal reaches its corners by itself: any
 * other glyph needs one there. Level rail passes under whatever is in its way. */
static bool reaches(const Canvas *canvas, Point at, Heading way)
{
    const wchar_t glyph = glyph_at(canvas, at);
    const Point next = point_ahead(at, way);
    if (runs_along(canvas, at, way))
        return true;
    if (heading_is_level(way))
        return glyph == '.' || glyph == '\'' ||
               (wcschr(L"/\\|", glyph) && glyph_at(canvas, next) == '-');
    const bool on_that_side = glyph == (way < WEST ? '\'' : '.');
    if (!heading_is_diagonal(way))
        return on_that_side;
    return runs_along(canvas, next, way) && (on_that_side || glyph == '-' || glyph == '|');
}

static bool is_crossing(const Canvas *canvas, Point at)
{
    return glyph_at(canvas, at) == 'X' ||
           (glyph_at(canvas, at) != '-' && glyph_at(canvas, point_ahead(at, EAST)) == '-' &&
            glyph_at(canvas, point_ahead(at, WEST)) == '-');
}

/* Follows rails as a train would: either way at points, straight on at a crossing, and never
 * back. Returns the ends reached. */
static unsigned follow(const Canvas *canvas, Point at, Heading heading, int steps)
{
    const wchar_t glyph = glyph_at(canvas, at);
    if (heading == EAST && glyph_at(canvas, point_ahead(at, EAST)) == 'W')
        return 1U << west_end(glyph - '0');
    if (heading == WEST && glyph == 'E')
        return 1U << other_end(west_end(glyph_at(canvas, point_ahead(at, WEST)) - '0'));
    if (steps > RAIL_CELLS_MAX || !reaches(canvas, at, heading_reversed(heading)))
        return 0;
    const int most = is_crossing(canvas, at) ? 0 : glyph == '.' || glyph == '\'' ? 2 : 1;
    unsigned ends = 0;
    for (int turn = -most; turn <= most; turn++) {
        const Heading out = heading_turned(heading, turn);
        if (reaches(canvas, at, out))
            ends |= follow(canvas, point_ahead(at, out), out, steps + 1);
    }
    return ends;
}

static unsigned trace_from(const Canvas *canvas, const YardLayout *layout, End end)
{
    const Heading outward = end_is_east(end) ? EAST : WEST;
    return follow(canvas, point_ahead(layout_end(layout, end), outward), outward, 0);
}

/* The ends that are listed beside an end, where not all rails are drawn. */
static unsigned read_list(const Canvas *canvas, const YardLayout *layout, End end)
{
    const int from = layout->rect.x + (end_is_east(end) ? layout->rect.width - END_LIST_WIDTH : 0);
    unsigned ends = 0;
    for (int row = 0, line = 0; row < 2; row++)
        for (int x = from; x < from + END_LIST_WIDTH; x++) {
            const wchar_t glyph = glyph_at(canvas, (Point){x, layout_end(layout, end).y + row});
            line = glyph >= '0' && glyph <= '9' ? glyph - '0' : line;
            ends |= (unsigned)(glyph == 'W' || glyph == 'E') << (west_end(line) + (glyph == 'E'));
        }
    return ends;
}

/* Any yard up to the limits, in the room that the board gives it at 80 by 24, with a short or a
 * long panel, or at 160 by 48. */
static YardScene any_scene(Canvas *canvas, Random *random, Shunt *focus)
{
    static const Rect spaces[] = {{1, 0, 78, 16}, {1, 0, 78, 13}, {1, 0, 126, 39}};
    YardSize size = {.lines = random_between(random, 2, YARD_LINES_MAX),
                     .cars = random_between(random, 4, YARD_CARS_MAX),
                     .kinds = 3};
    const int most = random_below(random, 4) ? 8 : YARD_LINKS_MAX;
    size.links = random_between(random, 1, min_int(yard_links_possible(size.lines), most));
    const Yard *yard = yard_of(keep(&yard_random(size, random)->puzzle));
    const Link link = yard->links[random_below(random, yard->link_count)];
    *focus = random_below(random, 2) ? (Shunt){link.a, link.b, 0} : (Shunt){link.b, link.a, 0};
    const Rect space = spaces[random_below(random, COUNT_OF(spaces))];
    YardScene scene = yard_scene(yard, yard->puzzle.start);
    scene.layout = yard_layout(yard, space, *focus);
    ck_assert_ptr_nonnull(scene.layout);
    ck_assert_int_le(scene.layout->rect.height, space.height);
    canvas_reset(canvas, space.width + 2, space.height);
    return scene;
}

static void assert_ends(const Canvas *canvas, End end, unsigned found, unsigned linked)
{
    if (found == linked)
        return;
    Text text = {};
    canvas_write(canvas, &text);
    ck_abort_msg("end %d leads to %#x and not %#x in:\n%.3500s", end, found, linked, text.bytes);
}

TEST(every_link_can_be_traced_and_no_false_one)
{
    Random random = {13};
    Canvas canvas = {.ascii = true};
    int crowded = 0;
    for (int round = 0; round < YARDS; round++) {
        Shunt focus;
        const YardScene scene = any_scene(&canvas, &random, &focus);
        const YardLayout *layout = scene.layout;
        yard_draw_picture(&canvas, &scene);
        crowded += layout->crowded;
        ck_assert(!layout->crowded || scene.yard->link_count > 4);
        for (End end = 0; end < west_end(scene.yard->lines); end++) {
            const unsigned linked = yard_neighbours(scene.yard, end);
            const unsigned traced = trace_from(&canvas, layout, end);
            assert_ends(&canvas, end, layout->crowded ? read_list(&canvas, layout, end) : traced,
                        linked);
            assert_ends(&canvas, end, traced | linked, linked);
            if (end == focus.from && traced != linked)
                assert_ends(&canvas, end, traced, 1U << focus.to);
        }
    }
    ck_assert(crowded > YARDS / 20 && crowded < YARDS / 3);
    canvas_free(&canvas);
}

static bool has_dot(const Canvas *canvas, Point dot)
{
    return braille_has(canvas_at(canvas, dot.x / BRAILLE_ACROSS, dot.y / BRAILLE_DOWN)->glyph, dot);
}

static bool meets_nearby(const Rail *rail, const Rail *other, Point cell)
{
    enum { ACROSS = 7, DOWN = 3 };
    for (const Point *at = rail->cells; at < rail->cells + rail->count; at++)
        for (int i = 0;
             abs(at->x - cell.x) <= ACROSS && abs(at->y - cell.y) <= DOWN && i < other->count; i++)
            if (at->x == other->cells[i].x && at->y == other->cells[i].y)
                return true;
    return false;
}

/* Rubs out a curve dot by dot, and checks each against the whole picture and the other curves. */
static void walk_curve(Canvas *curves, const Canvas *picture, const YardLayout *layout, int link,
                       Point dot)
{
    const Point cell = {dot.x / BRAILLE_ACROSS, dot.y / BRAILLE_DOWN};
    const Rail *rail = &layout->rails[link];
    if (!has_dot(&curves[link], dot))
        return;
    braille_clear(&curves[link], dot);
    const wchar_t shown = canvas_at(picture, cell.x, cell.y)->glyph;
    if (!has_dot(picture, dot) && !wcschr(L"01234E", shown))
        ck_abort_msg("a rail is hidden at %d,%d", cell.x, cell.y);
    for (Heading way = EAST; way <= SOUTH_EAST; way++) {
        const Point next = point_ahead(dot, way);
        for (int other = link + 1; other < layout->plan.link_count; other++)
            if (has_dot(&curves[other], next) && !meets_nearby(rail, &layout->rails[other], cell))
                ck_abort_msg("two rails touch at %d,%d", cell.x, cell.y);
        walk_curve(curves, picture, layout, link, next);
    }
}

/* The dot of a label's cell that is nearest to its rail. */
static Point first_dot(const YardLayout *layout, End end)
{
    const Point label = point_ahead(layout_end(layout, end), end_is_east(end) ? EAST : WEST);
    return (Point){label.x * BRAILLE_ACROSS + !end_is_east(end), label.y * BRAILLE_DOWN + 1};
}

/* So round curves say just what the rails in cells do. */
TEST(curves_are_unbroken_and_touch_only_at_points_and_crossings)
{
    Random random = {14};
    Canvas picture = {.color = true};
    Canvas curves[YARD_LINKS_MAX] = {};
    for (int round = 0; round < YARDS / 2; round++) {
        Shunt focus;
        const YardScene scene = any_scene(&picture, &random, &focus);
        const YardLayout *layout = scene.layout;
        yard_draw_picture(&picture, &scene);
        for (int link = 0; link < layout->plan.link_count; link++) {
            canvas_reset(&curves[link], layout->rails[link].count ? picture.width : 1,
                         picture.height);
            curve_draw(&curves[link], layout, link, PLAIN, false);
        }
        for (int link = 0; link < layout->plan.link_count; link++) {
            const Link ends = layout->plan.links[link];
            if (layout->rails[link].count == 0)
                continue;
            ck_assert(has_dot(&curves[link], first_dot(layout, ends.b)));
            walk_curve(curves, &picture, layout, link, first_dot(layout, ends.a));
            ck_assert(!has_dot(&curves[link], first_dot(layout, ends.b)));
        }
    }
    for (size_t i = 0; i < COUNT_OF(curves); i++)
        canvas_free(&curves[i]);
    canvas_free(&picture);
}
