/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/app.h"

#include <stdlib.h>

#include "base/number.h"

void app_say(App *app, const char *format, ...)
{
    UiState *ui = &app->ui;
    Text *text = app->front.has_screen ? &ui->message : &app->output;
    /* A message replaces the one before, unless that was bad news. */
    if (ui->message.length > 0 && ui->tone == TONE_BAD) {
        text_add(&ui->message, "\n");
    } else {
        text_truncate(&ui->message, 0);
        ui->tone = TONE_PLAIN;
    }
    va_list values;
    va_start(values, format);
    text_vprintf(text, format, values);
    va_end(values);
    if (!app->front.has_screen)
        text_add(text, "\n");
}

void app_warn(App *app, const char *message)
{
    if (!app->front.has_screen) {
        text_printf(&app->complaints, "%s\n", message);
        return;
    }
    app_say(app, "%s", message);
    app->ui.tone = TONE_BAD;
}

void app_complain(App *app, const Error *error)
{
    Error placed = *error;
    if (app->origin == FROM_SCRIPT && app->script) {
        error_prefix(&placed, "%s: ", text_string(&app->script_line.place));
        app->script_line.failed = true;
    }
    app_warn(app, placed.message);
    if (error->kind > app->worst)
        app->worst = error->kind;
}

Label app_key(const App *app, const char *command)
{
    const Frame frame = app_frame(app, AT_REST);
    return app->front.has_screen ? frame_key(&frame, command) : label_printf("'%s'", command);
}

void app_run_next(App *app, const char *format, ...)
{
    text_truncate(&app->next_command, 0);
    va_list values;
    va_start(values, format);
    text_vprintf(&app->next_command, format, values);
    va_end(values);
}

bool app_confirm(App *app, const char *format, ...)
{
    if (app->confirmed || !app->front.is_interactive)
        return true;
    Text *question = &app->ui.question;
    text_truncate(question, 0);
    va_list values;
    va_start(values, format);
    text_vprintf(question, format, values);
    va_end(values);
    if (!app->front.has_screen)
        app_say(app, "%s Type y or n.", text_string(question));
    return false;
}

bool app_is_guarded(const App *app)
{
    return app->origin == FROM_SCRIPT && app->script_line.guarded;
}

bool app_is_replaying(const App *app)
{
    return app->origin == FROM_SCRIPT && app->script_line.replayed;
}

static void close_state(App *app, OpenScreen open)
{
    if (open.screen->close)
        open.screen->close(open.state, app);
    else
        free(open.state);
}

void app_close_screen(App *app)
{
    if (app->ui.screen_count > 1)
        close_state(app, app->ui.screens[--app->ui.screen_count]);
    app->ui.board.playing = false;
}

void app_show_board(App *app)
{
    while (app->ui.screen_count > 1)
        app_close_screen(app);
}

/* 0, which is the board's place, if it is not open. */
static int place_of(const App *app, const Screen *screen)
{
    int place = app->ui.screen_count - 1;
    while (place > 0 && app->ui.screens[place].screen != screen)
        place--;
    return place;
}

void app_open_screen(App *app, const Screen *screen, void *state)
{
    UiState *ui = &app->ui;
    if (!app->front.has_screen && screen->write) {
        screen->write(state, app, &app->output);
        close_state(app, (OpenScreen){screen, state});
        return;
    }
    if (!screen->is_overlay)
        app_show_board(app);
    while (place_of(app, screen) > 0 || ui->screen_count == OPEN_SCREENS_MAX)
        app_close_screen(app);
    ui->screens[ui->screen_count++] = (OpenScreen){screen, state};
    ui->board.playing = false;
}

void *app_screen_state(const App *app, const Screen *screen)
{
    return app->ui.screens[place_of(app, screen)].state;
}

bool app_is_open(const App *app, const Screen *screen)
{
    return app->ui.screens[place_of(app, screen)].screen == screen;
}

bool app_is_showing(const App *app, const Screen *screen)
{
    return ui_top(&app->ui)->screen == screen;
}

Response app_act(App *app, Action action, Error *error)
{
    const OpenScreen top = *ui_top(&app->ui);
    return top.screen->act(top.state, app, action, error);
}

ScrollRange app_scroll_range(const App *app)
{
    const OpenScreen *top = ui_top(&app->ui);
    const Frame frame = app_frame(app, AT_REST);
    Canvas canvas = {.color = true};
    canvas_reset(&canvas, max_int(app->ui.width, SCREEN_WIDTH_MIN),
                 max_int(app->ui.height, SCREEN_HEIGHT_MIN));
    top->screen->draw(top->state, &canvas, screen_body(&canvas), &frame);
    const ScrollRange range = {canvas.scroll_limit, canvas.page_size};
    canvas_free(&canvas);
    return range;
}

Response scroll_by_action(int *row, Action action, ScrollRange range)
{
    int by = 0;
    if (action == ACTION_UP || action == ACTION_WHEEL_UP)
        by = -1;
    else if (action == ACTION_DOWN || action == ACTION_WHEEL_DOWN)
        by = 1;
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        by = action == ACTION_PAGE_UP ? -range.page : range.page;
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        by = action == ACTION_FIRST ? -range.limit : range.limit;
    else
        return RESPONSE_IGNORED;
    *row = clamp_int(min_int(*row, range.limit) + by, 0, range.limit);
    return RESPONSE_DONE;
}
