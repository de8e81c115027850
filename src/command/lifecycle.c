/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/lifecycle.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "app/open.h"
#include "app/play.h"
#include "app/result.h"
#include "app/status.h"
#include "app/task.h"
#include "base/clock.h"
#include "base/number.h"
#include "command/remembered.h"
#include "command/script.h"
#include "command/table.h"
#include "screens/board.h"
#include "session/lesson_sandbox.h"

enum { UNASKED_MEMORY = 384 << 20 }; /* enough for any contest yard; a script waits for no more */

constexpr double retry_seconds = 2; /* between tries to save what could not be saved */
constexpr double par_patience_seconds = 2;
constexpr double replay_patience_seconds = 0.3;

void app_init(App *app, Mode mode)
{
    static const FrontEnd front_ends[] = {
        [MODE_SCREEN] = {.is_interactive = true, .has_screen = true},
        [MODE_LINES] = {.is_interactive = true, .narrates = true},
        [MODE_SCRIPT] = {},
    };
    *app = (App){.front = front_ends[mode],
                 .ui = {.screens = {{.screen = &board_screen}}, .screen_count = 1}};
    session_init(&app->session, app->front.is_interactive);
    command_bind_defaults(&app->ui.keymap);
}

void app_configure(App *app)
{
    script_configure(app);
    remembered_apply(app);
}

void app_free(App *app)
{
    UiState *ui = &app->ui;
    app_interrupt(app);
    app_leave_game(app);
    session_leave_lesson_sandbox(&app->session);
    session_free(&app->session);
    keymap_free(&app->configured_keys);
    keymap_free(&ui->keymap);
    free(ui->board.view_state);
    text_free(&ui->message);
    text_free(&ui->question);
    text_free(&ui->caption);
    text_free(&ui->prompt.matches);
    text_free(&app->output);
    text_free(&app->complaints);
    text_free(&app->next_command);
    text_free(&app->asking_command);
    text_free(&app->script_line.place);
    text_free(&app->parting_words);
}

bool app_interrupt(App *app)
{
    const bool busy = app->ui.task || app->script || app->session.analysis.job;
    job_abandon(&app->ui.task);
    script_close_all(app);
    if (busy)
        analysis_stop(&app->session.analysis);
    return busy;
}

static bool is_game_open_on_screen(const UiState *ui)
{
    int place = ui->screen_count - 1;
    while (ui->screens[place].screen->is_overlay)
        place--;
    return ui->screens[place].screen->shows_game;
}

static void update_analysis(App *app)
{
    Session *session = &app->session;
    if (app->ui.task)
        return;
    if (!is_game_open_on_screen(&app->ui)) {
        analysis_cancel(&session->analysis);
        return;
    }
    AnalysisScope scope = session->evaluating ? SCOPE_COMPLETE : SCOPE_READY;
    size_t memory = session->settings.memory;
    if (!app->front.has_screen && !session->evaluating) {
        scope = SCOPE_BASIC;
        memory = min_size(memory, UNASKED_MEMORY);
    }
    Error error;
    if (!analysis_update(&session->analysis, app_tree(app), scope, memory, &error))
        app_warn(app, error.message);
    repair_update(&session->repair, session->worker,
                  analysis_verdict(&session->analysis, app_puzzle(app)->start), memory);
}

static double update_once(App *app, double now)
{
    Session *session = &app->session;
    command_run_next(app);
    script_run_some(app);
    double wake = task_update(app, now);
    if (session->game) {
        const OpenScreen top = *ui_top(&app->ui);
        if (top.screen->update)
            wake = fmin(wake, top.screen->update(top.state, app, now));
        wake = fmin(wake, app_update_play(app, now));
        update_analysis(app);
    }
    session_commit(session);
    if (session_is_unsaved(session))
        wake = fmin(wake, now + retry_seconds);
    if (session->store.notice.length > 0)
        app_warn(app, text_string(&session->store.notice));
    text_truncate(&session->store.notice, 0);
    if (worker_is_idle(session->worker))
        app->ui.busy_since = 0;
    else if (app->ui.busy_since == 0)
        app->ui.busy_since = now;
    return script_is_ready(app) || app->next_command.length > 0 ? now : wake;
}

/* A lesson that goes back gets there before the next frame or key, unless that takes long. */
double app_update(App *app, double now)
{
    double wake = update_once(app, now);
    const double until = app->replay_start + replay_patience_seconds;
    while (script_is_replaying(app) && clock_now() < until) {
        worker_collect(app->session.worker, clock_milliseconds_until(fmin(wake, until)));
        wake = update_once(app, clock_now());
    }
    return wake;
}

bool app_do_spare_work(App *app)
{
    const bool any = app->session.file.unread != nullptr;
    open_read_on(app, 0);
    return any;
}

static void tell_position(App *app)
{
    const Puzzle *puzzle = app_puzzle(app);
    if (app->front.narrates) {
        puzzle->kind->view->describe(puzzle, app_tree(app)->cursor->position, &app->output);
        text_add(&app->output, "\n");
    }
    status_write(&app->session, &app->output);
    if (app->front.narrates && game_is_won(app->session.game))
        result_write(&app->session, &app->output);
}

/* A script waits for the analysis, so that it always prints the same. A person does not. */
static bool is_worth_waiting(const App *app, double until)
{
    return !worker_is_idle(app->session.worker) &&
           (app->ui.task || !app->front.is_interactive || clock_now() < until);
}

void app_settle(App *app)
{
    const double until = clock_now() + par_patience_seconds;
    double wake = app_update(app, clock_now());
    while (is_worth_waiting(app, until)) {
        if (app->front.is_interactive && !app->ui.task)
            wake = fmin(wake, until);
        errno = 0;
        if (!worker_collect(app->session.worker,
                            isinf(wake) ? -1 : clock_milliseconds_until(wake)) &&
            errno == EINTR)
            app_interrupt(app);
        wake = app_update(app, clock_now());
    }
    if (app->verdict_owed)
        tell_position(app);
    app->verdict_owed = false;
}
