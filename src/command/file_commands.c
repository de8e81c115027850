/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing the game out. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/command.h"
#include "app/status.h"
#include "app/task.h"
#include "app/words.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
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

/* Where a command writes. */
typedef struct {
    char *path;
    bool force;
} Target;

/* The file "-" is the screen. */
static bool is_screen(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

/* A lesson that is run again writes no files. After a question, a yes runs the command again. */
static bool is_wanted(App *app, Target target)
{
    if (is_screen(target.path))
        return true;
    if (app_is_replaying(app))
        return false;
    struct stat status;
    return !target.force || !app_is_guarded(app) || is_input_file(app, target.path) ||
           stat(target.path, &status) != 0 ||
           app_confirm(app, "Let the script replace %s?", target.path);
}

static bool write_file(App *app, Target target, const Text *text, Error *error)
{
    const char *path = target.path;
    if (is_input_file(app, path))
        return REFUSE(error, "%s is an input file, and those are never written to", path);
    if (!file_write(path, text, target.force ? WRITE_REPLACE : WRITE_NEW, error))
        return errno == EEXIST && REFUSE(error, "%s exists; add --force to replace it", path);
    app_say(app, "Wrote %s.", path);
    return true;
}

/* Frees the text. */
static bool deliver(App *app, Target target, Text *text, Error *error)
{
    const bool shown = is_screen(target.path);
    if (shown)
        page_show(app, "Export", text);
    const bool delivered = shown || write_file(app, target, text, error);
    text_free(text);
    return delivered;
}

static bool run_save(App *app, Arguments arguments, Error *error)
{
    Target target = {};
    if (!take_force(&arguments, 1, &target.force, error))
        return false;
    target.path = words_path(arguments, 0);
    bool done = true;
    if (is_wanted(app, target)) {
        Text text = {};
        saved_write(app->session.game, &text);
        done = deliver(app, target, &text, error);
    }
    free(target.path);
    return done;
}

/* Each task encodes some frames, and its conclusion draws the next for another. */
typedef struct {
    Task task;
    Replay *replay;
    Target target;
} ReplayTask;

static bool go_on_with_replay(App *app, Replay *replay, Target target, Error *error);

static void encode_frames(Task *task)
{
    replay_encode(((ReplayTask *)task)->replay);
}

static bool conclude_frames(App *app, Task *task, Error *error)
{
    ReplayTask *own = (ReplayTask *)task;
    Replay *replay = own->replay;
    own->replay = nullptr;
    return go_on_with_replay(app, replay, own->target, error);
}

static void release_frames(Task *task)
{
    ReplayTask *own = (ReplayTask *)task;
    replay_free(own->replay);
    free(own->target.path);
}

/* Takes the replay over. */
static bool go_on_with_replay(App *app, Replay *replay, Target target, Error *error)
{
    static const TaskKind kind = {"Recording",     sizeof(ReplayTask),        encode_frames,
                                  conclude_frames, .release = release_frames, .is_owed = true};
    const Frame frame = app_frame(app, AT_REST);
    if (replay_draw(replay, &frame)) {
        ReplayTask *own = task_new(app, &kind);
        own->replay = replay;
        own->target = (Target){memory_string(target.path), target.force};
        return task_start(app, &own->task, error);
    }
    Text text = {};
    replay_finish(replay, &text);
    replay_free(replay);
    return deliver(app, target, &text, error);
}

/* A short one is done before the next key, since Esc and Ctrl-C stop a task. */
static bool export_replay(App *app, Target target, Error *error)
{
    constexpr double unnoticed_seconds = 0.07;
    if (app_tree(app)->line_length == 1)
        return REFUSE(error, "a replay shows moves on the board, and none has been played; "
                             "'solve' plays some, and 'export picture' shows a search");
    const Frame frame = app_frame(app, AT_REST);
    const double until = clock_now() + unnoticed_seconds;
    Replay *replay = replay_new(&frame);
    while (clock_now() < until && replay_draw(replay, &frame))
        replay_encode(replay);
    return go_on_with_replay(app, replay, target, error);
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

static bool export_to(App *app, int choice, Target target, Error *error)
{
    const Frame frame = app_frame(app, AT_REST);
    Text text = {};
    if (choice == EXPORT_REPLAY)
        return export_replay(app, target, error);
    if (choice == EXPORT_PUZZLE)
        reader_write_file(app_puzzle(app), &text);
    else if (choice == EXPORT_MOVES)
        write_moves(app, &text);
    else if (choice == EXPORT_PICTURE)
        export_picture(&frame, &text);
    else if (code_write(app_puzzle(app), &text))
        text_add(&text, "\n");
    else
        return REFUSE(error, "a %s puzzle has no code", app_puzzle(app)->kind->name);
    return deliver(app, target, &text, error);
}

static bool run_export(App *app, Arguments arguments, Error *error)
{
    Target target = {};
    if (!take_force(&arguments, 2, &target.force, error))
        return false;
    const int choice = choice_find(arguments.words[0], export_names, EXPORT_COUNT, error);
    if (choice < 0)
        return false;
    target.path = words_path(arguments, 1);
    const bool done = !is_wanted(app, target) || export_to(app, choice, target, error);
    free(target.path);
    return done;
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
