/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Faults that users of other terminal programs have reported, each tried on this one. */
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "screen/player.h"

/* What a program that started at this size shows after the same keys. */
static char *fresh_screen(int width, int height, const char *keys, const char *text)
{
    launch((Launch){width, height, LIST(PROGRAM, "regatta"), LIST("XDG_STATE_HOME"), false});
    press(keys, text);
    see("par 7");
    return memory_string(screen());
}

TEST(resizing_at_the_prompt_and_after_it_gives_a_fresh_screen)
{
    char *with_prompt = fresh_screen(130, 40, ":load half", ":load half");
    char *without = fresh_screen(90, 30, "", "? help");
    play("regatta");
    press(":load half", ":load half");
    terminal_resize(&player, 130, 40);
    see(with_prompt);
    press("\003", "? help");
    terminal_resize(&player, 90, 30);
    see(without);
    free(with_prompt);
    free(without);
}

TEST(resizing_in_an_animation_gives_a_fresh_screen)
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    char *expected = fresh_screen(130, 40, "8", "day 2 of 12");
    sandbox_write("config/rainyard/config", "set speed 1\n");
    play("regatta");
    press("8", "day 2 of 12");
    terminal_resize(&player, 130, 40);
    see(expected);
    free(expected);
}

LOOP_TEST(a_terminal_that_is_too_small_says_what_it_needs, 3)
{
    static const int sizes[][2] = {{1, 1}, {80, 5}, {20, 24}};
    const char *notice = _i == 0 ? "N" : "Needs 80x23";
    launch(
        (Launch){.width = sizes[_i][0], .height = sizes[_i][1], .command = LIST(PROGRAM, "twins")});
    see(notice);
    terminal_resize(&player, 80, 24);
    see("Twins");
    terminal_resize(&player, sizes[_i][0], sizes[_i][1]);
    see(notice);
    quit();
}

LOOP_TEST(escape_control_c_and_control_d_close_the_prompt, 3)
{
    static const char *const keys[] = {ESC, "\003", "\005\025\004"};
    play("twins");
    press("\r:one three" ESC "btwo " LEFT LEFT "-", ":one tw-o three");
    press(keys[_i], "? help");
    see("move 1 ");
    press(":x", ":x\n");
}

TEST(vi_mode_edits_and_leaves_no_escape_text)
{
    sandbox_write("inputrc", "set editing-mode vi\nset enable-keypad on\n");
    launch((Launch){.command = LIST(PROGRAM, "twins"), .environment = LIST("INPUTRC=inputrc")});
    press(":load xladde" ESC "bxAr" LEFT "-", ":load ladde-r\n");
    press("\177\r", "Ladder");
    press(":" ESC "/lad", "load ladder");
    press("\003", "? help");
    quit();
}

TEST(a_pasted_year_loads_and_plays_no_keys)
{
    Text paste = {};
    text_add(&paste, "\033[200~365\r");
    for (int day = 1; day <= 365; day++)
        text_add(&paste, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\r");
    text_add(&paste, "0\r\033[201~");
    play("twins");
    assert_contains(player.output.bytes, "\033[?2004h");
    press(paste.bytes, "day 1 of 365 · moved 0 · par ");
    press(":load twins\r", "move 0 ");
    text_free(&paste);
}

LOOP_TEST(enter_backspace_and_the_keypad_work_on_every_terminal, 4)
{
    static const char *const terminals[] = {"TERM=xterm-256color", "TERM=tmux-256color",
                                            "TERM=linux", "TERM=vt100"};
    /* For the Linux console's mouse, ncurses loads libgpm, which leaks. */
    sandbox_write("config/rainyard/config", "set mouse off\n");
    launch((Launch){.command = LIST(PROGRAM, "--ascii", "second-lap"),
                    .environment = LIST(terminals[_i])});
    press("\r", "day 2 of");
    press("u\n\033OM", "day 3 of");
    press("uu8\033Ow\033Oq", "N1+ W1  S2");
    press("\033On", "day 5 of");
    press(":goto 123\010\177\033OM", "day 2 of");
    quit();
}

LOOP_TEST(control_z_gives_the_shell_its_terminal_and_fg_the_same_screen, 3)
{
    static const char *const keys[][2] = {{"\r", "move 1 "}, {":half", ":half"}, {"S ", "paused"}};
    sandbox_write("config/rainyard/config", "set motion off\n");
    start_shell();
    struct termios before;
    tcgetattr(player.master, &before);
    press("\"$PROGRAM\" ladder\r", "par 8");
    press(keys[_i][0], keys[_i][1]);
    wait_until_asleep();
    char *expected = memory_string(screen());

    const size_t mark = player.output.length;
    type("\032", "shell> ");
    struct termios during;
    tcgetattr(player.master, &during);
    ck_assert(during.c_lflag == before.c_lflag && during.c_iflag == before.c_iflag &&
              during.c_oflag == before.c_oflag);
    assert_contains(player.output.bytes + mark, "\033[?2004l");
    assert_contains(player.output.bytes + mark, "\033[?1049l");
    text_truncate(&player.frame, 0);
    press("fg\r", expected);
    free(expected);
    type(_i == 1 ? "\003q" : "q", "shell> ");
    type("echo status $?\r", "status 0");
}

LOOP_TEST(closing_the_terminal_saves_and_ends_the_program, 2)
{
    launch((Launch){.command = LIST(PROGRAM, "twins"), .ignore_hangup = _i});
    press("\r", "move 1 ");
    close(player.master);
    player.master = -1;
    const int status = terminal_wait_exit(&player);
    ck_assert(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGHUP));
    play(nullptr);
    see("move 1 ");
}

LOOP_TEST(with_no_fit_terminal_it_points_to_solve_and_run, 5)
{
    static const char *const scripts[] = {
        "exec \"$0\" < /dev/null", "exec \"$0\" twins > /dev/null", "unset TERM; exec \"$0\"",
        "TERM=unheard-of exec \"$0\"", "TERM=dumb exec \"$0\""};
    terminal_launch(&player, (Launch){.command = LIST("sh", "-c", scripts[_i], PROGRAM)});
    const int status = terminal_wait_exit(&player);
    ck_assert_int_eq(WEXITSTATUS(status), 2);
    assert_contains(player.output.bytes, "'rainyard solve' and 'rainyard run'");
    assert_lacks(player.output.bytes, "\033");
}

LOOP_TEST(an_idle_program_uses_no_cpu_and_writes_nothing, 4)
{
    static const char *const keys[][2] = {
        {"", "par 8"}, {":", ":\n"}, {"s ", "Space play"}, {"S ", "paused"}};
    play("ladder");
    press(keys[_i][0], _i == 2 ? "move 1 " : keys[_i][1]);
    /* Analysis may still be finishing; one that polls or animates never has a quiet spell. */
    wait_until_asleep();
}

TEST(two_hundred_keys_at_once_are_all_played)
{
    sandbox_write("config/rainyard/config", "set speed 1\n");
    play("about-turn");
    Text keys = {};
    for (int i = 0; i < 25; i++)
        text_add(&keys, "0e1e1e0e");
    const int before = player.frames;
    press(keys.bytes, "move 50 ");
    ck_assert_int_lt(player.frames - before, 25);
    text_free(&keys);
}

LOOP_TEST(a_move_survives_any_signal, 4)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};
    play("twins");
    press("\r", "move 1 ");
    kill(player.child, signals[_i]);
    const int status = terminal_wait_exit(&player);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == signals[_i]);
    if (signals[_i] != SIGKILL)
        assert_contains(player.output.bytes + player.fed, "\033[?1049l");
    for (int start = 0; start < 2; start++) {
        play(nullptr);
        see("move 1 ");
    }
}

LOOP_TEST(a_truncated_or_newer_save_is_reported_and_kept, 2)
{
    static const char *const saves[] = {"rainyard game 1\n3 2\n0E 1", "rainyard game 99\n"};
    play("twins");
    quit();
    sandbox_write(sandbox_find("state/rainyard/games/*"), saves[_i]);
    play(nullptr);
    see(_i ? "newer" : "damaged");
    ck_assert_str_eq(sandbox_read(sandbox_find(_i ? "state/rainyard/games/*.game"
                                                  : "state/rainyard/games/*.damaged")),
                     saves[_i]);
}

static double luminance(VTermColor color)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    const int cube = color.indexed.idx - 16;
    const int parts[] = {cube / 36 % 6, cube / 6 % 6, cube % 6};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double part = (cube >= 216 ? 8 + 10 * (cube - 216) : levels[parts[i]]) / 255.0;
        sum += weights[i] * (part <= 0.04 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(double a, double b)
{
    return (fmax(a, b) + 0.05) / (fmin(a, b) + 0.05);
}

LOOP_TEST(every_letter_can_be_read_on_dark_and_on_light, 3)
{
    static const char *const scenes[][3] = {{"carnival", "etttttttttt", "day 6 of"},
                                            {"grand-junction", "e\r", "to go"},
                                            {"overbooked", "w", "No plan"}};
    play(scenes[_i][0]);
    press(scenes[_i][1], scenes[_i][2]);
    int on_default = 0;
    for (int at = 0; at < 80 * 24; at++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(player.screen, (VTermPos){at / 80, at % 80}, &cell);
        const bool default_paper = VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
        on_default += default_paper;
        if (cell.chars[0] <= ' ' || cell.chars[0] > '~' ||
            (default_paper && VTERM_COLOR_IS_DEFAULT_FG(&cell.fg)))
            continue;
        ck_assert(!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
        const double ink = luminance(cell.fg);
        const double least = default_paper ? fmin(contrast(ink, 1), contrast(ink, 0.01))
                                           : contrast(ink, luminance(cell.bg));
        ck_assert_msg(least >= 2.5, "contrast %.1f at %d,%d", least, at % 80, at / 80);
    }
    ck_assert_int_gt(on_default, 80 * 24 * 2 / 3);
}

LOOP_TEST(no_state_is_told_by_colour_alone, 2)
{
    launch((Launch){.command = LIST(PROGRAM, "first-cut"),
                    .environment = LIST(_i ? "TERM=xterm-mono" : "NO_COLOR=1")});
    press(":set motion off\r", "c▶");
    see("[a]✓");
    press(":load regatta\r", "░░░");
    see("×");
    press(":load corner-tour\re....", "All four corners need rain by day 7.");
    see("??");
    see("Dead end");
    assert_lacks(player.output.bytes, "38;5;");
    assert_lacks(player.output.bytes, "\033[31m");
}

LOOP_TEST(without_unicode_the_screen_is_seven_bit_and_aligned, 3)
{
    static const char *const locales[] = {"LC_ALL=C", "LC_ALL=xx_YY.UTF-8", "LC_ALL=C.UTF-8"};
    sandbox_write("rain", "# \u96E8 Caf\u00E9\n2\n0000000000000000\n1000000000000000\n");
    launch((Launch){.command = LIST(PROGRAM, "rain", _i == 2 ? "--ascii" : nullptr),
                    .environment = LIST(locales[_i])});
    see("Weather  ?? Caf?");
    see("  +-------+-------+-------+-------+");
    press(":load grand-junction\r", "|<g_| |_d_| |_a_| |_h_|");
    press("S", "bidirectional");
    press(ESC "o", "Choose a puzzle");
    for (const char *byte = player.output.bytes; *byte; byte++)
        if (*byte & 0x80)
            ck_abort_msg("a byte with its top bit set");
}

static bool mouse_is_on(void)
{
    bool on = false;
    for (const char *at = player.output.bytes; (at = strstr(at + 1, "1000"));)
        on = at[4] == 'h' || (on && at[4] != 'l');
    return on;
}

TEST(the_mouse_is_let_go_when_it_is_off_and_at_the_end)
{
    play("twins");
    ck_assert(mouse_is_on());
    press(":set mouse off\r", "mouse is off");
    ck_assert(!mouse_is_on());
    press(":set mouse on\r", "mouse is on");
    ck_assert(mouse_is_on());
    quit();
    ck_assert(!mouse_is_on());
    assert_contains(player.output.bytes + player.fed, "\033[?2004l");
}

TEST(a_rebound_key_shows_in_the_hint_line_and_the_help)
{
    play("twins");
    press("\r", "u undo");
    press(":bind z undo\r:bind u none\r", "z undo");
    press("\r", "move 2 ");
    press("z", "move 1 ");
    press("?", "z Backspace     take back moves");
}
