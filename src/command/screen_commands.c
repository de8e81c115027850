/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the arrows and their like do, which depends on the screen that is showing. */
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "command/open.h"
#include "command/table.h"
#include "screens/history.h"
#include "screens/list.h"

enum { FAR = 1 << 28 }; /* rows: to the very end */

static bool is_named(Arguments arguments, const char *name)
{
    return strcmp(arguments.words[0], name) == 0;
}

static bool play_named_move(App *app, Label name)
{
    command_run_words(app, (Arguments){2, (char *[]){(char[]){"move"}, name.text, NULL}}, FROM_KEY);
    return true;
}

static void set_aim(App *app, Move aim)
{
    UiState *ui = &app->ui;
    ui->hinted &= ui->aim == aim;
    ui->aim = aim;
    ui->has_aim = true;
    ui->playing = false;
    ui->motion.node = NULL;
    explanation_free(&ui->explanation);
}

static void nudge_aim(App *app, Nudge nudge)
{
    const Frame frame = app_frame(app, 0);
    Move aim = 0;
    if (board_aim(&frame, nudge, &aim))
        set_aim(app, aim);
}

/* Moves whatever has rows on this screen. */
static bool scroll_by(App *app, int rows)
{
    UiState *ui = &app->ui;
    if (ui->screen == SCREEN_LIST)
        ui->list_row =
            (size_t)clamp_int((int)ui->list_row + rows, 0, (int)list_count(&app->session) - 1);
    else if (ui->screen == SCREEN_TREE)
        app_go(app, history_tree_neighbour(app_tree(app), rows));
    else
        ui->scroll = clamp_int(ui->scroll + rows, 0, FAR);
    return true;
}

static bool run_vertical(App *app, Arguments arguments, Error *error)
{
    const bool up = is_named(arguments, "up");
    if (app->ui.screen == SCREEN_BOARD)
        nudge_aim(app, up ? NUDGE_UP : NUDGE_DOWN);
    else
        scroll_by(app, up ? -1 : 1);
    return true;
}

static bool run_horizontal(App *app, Arguments arguments, Error *error)
{
    const bool left = is_named(arguments, "left");
    const Node *cursor = app_tree(app)->cursor;
    Node *along = left ? cursor->parent : cursor->chosen;
    if (app->ui.screen == SCREEN_BOARD)
        nudge_aim(app, left ? NUDGE_LEFT : NUDGE_RIGHT);
    else if (app->ui.screen == SCREEN_TREE && along)
        app_go(app, along);
    else if (app->ui.screen == SCREEN_SEARCH && !left)
        watch_step_state(app->ui.watch);
    return true;
}

static bool run_page(App *app, Arguments arguments, Error *error)
{
    const bool up = is_named(arguments, "page-up");
    if (app->ui.screen != SCREEN_SEARCH)
        return scroll_by(app, up ? -app->ui.page_size : app->ui.page_size);
    if (!up)
        watch_step_level(app->ui.watch);
    return true;
}

static bool run_scroll(App *app, Arguments arguments, Error *error)
{
    static const char *const ways[] = {"up", "down"};
    const int way = choice_find(arguments.words[1], ways, COUNT_OF(ways), error);
    return way >= 0 && scroll_by(app, (way ? 1 : -1) * (app->ui.screen == SCREEN_PAGE ? 3 : 1));
}

static bool run_extreme(App *app, Arguments arguments, Error *error)
{
    const bool first = is_named(arguments, "first");
    const Screen screen = app->ui.screen;
    if (screen == SCREEN_BOARD || screen == SCREEN_TREE)
        app_go(app, first ? app_tree(app)->root : tree_tip(app_tree(app)));
    else if (screen != SCREEN_SEARCH)
        scroll_by(app, first ? -FAR : FAR);
    else if (!first)
        watch_finish(app->ui.watch);
    return true;
}

static bool run_cycle(App *app, Arguments arguments, Error *error)
{
    const bool forward = is_named(arguments, "cycle");
    if (app->ui.screen == SCREEN_BOARD)
        nudge_aim(app, forward ? NUDGE_NEXT : NUDGE_PREVIOUS);
    else if (app->ui.screen == SCREEN_LIST)
        app->ui.list_row = list_group_row(&app->session, app->ui.list_row, forward);
    return true;
}

static bool run_cancel(App *app, Arguments arguments, Error *error)
{
    UiState *ui = &app->ui;
    if (ui->screen != SCREEN_BOARD && !app->task) {
        app_switch_screen(app, ui->screen == SCREEN_PAGE ? ui->under_page : SCREEN_BOARD);
        return true;
    }
    if (ui->explanation.text.length == 0 && !ui->playing && app_interrupt(app))
        app_say(app, "Stopped.");
    explanation_free(&ui->explanation);
    ui->playing = ui->has_aim = ui->hinted = false;
    return true;
}

static bool run_choose(App *app, Arguments arguments, Error *error)
{
    UiState *ui = &app->ui;
    const Frame frame = app_frame(app, 0);
    const Label entry = ui->entry;
    Move aim = 0;
    ui->entry = (Label){""};
    if (ui->screen == SCREEN_LIST)
        open_row(app, ui->list_row);
    else if (ui->screen == SCREEN_SEARCH)
        watch_step_state(ui->watch);
    else if (ui->screen != SCREEN_BOARD || ui->playing || ui->explanation.text.length > 0)
        return run_cancel(app, arguments, error);
    else if (entry.text[0])
        return play_named_move(app, entry);
    else if (ui->script_paused)
        ui->script_paused = false;
    else if (game_is_won(app->session.game))
        command_run(app, "next", FROM_KEY);
    else if (board_aim(&frame, NUDGE_NONE, &aim))
        return play_named_move(app, app_puzzle(app)->kind->name_move(aim));
    return true;
}

static bool run_type(App *app, Arguments arguments, Error *error)
{
    Label move = {""};
    const char *typed = arguments.words[1];
    if (strlen(typed) != 1)
        return REFUSE(error, "type takes one character");
    if (app->ui.screen != SCREEN_BOARD)
        return true;
    if (!board_view(app_puzzle(app)->kind)
             ->type(app_tree(app)->cursor->position, *typed, &app->ui.entry, &move, error))
        return false;
    app->ui.playing = false;
    explanation_free(&app->ui.explanation);
    return !move.text[0] || play_named_move(app, move);
}

static bool run_aim(App *app, Arguments arguments, Error *error)
{
    const Puzzle *puzzle = app_puzzle(app);
    Move move = 0;
    Step step;
    if (!puzzle->kind->parse_move(arguments.words[1], &move, error) ||
        !puzzle_play(puzzle, app_tree(app)->cursor->position, move, &step, error))
        return false;
    set_aim(app, move);
    return true;
}

static bool run_play(App *app, Arguments arguments, Error *error)
{
    UiState *ui = &app->ui;
    const Tree *tree = app_tree(app);
    if (ui->screen == SCREEN_SEARCH) {
        watch_toggle_pause(ui->watch, clock_now());
    } else if (ui->screen == SCREEN_PAGE || ui->screen == SCREEN_LIST) {
        scroll_by(app, ui->page_size);
    } else if (ui->playing) {
        ui->playing = false;
    } else if (tree->line_length == 1) {
        return REFUSE(error, "no moves to play yet; %s finds some",
                      keymap_key(&ui->keymap, "solve").text);
    } else {
        if (!tree->cursor->chosen)
            app_go(app, tree->root);
        app_start_playing(app);
    }
    return true;
}

static bool run_speed(App *app, Arguments arguments, Error *error)
{
    const int by = is_named(arguments, "faster") ? 1 : -1;
    Settings *settings = &app->session.settings;
    if (app->ui.screen == SCREEN_SEARCH) {
        watch_change_speed(app->ui.watch, by, clock_now());
        app->ui.watch_speed = app->ui.watch->speed;
        return true;
    }
    settings->speed = clamp_int(settings->speed + by, SPEED_MIN, SPEED_MAX);
    app_say(app, "Speed %d of %d.", settings->speed, SPEED_MAX);
    return true;
}

static bool run_request(App *app, Arguments arguments, Error *error)
{
    *(is_named(arguments, "prompt") ? &app->wants_prompt : &app->wants_redraw) = true;
    return true;
}

#define KEY_COMMAND(name, help, run)                                \
    {                                                               \
        name, "", help, NULL, 0, 0, OPERAND_NONE, NEEDS_SCREEN, run \
    }

const Command screen_commands[] = {
    KEY_COMMAND("up", "aim north, or choose the end before", run_vertical),
    KEY_COMMAND("down", "aim south, or choose the next end", run_vertical),
    KEY_COMMAND("left", "aim west, or move the cut west", run_horizontal),
    KEY_COMMAND("right", "aim east, or move the cut east; in a search, one state", run_horizontal),
    KEY_COMMAND("cycle", "choose the next target", run_cycle),
    KEY_COMMAND("cycle-back", "choose the target before", run_cycle),
    KEY_COMMAND("choose", "play the move that is aimed at", run_choose),
    {"type", "CHARACTER", "go to a keypad place, stay, or start typing a yard move", "type 7", 1, 1,
     OPERAND_NONE, NEEDS_SCREEN, run_type},
    {"aim", "MOVE", "select a move without playing it", "aim 1E-3-0W", 1, 1, OPERAND_MOVES,
     NEEDS_SCREEN, run_aim},
    KEY_COMMAND("cancel", "stop a search, or close what is open", run_cancel),
    KEY_COMMAND("play", "play this line, or pause", run_play),
    KEY_COMMAND("faster", "play or search faster", run_speed),
    KEY_COMMAND("slower", "play or search slower", run_speed),
    KEY_COMMAND("first", "go to the first position", run_extreme),
    KEY_COMMAND("last", "go to the last position; in a search, finish", run_extreme),
    KEY_COMMAND("page-up", "scroll back a page", run_page),
    KEY_COMMAND("page-down", "scroll on a page; in a search, one level", run_page),
    {"scroll", "up|down", "scroll a little, as the wheel does", "scroll down", 1, 1, OPERAND_NONE,
     NEEDS_SCREEN, run_scroll},
    KEY_COMMAND("prompt", "open the prompt", run_request),
    KEY_COMMAND("redraw", "paint the screen afresh", run_request),
    {0},
};
