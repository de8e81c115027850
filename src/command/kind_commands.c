/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/kind_commands.h"

#include <string.h>

#include "app/board_view.h"
#include "app/play.h"
#include "base/memory.h"
#include "kinds/kinds.h"
#include "session/revising.h"

static bool refuse_foreign(const PuzzleKind *kind, const char *name, Error *error)
{
    return REFUSE(error, "a %s puzzle has no %s", kind->name, name);
}

static bool run_edit(App *app, Arguments arguments, Error *error)
{
    const Puzzle *puzzle = app_puzzle(app);
    const PuzzleEdit *first = puzzle->kind->edits;
    if (!first)
        return refuse_foreign(puzzle->kind, arguments.words[0], error);
    const PuzzleEdit *edit = first;
    while (edit->name && strcmp(edit->name, arguments.words[0]) != 0)
        edit++;
    if (!edit->name)
        return REFUSE(error, "a %s puzzle has no %s; it has '%s %s'", puzzle->kind->name,
                      arguments.words[0], first->name, first->usage);
    Text said = {};
    Puzzle *changed = edit->apply(puzzle, arguments.words[1], arguments.words[2], &said, error);
    /* The board stays where it was scrolled to, for the next click. */
    const int scroll = app->ui.board.explanation.reasons ? 0 : app->ui.board.scroll;
    if (changed)
        app_edit_game(app, changed, session_edit, text_string(&said));
    app->ui.board.scroll = scroll;
    text_free(&said);
    return changed != nullptr;
}

static bool run_view_command(App *app, Arguments arguments, Error *error)
{
    const PuzzleKind *kind = app_puzzle(app)->kind;
    const ViewCommand *command = kind->view->commands;
    while (command && command->name && strcmp(command->name, arguments.words[0]) != 0)
        command++;
    if (!command || !command->name)
        return refuse_foreign(kind, arguments.words[0], error);
    if (arguments.count - 1 < command->fewest || arguments.count - 1 > command->most)
        return REFUSE(error, "usage: %s %s", command->name, command->usage);
    BoardCall call;
    const bool done = command->run(board_call_begin(&call, app), arguments, error);
    board_call_end(&call, app);
    return done;
}

static CommandGroup make_group(const PuzzleKind *kind)
{
    size_t count = 0;
    size_t capacity = 0;
    Command *rows = nullptr;
    for (const PuzzleEdit *edit = kind->edits; edit && edit->name; edit++) {
        rows = memory_reserve(rows, &capacity, count + 1, sizeof *rows);
        rows[count++] = (Command){edit->name,  edit->usage, edit->help,           edit->example,
                                  .fewest = 2, .most = 2,   .needs = NEEDS_BOARD, .run = run_edit};
    }
    for (const ViewCommand *own = kind->view->commands; own && own->name; own++) {
        rows = memory_reserve(rows, &capacity, count + 1, sizeof *rows);
        rows[count++] = (Command){own->name,
                                  own->usage,
                                  own->help,
                                  own->example,
                                  own->fewest,
                                  own->most,
                                  own->keys,
                                  own->for_keys ? NEEDS_SCREEN : NEEDS_BOARD,
                                  .run = run_view_command};
    }
    rows = memory_reserve(rows, &capacity, count + 1, sizeof *rows);
    rows[count] = (Command){};
    return (CommandGroup){kind->proper_name, rows, .kind = kind};
}

const CommandGroup *kind_command_group(int index)
{
    static CommandGroup *groups; /* made once, and kept to the end */
    if (!groups) {
        groups = memory_new((size_t)kind_count, sizeof *groups);
        for (int i = 0; i < kind_count; i++)
            groups[i] = make_group(kinds[i]);
    }
    return index < kind_count ? &groups[index] : nullptr;
}
