/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/app.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "command/keys.h"
#include "command/script.h"
#include "command/task.h"
#include "screens/board.h"
#include "screens/list.h"
#include "screens/status.h"

enum {
    LIST_REACH = 40,            /* rows on each side of the selected one that get a par */
    UNASKED_MEMORY = 384 << 20, /* enough for any contest yard; a script waits for no more */
};

static const double shortest_motion = 0.04; /* anything quicker is a flicker */

void app_init(App *app, Mode mode)
{
    *app = (App){.mode = mode, .ui.watch_speed = WATCH_FIRST_SPEED};
    session_init(&app->session, mode != MODE_SCRIPT);
    keys_bind_defaults(&app->ui.keymap);
}

void app_free(App *app)
{
    app_interrupt(app);
    app_leave_game(app);
    session_free(&app->session);
    keymap_free(&app->ui.keymap);
    text_free(&app->ui.message);
    text_free(&app->ui.page);
    text_free(&app->ui.prompt.matches);
    text_free(&app->output);
    text_free(&app->complaints);
    free(app->draft);
}

void app_say(App *app, const char *format, ...)
{
    Text *text = app->mode == MODE_SCREEN ? &app->ui.message : &app->output;
    const bool bad_news = app->mode == MODE_SCREEN && text->length > 0 && app->ui.tone == TONE_BAD;
    if (bad_news) {
        text_add(text, "\n");
    } else if (app->mode == MODE_SCREEN) {
        text_truncate(text, 0);
        app->ui.tone = TONE_PLAIN;
    }
    va_list values;
    va_start(values, format);
    text_vprintf(text, format, values);
    va_end(values);
    if (app->mode != MODE_SCREEN)
        text_add(text, "\n");
}

static void warn(App *app, const char *message)
{
    if (app->mode != MODE_SCREEN) {
        text_printf(&app->complaints, "%s\n", message);
        return;
    }
    app_say(app, "%s", message);
    app->ui.tone = TONE_BAD;
}

void app_complain(App *app, const Error *error)
{
    Error placed = *error;
    script_locate(app, &placed);
    warn(app, placed.message);
    if (error->kind > app->worst)
        app->worst = error->kind;
}

void app_switch_screen(App *app, Screen screen)
{
    UiState *ui = &app->ui;
    if (screen == SCREEN_PAGE && ui->screen != SCREEN_PAGE)
        ui->under_page = ui->screen;
    if (screen != SCREEN_PAGE && screen != SCREEN_SEARCH) {
        watch_free(ui->watch);
        ui->watch = NULL;
    }
    if (screen != ui->screen)
        ui->playing = false;
    if (screen != ui->screen || screen == SCREEN_PAGE)
        ui->scroll = 0;
    ui->screen = screen;
}

void app_show_page(App *app, const char *title, Text *text)
{
    if (app->mode == MODE_SCREEN) {
        text_truncate(&app->ui.page, 0);
        text_add(&app->ui.page, text_string(text));
        app->ui.page_title = label_printf("%s", title);
        app_switch_screen(app, SCREEN_PAGE);
    } else {
        text_add(&app->output, text_string(text));
    }
    text_free(text);
}

static void forget_position(App *app)
{
    UiState *ui = &app->ui;
    task_abandon(app);
    ui->has_aim = ui->hinted = ui->playing = false;
    ui->entry = (Label){""};
    ui->motion.node = NULL;
    ui->scroll = 0;
    explanation_free(&ui->explanation);
    app->before_restart = NULL;
    app->session.analysis.stopped = false;
}

static double seconds_a_move(const App *app)
{
    return board_view(app_puzzle(app)->kind)->days_a_move / settings_pace(&app->session.settings);
}

static void go_in_motion(App *app, Node *node, double start, double seconds)
{
    const Node *from = app_tree(app)->cursor;
    forget_position(app);
    tree_go(app_tree(app), node);
    app->verdict_owed = true;
    if (app->mode != MODE_SCREEN || !app->session.settings.motion || seconds < shortest_motion)
        return;
    if (node->parent == from || from->parent == node)
        app->ui.motion =
            (Motion){node->parent == from ? node : from, node->parent != from, start, seconds};
}

void app_go(App *app, Node *node)
{
    go_in_motion(app, node, clock_now(), seconds_a_move(app) * 0.5);
}

void app_start_playing(App *app)
{
    if (app->mode != MODE_SCREEN) {
        app_go(app, tree_tip(app_tree(app)));
        return;
    }
    app->ui.playing = app_tree(app)->cursor->chosen != NULL;
    app->ui.next_step = clock_now();
}

void app_play_plan(App *app, const Plan *plan)
{
    Tree *tree = app_tree(app);
    Node *here = tree->cursor;
    Error none;
    game_mark_aided(app->session.game);
    tree_go(tree, game_extend(app->session.game, here, plan, true, &none));
    Node *end = tree->cursor;
    tree_go(tree, here);
    app_switch_screen(app, SCREEN_BOARD);
    if (app->mode == MODE_SCREEN)
        app_start_playing(app);
    else
        app_go(app, end);
}

void app_leave_game(App *app)
{
    app_switch_screen(app, SCREEN_BOARD);
    forget_position(app);
}

void app_enter_game(App *app)
{
    app->verdict_owed = true;
    free(app->draft);
    app->draft = NULL;
    if (app->mode != MODE_LINES)
        return;
    Text name = {0};
    session_name_puzzle(&app->session, &name);
    app_say(app, "%s: %s.%s%s", app_puzzle(app)->kind->proper_name, text_string(&name),
            app_puzzle(app)->note ? " " : "", app_puzzle(app)->note ? app_puzzle(app)->note : "");
    text_free(&name);
}

bool app_interrupt(App *app)
{
    const bool busy = app->task || app->script || analysis_job(&app->session.analysis);
    task_abandon(app);
    script_close_all(app);
    if (busy)
        analysis_stop(&app->session.analysis);
    return busy;
}

/* Steps keep to the clock, so a slow terminal skips frames and not time. */
static double update_play(App *app, double now)
{
    UiState *ui = &app->ui;
    const double seconds = seconds_a_move(app);
    ui->next_step = fmax(ui->next_step, now - 0.25);
    while (ui->playing && now >= ui->next_step) {
        Node *next = app_tree(app)->cursor->chosen;
        if (next) {
            go_in_motion(app, next, ui->next_step, seconds * 0.85);
            ui->next_step += seconds;
        }
        ui->playing = next && next->chosen && !puzzle_is_goal(app_puzzle(app), next->position);
    }
    return ui->playing ? ui->next_step : INFINITY;
}

static double update_watch(App *app, double now)
{
    Watch *watch = app->ui.watch;
    const double wake = watch_update(watch, now);
    if (watch->phase != PHASE_OVER || watch->solution.verdict.outcome != OUTCOME_WINS)
        return wake;
    Solution found = watch->solution;
    watch->solution.plan = (Plan){0};
    app_say(app, "%s found this plan after storing %s state%s.", algorithm_names[watch->algorithm],
            label_count(found.counts.stored).text, plural((int64_t)found.counts.stored));
    app_play_plan(app, &found.plan);
    solution_free(&found);
    return now;
}

static void update_list(App *app)
{
    PuzzleEntry *entries[2 * LIST_REACH];
    int count = 0;
    for (size_t away = 0; away < LIST_REACH; away++) {
        const size_t rows[] = {app->ui.list_row + away, app->ui.list_row - away - 1};
        for (int i = 0; i < 2; i++)
            if (rows[i] < list_count(&app->session))
                entries[count++] = list_entry(&app->session, rows[i]);
    }
    par_prefetch_tend(&app->session.prefetch, app->session.worker, entries, count);
}

static void update_analysis(App *app)
{
    Session *session = &app->session;
    const Screen screen = app->ui.screen;
    if (app->task)
        return;
    if (app->mode != MODE_SCREEN) {
        const size_t memory = session->settings.memory;
        analysis_update(&session->analysis, app_tree(app),
                        session->evaluating ? SCOPE_COMPLETE : SCOPE_BASIC,
                        session->evaluating || memory < UNASKED_MEMORY ? memory : UNASKED_MEMORY);
    } else if (screen == SCREEN_BOARD || screen == SCREEN_TREE) {
        analysis_update(&session->analysis, app_tree(app),
                        session->evaluating ? SCOPE_COMPLETE : SCOPE_READY,
                        session->settings.memory);
    } else if (screen != SCREEN_PAGE) {
        analysis_cancel(&session->analysis);
    }
}

double app_update(App *app, double now)
{
    Session *session = &app->session;
    double wake = INFINITY;
    script_run_some(app);
    if (session->game) {
        if (app->ui.screen == SCREEN_SEARCH)
            wake = fmin(wake, update_watch(app, now));
        if (app->ui.screen == SCREEN_LIST)
            update_list(app);
        wake = fmin(wake, update_play(app, now));
        update_analysis(app);
        session_commit(session);
    }
    if (session->notice.length > 0)
        warn(app, text_string(&session->notice));
    text_truncate(&session->notice, 0);
    if (worker_is_idle(session->worker))
        app->ui.busy_since = 0;
    else if (app->ui.busy_since == 0)
        app->ui.busy_since = now;
    return script_is_ready(app) ? now : wake;
}

static void tell_position(App *app)
{
    Text text = {0};
    if (app->mode == MODE_LINES) {
        board_view(app_puzzle(app)->kind)
            ->describe(app_puzzle(app), app_tree(app)->cursor->position, &text);
        text_add(&text, "\n");
    }
    if (status_verdict(&app->session, &text) != TONE_PLAIN)
        text_add(&text, "\n");
    app_show_page(app, "", &text);
}

void app_settle(App *app)
{
    app_update(app, clock_now());
    while (!worker_is_idle(app->session.worker)) {
        if (!worker_collect(app->session.worker, -1))
            app_interrupt(app); /* by a signal */
        app_update(app, clock_now());
    }
    if (app->verdict_owed)
        tell_position(app);
    app->verdict_owed = false;
}
