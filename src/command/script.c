/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/lesson_sandbox.h"
#include "app/play.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "catalog/lessons.h"
#include "command/script_text.h"
#include "command/table.h"

enum { NESTING_MAX = 8 };

constexpr double turn_seconds = 0.01; /* the longest that a script keeps keys waiting */

typedef struct Script {
    struct Script *outer;
    int nesting;
    char *path; /* nullptr for standard input, and for a built-in lesson */
    int descriptor;
    Rows rows;
    bool is_configuration, is_lesson, guarded;
    int pauses;           /* that a lesson has reached */
    int wanted_pause;     /* the one that it is going back to */
    bool has_just_paused; /* with no command since */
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

/* The innermost, or nullptr. */
static Script *find_lesson(const App *app)
{
    Script *script = app->script;
    while (script && !script->is_lesson)
        script = script->outer;
    return script;
}

bool script_is_replaying(const App *app)
{
    const Script *lesson = find_lesson(app);
    return lesson && lesson->pauses < lesson->wanted_pause;
}

static bool check_nesting(const App *app, Error *error)
{
    return !app->script || app->script->nesting < NESTING_MAX ||
           REFUSE(error, "scripts may nest only %d deep", NESTING_MAX);
}

static Script *push(App *app)
{
    Script *script = memory_new(1, sizeof *script);
    *script = (Script){app->script, app->script ? app->script->nesting + 1 : 1,
                       .guarded = app->origin != FROM_SCRIPT || app->script_line.guarded};
    app->script = script;
    return script;
}

bool script_open(App *app, const char *path, Error *error)
{
    if (path && is_running(app, path))
        return REFUSE(error, "%s is running already", path);
    if (!check_nesting(app, error))
        return false;
    const int descriptor = path ? file_open(path, error) : STDIN_FILENO;
    if (descriptor < 0)
        return false;
    Script *script = push(app);
    script->path = path ? memory_string(path) : nullptr;
    script->descriptor = descriptor;
    rows_open(&script->rows, path ? script->path : "<stdin>", descriptor);
    return true;
}

static bool open_built_in(App *app, const char *name, Error *error)
{
    const Lesson *lesson = lesson_named(name, error);
    if (!lesson) {
        error_prefix(error, "no such file or lesson: ");
        return false;
    }
    if (!check_nesting(app, error))
        return false;
    Script *script = push(app);
    app->session.chosen_lesson = lesson_index(lesson) + 1;
    rows_open_memory(&script->rows, lesson->name, lesson->script, strlen(lesson->script));
    return true;
}

static bool is_file(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool script_open_lesson(App *app, const char *name, Error *error)
{
    if (!(is_file(name) ? script_open : open_built_in)(app, name, error))
        return false;
    app->script->is_lesson = true;
    app_enter_lesson_sandbox(app);
    return true;
}

bool script_is_lesson(const char *name)
{
    struct stat status;
    Error error;
    if (!is_file(name))
        return lesson_named(name, &error) != nullptr;
    /* What is read from a pipe cannot be read again. */
    const bool is_plain = stat(name, &status) == 0 && S_ISREG(status.st_mode);
    const int descriptor = is_plain ? file_open(name, &error) : -1;
    if (descriptor < 0)
        return false;
    Rows rows;
    rows_open(&rows, name, descriptor);
    const bool is_script = script_text_starts_with_command(&rows);
    rows_close(&rows);
    close(descriptor);
    return is_script;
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

bool script_rewind(App *app, Error *error)
{
    const Script *lesson = find_lesson(app);
    if (!lesson)
        return REFUSE(error, "only a lesson can go back, and none is running");
    const int wanted = script_is_replaying(app) ? lesson->wanted_pause - 1
                                                : lesson->pauses - app->ui.script_paused;
    if (wanted < 1)
        return REFUSE(error, "the lesson has no caption before this one");
    if (!script_is_lesson(lesson->rows.name))
        return REFUSE(error, "%s cannot be read again", lesson->rows.name);
    char *name = memory_string(lesson->rows.name);
    const bool guarded = lesson->guarded;
    for (const Script *outer = lesson->outer; app->script != outer;)
        close_innermost(app);
    app->ui.script_paused = false;
    const bool opened = script_open_lesson(app, name, error);
    if (opened) {
        app->script->guarded = guarded;
        app->script->wanted_pause = wanted;
        app->replay_start = clock_now();
    }
    free(name);
    return opened;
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
    if (script_text_is_remark(&script->rows))
        return;
    script->line_may_fail = script_text_has_dash(&script->rows) || script->is_configuration;
    script->worst_before = app->worst;
    script->has_just_paused = false;
    app->script_line.guarded = script->guarded;
    app->script_line.replayed = script_is_replaying(app);
    text_truncate(&app->script_line.place, 0);
    text_printf(&app->script_line.place, "%s:%ld", script->rows.name, script->rows.line);
    text_truncate(&app->ui.caption, 0);
    Text line = {};
    Error error;
    if (script_text_read_command(&script->rows, &line, &error)) {
        command_run(app, text_string(&line), FROM_SCRIPT);
    } else {
        app_complain(app, &error);
        app->script_line.failed = true;
    }
    text_free(&line);
}

void script_pause(App *app, const char *caption)
{
    Script *lesson = find_lesson(app);
    if (lesson)
        lesson->pauses++;
    if (script_is_replaying(app)) {
        text_truncate(&app->ui.message, 0);
        return;
    }
    app->ui.script_paused = app->front.has_screen && app->script;
    app->ui.has_earlier_caption = lesson && lesson->pauses > 1;
    text_truncate(&app->ui.caption, 0);
    if (app->ui.script_paused) {
        text_add(&app->ui.caption, caption);
        app->script->has_just_paused = true;
    } else if (*caption) {
        app_say(app, "%s", caption);
    }
}

/* However a lesson ends, the user's own games come back before anything else is run. */
static void leave_ended_lesson(App *app)
{
    if (find_lesson(app) || !app->session.lesson_sandbox)
        return;
    app_leave_lesson_sandbox(app);
    if (app->front.has_screen && !app->script)
        command_run(app, "list", FROM_KEY);
}

bool script_run_line(App *app)
{
    unwind_refusal(app);
    leave_ended_lesson(app);
    while (app->script && !app->quitting && app->ui.question.length == 0) {
        Script *script = app->script;
        Error error;
        const RowStatus status = rows_next_raw(&script->rows, &error);
        if (status == ROW_FOUND) {
            run_row(app, script);
            return true;
        }
        if (status == ROW_END && script->is_lesson && app->front.has_screen &&
            !script->has_just_paused) {
            script_pause(app, "The end of the lesson.");
            return true;
        }
        close_innermost(app);
        leave_ended_lesson(app);
        if (status != ROW_END) {
            app_complain(app, &error);
            app->script_line.failed = true;
            return true;
        }
    }
    return false;
}

/* What the reader did, the first time, for the script to go on. */
static void dismiss_shown(App *app)
{
    if (app->ui.board.playing)
        app_go(app, tree_tip(app_tree(app)));
    while (ui_top(&app->ui)->screen->must_be_closed)
        app_close_screen(app);
    explanation_free(&app->ui.board.explanation);
}

void script_run_some(App *app)
{
    const double deadline = clock_now() + turn_seconds;
    leave_ended_lesson(app);
    do
        if (script_is_replaying(app))
            dismiss_shown(app);
    while (script_is_ready(app) && clock_now() < deadline && script_run_line(app));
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
