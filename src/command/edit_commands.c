/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing the puzzle in the user's editor, by way of a draft. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/command.h"
#include "app/play.h"
#include "base/editor.h"
#include "base/memory.h"
#include "formats/reader.h"
#include "puzzle/format.h"
#include "session/revising.h"
#include "store/draft.h"

/* The path of the puzzle's draft, which is made unless there is one. The caller frees it. */
static char *open_draft(OpenGame *open, Error *error)
{
    const uint64_t fingerprint = open->game->fingerprint;
    if (open->draft && access(open->draft, F_OK) == 0)
        return memory_string(open->draft);
    char *path = open->journal ? draft_find(fingerprint) : nullptr;
    Text text = {};
    reader_write_titled(open->game->puzzle, &text);
    if (!path && open->journal)
        path = draft_create(fingerprint, &text, error);
    if (!path) {
        free(open->draft);
        open->draft = draft_create_temporary(&text, error);
        path = open->draft ? memory_string(open->draft) : nullptr;
    }
    text_free(&text);
    return path;
}

static bool run_editor(App *app, const char *draft, Error *error)
{
    if (app->front.lend_terminal)
        app->front.lend_terminal(true);
    const bool edited = editor_run(draft, error);
    if (app->front.lend_terminal)
        app->front.lend_terminal(false);
    return edited;
}

static Puzzle *read_draft(const char *draft, Error *error)
{
    PuzzleList list = {};
    const bool sound =
        puzzle_list_read_file(&list, draft, error) &&
        (list.remark.length == 0 || FAIL(error, "%s", text_string(&list.remark))) &&
        (list.count == 1 || FAIL(error, "%s: expected one data set, found %zu", draft, list.count));
    Puzzle *puzzle = sound ? puzzle_copy(list.entries[0].puzzle) : nullptr;
    puzzle_list_free(&list);
    return puzzle;
}

static bool is_empty(const char *draft)
{
    struct stat status;
    return stat(draft, &status) == 0 && status.st_size <= 1; /* some editors leave a line end */
}

static bool is_unchanged(const Game *game, const Puzzle *found)
{
    Text texts[2] = {};
    reader_write_titled(game->puzzle, &texts[0]);
    reader_write_titled(found, &texts[1]);
    const bool same = strcmp(text_string(&texts[0]), text_string(&texts[1])) == 0;
    text_free(&texts[0]);
    text_free(&texts[1]);
    return same;
}

static void take_edit(App *app, const Puzzle *found)
{
    if (puzzle_fingerprint(found) != app->session.game->fingerprint) {
        app_edit_game(app, puzzle_copy(found), session_rewrite,
                      "The puzzle is changed, in a copy.");
    } else {
        session_retitle(&app->session, found);
        app_say(app, "The puzzle is the same, with your title and note.");
    }
    session_commit(&app->session);
}

/* The way back to a draft is through its puzzle. */
static void list_puzzle(App *app)
{
    app->session.current->listing = LISTED_AT_ONCE;
    app->session.current->is_step = false;
    session_commit(&app->session);
}

static bool keep_draft(App *app, Error *error)
{
    const Error cause = *error;
    const char *temporary = app->session.current->draft;
    error_set(error, cause.kind, "%s. Your text is kept%s%s, and 'edit' opens it again.",
              cause.message, temporary ? " in " : "", temporary ? temporary : "");
    list_puzzle(app);
    return false;
}

static bool run_edit(App *app, Arguments, Error *error)
{
    char *draft = open_draft(app->session.current, error);
    if (!draft)
        return false;
    /* Nothing else leads to such a puzzle, and the program may not outlive the editor. */
    if (app->session.current->listing == LISTED_WHEN_PLAYED)
        list_puzzle(app);
    Error later;
    bool done = run_editor(app, draft, error);
    Puzzle *found = read_draft(draft, done ? error : &later);
    if (is_empty(draft)) {
        unlink(draft);
        error_prefix(error, "the draft is dropped: ");
        done = false;
    } else if (found && is_unchanged(app->session.game, found)) {
        unlink(draft);
        if (done)
            app_say(app, "The puzzle is the same.");
    } else if (done && found) {
        take_edit(app, found);
        if (!session_is_unsaved(&app->session))
            unlink(draft);
    } else {
        done = keep_draft(app, error);
    }
    puzzle_free(found);
    free(draft);
    return done;
}

static const Command rows[] = {
    {"edit", "", "change the puzzle in $VISUAL or $EDITOR", .needs = NEEDS_BOARD, .run = run_edit},
    {},
};

const CommandGroup edit_commands = {"What if", .rows = rows};
