/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/lab.h"

#include <inttypes.h>
#include <stdlib.h>

#include "app/play.h"
#include "app/task.h"
#include "base/clock.h"
#include "base/memory.h"
#include "game/solution.h"
#include "screens/search/transcript.h"
#include "search/strategies.h"

enum { CALM_RATE_MAX = 10 }; /* steps a second, above which nobody could read the true distance */

constexpr double first_look_seconds = 1;
constexpr double truth_seconds_max = 1;

typedef struct {
    Job job;
    Position position;
    Verdict verdict;
} TruthJob;

static void start_watch(Lab *lab, App *app, const SearchChoice *choices, int count, bool paused)
{
    lab->watch = watch_new(app_puzzle(app), app_tree(app)->cursor->position, choices, count,
                           app->session.settings.memory);
    lab->chosen = NO_NODE;
    lab->news = NEWS_STEP;
    if (!paused)
        watch_resume(lab->watch, clock_now() + first_look_seconds);
}

static Label name_goal(const Puzzle *puzzle)
{
    const Space *space = puzzle->kind->space;
    Position goal = 0;
    const bool is_single = space->goals && space->goals(puzzle, &goal, 1) == 1;
    return is_single ? space_name_state(space, puzzle, goal) : (Label){""};
}

Lab *lab_new(App *app, const SearchChoice *choices, int count, bool paused)
{
    Lab *lab = memory_new(1, sizeof *lab);
    lab->from_depth = app_tree(app)->cursor->depth;
    lab->goal = name_goal(app_puzzle(app));
    lab->opened_paused = paused;
    lab->unattended = !paused;
    start_watch(lab, app, choices, count, paused || !app->front.has_screen);
    return lab;
}

static void release_watch(void *watch)
{
    watch_free(watch);
}

void lab_free(Lab *lab, App *app)
{
    job_abandon(&lab->truth.job);
    worker_dispose(app->session.worker, release_watch, lab->watch);
    free(lab);
}

bool lab_is_in_lesson(const Lab *lab, const UiState *ui)
{
    return ui->script_paused && lab->opened_paused;
}

bool lab_check_replaceable(const Lab *lab, const App *app, Error *error)
{
    return !lab_is_in_lesson(lab, &app->ui) ||
           REFUSE(error, "the lesson needs this search; %s ends it", app_key(app, "cancel").text);
}

bool lab_replace(Lab *lab, App *app, SearchChoice choice, Error *error)
{
    Watch *old = lab->watch;
    if (!lab_check_replaceable(lab, app, error) ||
        !search_choice_check(choice, old->puzzle->kind->space, old->puzzle, error))
        return false;
    SearchChoice choices[LANES_MAX] = {old->lanes[0].choice};
    choices[old->lane_count - 1] = choice;
    start_watch(lab, app, choices, old->lane_count, old->paused);
    lab->watch->speed = old->speed;
    lab->unattended = false;
    worker_dispose(app->session.worker, release_watch, old);
    return true;
}

void lab_take_snapshots(const Lab *lab, Snapshot lanes[LANES_MAX])
{
    const Watch *watch = lab->watch;
    for (int i = 0; i < LANES_MAX; i++)
        lanes[i] = i == 0 || i < watch->lane_count
                       ? snapshot_take(watch, &watch->lanes[i], lab->from_depth, lab->chosen)
                       : (Snapshot){};
}

static TreeId selection(const Lab *lab)
{
    return lab->chosen != NO_NODE ? lab->chosen
                                  : snapshot_default_selection(lab->watch, lab->watch->lanes);
}

static const TreeNode *selected_node(const Lab *lab)
{
    return search_history_node(lab->watch->lanes[0].history, selection(lab));
}

Verdict lab_truth(const Lab *lab, const Snapshot *snapshot)
{
    const bool is_current =
        snapshot_node(snapshot, snapshot->selected)->position == lab->truth.position;
    return is_current ? lab->truth.verdict : (Verdict){};
}

static void find_truth(Job *job)
{
    TruthJob *own = (TruthJob *)job;
    const SharedSolver *shared = job->shared;
    job->budget.deadline = clock_now() + truth_seconds_max;
    own->verdict = shared->puzzle->kind->solver->solve(shared->solver, own->position, &job->budget);
}

static void note_truth(Job *job, void *owner)
{
    ((Truth *)owner)->verdict = ((TruthJob *)job)->verdict;
}

static void update_truth(Lab *lab, App *app)
{
    static const JobType type = {"Solving", sizeof(TruthJob), .run = find_truth,
                                 .finish = note_truth};
    const Watch *watch = lab->watch;
    const bool is_calm = watch->paused || watch_has_ended(watch) ||
                         (watch_rate(watch) > 0 && watch_rate(watch) <= CALM_RATE_MAX);
    if (watch->lane_count > 1 || !is_calm || watch_is_under_way(watch) || selection(lab) == NO_NODE)
        return;
    const Position position = selected_node(lab)->position;
    if (lab->truth.asked && lab->truth.position == position)
        return;
    job_abandon(&lab->truth.job);
    lab->truth = (Truth){.asked = true, .position = position};
    TruthJob *own = job_new(&type, app->session.settings.memory);
    own->job.shared = app->session.analysis.shared;
    own->position = position;
    Error error;
    if (!job_start(app->session.worker, &own->job, &lab->truth.job, &lab->truth, &error))
        app_warn(app, error.message);
}

static void tell(const Lab *lab, Text *text)
{
    Snapshot lanes[LANES_MAX];
    lab_take_snapshots(lab, lanes);
    if (lab->watch->lane_count > 1) {
        write_race(lanes, text);
    } else {
        if (lab->news == NEWS_STEP)
            write_step(lanes, text);
        if (lab->news == NEWS_SELECTION || lab->watch->walked > 0)
            write_selected(lanes, lab_truth(lab, lanes), text);
    }
}

/* With no screen to draw, a run is a job, which has the watch to itself until it is done. */
static void update_without_screen(Lab *lab, App *app)
{
    if (!worker_is_idle(app->session.worker))
        return;
    watch_pause(lab->watch);
    update_truth(lab, app);
    if (lab->truth.job || lab->news == NEWS_NONE)
        return;
    tell(lab, &app->output);
    lab->news = NEWS_NONE;
}

bool lab_has_plan(const Lab *lab)
{
    return watch_pointer_count(lab->watch) > 0;
}

static bool is_plan_due(const Lab *lab)
{
    const Watch *watch = lab->watch;
    if (!lab->unattended || !watch->paused || !lab_has_plan(lab))
        return false;
    /* A plan that its search has no reason to think good is left where it is. */
    const SearchProblem *problem = &watch->lanes[0].history->problem;
    return !problem->space->asks_least_cost || problem->strategy->fewest_moves;
}

double lab_update(Lab *lab, App *app, double now)
{
    if (!app->front.has_screen) {
        update_without_screen(lab, app);
        return INFINITY;
    }
    const double wake = watch_update(lab->watch, now);
    if (is_plan_due(lab)) {
        lab_play_plan(lab, app);
        return now;
    }
    update_truth(lab, app);
    return wake;
}

void lab_play_plan(Lab *lab, App *app)
{
    const Lane *lane = &lab->watch->lanes[0];
    Solution found = solution_of_search(lane->history->search);
    app_say(app, "%s found this plan after storing %s state%s.",
            algorithm_names[lane->choice.algorithm], label_count(found.counts.stored).text,
            plural((int64_t)found.counts.stored));
    app_play_plan(app, &found.plan);
    solution_free(&found);
}

static void take_over(Lab *lab, TreeId chosen)
{
    watch_pause(lab->watch);
    lab->unattended = false;
    lab->chosen = chosen;
    lab->news = chosen == NO_NODE ? NEWS_STEP : NEWS_SELECTION;
}

static void run_watch(Task *task)
{
    while (watch_is_under_way(task->job.shared) && !task->job.budget.cancelled)
        watch_update(task->job.shared, clock_now());
}

/* lab_update tells where it got to, also after an interrupt. */
static bool end_run(App *, Task *, Error *)
{
    return true;
}

bool lab_run_to(Lab *lab, App *app, Destination destination, Error *error)
{
    static const TaskKind kind = {"Searching", sizeof(Task), run_watch, .conclude = end_run};
    take_over(lab, NO_NODE);
    destination.gradual = app->origin == FROM_SCRIPT && app->front.has_screen &&
                          app->session.settings.motion && !app_is_replaying(app);
    watch_run_to(lab->watch, destination, clock_now());
    if (app->front.has_screen)
        return true;
    Task *task = task_new(app, &kind);
    task->job.shared = lab->watch;
    return task_start(app, task, error);
}

void lab_step_back(Lab *lab, uint32_t steps)
{
    take_over(lab, NO_NODE);
    watch_step_back(lab->watch, steps);
}

static bool check_selectable(const Lab *lab, Error *error)
{
    if (lab->watch->lane_count > 1)
        return REFUSE(error, "a race has no selected state; 'search' shows one search in full");
    return selection(lab) != NO_NODE || REFUSE(error, "this search has stored no state");
}

static TreeId find_state(const Lab *lab, uint32_t number)
{
    return search_history_find(lab->watch->lanes[0].history, lab->watch->step, number);
}

bool lab_select(Lab *lab, uint32_t number, Error *error)
{
    if (!check_selectable(lab, error))
        return false;
    const TreeId id = find_state(lab, number);
    if (id == NO_NODE)
        return REFUSE(error, "the tree has no state %" PRIu32 " at this step", number);
    take_over(lab, id);
    return true;
}

bool lab_select_parent(Lab *lab, Error *error)
{
    if (!check_selectable(lab, error))
        return false;
    const TreeNode *node = selected_node(lab);
    if (node->parent == NO_NODE)
        return REFUSE(error, "state %" PRIu32 " is a root, so it has no parent", node->number);
    take_over(lab, node->parent);
    return true;
}

bool lab_select_neighbour(Lab *lab, int by, Error *error)
{
    if (!check_selectable(lab, error))
        return false;
    const TreeId id = find_state(lab, selected_node(lab)->number + (uint32_t)by);
    take_over(lab, id == NO_NODE ? selection(lab) : id);
    return true;
}
