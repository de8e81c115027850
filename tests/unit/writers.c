/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas as ANSI, asciicast and SVG. tests/cli/export.test hands them to the real tools. */
#include "canvas/ansi.h"
#include "canvas/asciicast.h"
#include "canvas/svg.h"
#include "support/suite.h"

static Canvas two_rows(const char *second)
{
    Canvas canvas = {.color = true};
    canvas_reset(&canvas, 20, 2);
    canvas_text(&canvas, 1, 0, BOLD(COLOR_ACCENT), "a <b> & \"c\"");
    canvas_text(&canvas, 0, 1, PLAIN, second);
    return canvas;
}

TEST(ansi_redraws_only_the_rows_that_changed)
{
    Canvas before = two_rows("old");
    Canvas after = two_rows("new");
    Text text = {};
    canvas_write_ansi(&before, nullptr, &text);
    ck_assert_str_eq(text_string(&text),
                     "\033[1H\033[K \033[0;1;38;5;32ma <b> & \"c\"\033[0m\033[2H\033[Kold");
    text_truncate(&text, 0);
    canvas_write_ansi(&after, &before, &text);
    ck_assert_str_eq(text_string(&text), "\033[2H\033[Knew");
    text_free(&text);
    canvas_free(&before);
    canvas_free(&after);
}

TEST(an_asciicast_is_json_and_skips_frames_that_change_nothing)
{
    Canvas canvas = two_rows("a\\b");
    Asciicast cast = {};
    asciicast_add_frame(&cast, &canvas, 0, "\"x\"\033[2J");
    asciicast_add_frame(&cast, &canvas, 0.5, "");
    asciicast_end(&cast, 2);
    const char *text = text_string(&cast.text);
    assert_contains(text, "\"width\": 20, \"height\": 2, \"title\": \"\\\"x\\\"?[2J\"");
    assert_contains(text, "\\u001b[Ka\\\\b\\u001b[?2026l\"]\n[2.000, \"o\", ");
    asciicast_free(&cast);
    canvas_free(&canvas);
}

TEST(an_svg_keeps_words_as_text_and_draws_lines)
{
    Canvas canvas = two_rows("one  two ━▀");
    Text text = {};
    canvas_write_svg(&canvas, "</title>\xff\xef\xbf\xbf", &text);
    assert_contains(text_string(&text), "<title>&lt;/title&gt;?\?</title>");
    assert_contains(text_string(&text),
                    "fill=\"#0087d7\" font-weight=\"bold\">a &lt;b&gt; &amp; \"c\"</text>");
    assert_contains(text_string(&text),
                    "<text x=\"60\" y=\"43\" textLength=\"36\" fill=\"#111\">two<");
    assert_contains(text_string(&text), "<path d=\"M116 36l-8 0M112 36l8 0\"");
    assert_contains(text_string(&text), "<path d=\"M120 24h12v12h-12z\"");
    text_free(&text);
    canvas_free(&canvas);
}
