/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/edit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/command.h"
#include "app/play.h"
#include "base/editor.h"
#include "base/file.h"
#include "formats/reader.h"
#include "puzzle/format.h"

void edit_adopt(App *app, Puzzle *changed, const char *what)
{
    app_leave_game(app);
    session_edit(&app->session, changed);
    app_enter_edited_game(app);
    app_say(app, "%s %s takes it back.", what, app_key(app, "undo").text);
}

static bool write_draft(App *app, Error *error)
{
    const char *folder = getenv("TMPDIR");
    char *path = string_printf("%s/rainyard-XXXXXX.txt", folder && *folder ? folder : "/tmp");
    Text text = {0};
    reader_write_titled(app_puzzle(app), &text);
    const int descriptor = mkstemps(path, (int)strlen(".txt"));
    const bool written =
        (descriptor >= 0 && file_append(descriptor, &text)) || FAIL_ERRNO(error, path);
    if (descriptor >= 0)
        close(descriptor);
    if (written)
        app->draft = path;
    else
        free(path);
    text_free(&text);
    return written;
}

static void discard_draft(App *app)
{
    unlink(app->draft);
    free(app->draft);
    app->draft = NULL;
}

static bool open_editor(App *app, Error *error)
{
    if (app->front.lend_terminal)
        app->front.lend_terminal(true);
    const bool edited = editor_run(app->draft, error);
    if (app->front.lend_terminal)
        app->front.lend_terminal(false);
    return edited;
}

static bool read_draft(const App *app, PuzzleList *list, Error *error)
{
    if (!puzzle_list_read_file(list, app->draft, error))
        return false;
    if (list->remark.length > 0)
        return FAIL(error, "%s", text_string(&list->remark));
    return list->count == 1 ||
           FAIL(error, "%s: expected one data set, found %zu", app->draft, list->count);
}

static bool run_edit(App *app, Arguments arguments, Error *error)
{
    if (!app->draft && !write_draft(app, error))
        return false;
    PuzzleList list = {0};
    Error later;
    const bool edited = open_editor(app, error);
    const Puzzle *found =
        read_draft(app, &list, edited ? error : &later) ? list.entries[0].puzzle : NULL;
    const bool same = found && puzzle_fingerprint(found) == app->session.game->fingerprint;
    if (same || (found && edited)) {
        discard_draft(app);
    } else {
        const Error cause = *error;
        error_set(error, cause.kind, "%s. Your text is kept, and 'edit' opens it again.",
                  cause.message);
    }
    if (edited && same) {
        puzzle_entitle(app->session.game->puzzle, found->title, found->note);
        app_say(app, "The puzzle is the same.");
    } else if (edited && found) {
        edit_adopt(app, puzzle_copy(found), "The puzzle is changed, in a copy.");
    }
    puzzle_list_free(&list);
    return edited && found;
}

static const Command rows[] = {
    {"edit", "", "change the puzzle in $VISUAL or $EDITOR", .needs = NEEDS_BOARD, .run = run_edit},
    {0},
};

const CommandGroup edit_commands = {"What if", .rows = rows};
