/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/pointer.h"

const char *pointer_take(Pointer *pointer, const Canvas *canvas, const Event *event)
{
    const Pointer before = *pointer;
    switch (event->type) {
    case EVENT_WHEEL_UP:
        return "scroll up";
    case EVENT_WHEEL_DOWN:
        return "scroll down";
    case EVENT_CLICK:
        *pointer = (Pointer){.down = true, .at = event->at};
        return canvas_command_at(canvas, event->at, GESTURE_PRESS);
    case EVENT_DRAG:
        if (!before.down || (event->at.x == before.at.x && event->at.y == before.at.y))
            return nullptr;
        *pointer = (Pointer){.down = true, .dragged = true, .at = event->at};
        return canvas_command_at(canvas, event->at, GESTURE_DRAG);
    case EVENT_RELEASE:
        *pointer = (Pointer){};
        return before.dragged ? canvas_command_at(canvas, event->at, GESTURE_DROP) : nullptr;
    default:
        return nullptr;
    }
}
