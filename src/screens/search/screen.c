/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/screen.h"

#include "base/clock.h"
#include "screens/search/layout.h"

static void draw(const void *state, Canvas *canvas, Rect body, const Frame *frame)
{
    lab_draw(state, canvas, body, frame);
}

static bool is_running(const Watch *watch)
{
    return !watch->paused || watch_is_under_way(watch);
}

static void add_hints(const void *state, const Frame *frame, Hints *hints)
{
    const Lab *lab = state;
    const Watch *watch = lab->watch;
    const bool in_lesson = lab_is_in_lesson(lab, frame->ui);
    if (lab_has_plan(lab) && !in_lesson)
        hints_add(hints, "choose", "play the plan");
    hints_add(hints, "left|right", "step");
    if (!watch_has_ended(watch) || is_running(watch))
        hints_add(hints, "play", is_running(watch) ? "pause" : "run");
    if (is_running(watch))
        hints_add(hints, "faster|slower", "speed");
    else if (watch->lane_count == 1)
        hints_add(hints, "up|down", "select");
    hints_add(hints, "zoom", "zoom");
    hints_add(hints, "cancel", in_lesson ? "end" : "back");
    if (watch_has_ended(watch)) {
        hints_add(hints, "first", "start");
    } else {
        hints_add(hints, "last", "finish");
        hints_add(hints, "step depth", "next depth");
        hints_add(hints, "step repeat", "repeat");
        hints_add(hints, "step goal", "goal");
    }
    if (in_lesson)
        return;
    hints_add(hints, "cycle", "next search");
    hints_add(hints, "visited", "visited set");
}

static void add_status(const void *state, const Frame *frame, StatusLine *status)
{
    lab_write_key(state, frame, &status->remark);
}

static void toggle_pause(Lab *lab)
{
    lab->unattended = false;
    if (is_running(lab->watch)) {
        watch_pause(lab->watch);
        return;
    }
    lab->chosen = NO_NODE;
    watch_resume(lab->watch, clock_now());
}

/* To the end of the search, and from there to the board. */
static void finish(Lab *lab, App *app)
{
    if (lab_has_plan(lab) && !lab_is_in_lesson(lab, &app->ui)) {
        lab_play_plan(lab, app);
        return;
    }
    lab->chosen = NO_NODE;
    watch_run_to(lab->watch, (Destination){.until = UNTIL_END}, clock_now());
}

static bool cycle(Lab *lab, App *app, int by, Error *error)
{
    enum { SEARCHES = ALGORITHM_COUNT - ALGORITHM_DFS };
    if (!lab_check_replaceable(lab, app, error))
        return false;
    SearchChoice choice = lab->watch->lanes[lab->watch->lane_count - 1].choice;
    do
        choice.algorithm =
            (Algorithm)(ALGORITHM_DFS +
                        ((int)choice.algorithm - ALGORITHM_DFS + SEARCHES + by) % SEARCHES);
    while (!lab_replace(lab, app, choice, error));
    return true;
}

static bool choose(Lab *lab, App *app, Error *error)
{
    if (watch_is_under_way(lab->watch))
        lab->watch->destination.gradual = false;
    else if (lab_has_plan(lab))
        lab_play_plan(lab, app);
    else
        return lab_run_to(lab, app, (Destination){UNTIL_COUNT, .steps = 1}, error);
    return true;
}

/* A script that steps the search cannot go on without it. */
static Response cancel(const Lab *lab, App *app)
{
    if (lab->opened_paused && app->script)
        app_run_next(app, "cancel");
    return RESPONSE_IGNORED;
}

static Response act(void *state, App *app, Action action, Error *error)
{
    Lab *lab = state;
    switch (action) {
    case ACTION_RIGHT:
    case ACTION_WHEEL_DOWN:
        return response_of(lab_run_to(lab, app, (Destination){UNTIL_COUNT, .steps = 1}, error));
    case ACTION_PAGE_DOWN:
        return response_of(lab_run_to(lab, app, (Destination){.until = UNTIL_DEPTH}, error));
    case ACTION_LEFT:
    case ACTION_WHEEL_UP:
    case ACTION_PAGE_UP:
    case ACTION_FIRST:
        lab_step_back(lab, action == ACTION_FIRST     ? UINT32_MAX
                           : action == ACTION_PAGE_UP ? watch_steps_in_depth(lab->watch)
                                                      : 1);
        return RESPONSE_DONE;
    case ACTION_UP:
    case ACTION_DOWN:
        return response_of(lab_select_neighbour(lab, action == ACTION_UP ? -1 : 1, error));
    case ACTION_CYCLE:
    case ACTION_CYCLE_BACK:
        return response_of(cycle(lab, app, action == ACTION_CYCLE ? 1 : -1, error));
    case ACTION_CHOOSE:
        return response_of(choose(lab, app, error));
    case ACTION_PLAY:
        toggle_pause(lab);
        return RESPONSE_DONE;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        watch_change_speed(lab->watch, action == ACTION_FASTER ? 1 : -1, clock_now());
        return RESPONSE_DONE;
    case ACTION_LAST:
        finish(lab, app);
        return RESPONSE_DONE;
    case ACTION_CANCEL:
        return cancel(lab, app);
    default:
        return RESPONSE_IGNORED;
    }
}

static double update(void *state, App *app, double now)
{
    return lab_update(state, app, now);
}

static bool holds_script(const void *state, const Frame *frame)
{
    const Lab *lab = state;
    return !lab->opened_paused || watch_is_under_way(lab->watch) ||
           (lab->truth.job && !frame->ui->script_paused);
}

static void close_lab(void *state, App *app)
{
    lab_free(state, app);
}

const Screen search_screen = {
    .name = "search",
    .has_own_picture = true,
    .hides_prompt_hint = true,
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .status = add_status,
    .update = update,
    .holds_script = holds_script,
    .close = close_lab,
};
