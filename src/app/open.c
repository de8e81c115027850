/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/open.h"

#include <stdlib.h>

#include "app/play.h"
#include "catalog/collection.h"
#include "session/opening.h"
#include "store/draft.h"

static void enter(App *app)
{
    const OpenGame *open = app->session.current;
    app_enter_game(app);
    char *draft = open->journal ? draft_find(open->game->fingerprint) : NULL;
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

void open_list(App *app, PuzzleList *list, size_t index)
{
    app_leave_game(app);
    app->request = (GeneratorRequest){0};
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
    PuzzleList list = {0};
    const bool found =
        puzzle_list_open(&list, ref->path, app->front.has_screen ? ref->number : SIZE_MAX, error) &&
        puzzle_ref_check(ref, list.count, error);
    if (found)
        open_list(app, &list, ref->number > 0 ? ref->number - 1 : 0);
    puzzle_list_free(&list);
    return found;
}

bool open_ref(App *app, const char *word, Error *error)
{
    PuzzleRef ref;
    if (!puzzle_ref_parse(&ref, word, &app->session.collection, error))
        return false;
    if (!ref.path)
        open_entry(app, &app->session.collection, ref.number - 1);
    const bool opened = !ref.path || open_file(app, &ref, error);
    free(ref.path);
    return opened;
}

bool open_pasted(App *app, const Text *pasted, Error *error)
{
    PuzzleList list = {0};
    if (!puzzle_list_read_memory(&list, "paste", text_string(pasted), pasted->length, error))
        return false;
    list.listing = LISTED_AT_ONCE;
    open_list(app, &list, 0);
    return true;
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
    if (!app->front.has_screen)
        open_read_on(app, SIZE_MAX);
    return resumed;
}
