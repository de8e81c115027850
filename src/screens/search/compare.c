/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The searches run one at a time, so that each has the whole of the memory and an honest time. They
 * do so in passes, each with more time than the last, so that the quick ones end first. */
#include "screens/search/compare.h"

#include <stdlib.h>

#include "app/task.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/solution.h"
#include "screens/title.h"
#include "search/strategies.h"

enum { TABLE_WIDTH = 66, COLUMNS = 7 };

constexpr double first_pass_seconds = 0.03;
constexpr double pass_growth = 8;

typedef enum { ENTRY_UNSUITED, ENTRY_PENDING, ENTRY_ENDED } EntryState;

typedef struct {
    EntryState state;
    Solution solution; /* of its latest run, without the plan */
    Limit limit;       /* that stopped that */
} Entry;

typedef struct {
    const Puzzle *puzzle;
    Entry entries[ALGORITHM_COUNT];
    double seconds, pass_seconds;
    Algorithm running;
    Job *job;
    Job **handle; /* `job`; or the task, which an interrupt stops, if there is no full screen */
} Comparison;

/* One run of one search. */
typedef struct {
    Task task;
    Comparison *comparison;
    Algorithm algorithm;
    double seconds;
    Solution solution;
} SearchRun;

static void run_search(Task *task)
{
    SearchRun *run = (SearchRun *)task;
    task->job.budget.deadline = clock_now() + run->seconds;
    run->solution =
        solution_find(task->puzzle, task->puzzle->start, run->algorithm, true, &task->job.budget);
    solution_free(&run->solution);
}

static bool conclude_run(App *app, Task *task, Error *error);

static bool start_run(Comparison *comparison, App *app, Error *error)
{
    static const TaskKind kind = {"Comparing", sizeof(SearchRun), run_search,
                                  .conclude = conclude_run};
    SearchRun *run = task_new(app, &kind);
    run->comparison = comparison;
    run->algorithm = comparison->running;
    run->seconds = comparison->pass_seconds;
    return job_start(app->session.worker, &run->task.job, comparison->handle, app, error);
}

/* False if all have ended. */
static bool find_next(Comparison *comparison)
{
    for (int i = 0; i < ALGORITHM_COUNT; i++) {
        comparison->running = (comparison->running + 1) % ALGORITHM_COUNT;
        if (comparison->running == 0)
            comparison->pass_seconds =
                2 * pass_growth * comparison->pass_seconds < comparison->seconds
                    ? pass_growth * comparison->pass_seconds
                    : comparison->seconds;
        if (comparison->entries[comparison->running].state == ENTRY_PENDING)
            return true;
    }
    return false;
}

static bool conclude_run(App *app, Task *task, Error *error)
{
    const SearchRun *run = (SearchRun *)task;
    Comparison *comparison = run->comparison;
    const Limit limit =
        run->solution.verdict.outcome == OUTCOME_UNPROVED ? task->job.budget.limit_hit : LIMIT_NONE;
    const bool goes_on = limit == LIMIT_TIME && run->seconds < comparison->seconds;
    comparison->entries[run->algorithm] =
        (Entry){goes_on ? ENTRY_PENDING : ENTRY_ENDED, run->solution, limit};
    return !find_next(comparison) || start_run(comparison, app, error);
}

static void write_row(Text *text, const char *const cells[COLUMNS])
{
    text_printf(text, "%-13s %6s %6s %9s %9s %9s %8s", cells[0], cells[1], cells[2], cells[3],
                cells[4], cells[5], cells[6]);
}

static void write_heading(Text *text)
{
    write_row(text, (const char *const[]){"search", "answer", "moves", "expanded", "stored",
                                          "memory", "time"});
}

/* Rounded if it is over `widest`. */
static Label label_cell(uint64_t count, uint64_t widest)
{
    return count > widest ? label_short_count(count) : label_count(count);
}

/* The program's own solver does not count all of its work, and 0 would say that it did none. */
static Label label_states(Algorithm algorithm, uint64_t count)
{
    return count == 0 && algorithm == ALGORITHM_BEST ? (Label){"-"} : label_cell(count, 9999999);
}

static void write_entry(const Comparison *comparison, Algorithm algorithm, Text *text)
{
    const Entry *entry = &comparison->entries[algorithm];
    const Solution *solution = &entry->solution;
    const Verdict verdict = solution->verdict;
    const Label answer =
        solution->is_unproved_plan ? (Label){"?"} : solution_answer(comparison->puzzle, verdict);
    const Label moves = label_cell((uint64_t)verdict.cost, 99999);
    const Label expanded = label_states(algorithm, solution->counts.expanded);
    const Label stored = label_states(algorithm, solution->counts.stored);
    const Label memory = solution->memory ? label_bytes(solution->memory) : (Label){"-"};
    const Label time = label_seconds(solution->seconds);
    const char *name = algorithm_names[algorithm];
    if (entry->state == ENTRY_PENDING)
        write_row(text, (const char *const[]){name, "", "", "",
                                              solution->counts.stored ? stored.text : "", "",
                                              !*comparison->handle               ? "stopped"
                                              : algorithm == comparison->running ? "running"
                                                                                 : "waiting"});
    else
        write_row(text, (const char *const[]){
                            name, answer.text, verdict.outcome == OUTCOME_WINS ? moves.text : "-",
                            expanded.text, stored.text,
                            entry->limit == LIMIT_NONE || entry->limit == LIMIT_TIME ? memory.text
                                                                                     : "ran out",
                            entry->limit == LIMIT_TIME ? "ran out" : time.text});
}

/* Names the searches that ran out of time, or else of memory. */
static void write_shortage(const Comparison *comparison, bool of_time, Text *text)
{
    Algorithm short_of_it[ALGORITHM_COUNT];
    int count = 0;
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        const Entry *entry = &comparison->entries[algorithm];
        if (entry->state == ENTRY_ENDED && entry->limit != LIMIT_NONE &&
            (entry->limit == LIMIT_TIME) == of_time)
            short_of_it[count++] = algorithm;
    }
    for (int i = 0; i < count; i++) {
        text_list_gap(text, i, count);
        text_add(text, algorithm_names[short_of_it[i]]);
    }
    if (count > 0 && of_time)
        text_printf(text, " did not end in %g s; 'compare %g' allows more.\n", comparison->seconds,
                    10 * comparison->seconds);
    else if (count > 0)
        text_printf(text, " outgrew %s memory; 'set memory' allows more.\n",
                    count == 1 ? "its" : "their");
}

static void write_notes(const Comparison *comparison, Text *text)
{
    write_shortage(comparison, false, text);
    write_shortage(comparison, true, text);
    text_printf(
        text,
        "Each starts from the first position. The answer is the judge's, or ? if it is not "
        "proved. The moves are those of the plan that it found.\n"
        "best is the program's own solver: %s. Its dashes stand for work that it does not count.\n",
        comparison->puzzle->kind->solver->method);
}

/* To an eighth of a column, and never nothing. */
static void draw_bar(Canvas *canvas, Rect rect, double share, Style style)
{
    const int eighths = blend_int(1, 8 * rect.width, fmin(share, 1));
    rect.width = eighths / 8;
    canvas_fill(canvas, rect, L'█', style);
    if (eighths % 8 > 0)
        canvas_put(canvas, rect.x + rect.width, rect.y, L"▏▎▍▌▋▊▉"[eighths % 8 - 1], style);
}

/* The bars are to the scale of the searches that came to an end. Returns the row below. */
static int draw_table(const Comparison *comparison, Canvas *canvas, Rect rect, int pitch)
{
    uint64_t most = 1;
    for (const Entry *entry = comparison->entries; entry < comparison->entries + ALGORITHM_COUNT;
         entry++)
        if (entry->limit == LIMIT_NONE && entry->solution.counts.stored > most)
            most = entry->solution.counts.stored;
    Text row = {};
    write_heading(&row);
    canvas_text(canvas, rect.x, rect.y, DIM, text_string(&row));
    canvas_text_right(canvas, rect.x + rect.width, rect.y, DIM, "stored");
    int y = rect.y + pitch;
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        const Entry *entry = &comparison->entries[algorithm];
        const uint64_t states = entry->solution.counts.stored;
        if (entry->state == ENTRY_UNSUITED)
            continue;
        text_truncate(&row, 0);
        write_entry(comparison, algorithm, &row);
        canvas_text(canvas, rect.x, y, entry->state == ENTRY_ENDED ? PLAIN : DIM,
                    text_string(&row));
        if (states > 0)
            draw_bar(canvas, (Rect){rect.x + TABLE_WIDTH + 1, y, rect.width - TABLE_WIDTH - 1, 1},
                     (double)states / (double)most,
                     INK(entry->state == ENTRY_PENDING ? COLOR_DIM
                         : entry->limit != LIMIT_NONE  ? COLOR_BAD
                                                       : COLOR_ACCENT));
        y += pitch;
    }
    text_free(&row);
    return y;
}

static void draw(const void *state, Canvas *canvas, Rect body, const Frame *frame)
{
    const Comparison *comparison = state;
    Text text = {};
    text_add(&text, "Searches on ");
    session_name_puzzle(frame->session, &text);
    title_draw(canvas, frame_puzzle(frame)->kind->proper_name, text_string(&text),
               *comparison->handle ? "comparing" : "");
    const int y = 1 + draw_table(comparison, canvas, (Rect){body.x, body.y + 1, body.width, 0},
                                 body.height > 30 ? 2 : 1);
    text_truncate(&text, 0);
    write_notes(comparison, &text);
    canvas_paragraphs(canvas, (Rect){body.x, y, min_int(body.width, 100), body.y + body.height - y},
                      0, DIM, text_string(&text));
    text_free(&text);
}

static void write_comparison(const Comparison *comparison, Text *text)
{
    write_heading(text);
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        if (comparison->entries[algorithm].state == ENTRY_UNSUITED)
            continue;
        text_add(text, "\n");
        write_entry(comparison, algorithm, text);
    }
    text_add(text, "\n\n");
    write_notes(comparison, text);
}

static void add_hints(const void *, const Frame *, Hints *hints)
{
    hints_add(hints, "cancel", "close");
}

static Response act(void *, App *app, Action action, Error *)
{
    if (action != ACTION_CHOOSE)
        return RESPONSE_IGNORED;
    app_close_screen(app);
    return RESPONSE_DONE;
}

static double update(void *state, App *app, double)
{
    const Comparison *comparison = state;
    if (!app->front.has_screen && !*comparison->handle) {
        write_comparison(comparison, &app->output);
        app_close_screen(app);
    }
    return INFINITY;
}

static void close_comparison(void *state, App *)
{
    job_abandon(((Comparison *)state)->handle);
    free(state);
}

bool compare_open(App *app, double seconds, Error *error)
{
    static const Screen screen = {.name = "compare",
                                  .has_own_picture = true,
                                  .must_be_closed = true,
                                  .draw = draw,
                                  .hints = add_hints,
                                  .act = act,
                                  .update = update,
                                  .close = close_comparison};
    const Puzzle *puzzle = app_puzzle(app);
    Comparison *comparison = memory_new(1, sizeof *comparison);
    *comparison =
        (Comparison){puzzle, .seconds = seconds, .pass_seconds = fmin(seconds, first_pass_seconds),
                     .handle = app->front.has_screen ? &comparison->job : &app->ui.task};
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        if (algorithm_check(algorithm, puzzle->kind->space, puzzle, error))
            comparison->entries[algorithm].state = ENTRY_PENDING;
    app_open_screen(app, &screen, comparison);
    return start_run(comparison, app, error);
}
