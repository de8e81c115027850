/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What there is to do with a game that is over: to learn from it, and to tell someone. */
#include <stdlib.h>

#include "app/board_view.h"
#include "app/command.h"
#include "app/result.h"
#include "app/task.h"
#include "screens/page.h"
#include "screens/review.h"
#include "screens/win_card.h"

typedef struct {
    Task task;
    Turn *line;
    Review review;
} ReviewTask;

static void work_review(Task *task)
{
    ReviewTask *own = (ReviewTask *)task;
    own->review =
        review_line(task->puzzle, task->solver, own->line, task->depth, &task->job.budget);
}

static bool conclude_review(App *app, Task *task, Error *error)
{
    ReviewTask *own = (ReviewTask *)task;
    if (!task_check_memory(task, own->review.verdict, error))
        return false;
    if (own->review.verdict.outcome == OUTCOME_LOST)
        return REFUSE(error, "this puzzle is impossible from the start");
    game_mark_aided(app->session.game);
    for (size_t i = 0; i < own->review.count; i++) {
        const Mistake *mistake = &own->review.mistakes[i];
        const Turn *turn = &own->line[mistake->depth];
        analysis_learn(&app->session.analysis, turn[-1].position, mistake->before);
        analysis_learn(&app->session.analysis, turn->position, mistake->after);
    }
    if (own->review.count > 0)
        review_open(app, &own->review);
    else
        app_say(app, "No move %s anything.",
                game_is_won(app->session.game) ? "cost" : "so far has cost");
    return true;
}

static void release_review(Task *task)
{
    free(((ReviewTask *)task)->line);
    review_free(&((ReviewTask *)task)->review);
}

static bool run_review(App *app, Arguments, Error *error)
{
    static const TaskKind kind = {"Reviewing",     sizeof(ReviewTask), work_review,
                                  conclude_review, release_review,     .uses_solver = true};
    if (app_is_showing(app, &review_screen)) {
        app_close_screen(app);
        return true;
    }
    app_show_board(app);
    if (!app_tree(app)->cursor->parent)
        return REFUSE(error, "there are no moves to review yet");
    ReviewTask *own = task_new(app, &kind);
    own->line = board_line(app_tree(app));
    return task_start(app, &own->task, error);
}

static bool run_share(App *app, Arguments, Error *)
{
    Text text = {};
    Text code = {};
    result_add_line(&app->session, &text);
    if (result_add_code(&app->session, &code))
        text_printf(&text, " · %s", text_string(&code));
    if (app->front.copy)
        app->front.copy(text_string(&text));
    /* No terminal says whether it has copied, so the text must be in sight as well. */
    const Frame frame = app_frame(app, AT_REST);
    if (!win_card_is_up(&frame) || !app->front.has_screen || code.length > WIN_CARD_CODE_MAX) {
        text_add(&text, "\n");
        page_show(app, "Share", &text);
    }
    if (app->front.copy)
        app_say(app, "Copied, if the terminal allows it. If not, select it with Shift held down.");
    text_free(&text);
    text_free(&code);
    return true;
}

static const Command rows[] = {
    {"review", "", "step through the moves that cost something", .keys = "a", .needs = NEEDS_GAME,
     .run = run_review},
    {"share", "", "copy the puzzle's code, with your result", .keys = "y", .needs = NEEDS_BOARD,
     .run = run_share},
    {},
};

const CommandGroup result_commands = {"After a game", .rows = rows};
