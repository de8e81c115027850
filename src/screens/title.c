/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/title.h"

#include "app/board_view.h"
#include "app/status.h"
#include "base/utf8.h"

enum { HELPED_ROOM = 16 }; /* for that word and the margins; the name matters more */

void title_draw(Canvas *canvas, const char *section, const char *name, const char *status)
{
    const int right = canvas_text_right(canvas, canvas->width - 1, 0, PLAIN, status);
    const int x = canvas_printf(canvas, 1, 0, BADGE(COLOR_ACCENT), " %s ", section) + 1;
    canvas_text_within(canvas, x, 0, right - x - 2, BOLD(COLOR_PLAIN), name);
}

void title_draw_game(Canvas *canvas, const Frame *frame, const char *status)
{
    const PuzzleKind *kind = frame_puzzle(frame)->kind;
    Text name = {};
    Text progress = {};
    session_name_puzzle(frame->session, &name);
    if (!status) {
        BoardFrame board;
        board_frame_open(&board, frame);
        text_printf(&progress, "%s · %s", kind->view->progress(&board.view).text,
                    status_target(frame->session).text);
        board_frame_close(&board);
        const int taken = utf8_width(kind->proper_name) + utf8_width(text_string(&name)) +
                          utf8_width(text_string(&progress));
        if (status_is_helped(frame->session) && taken + HELPED_ROOM <= canvas->width)
            text_add(&progress, " · helped");
    }
    title_draw(canvas, kind->proper_name, text_string(&name),
               status ? status : text_string(&progress));
    text_free(&name);
    text_free(&progress);
}
