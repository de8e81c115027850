/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/rows.h"
#include "command/table.h"

enum { NESTING_MAX = 8 };

static const double turn_seconds = 0.01; /* the longest that a script keeps keys waiting */

typedef struct Script {
    struct Script *outer;
    int nesting;
    char *path; /* NULL for standard input */
    int descriptor;
    Rows rows;
    bool is_configuration, guarded;
    bool line_may_fail;
    ErrorKind worst_before; /* that line */
} Script;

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
    *script = (Script){app->script, nesting, path ? memory_string(path) : NULL, descriptor,
                       .guarded = app->origin != FROM_SCRIPT || app->script_line.guarded};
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
    app->ui.script_paused = app->script_line.failed = false;
}

/* A refusal ends its script, and counts as a refusal of the `source` that ran that. */
static void unwind_refusal(App *app)
{
    while (app->script_line.failed && app->script && !app->script->line_may_fail)
        close_innermost(app);
    if (app->script_line.failed && app->script)
        app->worst = app->script->worst_before;
    app->script_line.failed = false;
}

static void run_row(App *app, Script *script)
{
    const char *line = script->rows.row + strspn(script->rows.row, " \t");
    script->line_may_fail = *line == '-' || script->is_configuration;
    script->worst_before = app->worst;
    app->script_line.guarded = script->guarded;
    text_truncate(&app->script_line.place, 0);
    text_printf(&app->script_line.place, "%s:%ld", script->rows.name, script->rows.line);
    text_truncate(&app->ui.caption, 0);
    Error error;
    if (*line == '#' || rows_check_text(&script->rows, &error)) {
        command_run(app, line + (*line == '-'), FROM_SCRIPT);
        return;
    }
    app_complain(app, &error);
    app->script_line.failed = true;
}

bool script_run_line(App *app)
{
    unwind_refusal(app);
    while (app->script && !app->quitting && app->ui.question.length == 0) {
        Rows *rows = &app->script->rows;
        Error error;
        const RowStatus status = rows_next_raw(rows, &error);
        if (status == ROW_FOUND) {
            run_row(app, app->script);
            return true;
        }
        close_innermost(app);
        if (status != ROW_END) {
            app_complain(app, &error);
            app->script_line.failed = true;
            return true;
        }
    }
    return false;
}

void script_run_some(App *app)
{
    const double deadline = clock_now() + turn_seconds;
    while (script_is_ready(app) && script_run_line(app) && clock_now() < deadline)
        continue;
}

bool script_is_ready(const App *app)
{
    const UiState *ui = &app->ui;
    const Frame frame = app_frame(app, AT_REST);
    return app->front.has_screen && app->script && !ui->task && !ui->script_paused &&
           ui->question.length == 0 && !frame_holds_script(&frame);
}

void script_configure(App *app)
{
    char *path = file_config_path("config");
    Error error;
    if ((access(path, F_OK) == 0 || errno != ENOENT) && !script_open(app, path, &error))
        app_complain(app, &error);
    free(path);
    if (app->script) {
        app->script->is_configuration = true;
        app->script->guarded = false;
    }
    while (script_run_line(app))
        while (app->ui.task)
            worker_collect(app->session.worker, -1);
    app->worst = ERROR_NONE;
    app->ui.script_paused = false;
}
