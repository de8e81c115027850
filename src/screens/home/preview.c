/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/preview.h"

#include "base/date.h"
#include "base/number.h"
#include "catalog/lessons.h"
#include "puzzle/format.h"
#include "puzzle/view.h"
#include "screens/home/month.h"
#include "screens/home/pars.h"
#include "screens/home/rows.h"
#include "session/opening.h"
#include "session/progress.h"

enum { PICTURE_ROWS_MAX = 25, TEXT_WIDTH_MAX = 72, CONTENTS_WIDTH_MAX = 56 };

typedef struct {
    Job job;
    SeriesPuzzle wanted;
    Puzzle *puzzle;
} MakingJob;

static void set_puzzle(Preview *preview, Puzzle *puzzle)
{
    preview->puzzle = puzzle;
    preview->fingerprint = puzzle ? puzzle_fingerprint(puzzle) : 0;
}

static void run_making(Job *job)
{
    MakingJob *own = (MakingJob *)job;
    Error stopped;
    own->puzzle = series_make(own->wanted, &job->budget, &stopped);
}

static void finish_making(Job *job, void *preview)
{
    MakingJob *own = (MakingJob *)job;
    set_puzzle(preview, own->puzzle);
    own->puzzle = nullptr;
}

static void release_making(Job *job)
{
    puzzle_free(((MakingJob *)job)->puzzle);
}

static void start_making(Preview *preview, Worker *worker, SeriesPuzzle wanted)
{
    static const JobType type = {"Making a puzzle", sizeof(MakingJob), run_making, finish_making,
                                 release_making};
    MakingJob *own = job_new(&type, budget_default_memory());
    own->wanted = wanted;
    Error ignored; /* the item can be chosen all the same */
    job_start(worker, &own->job, &preview->job, preview, &ignored);
}

static void turn_to(Preview *preview, Session *session, Item item, int today)
{
    preview_clear(preview);
    *preview =
        (Preview){.is_set = true, .item = item, .contents = {.folder = item, .today = today}};
    const PuzzleEntry *entry = item_entry(session, item);
    const uint64_t fingerprint = item_fingerprint(session, item);
    Error unreadable; /* choosing the item will tell */
    if (item_is_folder(item))
        menu_fill(&preview->contents, session);
    else if (entry)
        set_puzzle(preview, puzzle_copy(entry->puzzle));
    else if (fingerprint)
        set_puzzle(preview, session_find_puzzle(session, fingerprint, &unreadable));
    if (!preview->puzzle && item.type == ITEM_DAILY)
        start_making(preview, session->worker,
                     (SeriesPuzzle){.group = item.group, .day = item.day});
    else if (!preview->puzzle && item.type == ITEM_ENDLESS)
        start_making(preview, session->worker, endless_next(session, item.group));
}

void preview_update(Preview *preview, Session *session, Item item, int today)
{
    if (!preview->is_set || !item_equals(preview->item, item) || preview->contents.today != today)
        turn_to(preview, session, item, today);
    const Puzzle *puzzle = preview->puzzle;
    if (puzzle && !session->pars.job &&
        par_prefetch_find(&session->pars, preview->fingerprint).outcome == OUTCOME_UNKNOWN)
        par_prefetch_start(&session->pars, session->worker, &puzzle, 1);
    pars_find_near(session, &preview->contents, 0);
}

void preview_clear(Preview *preview)
{
    job_abandon(&preview->job);
    puzzle_free(preview->puzzle);
    menu_free(&preview->contents);
    *preview = (Preview){};
}

static Rect below(Rect rect, int rows)
{
    return (Rect){rect.x, rect.y + rows, rect.width, rect.height - rows};
}

/* Returns what is left of `rect`. */
static Rect draw_text(Canvas *canvas, Rect rect, Style style, const char *text)
{
    const Rect column = {rect.x, rect.y, min_int(rect.width, TEXT_WIDTH_MAX), rect.height};
    return text ? below(rect, canvas_paragraphs(canvas, column, 0, style, text)) : rect;
}

static Rect draw_lesson(Canvas *canvas, Rect rect, const Lesson *lesson)
{
    Text summary = {};
    lesson_write_summary(lesson, &summary);
    rect = draw_text(canvas, rect, BOLD(COLOR_PLAIN), lesson_title(lesson).text);
    rect = draw_text(canvas, rect, PLAIN, text_string(&summary));
    text_free(&summary);
    return rect;
}

static const char *explanation_of(const Preview *preview)
{
    switch (preview->item.type) {
    case ITEM_DAILY:
        return "The same for everyone: easy on Monday, and hard by Sunday.";
    case ITEM_ENDLESS:
        return "Par takes you up a level. Help, or giving up, takes you down.";
    case ITEM_DEAL:
        return "The cars are shuffled, and another train is called for.";
    case ITEM_OWN_PUZZLES:
        return preview->contents.count > 0
                   ? nullptr
                   : "The puzzles that you make, change or paste are kept here.";
    default:
        return preview->puzzle ? preview->puzzle->note : nullptr;
    }
}

static void add_title(const Preview *preview, const Session *session, Text *text)
{
    const Item item = preview->item;
    Label room;
    if (item.type == ITEM_GO_ON)
        session_name_puzzle(session, text);
    else if (item.type == ITEM_DAILY)
        text_add(text, date_in_words(item.day).text);
    else if (item.type == ITEM_ENDLESS)
        text_printf(text, "Endless %s", item.group->title);
    else
        text_add(text, item_title(session, item, &room));
}

/* Returns what is left of `rect`. */
static Rect draw_puzzle(const Preview *preview, Canvas *canvas, Rect rect, const Session *session)
{
    const Puzzle *puzzle = preview->puzzle;
    canvas_printf(canvas, rect.x, rect.y, DIM, "%s · %s · %s", group_of(puzzle)->title,
                  puzzle->kind->format->measure(puzzle).text,
                  rows_par(session, preview->fingerprint, "par ").text);
    rect = below(rect, 1 + (rect.height > 20));
    const Position position =
        preview->item.type == ITEM_GO_ON ? session->game->tree.cursor->position : puzzle->start;
    const Rect picture = {rect.x, rect.y, rect.width, min_int(rect.height - 5, PICTURE_ROWS_MAX)};
    return below(rect, puzzle->kind->view->draw_small(canvas, picture, puzzle, position) + 1);
}

static void draw_record(Canvas *canvas, Rect rect, const Record *record)
{
    if (record && record->unaided == NO_SCORE)
        canvas_printf(canvas, rect.x, rect.y, DIM, "Won in %d, with help.", record->best);
    else if (record)
        canvas_printf(canvas, rect.x, rect.y, INK(COLOR_GOOD), "Won in %d, unaided.",
                      record->unaided);
}

void preview_draw(const Preview *preview, Canvas *canvas, Rect rect, const Session *session)
{
    if (!preview->is_set)
        return;
    const Rect before = canvas_clip(canvas, rect);
    const int today = preview->contents.today;
    if (preview->item.type == ITEM_CALENDAR) {
        month_draw(canvas, rect, session, (Month){.day = today, .today = today});
    } else if (preview->item.type == ITEM_LESSON) {
        rect = draw_lesson(canvas, rect, lesson_at(preview->item.index));
    } else {
        Text title = {};
        add_title(preview, session, &title);
        canvas_text_within(canvas, rect.x, rect.y, rect.width, BOLD(COLOR_PLAIN),
                           text_string(&title));
        text_free(&title);
        rect = below(rect, 1);
    }
    if (preview->puzzle)
        rect = draw_puzzle(preview, canvas, rect, session);
    if (!preview->job)
        rect = draw_text(canvas, rect, PLAIN, explanation_of(preview));
    draw_record(canvas, rect, session_record_of(session, preview->fingerprint));
    if (preview->contents.count > 0)
        rows_draw(
            canvas,
            (Rect){rect.x - 1, rect.y, min_int(rect.width + 1, CONTENTS_WIDTH_MAX), rect.height},
            session, &preview->contents, NO_ROW);
    canvas->clip = before;
}
