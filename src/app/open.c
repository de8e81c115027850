/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/open.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/play.h"
#include "catalog/collection.h"

void open_list(App *app, PuzzleList *list, size_t index)
{
    app_leave_game(app);
    app->request = (GeneratorRequest){0};
    session_open_file(&app->session, list, index);
    app_enter_game(app);
    PuzzleList *file = &app->session.file;
    if (file->count > 1 && app->front.is_interactive)
        app_say(app, "Data set %zu of %s.", index + 1, label_count(file->count).text);
    if (file->remark.length > 0)
        session_notify(&app->session, "%s", text_string(&file->remark));
}

void open_row(App *app, size_t row)
{
    Session *session = &app->session;
    app_leave_game(app);
    if (row < session->file.count)
        session_open(session, &session->file, row);
    else
        session_open(session, &session->collection, row - session->file.count);
    app_enter_game(app);
}

bool open_ref(App *app, const char *word, Error *error)
{
    PuzzleRef ref;
    if (!puzzle_ref_parse(&ref, word, &app->session.collection, error))
        return false;
    if (!ref.path) {
        open_row(app, app->session.file.count + ref.number - 1);
        return true;
    }
    PuzzleList list = {0};
    const bool read = strcmp(ref.path, "-") == 0
                          ? puzzle_list_read_descriptor(&list, "<stdin>", STDIN_FILENO, error)
                          : puzzle_list_read_file(&list, ref.path, error);
    const bool found = read && puzzle_ref_check(&ref, list.count, error);
    if (found)
        open_list(app, &list, ref.number > 0 ? ref.number - 1 : 0);
    puzzle_list_free(&list);
    free(ref.path);
    return found;
}

bool open_last(App *app)
{
    if (app->session.game)
        return true;
    const bool resumed = session_resume(&app->session);
    if (resumed)
        app_enter_game(app);
    else
        open_row(app, 0);
    return resumed;
}
