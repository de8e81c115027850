/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/bounds.h"

#include <stdlib.h>
#include <string.h>

#include "app/play.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/solution.h"
#include "screens/title.h"

enum { READINGS_MAX = 64, TABLE_WIDTH = 44, NOTE_ROWS = 6 };

constexpr double reading_seconds = 0.02;
constexpr double last_look_seconds = 3;

/* How things stood when a bound changed. */
typedef struct {
    double seconds;
    uint64_t states;
    int at_least, at_most; /* the second is 0 until there is a plan */
} Reading;

typedef struct {
    Job job;
    Puzzle *puzzle;
    Position from;
    Solution solution;
} SolverJob;

typedef struct {
    Job *job;
    double start, end;
    Reading readings[READINGS_MAX]; /* the last is the present */
    int count;
    Solution solution;
    Error shortage;
    bool paused;
} Bounds;

static void note(Bounds *bounds, Reading reading)
{
    const Reading *last = &bounds->readings[max_int(0, bounds->count - 1)];
    const bool is_news =
        bounds->count == 0 ||
        ((last->at_least != reading.at_least || last->at_most != reading.at_most) &&
         (last->at_least > 0 || last->at_most > 0));
    bounds->count += is_news && bounds->count < READINGS_MAX;
    bounds->readings[bounds->count - 1] = reading;
}

static void run_solver(Job *job)
{
    SolverJob *own = (SolverJob *)job;
    own->solution = solution_find(own->puzzle, own->from, ALGORITHM_BEST, true, &job->budget);
}

static void finish_solver(Job *job, void *owner)
{
    SolverJob *own = (SolverJob *)job;
    Bounds *bounds = owner;
    const Verdict verdict = own->solution.verdict;
    bounds->solution = own->solution;
    own->solution.plan = (Plan){};
    bounds->end = clock_now();
    if (verdict.outcome == OUTCOME_UNPROVED)
        solution_report_limit(verdict, &job->budget, &bounds->shortage);
    if (verdict.outcome != OUTCOME_LOST)
        note(bounds, (Reading){own->solution.seconds, own->solution.counts.stored, verdict.cost,
                               verdict.outcome == OUTCOME_WINS ? verdict.cost : verdict.at_most});
}

static void release_solver(Job *job)
{
    solution_free(&((SolverJob *)job)->solution);
    puzzle_free(((SolverJob *)job)->puzzle);
}

/* The answer lies in the solid part. What is ruled out is dotted. */
static void draw_range(Canvas *canvas, Rect row, const Reading *reading, int most, bool is_exact)
{
    const int from = blend_int(0, row.width - 1, (double)reading->at_least / most);
    const int to = reading->at_most || is_exact
                       ? blend_int(0, row.width - 1, (double)reading->at_most / most)
                       : row.width - 1;
    canvas_fill(canvas, row, L'·', DIM);
    canvas_fill(canvas, (Rect){row.x + from, row.y, to - from + 1, 1}, L'━', INK(COLOR_ACCENT));
    canvas_put(canvas, row.x + to, row.y, reading->at_most ? L'┫' : L'→', INK(COLOR_ACCENT));
    canvas_put(canvas, row.x + from, row.y, is_exact ? L'●' : L'┣',
               INK(is_exact ? COLOR_GOOD : COLOR_ACCENT));
}

static void draw_readings(const Bounds *bounds, Canvas *canvas, Rect rect)
{
    const int first = max_int(0, bounds->count - (rect.height - 1));
    int most = 1;
    for (int i = first; i < bounds->count; i++)
        most =
            max_int(most, max_int(bounds->readings[i].at_least + 2, bounds->readings[i].at_most));
    canvas_printf(canvas, rect.x, rect.y, DIM, "%8s %13s %9s %8s", "time", "states", "at least",
                  "at most");
    canvas_text(canvas, rect.x + TABLE_WIDTH, rect.y, DIM, "0");
    canvas_text_right(canvas, rect.x + rect.width, rect.y, DIM,
                      label_printf("%d moves", most).text);
    for (int i = first; i < bounds->count; i++) {
        const Reading *reading = &bounds->readings[i];
        const bool is_last = i + 1 == bounds->count;
        const int y = rect.y + 1 + i - first;
        canvas_printf(canvas, rect.x, y, is_last ? BOLD(COLOR_PLAIN) : PLAIN, "%8s %13s %9d %8s",
                      label_seconds(reading->seconds).text, label_count(reading->states).text,
                      reading->at_least,
                      reading->at_most ? label_printf("%d", reading->at_most).text : "-");
        draw_range(canvas, (Rect){rect.x + TABLE_WIDTH, y, rect.width - TABLE_WIDTH, 1}, reading,
                   most, is_last && bounds->solution.verdict.outcome == OUTCOME_WINS);
    }
}

static void draw(const void *state, Canvas *canvas, Rect body, const Frame *frame)
{
    const Bounds *bounds = state;
    const Verdict verdict = bounds->solution.verdict;
    title_draw_game(canvas, frame, bounds->job ? "best · running" : "best · ended");
    draw_readings(bounds, canvas,
                  (Rect){body.x, body.y + 1, body.width, body.height - NOTE_ROWS - 2});
    Text text = {};
    text_printf(&text, "best is the program's own solver: %s.\n",
                frame_puzzle(frame)->kind->solver->method);
    if (verdict.outcome == OUTCOME_WINS)
        text_printf(&text, "The bounds have met: it takes %d move%s.", verdict.cost,
                    plural(verdict.cost));
    else if (verdict.outcome == OUTCOME_LOST)
        text_add(&text, "There is no plan.");
    else if (verdict.outcome == OUTCOME_UNPROVED)
        text_printf(&text, "Stopped: %s.", bounds->shortage.message);
    else
        text_add(&text, "The lower bound rises as shorter plans are ruled out, and the upper one "
                        "falls as better plans are found. Where they meet is the answer.");
    canvas_paragraphs(canvas,
                      (Rect){body.x, body.y + body.height - NOTE_ROWS, body.width, NOTE_ROWS}, 0,
                      PLAIN, text_string(&text));
    text_free(&text);
}

static bool has_plan(const Bounds *bounds)
{
    return bounds->solution.plan.count > 0;
}

static void add_hints(const void *state, const Frame *, Hints *hints)
{
    const Bounds *bounds = state;
    if (has_plan(bounds))
        hints_add(hints, "choose", "play the plan");
    if (!bounds->paused && has_plan(bounds))
        hints_add(hints, "play", "stay here");
    hints_add(hints, "cancel", "back");
}

static void play_plan(Bounds *bounds, App *app)
{
    Solution solution = bounds->solution;
    bounds->solution.plan = (Plan){};
    Text stats = {};
    solution_write_stats(&solution, &stats);
    app_say(app, "%s", text_string(&stats));
    app_play_plan(app, &solution.plan);
    text_free(&stats);
    solution_free(&solution);
}

static Response act(void *state, App *app, Action action, Error *)
{
    Bounds *bounds = state;
    if (action == ACTION_PLAY)
        bounds->paused = true;
    else if ((action == ACTION_CHOOSE || action == ACTION_LAST) && has_plan(bounds))
        play_plan(bounds, app);
    else
        return RESPONSE_IGNORED;
    return RESPONSE_DONE;
}

static double update(void *state, App *app, double now)
{
    Bounds *bounds = state;
    if (bounds->job) {
        const Budget *budget = &bounds->job->budget;
        note(bounds, (Reading){fmax(0, now - bounds->start), budget->states, budget->bound,
                               budget->at_most});
        return now + reading_seconds;
    }
    if (bounds->paused || bounds->solution.verdict.outcome != OUTCOME_WINS)
        return INFINITY;
    if (now < bounds->end + last_look_seconds)
        return bounds->end + last_look_seconds;
    play_plan(bounds, app);
    return now;
}

static bool holds_script(const void *, const Frame *)
{
    return true;
}

static void close_bounds(void *state, App *)
{
    Bounds *bounds = state;
    job_abandon(&bounds->job);
    solution_free(&bounds->solution);
    free(bounds);
}

bool bounds_open(App *app, bool paused, Error *error)
{
    static const Screen screen = {.name = "bounds",
                                  .has_own_picture = true,
                                  .draw = draw,
                                  .hints = add_hints,
                                  .act = act,
                                  .update = update,
                                  .holds_script = holds_script,
                                  .close = close_bounds};
    static const JobType type = {"Solving", sizeof(SolverJob), run_solver, finish_solver,
                                 release_solver};
    Bounds *bounds = memory_new(1, sizeof *bounds);
    bounds->start = clock_now();
    bounds->paused = paused;
    app_open_screen(app, &screen, bounds);
    SolverJob *own = job_new(&type, app->session.settings.memory);
    own->puzzle = puzzle_copy(app_puzzle(app));
    own->from = app_tree(app)->cursor->position;
    return job_start(app->session.worker, &own->job, &bounds->job, bounds, error);
}
