/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/open.h"

#include <stdlib.h>
#include <string.h>

#include "app/play.h"
#include "base/date.h"
#include "catalog/collection.h"
#include "catalog/puzzle_ref.h"
#include "formats/code.h"
#include "puzzle/format.h"
#include "session/opening.h"
#include "session/progress.h"
#include "store/draft.h"

static void enter(App *app)
{
    const OpenGame *open = app->session.current;
    app_enter_game(app);
    char *draft = open->journal ? draft_find(open->game->fingerprint) : nullptr;
    if (draft)
        app_say(app, "You have a draft of this puzzle, which %s opens.", app_key(app, "edit").text);
    free(draft);
}

/* A message on the screen that is about something else is left to stand. */
static void report_file(App *app)
{
    Session *session = &app->session;
    PuzzleList *file = &session->file;
    if (file->count > 1 && !file->unread && session->list == file && app->front.is_interactive &&
        app->ui.message.length == 0 && !app_tree(app)->cursor->parent)
        app_say(app, "Data set %zu of %s.", session->index + 1, label_count(file->count).text);
    if (file->remark.length > 0)
        store_notify(&session->store, "%s", text_string(&file->remark));
    text_free(&file->remark);
}

void open_read_on(App *app, size_t wanted)
{
    if (!app->session.file.unread)
        return;
    puzzle_list_read_on(&app->session.file, wanted);
    report_file(app);
}

static void note_daily(Session *session, const Puzzle *puzzle, int day)
{
    if (!session->lesson_sandbox)
        rounds_note_daily(&session->store.rounds, group_of(puzzle)->name, day,
                          puzzle_fingerprint(puzzle));
}

void open_list(App *app, PuzzleList *list, size_t index)
{
    /* A daily that could not be saved in the state folder finds its way back to the calendar. */
    SeriesPuzzle daily;
    if (list->saved && series_recognize_daily(list->saved->puzzle, &daily))
        note_daily(&app->session, list->saved->puzzle, daily.day);
    app_leave_game(app);
    session_open_file(&app->session, list, index);
    enter(app);
    report_file(app);
}

void open_entry(App *app, PuzzleList *list, size_t index)
{
    app_leave_game(app);
    session_open(&app->session, list, index);
    enter(app);
}

/* Only the full screen has a use for the time until a long file has been read. */
static bool open_file(App *app, const PuzzleRef *ref, Error *error)
{
    PuzzleList list = {};
    const bool found =
        puzzle_list_open(&list, ref->path, app->front.has_screen ? ref->number : SIZE_MAX, error) &&
        (list.ahead || puzzle_ref_check(ref, list.count, error));
    if (found)
        open_list(app, &list, ref->number > 0 ? ref->number - 1 : 0);
    puzzle_list_free(&list);
    return found;
}

/* Each of these takes the puzzle over. */

static void open_single(App *app, Puzzle *puzzle, Listing listing)
{
    app_leave_game(app);
    session_open_single(&app->session, puzzle, listing);
    enter(app);
}

static void open_made_daily(App *app, Puzzle *puzzle, int day)
{
    note_daily(&app->session, puzzle, day);
    open_single(app, puzzle, LISTED_NEVER);
}

/* A code ends in its check, which tells it from others. */
static Label title_by_code(const Puzzle *puzzle)
{
    enum { TAIL = 4 };
    Text code = {};
    code_write(puzzle, &code);
    const Label title =
        label_printf("%s from code …%s", group_of(puzzle)->title,
                     text_string(&code) + (code.length > TAIL ? code.length - TAIL : 0));
    text_free(&code);
    return title;
}

/* A puzzle that is known here opens as what it is, although a code has no title. */
static void open_known(App *app, Puzzle *puzzle)
{
    Session *session = &app->session;
    const uint64_t fingerprint = puzzle_fingerprint(puzzle);
    const size_t number = collection_find(&session->collection, fingerprint);
    Error unknown;
    SeriesPuzzle daily;
    if (number == 0 && series_recognize_recent(puzzle, &daily) &&
        open_daily(app, daily.group, daily.day, &unknown)) {
        puzzle_free(puzzle);
        return;
    }
    Puzzle *known = session_find_puzzle(session, fingerprint, &unknown);
    puzzle_entitle(puzzle, known && known->title ? known->title : title_by_code(puzzle).text,
                   known ? known->note : nullptr);
    puzzle_free(known);
    if (number > 0) {
        puzzle_free(puzzle);
        open_entry(app, &session->collection, number - 1);
        return;
    }
    const bool is_daily = rounds_day_of(&session->store.rounds, fingerprint, &(int){});
    open_single(app, puzzle, is_daily ? LISTED_NEVER : LISTED_AT_ONCE);
}

bool open_own(App *app, const OwnPuzzle *own, Error *error)
{
    const OpenGame *open = open_games_find(&app->session.games, own->fingerprint);
    Puzzle *puzzle = open ? puzzle_copy(open->game->puzzle) : own_puzzles_read(own, error);
    if (!puzzle)
        return false;
    if (!puzzle->title)
        puzzle_entitle(puzzle, own->title, puzzle->note);
    open_single(app, puzzle, own->removed ? LISTED_AT_ONCE : LISTED_NEVER);
    return true;
}

bool open_ref(App *app, const char *word, Error *error)
{
    PuzzleRef ref;
    if (!puzzle_ref_parse(&ref, word, &app->session.collection, error))
        return false;
    if (ref.type == REF_FILE) {
        const bool opened = open_file(app, &ref, error);
        free(ref.path);
        return opened;
    }
    if (ref.type == REF_DAILY)
        open_made_daily(app, ref.puzzle, ref.day);
    else if (ref.type == REF_OWN)
        open_single(app, ref.puzzle, LISTED_AT_ONCE);
    else
        open_known(app, ref.puzzle);
    return true;
}

static Puzzle *make(SeriesPuzzle wanted, Error *error)
{
    return series_make(wanted, &(Budget){.memory_limit = budget_default_memory()}, error);
}

bool open_daily(App *app, const PuzzleGroup *group, int day, Error *error)
{
    Puzzle *puzzle = make((SeriesPuzzle){.group = group, .day = day}, error);
    if (puzzle)
        open_made_daily(app, puzzle, day);
    return puzzle != nullptr;
}

/* The easiest levels have few puzzles, and one that has been won would say nothing new. */
static Puzzle *make_round(const App *app, const PuzzleGroup *group, Error *error)
{
    enum { TRIES = 20 };
    SeriesPuzzle wanted = endless_next(&app->session, group);
    Puzzle *puzzle = make(wanted, error);
    for (int i = 0; i < TRIES && puzzle; i++) {
        if (!session_record_of(&app->session, puzzle_fingerprint(puzzle)))
            break;
        puzzle_free(puzzle);
        wanted.seed++;
        puzzle = make(wanted, error);
    }
    return puzzle;
}

bool open_endless(App *app, const PuzzleGroup *group, bool fresh, Error *error)
{
    Session *session = &app->session;
    const uint64_t unfinished = fresh ? 0 : endless_unfinished(session, group);
    Puzzle *puzzle = unfinished ? session_find_puzzle(session, unfinished, error) : nullptr;
    if (!puzzle) {
        puzzle = make_round(app, group, error);
        if (!puzzle)
            return false;
        const EndlessRound round = {puzzle_fingerprint(puzzle),
                                    endless_next_rating(session, group)};
        if (!session->lesson_sandbox)
            rounds_note_endless(&session->store.rounds, group->name, round);
    }
    open_single(app, puzzle, LISTED_WHEN_PLAYED);
    return true;
}

bool open_code(App *app, const char *code, Error *error)
{
    Puzzle *puzzle = code_read(code, error);
    if (puzzle)
        open_known(app, puzzle);
    return puzzle != nullptr;
}

/* A code is one word among others, or else its line has been wrapped. */
static bool open_shared(App *app, const char *shared, Error *error)
{
    char *word = string_printf("%.*s", (int)strcspn(shared, " \t\r\n"), shared);
    SeriesPuzzle daily;
    Error second;
    const bool opened = series_parse_daily(word, &daily)
                            ? open_daily(app, daily.group, daily.day, error)
                            : open_code(app, word, error) || open_code(app, shared, &second);
    free(word);
    return opened;
}

bool open_pasted(App *app, const Text *pasted, Error *error)
{
    PuzzleList list = {};
    if (!puzzle_list_read_memory(&list, "paste", text_string(pasted), pasted->length, error)) {
        const char *shared = puzzle_ref_find_shared(text_string(pasted));
        return shared && open_shared(app, shared, error);
    }
    list.listing = LISTED_AT_ONCE;
    open_list(app, &list, 0);
    return true;
}

/* For a player of dailies, who would not see them from the board. */
static void mention_dailies(App *app)
{
    const Session *session = &app->session;
    const int today = date_today();
    bool waiting = session->store.rounds.daily_count > 0 && app->ui.message.length == 0;
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        waiting &= !rounds_daily(&session->store.rounds, group->name, today);
    if (waiting)
        app_say(app, "Today's puzzles are waiting: %s shows them.", app_key(app, "list").text);
}

bool open_last(App *app)
{
    if (app->session.game)
        return true;
    const bool resumed = session_resume(&app->session);
    if (resumed)
        enter(app);
    else
        open_entry(app, &app->session.collection, 0);
    mention_dailies(app);
    if (!app->front.has_screen)
        open_read_on(app, SIZE_MAX);
    return resumed;
}
