/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the views draw, read back from the canvas. */
#include "canvas/canvas.h"
#include "unit/fixtures.h"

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
