/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every way of stopping or ending the program leaves a terminal that works. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "screen/player.h"

static void start_from_shell(const char *variables)
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    sandbox_write("start", "echo $$ > pid; exec \"$PROGRAM\" twins\n");
    start_shell();
    terminal_send(&player, variables);
    press(" sh start\r", "move 0 ");
    press("\f", "move 0 "); /* by now it has read what the terminal answered */
}

static pid_t program_id(void)
{
    return (pid_t)strtol(sandbox_read("pid"), nullptr, 10);
}

static void quit_to_shell(void)
{
    type("q", "shell> ");
    type("echo status $?\r", "status 0");
}

static bool is_cooked(void)
{
    struct termios modes;
    tcgetattr(player.master, &modes);
    return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO);
}

/* Some shells put their own modes back when a job stops; this does so for those that do not. */
static void stop_without_warning(void)
{
    struct termios modes;
    tcgetattr(player.master, &modes);
    const size_t mark = player.output.length;
    kill(program_id(), SIGSTOP);
    ck_assert(terminal_wait_for_output(&player, mark, "shell> "));
    modes.c_lflag |= ICANON | ECHO;
    modes.c_iflag |= ICRNL;
    tcsetattr(player.master, TCSANOW, &modes);
}

TEST(control_z_in_the_editor_returns_to_the_shell_and_fg_resumes)
{
    sandbox_write("editor", "printf 'Line? '; until [ -f stopped ]; do sleep 0.05; done\n"
                            "read -r line; echo \"# $line\" | cat - \"$1\" > new\n"
                            "cat new > \"$1\"\n");
    start_from_shell("EDITOR='sh editor'");
    type(":edit\r", "Line? ");
    type("\032", "shell> ");
    sandbox_write("stopped", ""); /* or the editor might read what is meant for the shell */
    press("fg\rRenamed\r", "Renamed");
    quit_to_shell();
}

TEST(an_editor_that_survives_control_c_has_its_edit_taken)
{
    sandbox_write("editor", "trap 'echo \"# Renamed\" | cat - \"$1\" > new; cat new > \"$1\"; "
                            "exit 0' INT\nprintf 'Line? '; while :; do sleep 0.05; done\n");
    start_from_shell("EDITOR='sh editor'");
    type(":edit\r", "Line? ");
    press("\003", "Renamed");
    quit_to_shell();
}

TEST(the_game_goes_on_after_sigstop_and_fg)
{
    start_from_shell("");
    stop_without_warning();
    press("fg\r", "move 0 ");
    press(":x", ":x");
    press("\003\r", "move 1 ");
    quit_to_shell();
}

LOOP_TEST(kill_ends_a_stopped_program, 2)
{
    start_from_shell("");
    if (_i)
        stop_without_warning();
    else
        type("\032", "shell> ");
    type("kill %1; bg; wait %1; echo status $?\r", "status 143");
    ck_assert(is_cooked());
    assert_contains(player.output.bytes + player.fed, "\033[?1049l");
}

TEST(in_the_background_it_waits_for_fg)
{
    start_from_shell("");
    type("\032", "shell> ");
    type("bg; wait %1; echo waited $((1 + 1))\r", "waited 2");
    press("fg\r", "move 0 ");
    quit_to_shell();
}

TEST(an_unknown_terminal_is_told_the_fix)
{
    terminal_launch(
        &player, (Launch){.command = LIST(PROGRAM), .environment = LIST("TERM=xterm-unheard-of")});
    const int status = terminal_wait_exit(&player);
    ck_assert_int_eq(WEXITSTATUS(status), 2);
    assert_contains(player.output.bytes, "TERM=xterm-256color rainyard");
}

/* The sanitizers need more address space than the limit leaves, and macOS does not enforce it. */
#if !defined SANITIZED && !defined __APPLE__
TEST(running_out_of_memory_names_the_limit_and_restores_the_terminal)
{
    launch((Launch){.command = LIST("sh", "-c", "ulimit -v 40960; exec \"$0\" twins", PROGRAM)});
    char block[1 << 16] = "";
    memset(block, '0', sizeof block - 1);
    terminal_send(&player, "\033[200~");
    for (int i = 0; i < 640 && !player.closed; i++)
        terminal_send(&player, block);
    const int status = terminal_wait_exit(&player);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 3);
    assert_contains(player.output.bytes + player.fed, "\033[?1049l");
    assert_contains(player.output.bytes + player.fed, "out of memory: ulimit -v is 40 MiB\r\n");
}
#endif
