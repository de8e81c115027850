/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>

#include "app/words.h"
#include "base/clock.h"
#include "command/complete.h"
#include "command/lifecycle.h"
#include "command/table.h"
#include "formats/reader.h"
#include "formats/saved.h"
#include "puzzle/format.h"
#include "puzzle/solver.h"
#include "screens/frame.h"

void require(bool holds)
{
    if (!holds)
        abort();
}

/* Whatever is accepted must come back the same when it is written and read again. */
static void feed_puzzles(const char *bytes, size_t count)
{
    PuzzleList list = {};
    Error error;
    puzzle_list_read_memory(&list, "fuzz", bytes, count, &error);
    for (size_t i = 0; i < list.count && i < 4; i++) {
        const Puzzle *puzzle = list.entries[i].puzzle;
        Text text = {};
        PuzzleList again = {};
        reader_write_titled(puzzle, &text);
        require(puzzle_list_read_memory(&again, "again", text.bytes, text.length, &error));
        require(puzzle_fingerprint(puzzle) == puzzle_list_fingerprint(&again.entries[0]));
        puzzle->kind->solver->solve_quickly(puzzle, &(Budget){.memory_limit = 1 << 18});
        puzzle_list_free(&again);
        text_free(&text);
    }
    puzzle_list_free(&list);
}

static void feed_moves(const char *bytes, size_t count)
{
    static const char puzzles[] =
        "2\n0000000000000000\n0000000000000001\n2 2\n0E 1W\n0W 1W\nabc\n-\n-\nabc\n";
    static PuzzleList list;
    Error error;
    require(list.count || puzzle_list_read_memory(&list, "fuzz", puzzles, strlen(puzzles), &error));
    char *word = strndup(bytes, count);
    for (size_t i = 0; i < list.count; i++) {
        const Puzzle *puzzle = list.entries[i].puzzle;
        Move move = 0;
        Move again = 0;
        if (!puzzle->kind->parse_move(word, &move, &error))
            continue;
        require(puzzle->kind->parse_move(puzzle->kind->name_move(move).text, &again, &error) &&
                again == move);
        puzzle_play(puzzle, puzzle->start, move, &(Step){}, &error);
    }
    free(word);
}

static const Command *command_of(const char *line)
{
    Words words = words_split(line);
    Error error;
    const Command *command =
        words.all.count ? command_find(words.all.words[0], true, &error) : nullptr;
    words_free(&words);
    return command;
}

/* Files and editors are the machine's. */
static bool is_safe(const char *line, const Command *command)
{
    const char *name = command ? command->name : "";
    return !strpbrk(line, "/~") && strcmp(name, "edit") != 0 && strcmp(name, "source") != 0 &&
           strcmp(name, "save") != 0 && strcmp(name, "export") != 0;
}

static void feed_commands(const char *bytes, size_t count)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    app.front.has_screen = true; /* all the commands, and still nothing stored */
    command_run(&app, count % 2 ? "load twins" : "load market-day", FROM_PROMPT);
    Canvas canvas = {.color = true};
    char *lines = strndup(bytes, count);
    char *rest = nullptr;
    for (char *line = strtok_r(lines, "\n", &rest), *next = nullptr; line; line = next) {
        next = strtok_r(nullptr, "\n", &rest);
        const Command *command = command_of(line);
        Completions completions = complete_word(&app, line, "");
        completions_free(&completions);
        app.session.settings.memory = 1 << 20;
        if (is_safe(line, command))
            command_run(&app, line, FROM_PROMPT);
        app_update(&app, clock_now());
        worker_collect(app.session.worker, app.ui.task ? 20 : 0);
        /* Most lines name no command, and differ only in the complaint that would be drawn. */
        if (!command && next)
            continue;
        const Frame frame = app_frame(&app, clock_now());
        canvas_reset(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        screen_draw(&canvas, &frame);
    }
    free(lines);
    canvas_free(&canvas);
    app_free(&app);
}

/* A damaged save is replayed as far as it goes, and what comes of that must save cleanly. */
static void feed_saves(const char *bytes, size_t count)
{
    Rows rows;
    Error error;
    Puzzle *puzzle = nullptr;
    rows_open_memory(&rows, "fuzz", bytes, count);
    if (reader_next(&(Reader){.rows = &rows}, &puzzle, &error) == ROW_FOUND) {
        Game *game = game_new(puzzle);
        saved_replay(game, &rows, &(SavedHeader){.version = SAVED_GAME_VERSION}, &error);
        Text text = {};
        PuzzleList again = {};
        saved_write(game, &text);
        require(puzzle_list_read_memory(&again, "again", text.bytes, text.length, &error));
        require(again.saved->tree.size == game->tree.size &&
                again.saved->tree.cursor->id == game->tree.cursor->id);
        puzzle_list_free(&again);
        text_free(&text);
        game_free(game);
    }
    rows_close(&rows);
}

const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT] = {
    {"puzzles", feed_puzzles}, {"moves", feed_moves}, {"commands", feed_commands},
    {"saves", feed_saves},     {"codes", feed_codes}, {"inputs", feed_inputs},
    {"outputs", feed_outputs}, {"logs", feed_logs},
};
