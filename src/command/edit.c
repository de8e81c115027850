/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/edit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/editor.h"
#include "base/file.h"
#include "command/table.h"
#include "formats/reader.h"
#include "kinds/kinds.h"
#include "puzzle/format.h"

void edit_adopt(App *app, Puzzle *changed, const char *what)
{
    app_leave_game(app);
    session_edit(&app->session, changed);
    app_enter_game(app);
    const Label undo =
        app->mode == MODE_SCREEN ? keymap_key(&app->ui.keymap, "undo") : (Label){"'undo'"};
    app_say(app, "%s %s takes it back.", what, undo.text);
}

static bool run_toggle(App *app, Arguments arguments, Error *error)
{
    const Puzzle *puzzle = app_puzzle(app);
    const PuzzleEdit *toggle = puzzle->kind->edits;
    while (toggle && toggle->name && strcmp(toggle->name, arguments.words[0]) != 0)
        toggle++;
    if (!toggle || !toggle->name)
        return REFUSE(error, "a %s puzzle has no %s%s", puzzle->kind->name, arguments.words[0],
                      toggle ? label_printf("; it has '%s %s'", puzzle->kind->edits->name,
                                            puzzle->kind->edits->usage)
                                   .text
                             : "");
    Text said = {0};
    Puzzle *changed = toggle->apply(puzzle, arguments.words[1], arguments.words[2], &said, error);
    /* The forecast stays where it was scrolled to, for the next click. */
    const int scroll = app->ui.explanation.reasons ? 0 : app->ui.scroll;
    if (changed)
        edit_adopt(app, changed, text_string(&said));
    app->ui.scroll = scroll;
    text_free(&said);
    return changed != NULL;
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
    if (app->lend_terminal)
        app->lend_terminal(true);
    const bool edited = editor_run(app->draft, error);
    if (app->lend_terminal)
        app->lend_terminal(false);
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

const Command *edit_commands(void)
{
    static Command rows[4 * KIND_COUNT + 2] = {
        {"edit", "", "change the puzzle in $VISUAL or $EDITOR", NULL, 0, 0, OPERAND_NONE,
         NEEDS_BOARD, run_edit},
    };
    Command *row = rows + 1;
    for (int i = 0; i < KIND_COUNT && !row->name; i++)
        for (const PuzzleEdit *edit = kinds[i]->edits; edit && edit->name; edit++)
            *row++ = (Command){edit->name, edit->usage,  edit->help,  edit->example, 2,
                               2,          OPERAND_NONE, NEEDS_BOARD, run_toggle};
    return rows;
}
