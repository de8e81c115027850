/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "screens/title.h"

enum { PAGE_WIDTH_MAX = 100, HANGING_INDENT_MAX = 30, WHEEL_ROWS = 3 };

typedef struct {
    Label title;
    Text text;
    int scroll;
} Page;

/* Where the last column of a table's row starts, or else where the text does. */
static int hanging_indent(const char *line)
{
    int indent = (int)strspn(line, " ");
    for (int at = indent + 2; at < (int)strlen(line) && at <= HANGING_INDENT_MAX; at++)
        if (line[at] != ' ' && line[at - 1] == ' ' && line[at - 2] == ' ')
            indent = at;
    return indent;
}

/* Returns the rows that it takes, of which the first `skip` are above `rect`. */
static int draw_line(Canvas *canvas, Rect rect, int skip, Style style, Text *line)
{
    const int split = hanging_indent(text_string(line));
    char *rest = memory_string(text_string(line) + split);
    text_truncate(line, (size_t)split);
    const int indent = utf8_width(text_string(line));
    if (skip == 0 && rect.height > 0)
        canvas_text(canvas, rect.x, rect.y, style, text_string(line));
    const int rows =
        canvas_paragraphs(canvas, (Rect){rect.x + indent, rect.y, rect.width - indent, rect.height},
                          skip, style, rest);
    free(rest);
    return max_int(1, rows);
}

/* Returns the rows that it takes. */
static int draw_page_lines(Canvas *canvas, Rect rect, int skip, const char *page)
{
    int row = 0;
    Text line = {};
    for (const char *end = nullptr; *page; page = end + (*end == '\n')) {
        end = string_until(page, '\n');
        const bool heading = *page != ' ' && *end && end[1] == ' ';
        text_truncate(&line, 0);
        text_add_bytes(&line, page, (size_t)(end - page));
        const int top = max_int(0, row - skip);
        row += draw_line(canvas, (Rect){rect.x, rect.y + top, rect.width, rect.height - top},
                         max_int(0, skip - row), heading ? BOLD(COLOR_ACCENT) : PLAIN, &line);
    }
    text_free(&line);
    return row;
}

static void draw(const void *state, Canvas *canvas, Rect rect, const Frame *)
{
    const Page *own = state;
    const char *page = text_string(&own->text);
    const Rect body = {rect.x + 1, rect.y + 1, min_int(rect.width - 1, PAGE_WIDTH_MAX),
                       rect.height - 1};
    const int rows = draw_page_lines(canvas, (Rect){.width = body.width}, 0, page);
    const int skip = view_scroll(canvas, own->scroll, rows, body.height);
    draw_page_lines(canvas, body, skip, page);
    const Label place = label_printf("%d-%d of %d", skip + 1, skip + body.height, rows);
    title_draw(canvas, "rainyard", own->title.text, rows > body.height ? place.text : "");
}

static void add_hints(const void *, const Frame *, Hints *hints)
{
    hints_add(hints, "up|down", "scroll");
    hints_add(hints, "page-up|page-down", "page");
    hints_add(hints, "cancel", "close");
}

static Response act(void *state, App *app, Action action, Error *)
{
    Page *page = state;
    if (action == ACTION_CHOOSE) {
        app_close_screen(app);
        return RESPONSE_DONE;
    }
    const ScrollRange range = app_scroll_range(app);
    for (int i = 1; i < WHEEL_ROWS && (action == ACTION_WHEEL_UP || action == ACTION_WHEEL_DOWN);
         i++)
        scroll_by_action(&page->scroll, action, range);
    return scroll_by_action(&page->scroll, action == ACTION_PLAY ? ACTION_PAGE_DOWN : action,
                            range);
}

static void write_page(void *state, App *, Text *text)
{
    text_add(text, text_string(&((Page *)state)->text));
}

static void close_page(void *state, App *)
{
    text_free(&((Page *)state)->text);
    free(state);
}

static const Screen page_screen = {
    .name = "page",
    .is_overlay = true,
    .must_be_closed = true,
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .write = write_page,
    .close = close_page,
};

void page_show(App *app, const char *title, Text *text)
{
    const Page page = {label_printf("%s", title), .text = *text};
    *text = (Text){};
    app_open_screen(app, &page_screen, memory_copy(&page, sizeof page));
}
