/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/explorer.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "command/keys.h"
#include "command/lifecycle.h"
#include "screens/frame.h"
#include "tui/input.h"
#include "tui/job_control.h"
#include "tui/line_editor.h"
#include "tui/paint.h"
#include "tui/pointer.h"
#include "tui/prompt.h"
#include "tui/signals.h"
#include "tui/terminal.h"

constexpr double frame_seconds = 1.0 / 60;
constexpr double progress_seconds = 0.1;
/* Most answers come within this. Waiting for them saves a frame that says "?", and lets keys that
 * were typed ahead act on the answer. */
constexpr double task_grace_seconds = 0.012;
constexpr double analysis_grace_seconds = 0.004;

typedef struct {
    App *app;
    Canvas canvas;
    Pointer pointer;
} Explorer;

static void draw(Explorer *explorer, double now)
{
    App *app = explorer->app;
    terminal_prepare(&explorer->canvas, &app->session.settings);
    app->ui.width = explorer->canvas.width;
    app->ui.height = explorer->canvas.height;
    const Frame frame = app_frame(app, now);
    screen_draw(&explorer->canvas, &frame);
}

/* Updates the app, and waits a moment for a task; before a frame, also for fresh analysis. */
static double update(App *app, bool before_frame)
{
    const double start = clock_now();
    double wake = app_update(app, start);
    for (;;) {
        const double grace = app->ui.task   ? task_grace_seconds
                             : before_frame ? analysis_grace_seconds
                                            : 0;
        const double deadline = (before_frame ? fmin(app->ui.busy_since, start) : start) + grace;
        if (clock_now() >= deadline ||
            !worker_collect(app->session.worker, clock_milliseconds_until(deadline)))
            return wake;
        wake = app_update(app, clock_now());
    }
}

static void take_mouse(Explorer *explorer, const Event *event)
{
    /* What is under the mouse may have changed with the events before this one. */
    draw(explorer, clock_now());
    const char *command = pointer_take(&explorer->pointer, &explorer->canvas, event);
    if (command && !prompt_is_open())
        keys_click(explorer->app, command);
}

static void take_event(Explorer *explorer, const Event *event)
{
    App *app = explorer->app;
    const char *name = event->name.text;
    if (event->type != EVENT_KEY && event->type != EVENT_PASTE) {
        take_mouse(explorer, event);
    } else if (strcmp(name, "C-z") == 0) {
        kill(0, SIGTSTP);
    } else if (prompt_is_open()) {
        prompt_take(event);
    } else if (event->type == EVENT_PASTE) {
        keys_paste(app, &event->pasted);
    } else if (strcmp(name, "C-c") == 0) {
        app->quitting = true;
    } else {
        if (event->alt)
            keys_press(app, "Esc");
        keys_press(app, name);
    }
    if (app->wants_prompt && !prompt_is_open())
        prompt_open(app);
    if (app->wants_redraw)
        terminal_refit();
    app->wants_prompt = app->wants_redraw = false;
}

static void take_input(Explorer *explorer)
{
    App *app = explorer->app;
    Event event;
    while (!app->quitting && !signals_ending() && input_next(&event)) {
        const Job *before = app->ui.task;
        take_event(explorer, &event);
        text_free(&event.pasted);
        /* A search that has had its moment must not slow every later key. */
        if (app->ui.task && app->ui.task == before)
            app_update(app, clock_now());
        else
            update(app, false);
    }
}

/* Sleeps until there is something to do. False if the terminal has gone. */
static bool wait_until(const App *app, double wake)
{
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = signals_descriptor(), .events = POLLIN},
                               {.fd = worker_descriptor(app->session.worker), .events = POLLIN}};
    poll(sources, COUNT_OF(sources), isinf(wake) ? -1 : clock_milliseconds_until(wake));
    return !(sources[0].revents & (POLLHUP | POLLERR | POLLNVAL));
}

static void loop(Explorer *explorer)
{
    App *app = explorer->app;
    /* What the first drawing works out and keeps is then done during the wait for the analysis. */
    app_update(app, clock_now());
    draw(explorer, clock_now());
    for (bool connected = true; connected && !app->quitting && !signals_ending();) {
        double wake = update(app, true);
        const double now = clock_now();
        draw(explorer, now);
        paint_canvas(&explorer->canvas);

        const Frame frame = app_frame(app, now);
        if (frame_motion(&frame, &(double){}))
            wake = fmin(wake, now + frame_seconds);
        if (app->ui.busy_since > 0)
            wake = fmin(wake, now + progress_seconds);
        if (app_do_spare_work(app))
            wake = now;
        connected = wait_until(app, app->quitting ? now : wake);
        worker_collect(app->session.worker, 0);
        job_control_update();
        take_input(explorer);
    }
}

bool explorer_run(App *app, int *ending, Error *error)
{
    if (!signals_catch())
        return FAIL_ERRNO(error, "pipe");
    if (!job_control_await_foreground()) {
        *ending = signals_ending();
        return true;
    }
    if (!terminal_start(error))
        return false;
    app->front.lend_terminal = job_control_lend;
    app->front.copy = terminal_copy;
    Explorer explorer = {.app = app};
    loop(&explorer);
    input_stop();
    prompt_cancel();
    line_editor_stop();
    terminal_stop();
    canvas_free(&explorer.canvas);
    *ending = signals_ending();
    return true;
}
