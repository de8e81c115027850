/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/frame.h"

#include "screens/footer.h"

void screen_draw(Canvas *canvas, const Frame *frame)
{
    if (canvas->width < SCREEN_WIDTH_MIN || canvas->height < SCREEN_HEIGHT_MIN) {
        canvas_paragraphs(canvas, canvas->clip, 0, PLAIN,
                          label_printf("Needs %dx%d. Enlarge the window; %s quits.",
                                       SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN,
                                       frame_key(frame, "quit").text)
                              .text);
        return;
    }
    const OpenScreen *top = ui_top(frame->ui);
    const Rect whole =
        canvas_clip(canvas, (Rect){0, 0, canvas->width, canvas->height - FOOTER_ROWS});
    top->screen->draw(top->state, canvas, screen_body(canvas), frame);
    canvas->clip = whole;
    footer_draw(canvas, frame);
}
