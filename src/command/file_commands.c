/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing the game out. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/command.h"
#include "app/status.h"
#include "app/words.h"
#include "base/file.h"
#include "command/table.h"
#include "formats/code.h"
#include "formats/reader.h"
#include "formats/saved.h"
#include "screens/board.h"
#include "screens/export.h"
#include "screens/page.h"

static bool take_force(Arguments *arguments, int operands, bool *force, Error *error)
{
    const char *name = arguments->words[0];
    Option option = {"force", nullptr, "", nullptr};
    if (!options_parse(arguments, &option, 1, error))
        return false;
    *force = option.value != nullptr;
    return arguments->count >= operands ||
           REFUSE(error, "usage: %s %s", name, command_find(name, false, error)->usage);
}

static bool is_input_file(const App *app, const char *path)
{
    for (size_t i = 0; i < app->session.input_count; i++)
        if (file_is_same(app->session.inputs[i], path))
            return true;
    return false;
}

static bool write_file(App *app, const char *path, const Text *text, bool force, Error *error)
{
    if (app_is_replaying(app))
        return true;
    if (is_input_file(app, path))
        return REFUSE(error, "%s is an input file, and those are never written to", path);
    struct stat status;
    if (force && app_is_guarded(app) && stat(path, &status) == 0 &&
        !app_confirm(app, "Let the script replace %s?", path))
        return true;
    if (!file_write(path, text, force ? WRITE_REPLACE : WRITE_NEW, error))
        return errno == EEXIST && REFUSE(error, "%s exists; add --force to replace it", path);
    app_say(app, "Wrote %s.", path);
    return true;
}

/* Frees the path and the text. The file "-" is the screen. */
static bool deliver(App *app, char *path, Text *text, bool force, Error *error)
{
    const bool shown = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    if (shown)
        page_show(app, "Export", text);
    const bool delivered = shown || write_file(app, path, text, force, error);
    free(path);
    text_free(text);
    return delivered;
}

static bool run_save(App *app, Arguments arguments, Error *error)
{
    bool force = false;
    if (!take_force(&arguments, 1, &force, error))
        return false;
    Text text = {};
    saved_write(app->session.game, &text);
    return deliver(app, words_path(arguments, 0), &text, force, error);
}

static void write_moves(const App *app, Text *text)
{
    const Tree *tree = app_tree(app);
    const Puzzle *puzzle = app_puzzle(app);
    text_printf(text, "%s: ", puzzle->kind->proper_name);
    session_name_puzzle(&app->session, text);
    if (analysis_verdict(&app->session.analysis, puzzle->start).outcome != OUTCOME_UNKNOWN)
        text_printf(text, " (%s)", status_par(&app->session).text);
    text_add(text, "\n\n");
    for (int depth = 0; depth < tree->line_length; depth++) {
        const Node *node = tree->line[depth];
        if (depth > 0)
            text_printf(text, "%d. %s\n   ", depth, puzzle->kind->name_move(node->move).text);
        else
            text_add(text, "Start\n   ");
        puzzle->kind->view->describe(puzzle, node->position, text);
        text_add(text, "\n");
    }
    const Node *tip = tree_tip(tree);
    if (puzzle_is_goal(puzzle, tip->position))
        text_printf(text, "\nSolved in %d move%s.\n", tip->cost, plural(tip->cost));
}

enum { EXPORT_PUZZLE, EXPORT_MOVES, EXPORT_CODE, EXPORT_PICTURE, EXPORT_REPLAY, EXPORT_COUNT };

static const char *const export_names[EXPORT_COUNT + 1] = {"puzzle", "moves", "code", "picture",
                                                           "replay"};

static bool run_export(App *app, Arguments arguments, Error *error)
{
    bool force = false;
    if (!take_force(&arguments, 2, &force, error))
        return false;
    const int choice = choice_find(arguments.words[0], export_names, EXPORT_COUNT, error);
    if (choice < 0)
        return false;
    if (choice == EXPORT_REPLAY && app_tree(app)->line_length == 1)
        return REFUSE(error, "a replay shows moves on the board, and none has been played; "
                             "'solve' plays some, and 'export picture' shows a search");
    const Frame frame = app_frame(app, AT_REST);
    Text text = {};
    if (choice == EXPORT_PUZZLE)
        reader_write_file(app_puzzle(app), &text);
    else if (choice == EXPORT_MOVES)
        write_moves(app, &text);
    else if (choice == EXPORT_PICTURE)
        export_picture(&frame, &text);
    else if (choice == EXPORT_REPLAY)
        export_replay(&frame, &text);
    else if (code_write(app_puzzle(app), &text))
        text_add(&text, "\n");
    else
        return REFUSE(error, "a %s puzzle has no code", app_puzzle(app)->kind->name);
    return deliver(app, words_path(arguments, 1), &text, force, error);
}

static bool run_show(App *app, Arguments, Error *)
{
    const Frame frame = app_frame(app, AT_REST);
    Text text = {};
    board_write(&frame, &text);
    app_puzzle(app)->kind->view->describe(app_puzzle(app), app_tree(app)->cursor->position, &text);
    text_add(&text, "\n");
    if (status_verdict(&app->session, &text) != TONE_PLAIN)
        text_add(&text, "\n");
    page_show(app, "The board as text", &text);
    return true;
}

static void complete_export(Completions *completions)
{
    completions->files = completions->before.count > 1;
    if (!completions->files)
        completions_offer_all(completions, export_names);
}

static const Command rows[] = {
    {"save", "[--force] FILE", "write the game, with its whole tree, for 'load'",
     "save ~/turnabout.game", 1, ANY_NUMBER, .needs = NEEDS_GAME, .complete = complete_files,
     .run = run_save},
    {"export", "puzzle|moves|code|picture|replay [--force] FILE",
     "write the puzzle, this line, a code, an SVG or an asciicast", "export moves answer.txt", 2,
     ANY_NUMBER, .needs = NEEDS_GAME, .complete = complete_export, .run = run_export},
    {"show", "", "print the board as plain text", .needs = NEEDS_GAME, .run = run_show},
    {},
};

const CommandGroup file_commands = {"Files", .rows = rows};
