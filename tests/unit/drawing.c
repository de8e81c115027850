/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the views draw, read back from the canvas. */
#include "canvas/canvas.h"
#include "screens/history.h"
#include "unit/fixtures.h"

TEST(a_title_cannot_act_on_the_terminal)
{
    Canvas canvas = {};
    Text text = {};
    canvas_reset(&canvas, 12, 1);
    /* NOLINTNEXTLINE(misc-misleading-bidirectional): that is what must be made harmless */
    canvas_text_within(&canvas, 0, 0, 12, PLAIN, "\033[2J\xC2\x9B\xFF\u202E\u96E8\u96E8 and more");
    canvas_write(&canvas, &text);
    ck_assert_str_eq(text.bytes, "?[2J???\u96E8\u96E8…\n");
    text_free(&text);
    canvas_free(&canvas);
}

TEST(a_slip_stands_out_in_the_row_of_moves_and_moves_to_come_are_dim)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    say(&app, "load two-sidings\nevaluate on\nmove 0e21w\nmove 1w10e\nmove 0e12w\nundo");
    Canvas canvas = {.color = true};
    canvas_reset(&canvas, 60, 1);
    const Frame frame = app_frame(&app, AT_REST);
    history_draw_row(&canvas, canvas.clip, &frame);
    const Style slip = canvas_at(&canvas, (int)strlen(" start "), 0)->style;
    ck_assert(slip.ink == COLOR_WARN && slip.bold);
    ck_assert_int_eq(canvas_at(&canvas, 1, 0)->style.ink, COLOR_PLAIN);
    say(&app, "evaluate off");
    history_draw_row(&canvas, canvas.clip, &frame);
    ck_assert_int_eq(canvas_at(&canvas, (int)strlen(" start 0E-2-1W  1W-1-0E  "), 0)->style.ink,
                     COLOR_DIM);
    canvas_free(&canvas);
    app_free(&app);
}
