/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/bar.h"

#include "base/number.h"

void bar_draw(Canvas *canvas, Rect row, double share, Color color)
{
    static const wchar_t eighths[] = L"▏▎▍▌▋▊▉█";
    const int length = clamp_int(blend_int(0, 8 * row.width, share), 1, 8 * row.width);
    for (int done = 0; done < length; done += 8)
        canvas_put(canvas, row.x + done / 8, row.y, eighths[min_int(length - done, 8) - 1],
                   INK(color));
}
