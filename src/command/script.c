/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/script.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/rows.h"
#include "command/table.h"

enum { NESTING_MAX = 8 };

static const double turn_seconds = 0.01; /* then keys get theirs */

struct Script {
    Script *outer;
    int nesting;
    char *path; /* NULL for standard input */
    int descriptor;
    Rows rows;
};

static bool is_running(const App *app, const char *path)
{
    for (const Script *script = app->script; script; script = script->outer)
        if (script->path && file_is_same(script->path, path))
            return true;
    return false;
}

bool script_open(App *app, const char *path, Error *error)
{
    const int nesting = app->script ? app->script->nesting + 1 : 1;
    if (path && is_running(app, path))
        return REFUSE(error, "%s is running already", path);
    if (nesting > NESTING_MAX)
        return REFUSE(error, "scripts may nest only %d deep", NESTING_MAX);
    const int descriptor = path ? file_open(path, error) : STDIN_FILENO;
    if (descriptor < 0)
        return false;
    Script *script = memory_new(1, sizeof *script);
    *script = (Script){app->script, nesting, path ? memory_string(path) : NULL, descriptor, {0}};
    rows_open(&script->rows, path ? script->path : "<stdin>", descriptor);
    app->script = script;
    return true;
}

static void close_innermost(App *app)
{
    Script *script = app->script;
    app->script = script->outer;
    rows_close(&script->rows);
    if (script->path)
        close(script->descriptor);
    free(script->path);
    free(script);
}

void script_close_all(App *app)
{
    while (app->script)
        close_innermost(app);
    app->ui.script_paused = false;
}

bool script_run_line(App *app)
{
    while (app->script && !app->quitting) {
        Rows *rows = &app->script->rows;
        Error error;
        const RowStatus status = rows_next_raw(rows, &error);
        if (status == ROW_FOUND && rows_check_text(rows, &error)) {
            command_run(app, rows->row, FROM_SCRIPT);
            return true;
        }
        close_innermost(app);
        if (status != ROW_END) {
            app_complain(app, &error);
            return true;
        }
    }
    return false;
}

/* By something that the player should have time to look at. */
static bool is_held(const App *app)
{
    const UiState *ui = &app->ui;
    return ui->script_paused || ui->playing || ui->explanation.text.length > 0 ||
           ui->screen == SCREEN_SEARCH || ui->screen == SCREEN_PAGE;
}

void script_run_some(App *app)
{
    const double deadline = clock_now() + turn_seconds;
    while (script_is_ready(app) && script_run_line(app) && clock_now() < deadline)
        continue;
}

bool script_is_ready(const App *app)
{
    return app->mode == MODE_SCREEN && app->script && !app->task && !is_held(app);
}

void script_locate(const App *app, Error *error)
{
    /* While it is held, a fault is in what the player does. */
    if (app->script && (app->configuring || !is_held(app)))
        error_prefix(error, "%s:%ld: ", app->script->rows.name, app->script->rows.line);
}

void script_configure(App *app)
{
    char *path = file_config_path("config");
    Error error;
    if ((access(path, F_OK) == 0 || errno != ENOENT) && !script_open(app, path, &error))
        app_complain(app, &error);
    free(path);
    app->configuring = true;
    while (script_run_line(app))
        while (app->task)
            worker_collect(app->session.worker, -1);
    app->configuring = false;
    app->worst = ERROR_NONE;
    app->ui.script_paused = false;
}
