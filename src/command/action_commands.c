/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The arrows and their like, which the screen in sight gives a meaning. */
#include <string.h>

#include "app/board_view.h"
#include "app/command.h"
#include "base/memory.h"
#include "command/lifecycle.h"

static bool run_cancel(App *app, Arguments, Error *error)
{
    const bool on_board = app->ui.screen_count == 1;
    /* A task is stopped before the screen that it is for is left. */
    const bool stops_first = app->ui.task && !on_board && !ui_top(&app->ui)->screen->is_overlay;
    const Response response = stops_first ? RESPONSE_IGNORED : app_act(app, ACTION_CANCEL, error);
    if (response != RESPONSE_IGNORED)
        return response == RESPONSE_DONE;
    if (!on_board && !stops_first)
        app_close_screen(app);
    else if (app_interrupt(app))
        app_say(app, "Stopped.");
    return true;
}

static bool run_choose(App *app, Arguments, Error *error)
{
    const Frame frame = app_frame(app, AT_REST);
    if (!app->ui.script_paused || frame_holds_script(&frame))
        return app_act(app, ACTION_CHOOSE, error) != RESPONSE_REFUSED;
    app->ui.script_paused = false;
    return true;
}

static bool run_scroll(App *app, Arguments arguments, Error *error)
{
    static const char *const ways[] = {"up", "down"};
    const int way = choice_find(arguments.words[1], ways, COUNT_OF(ways), error);
    return way >= 0 &&
           app_act(app, way ? ACTION_WHEEL_DOWN : ACTION_WHEEL_UP, error) != RESPONSE_REFUSED;
}

static bool run_type(App *app, Arguments arguments, Error *error)
{
    const View *view = app_puzzle(app)->kind->view;
    if (strlen(arguments.words[1]) != 1)
        return REFUSE(error, "type takes one character");
    if (!ui_top(&app->ui)->screen->shows_view || !view->type)
        return true;
    BoardCall call;
    const bool taken = view->type(board_call_begin(&call, app), *arguments.words[1], error);
    if (taken) {
        app->ui.board.playing = false;
        explanation_free(&app->ui.board.explanation);
    }
    board_call_end(&call, app);
    return taken;
}

static bool run_aim(App *app, Arguments arguments, Error *error)
{
    const Puzzle *puzzle = app_puzzle(app);
    Move move = 0;
    Step step;
    if (!puzzle->kind->parse_move(arguments.words[1], &move, error) ||
        !puzzle_play(puzzle, app_tree(app)->cursor->position, move, &step, error))
        return false;
    board_aim(&app->ui.board, move);
    return true;
}

static bool run_prompt(App *app, Arguments, Error *)
{
    app->wants_prompt = true;
    return true;
}

static bool run_redraw(App *app, Arguments, Error *)
{
    app->wants_redraw = true;
    return true;
}

#define FOR_KEYS(name, help, its_keys) name, "", help, .keys = (its_keys), .needs = NEEDS_SCREEN

static const Command rows[] = {
    {FOR_KEYS("up", "aim or select upwards", "k Up"), .action = ACTION_UP},
    {FOR_KEYS("down", "aim or select downwards", "j Down"), .action = ACTION_DOWN},
    {FOR_KEYS("left", "aim or step to the left", "h Left"), .action = ACTION_LEFT},
    {FOR_KEYS("right", "aim or step to the right", "l Right"), .action = ACTION_RIGHT},
    {FOR_KEYS("cycle", "choose the next target", "Tab"), .action = ACTION_CYCLE},
    {FOR_KEYS("cycle-back", "choose the target before", "BackTab"), .action = ACTION_CYCLE_BACK},
    {FOR_KEYS("choose", "play the move that is aimed at", "Enter"), .run = run_choose},
    {"type", "CHARACTER", "give a move, or a part of one, by its key", "type 7", 1, 1,
     .keys = ".=. 0=0 1=1 2=2 3=3 4=4 5=5 6=6 7=7 8=8 9=9", .needs = NEEDS_SCREEN, .run = run_type},
    {"aim", "MOVE", "select a move without playing it", "aim 1E-3-0W", 1, 1, .needs = NEEDS_SCREEN,
     .complete = complete_moves, .run = run_aim},
    {FOR_KEYS("cancel", "stop a search, or close what is open", "Esc"), .run = run_cancel},
    {FOR_KEYS("play", "play this line, or pause", "Space"), .action = ACTION_PLAY},
    {FOR_KEYS("faster", "play or search faster", "= +"), .action = ACTION_FASTER},
    {FOR_KEYS("slower", "play or search slower", "-"), .action = ACTION_SLOWER},
    {FOR_KEYS("first", "go to the first position", "Home"), .action = ACTION_FIRST},
    {FOR_KEYS("last", "go to the last position; in a search, finish", "End"),
     .action = ACTION_LAST},
    {FOR_KEYS("page-up", "scroll back a page", "PgUp"), .action = ACTION_PAGE_UP},
    {FOR_KEYS("page-down", "scroll on a page; in a search, one level", "PgDn"),
     .action = ACTION_PAGE_DOWN},
    {"scroll", "up|down", "scroll a little, as the wheel does", "scroll down", 1, 1,
     .needs = NEEDS_SCREEN, .run = run_scroll},
    {FOR_KEYS("prompt", "open the prompt", ":"), .run = run_prompt},
    {FOR_KEYS("redraw", "paint the screen afresh", "C-l"), .run = run_redraw},
    {},
};

const CommandGroup action_commands = {"The screen", .rows = rows};
