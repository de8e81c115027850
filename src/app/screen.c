/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/screen.h"

Rect screen_body(const Canvas *canvas)
{
    return (Rect){1, 1, canvas->width - 2, canvas->height - 1 - FOOTER_ROWS};
}

KeyContext frame_key_context(const Frame *frame)
{
    const Screen *screen = ui_top(frame->ui)->screen;
    const bool has_view = screen->shows_view && frame->session->game;
    return (KeyContext){screen->name, has_view ? frame_puzzle(frame)->kind->name : nullptr};
}

Label frame_key(const Frame *frame, const char *command)
{
    return keymap_key(&frame->ui->keymap, frame_key_context(frame), command);
}

bool frame_holds_script(const Frame *frame)
{
    const OpenScreen *top = ui_top(frame->ui);
    return frame->ui->board.playing || top->screen->must_be_closed ||
           (top->screen->holds_script && top->screen->holds_script(top->state, frame));
}
