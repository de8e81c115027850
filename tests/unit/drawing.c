/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the views draw, read back from the canvas. */
#include <stdlib.h>
#include <wchar.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/generator.h"
#include "kinds/yard/view/layout.h"
#include "unit/fixtures.h"

/* North, east, south, west. */
static const Point headings[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const wchar_t *const with_arm[4] = {L"│┃╰╯┴┗┛┷┺┹", L"─━╭╰┬┴┏┗┯┷┲┱┺┹", L"│┃╭╮┬┏┓┯┲┱",
                                           L"─━╮╯┬┴┓┛┯┷┲┱┺┹"};

static bool has_arm(const Canvas *canvas, Point at, int heading)
{
    return wcschr(with_arm[heading], canvas_at(canvas, at.x, at.y)->glyph) != NULL;
}

/* Follows rails as an eye would. Leaving an end, every fork may be taken. After that a fork is
 * a merge, and only leads on towards the end whose stub it is on. Returns the ends reached. */
static unsigned follow(const Canvas *canvas, Point at, int heading, bool on_first_stub)
{
    at = (Point){at.x + headings[heading].x, at.y + headings[heading].y};
    const wchar_t glyph = canvas_at(canvas, at.x, at.y)->glyph;
    if (heading == 1 && canvas_at(canvas, at.x + 1, at.y)->glyph == 'W')
        return 1U << west_end(glyph - '0');
    if (heading == 3 && glyph == 'E')
        return 1U << other_end(west_end(canvas_at(canvas, at.x - 1, at.y)->glyph - '0'));
    if (heading % 2 && wcschr(L"│┃", glyph))
        return follow(canvas, at, heading, on_first_stub); /* under a bridge */
    if (!has_arm(canvas, at, (heading + 2) % 4))
        ck_abort_msg("a rail breaks off at %d,%d", at.x, at.y);
    const bool fork = has_arm(canvas, at, 1) && has_arm(canvas, at, 3) &&
                      (has_arm(canvas, at, 0) || has_arm(canvas, at, 2));
    if (fork && !on_first_stub)
        return follow(canvas, at, at.x < canvas->width / 2 ? 1 : 3, false);
    unsigned ends = 0;
    for (int next = 0; next < 4; next++)
        if (next != (heading + 2) % 4 && has_arm(canvas, at, next))
            ends |= follow(canvas, at, next, on_first_stub && next == heading);
    return ends;
}

static unsigned trace_from(const Canvas *canvas, const YardLayout *layout, End end)
{
    const Point label = {end_is_east(end) ? layout->plan.east : layout->plan.west,
                         layout->plan.track_y[end_line(end)]};
    const int heading = end_is_east(end) ? 1 : 3;
    const bool has_stub =
        has_arm(canvas, (Point){label.x + headings[heading].x, label.y}, (heading + 2) % 4);
    return has_stub ? follow(canvas, label, heading, true) : 0;
}

/* The ends that are listed beside an end, where not all rails are drawn. */
static unsigned read_list(const Canvas *canvas, const YardLayout *layout, End end)
{
    const int reach = layout->plan.margin + 1;
    const int from = end_is_east(end) ? layout->plan.east + reach : 0;
    const int to = end_is_east(end) ? canvas->width : layout->plan.west - reach;
    unsigned ends = 0;
    for (int row = 0, line = 0; row < 2; row++)
        for (int x = from; x < to; x++) {
            const wchar_t glyph =
                canvas_at(canvas, x, layout->plan.track_y[end_line(end)] + row)->glyph;
            line = glyph >= '0' && glyph <= '9' ? glyph - '0' : line;
            ends |= (unsigned)(glyph == 'W' || glyph == 'E') << (west_end(line) + (glyph == 'E'));
        }
    return ends;
}

TEST(every_link_can_be_traced_and_no_false_one)
{
    Random random = {13};
    Canvas canvas = {0};
    int with_lists = 0;
    for (int round = 0; round < 1500; round++) {
        YardSize size = {
            .lines = random_between(&random, 2, YARD_LINES_MAX), .cars = YARD_CARS_MAX, .kinds = 3};
        size.links = random_between(
            &random, 1, min_int(yard_links_possible(size.lines), round % 3 ? 8 : YARD_LINKS_MAX));
        const Yard *yard = yard_of(keep(&yard_random(size, &random)->puzzle));
        const Link link = yard->links[random_below(&random, yard->link_count)];
        const YardFrame yard_frame = {
            .position = yard->goal,
            .has_move = true,
            .shunt = {round % 2 ? link.a : link.b, round % 2 ? link.b : link.a, 0}};
        /* The room that the board gives a yard at 80 by 24, and at 160 by 48. */
        const Rect room = round % 4 ? (Rect){1, 0, 78, 14} : (Rect){1, 0, 126, 33};
        canvas_reset(&canvas, room.width + 2, room.height);
        const YardLayout layout = yard_layout_lay_out(room, yard, &yard_frame);
        yard_layout_draw(&canvas, &layout, &yard_frame);

        ck_assert(layout.plan.height <= room.height && layout.slots >= YARD_CARS_MAX);
        ck_assert(layout.all_rails || size.lines > 4 || size.links > 6);
        with_lists += !layout.all_rails;
        for (End end = 0; end < 2 * yard->lines; end++) {
            if (layout.all_rails || end == yard_frame.shunt.from)
                ck_assert_uint_eq(trace_from(&canvas, &layout, end), yard_neighbours(yard, end));
            if (!layout.all_rails)
                ck_assert_uint_eq(read_list(&canvas, &layout, end), yard_neighbours(yard, end));
        }
    }
    ck_assert(with_lists > 100 && with_lists < 1000);
    canvas_free(&canvas);
}

static Point find_car(const Canvas *canvas, wchar_t letter)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (canvas_at(canvas, x, y)->glyph == letter &&
                canvas_at(canvas, x - 1, y)->glyph == '[')
                return (Point){x, y};
    return (Point){-1, -1};
}

TEST(a_car_runs_cell_by_cell_to_where_the_move_leaves_it)
{
    const Yard *yard = yard_of(puzzle_from("4 3\n0W 2E\n1W 3W\n0E 1E\nxy\np\nq\nr\nxy\np\nq\nr\n"));
    const Shunt shunt = {0, 5, 2};
    Canvas canvas = {0};
    Point last = {0};
    for (int step = 0; step <= 401; step++) {
        YardFrame yard_frame = {yard->goal, true, shunt, true, step / 400.0, NULL};
        if (step == 401)
            yard_frame = (YardFrame){
                .position = puzzle_follow(&yard->puzzle, yard->goal, shunt_pack(shunt)).position};
        canvas_reset(&canvas, 80, 14);
        const YardLayout layout = yard_layout_lay_out(canvas.clip, yard, &yard_frame);
        yard_layout_draw(&canvas, &layout, &yard_frame);
        const Point at = find_car(&canvas, 'x');
        const int moved = abs(at.x - last.x) + abs(at.y - last.y);
        ck_assert(at.x >= 0 && (step == 0 || moved <= (step == 401 ? 0 : 2)));
        last = at;
    }
    canvas_free(&canvas);
}

TEST(the_board_reads_as_plain_text)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    const char *board = say(&app, "load about-turn\nshow");
    assert_contains(
        board, "                              +---+ +---+ +---+\n"
               " 0W---------------------------| a |=| b |=| c>|==========================0E=+\n"
               "                              +o-o+ +o-o+ +o-o+                             #\n"
               "                         goal  empty                                        #\n");
    assert_contains(board, "Line 0: a b c; goal empty. Line 1: empty; goal c b a.");
    app_free(&app);
}

TEST(a_title_cannot_act_on_the_terminal)
{
    Canvas canvas = {0};
    Text text = {0};
    canvas_reset(&canvas, 12, 1);
    /* NOLINTNEXTLINE(misc-misleading-bidirectional): that is what must be made harmless */
    canvas_text_within(&canvas, 0, 0, 12, PLAIN, "\033[2J\xC2\x9B\xFF\u202E\u96E8\u96E8 and more");
    canvas_write(&canvas, &text);
    ck_assert_str_eq(text.bytes, "?[2J???\u96E8\u96E8…\n");
    text_free(&text);
    canvas_free(&canvas);
}
