/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small files of the state folder, and the screens that show what they hold. */
#include <stdlib.h>

#include "app/open.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "command/lifecycle.h"
#include "command/remembered.h"
#include "command/table.h"
#include "fuzz/targets.h"
#include "screens/frame.h"

/* Each file gets all the bytes, and passes over the lines that are not its own. */
static void write_logs(const char *bytes, size_t count)
{
    static const char *const names[] = {"records-1", "pars-1", "rounds-1", "puzzles-1",
                                        "settings-1"};
    Text text = {};
    text_add_bytes(&text, bytes, count);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = file_state_path(names[i]);
        Error error;
        require(file_make_parents(path, &error) && file_write(path, &text, WRITE_SCRATCH, &error));
        free(path);
    }
    text_free(&text);
}

void feed_logs(const char *bytes, size_t count)
{
    static const char *const tour[] = {"list",   "last",     "choose", "remove",   "filter mine",
                                       "choose", "calendar", "last",   "page-down"};
    write_logs(bytes, count);
    App app;
    app_init(&app, MODE_SCREEN);
    remembered_apply(&app);
    open_entry(&app, &app.session.collection, 0);
    Canvas canvas = {.color = true};
    for (size_t i = 0; i < COUNT_OF(tour); i++) {
        command_run(&app, tour[i], FROM_KEY);
        app_update(&app, clock_now());
        const Frame frame = app_frame(&app, AT_REST);
        canvas_reset(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        screen_draw(&canvas, &frame);
    }
    canvas_free(&canvas);
    app_free(&app);
}
