/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "canvas/asciicast.h"

#include <string.h>

#include "base/utf8.h"
#include "canvas/ansi.h"

static void add_json_string(Text *text, const char *string)
{
    text_add(text, "\"");
    for (; *string; string++) {
        if ((unsigned char)*string < ' ') {
            text_printf(text, "\\u%04x", (unsigned)*string);
        } else {
            text_add(text, *string == '"' || *string == '\\' ? "\\" : "");
            text_add_bytes(text, string, 1);
        }
    }
    text_add(text, "\"");
}

static void add_event(Asciicast *cast, double seconds, const Text *output)
{
    text_printf(&cast->text, "[%.3f, \"o\", ", seconds);
    add_json_string(&cast->text, text_string(output));
    text_add(&cast->text, "]\n");
}

static void add_header(Asciicast *cast, const Canvas *canvas, const char *title)
{
    Text harmless = {};
    utf8_add_harmless(&harmless, title);
    text_printf(&cast->text,
                "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", canvas->width,
                canvas->height);
    add_json_string(&cast->text, text_string(&harmless));
    text_add(&cast->text, ", \"env\": {\"TERM\": \"xterm-256color\"}}\n");
    text_free(&harmless);
}

void asciicast_add_frame(Asciicast *cast, const Canvas *canvas, double seconds, const char *title)
{
    /* A terminal that knows these shows the whole frame at once. */
    static const char begin[] = "\033[?2026h", end[] = "\033[?2026l";
    Text output = {};
    text_add(&output, begin);
    const bool is_first = !cast->shown.cells;
    if (is_first) {
        add_header(cast, canvas, title);
        text_add(&output, "\033[?25l\033[2J");
        canvas_reset(&cast->shown, canvas->width, canvas->height);
    }
    canvas_write_ansi(canvas, is_first ? nullptr : &cast->shown, &output);
    if (output.length > strlen(begin)) {
        text_add(&output, end);
        add_event(cast, seconds, &output);
    }
    memcpy(cast->shown.cells, canvas->cells,
           (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
    text_free(&output);
}

void asciicast_end(Asciicast *cast, double seconds)
{
    Text output = {};
    text_printf(&output, "\033[%dH\033[?25h", cast->shown.height);
    add_event(cast, seconds, &output);
    text_free(&output);
}

void asciicast_free(Asciicast *cast)
{
    text_free(&cast->text);
    canvas_free(&cast->shown);
}
