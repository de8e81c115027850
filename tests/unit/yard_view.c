/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a yard's picture tells, read back from the canvas. */
#include <stdlib.h>

#include "base/map.h"
#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/view/picture.h"
#include "kinds/yard/view/scenery.h"
#include "kinds/yard/view/settled.h"
#include "kinds/yard/view/view.h"
#include "unit/fixtures.h"

static const char inglenook[] =
    "4 3\n0E 1W\n0E 2W\n0E 3W\n-/3\nhdafg/5\nbce/3\n-/3\n*\nahebf\n*\n*\n";

static Point find_glyph(const Canvas *canvas, wchar_t glyph)
{
    for (Point at = {}; at.y < canvas->height; at.y++)
        for (at.x = 0; at.x < canvas->width; at.x++)
            if (canvas_at(canvas, at.x, at.y)->glyph == glyph)
                return at;
    return (Point){-1, -1};
}

static void draw_scene(Canvas *canvas, YardScene scene)
{
    canvas_reset(canvas, 78, 16);
    scene.layout = yard_layout(scene.yard, canvas->clip, scene.shunt);
    yard_draw_picture(canvas, &scene);
}

static void draw_move(Canvas *canvas, const Yard *yard, Shunt shunt, double share)
{
    YardScene scene = yard_scene(yard, yard->puzzle.start);
    scene.shunt = shunt;
    scene.moving = true;
    scene.share = share;
    draw_scene(canvas, scene);
}

TEST(the_board_reads_as_plain_text)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    const char *board = say(&app, "load inglenook-sidings\nshow");
    assert_contains(board, "\n   |#|___)( b ) ::::: ::::: ");
    assert_contains(board, "\n #-O=O==O--------------------0E===");
    assert_contains(board, " |<b_| |_c_| { f } |_a_| |_e_|\n");
    assert_contains(board, "=1W--o-o---o-o---o-o---o-o---o-o--#\n");
    assert_contains(board, "[a]   [b]   [c]   [d]   [e]+\n");
    assert_contains(board, "Line 0, with room for 3: empty. "
                           "Line 1, with room for 5: b c f a e; goal a b c d e.");
    app_free(&app);
}

/* The cars that move are spares, so that their letters are not in the goal too. */
LOOP_TEST(a_car_runs_cell_by_cell_to_where_the_move_leaves_it, 2)
{
    enum { STEPS = 400 };
    const Yard *yard = yard_of(
        puzzle_from(_i ? inglenook : "4 3\n0W 2E\n1W 3W\n0E 1E\ndy\np\nq\nr\n*\n*\n*\n*\n"));
    const Shunt shunt = _i ? (Shunt){2, 1, 3} : (Shunt){0, 5, 2};
    const Position after =
        puzzle_follow(&yard->puzzle, yard->puzzle.start, shunt_pack(shunt)).position;
    Canvas canvas = {.color = true};
    draw_scene(&canvas, yard_scene(yard, yard->puzzle.start));
    Point last = find_glyph(&canvas, 'd');
    for (int step = 0; step <= STEPS + 1; step++) {
        if (step <= STEPS)
            draw_move(&canvas, yard, shunt, (double)step / STEPS);
        else
            draw_scene(&canvas, yard_scene(yard, after));
        const Point at = find_glyph(&canvas, 'd');
        ck_assert_int_ge(at.x, 0);
        ck_assert_int_le(abs(at.x - last.x) + abs(at.y - last.y),
                         step == 0 || step > STEPS ? 0 : 2);
        last = at;
    }
    canvas_free(&canvas);
}

TEST(the_locomotive_runs_in_before_the_cars_move_and_draws_them_out)
{
    const Yard *yard = yard_of(puzzle_from(inglenook));
    Canvas canvas = {.ascii = true};
    Point engine[3];
    Point car[3];
    for (int half = 0; half < 3; half++) {
        draw_move(&canvas, yard, (Shunt){2, 1, 2}, half / 2.0);
        engine[half] = find_glyph(&canvas, ')');
        car[half] = find_glyph(&canvas, 'd');
    }
    ck_assert(car[1].x == car[0].x && car[2].x < car[0].x);
    ck_assert_int_gt(engine[1].x, engine[0].x + 20);
    ck_assert(engine[2].x == engine[0].x && engine[2].y == car[2].y);
    canvas_free(&canvas);
}

TEST(colour_and_shape_tell_where_a_car_belongs)
{
    const Yard *yard = yard_of(puzzle_from("3 2\n0E 1W\n0E 2W\nabcd\n-\n-\n*\nab\nc\n"));
    const CarLook a = car_look(yard, 1);
    const CarLook b = car_look(yard, 2);
    const CarLook c = car_look(yard, 3);
    ck_assert(color_of_8(a.color) == color_of_8(b.color) && a.wagon == b.wagon);
    ck_assert(color_of_8(a.color) != color_of_8(c.color) && a.wagon != c.wagon);
    ck_assert(car_look(yard, 4).wagon == WAGON_FLAT && c.wagon != WAGON_FLAT);
}

TEST(each_car_of_a_single_train_has_a_colour_of_its_own)
{
    const Yard *yard = yard_of(puzzle_from("2 1\n0E 1W\nabcdefghijkl\n-\n-\nabcdefghijkl\n"));
    for (int car = 1; car <= YARD_CARS_MAX; car++)
        for (int other = 1; other < car; other++)
            ck_assert_uint_ne(car_look(yard, (Car)car).color, car_look(yard, (Car)other).color);
}

static bool is_painted(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_at(canvas, x, y);
    return cell->glyph != ' ' || cell->style.paper != COLOR_PLAIN;
}

TEST(scenery_is_for_large_screens_and_keeps_off_the_track)
{
    Random random = {16};
    Canvas track = {.color = true};
    Canvas scenery = {.color = true};
    for (int round = 0; round < 12; round++) {
        const Yard *yard = any_yard(&random, 4, 4, 8);
        const Rect space = round % 3 ? (Rect){0, 0, 126, 39} : (Rect){0, 0, 78, 16};
        YardScene scene = yard_scene(yard, yard->puzzle.start);
        scene.layout = yard_layout(yard, space, scene.shunt);
        canvas_reset(&track, space.width, space.height);
        canvas_reset(&scenery, space.width, space.height);
        yard_draw_picture(&track, &scene);
        scenery_draw(&scenery, space, scene.layout);
        int painted = 0;
        int hidden = 0;
        for (int y = 0; y < space.height; y++)
            for (int x = 0; x < space.width; x++) {
                painted += is_painted(&scenery, x, y);
                hidden += is_painted(&scenery, x, y) && is_painted(&track, x, y);
            }
        ck_assert_int_eq(hidden, 0);
        ck_assert_int_eq(painted > 0, round % 3 != 0);
    }
    canvas_free(&track);
    canvas_free(&scenery);
}

TEST(a_car_that_must_move_has_no_tick)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_lacks(say(&app, "load hump-yard\nshow"), "]+");
    assert_contains(say(&app, "move 1w0e 0e21w\nshow"), "[b]   [c]\n");
    assert_contains(say(&app, "move 1w20e 0e2w 0e1w\nshow"), "[b]   [c]+\n");
    app_free(&app);
}

/* Searches every position that leaves `kept[end]` cars at each end where they are. */
static bool wins_without_moving(const Yard *yard, const int kept[YARD_ENDS_MAX])
{
    static Position queue[10000];
    Map seen = {.value_size = 1};
    size_t count = 1;
    bool won = false;
    queue[0] = yard->puzzle.start;
    for (size_t next = 0; next < count && !won; next++) {
        won = yard_is_goal(&yard->puzzle, queue[next]);
        const Parking parking = parking_unpack(queue[next]);
        Step steps[STEPS_MAX];
        for (int i = yard_steps(&yard->puzzle, queue[next], steps) - 1; i >= 0; i--) {
            const Shunt shunt = shunt_unpack(steps[i].move);
            if (kept[shunt.from] || kept[shunt.to] || map_find(&seen, steps[i].position) ||
                parking.from[shunt.from].length - shunt.cars < kept[other_end(shunt.from)])
                continue;
            map_put(&seen, steps[i].position, "");
            queue[count++] = steps[i].position;
        }
    }
    map_clear(&seen);
    return won;
}

TEST(the_goal_can_be_reached_without_moving_a_ticked_car)
{
    Random random = {15};
    int ticked = 0;
    for (int round = 0; round < 400; round++) {
        Yard yard = *any_yard(&random, 3, random_between(&random, 2, 4), 5);
        for (int line = 0; line < yard.lines && round % 2; line++)
            yard.rooms[line] =
                (uint8_t)(max_int(1, yard_cars_to_fit(&yard, line)) + random_below(&random, 2));
        const Settled settled = yard_settled(&yard, yard.puzzle.start);
        int cars = 0;
        for (End end = 0; end < west_end(yard.lines); end++)
            cars += settled.cars[end];
        ticked += cars > 0;
        ck_assert(cars == 0 || wins_without_moving(&yard, settled.cars));
    }
    ck_assert_int_gt(ticked, 40);
}

TEST(a_small_board_keeps_to_its_rectangle_and_shows_every_car)
{
    static const Rect rects[] = {{2, 1, 30, 5}, {2, 1, 44, 10}, {2, 1, 56, 14}};
    const Puzzle *puzzle = puzzle_from("5 4\n0E 1W\n1E 2W\n2E 3W\n2E 4W\n"
                                       "-\n-\n-\n-\nabcdefghijkl\n-\n-\n-\n-\n*\n");
    Canvas canvas = {.color = true};
    for (size_t i = 0; i < COUNT_OF(rects); i++) {
        canvas_reset(&canvas, 80, 24);
        const int rows = yard_view.draw_small(&canvas, rects[i], puzzle, puzzle->start);
        ck_assert_int_le(rows, rects[i].height);
        for (wchar_t letter = 'a'; letter <= 'l'; letter++) {
            const Point at = find_glyph(&canvas, letter);
            ck_assert(at.x >= rects[i].x && at.y < rects[i].y + rows);
        }
    }
    canvas_free(&canvas);
}

TEST(a_narrow_inglenook_is_listed_with_its_free_places_and_not_folded)
{
    const Puzzle *puzzle = puzzle_from(inglenook);
    Canvas canvas = {.ascii = true};
    canvas_reset(&canvas, 34, 14);
    yard_view.draw_small(&canvas, canvas.clip, puzzle, puzzle->start);
    Text text = {};
    canvas_write(&canvas, &text);
    assert_contains(text.bytes, "0 -.--.--.-\n");
    assert_lacks(text.bytes, "*");
    text_free(&text);
    canvas_free(&canvas);
}
