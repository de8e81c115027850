/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/screen.h"

#include <string.h>

#include "base/number.h"
#include "screens/footer.h"
#include "screens/history.h"
#include "screens/list.h"
#include "screens/search.h"
#include "screens/status.h"

enum { SIDEBAR_WIDTH = 30, SIDEBAR_FROM = 124, PAGE_WIDTH_MAX = 100 };

static void draw_title_bar(Canvas *canvas, const char *section, const char *name,
                           const char *status)
{
    const int right = canvas_text_right(canvas, canvas->width - 1, 0, PLAIN, status);
    const int x = canvas_printf(canvas, 1, 0, BADGE(COLOR_ACCENT), " %s ", section) + 1;
    canvas_text_within(canvas, x, 0, right - x - 2, BOLD(COLOR_PLAIN), name);
}

static void draw_game_title(Canvas *canvas, const Frame *frame)
{
    const Puzzle *puzzle = frame_puzzle(frame);
    const Watch *watch = frame->ui->watch;
    Text name = {0};
    Text status = {0};
    session_name_puzzle(frame->session, &name);
    if (frame->ui->screen == SCREEN_SEARCH)
        text_printf(&status, "%s · %s", algorithm_names[watch->algorithm],
                    search_status(watch).text);
    else
        text_printf(&status, "%s · %s",
                    board_view(puzzle->kind)->progress(puzzle, frame_cursor(frame)).text,
                    status_par(frame->session).text);
    draw_title_bar(canvas, puzzle->kind->proper_name, text_string(&name), text_string(&status));
    text_free(&name);
    text_free(&status);
}

static void draw_board(Canvas *canvas, Rect rect, const Frame *frame)
{
    Rect board = rect;
    if (canvas->width >= SIDEBAR_FROM) {
        board.width -= SIDEBAR_WIDTH + 2;
        const Rect side = {board.x + board.width + 3, rect.y + 1, SIDEBAR_WIDTH - 1,
                           rect.height - 1};
        canvas_fill(canvas, (Rect){side.x - 2, side.y, 1, side.height}, L'│', INK(COLOR_FRAME));
        canvas_text(canvas, side.x, side.y, DIM, "Moves");
        history_draw_tree(canvas, (Rect){side.x, side.y + 1, side.width, side.height - 1}, frame);
    } else {
        board.height--;
        history_draw_row(canvas, (Rect){rect.x, rect.y + board.height, rect.width, 1}, frame);
    }
    board_view(frame_puzzle(frame)->kind)->draw(canvas, board, frame);
}

static void draw_tree(Canvas *canvas, Rect rect, const Frame *frame)
{
    const Puzzle *puzzle = frame_puzzle(frame);
    const int width = max_int(SIDEBAR_WIDTH + 2, rect.width / 3);
    history_draw_tree(canvas, (Rect){rect.x + 1, rect.y + 1, width, rect.height - 1}, frame);
    board_view(puzzle->kind)
        ->draw_small(
            canvas, (Rect){rect.x + width + 2, rect.y + 1, rect.width - width - 2, rect.height - 1},
            puzzle, frame_cursor(frame)->position);
    canvas->page_size = rect.height - 2;
}

/* Returns the rows that it takes. A line that wraps keeps its indent. */
static int draw_page_lines(Canvas *canvas, Rect rect, int skip, const char *page)
{
    int row = 0;
    Text line = {0};
    for (const char *end = page; *page; page = end + (*end == '\n')) {
        end = string_until(page, '\n');
        const int indent = (int)strspn(page, " ");
        const bool heading = indent == 0 && *end && end[1] == ' ';
        text_truncate(&line, 0);
        text_add_bytes(&line, page + indent, (size_t)(end - page - indent));
        const int top = max_int(0, row - skip);
        row +=
            max_int(1, canvas_paragraphs(canvas,
                                         (Rect){rect.x + indent, rect.y + top, rect.width - indent,
                                                rect.height - top},
                                         max_int(0, skip - row),
                                         heading ? BOLD(COLOR_ACCENT) : PLAIN, text_string(&line)));
    }
    text_free(&line);
    return row;
}

static void draw_page(Canvas *canvas, Rect rect, const Frame *frame)
{
    const char *page = text_string(&frame->ui->page);
    const Rect body = {rect.x + 1, rect.y + 1, min_int(rect.width - 1, PAGE_WIDTH_MAX),
                       rect.height - 1};
    const int rows = draw_page_lines(canvas, (Rect){.width = body.width}, 0, page);
    const int skip = board_scroll(canvas, frame, rows, body.height);
    draw_page_lines(canvas, body, skip, page);
    const Label place = label_printf("%d-%d of %d", skip + 1, skip + body.height, rows);
    draw_title_bar(canvas, "rainyard", frame->ui->page_title.text,
                   rows > body.height ? place.text : "");
}

void screen_draw(Canvas *canvas, const Frame *frame)
{
    if (canvas->width < SCREEN_WIDTH_MIN || canvas->height < SCREEN_HEIGHT_MIN) {
        canvas_paragraphs(canvas, canvas->clip, 0, PLAIN,
                          label_printf("Needs %dx%d. Enlarge the window; %s quits.",
                                       SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN,
                                       keymap_key(&frame->ui->keymap, "quit").text)
                              .text);
        return;
    }
    const Rect body = {1, 1, canvas->width - 2, canvas->height - 1 - FOOTER_ROWS};
    const Screen screen = frame->ui->screen;
    if (screen == SCREEN_LIST) {
        draw_title_bar(canvas, "rainyard", "Choose a puzzle",
                       "★ par, unaided   ✓ unaided   · with help");
        list_draw(canvas, body, frame);
    } else if (screen == SCREEN_PAGE) {
        draw_page(canvas, body, frame);
    } else {
        draw_game_title(canvas, frame);
        (screen == SCREEN_BOARD  ? draw_board
         : screen == SCREEN_TREE ? draw_tree
                                 : search_draw)(canvas, body, frame);
    }
    footer_draw(canvas, frame);
}

void screen_write_board(const Frame *frame, Text *text)
{
    Canvas canvas = {.ascii = true};
    canvas_reset(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    draw_game_title(&canvas, frame);
    draw_board(&canvas, (Rect){1, 1, canvas.width - 2, canvas.height - 1}, frame);
    canvas_write(&canvas, text);
    canvas_free(&canvas);
}
