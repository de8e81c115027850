/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bytes that the user did not mean as keys play no move. */
#include <poll.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "screen/player.h"

/* As a slow link would: the program has had the first part for a while when the second comes. */
static void send_slowly(const char *bytes, int milliseconds)
{
    terminal_send(&player, bytes);
    poll(nullptr, 0, milliseconds);
}

/* Shows that all keys so far have been taken, and that the game is where it began. */
static void expect_nothing_played(void)
{
    press(":mark", ":mark");
    assert_contains(screen(), "day 1 of");
    press("\003", "? help");
}

LOOP_TEST(no_part_of_a_split_sequence_is_a_key, 2)
{
    static const char *const sequences[] = {
        "\033OC", "\033[6~", "\033[<0;78;2M", "\033[M !!", "\033[99;8u", "\033[?62;4;8c", "\033[[A",
    };
    sandbox_write("config/rainyard/config", "set motion off\nbind F1 none\n");
    play("second-lap");
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        const int split = _i ? (int)strlen(sequences[i]) - 2 : 1;
        send_slowly(label_printf("%.*s", split, sequences[i]).text, 130);
        terminal_send(&player, sequences[i] + split);
    }
    expect_nothing_played();
}

TEST(a_split_arrow_is_still_an_arrow)
{
    launch((Launch){.command = LIST(PROGRAM, "twins"), .environment = LIST("ESCDELAY=20000")});
    press(":ab", ":ab");
    send_slowly(ESC, 150);
    send_slowly("O", 150);
    press("D-", ":a-b");
}

TEST(answers_to_other_programs_are_not_keys)
{
    play("second-lap");
    terminal_send(&player, "\033]11;rgb:8888/2222/4444\a\033P>|XTerm(388)\033\\\033[8$\033[1;2R");
    expect_nothing_played();
}

TEST(a_paste_that_stalls_is_still_a_paste)
{
    play("twins");
    send_slowly("\033[200~2\r0000000000000000\r", 1200);
    press("0000000000000000\r\033[201~", "day 1 of 2");
}

LOOP_TEST(a_data_set_that_is_pasted_without_brackets_loads, 5)
{
    static const char *const pastes[][2] = {
        {"2\r0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\r1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\r", "day 1 of 2"},
        {"Sample Input\n2\n0000000000000000\n1000000000000000\n0\n", "day 1 of 2"},
        {"2 1\r0E 1W\rxyz\r-\r-\rxyz\r", "par 1"},
        {"2 1 0E 1W xyz - - xyz", "par 1"},
        {"2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\r", "day 1 of 2"},
    };
    play("second-lap");
    press(pastes[_i][0], pastes[_i][1]);
    press(":load second-lap\r", "Second Lap");
    expect_nothing_played();
}

TEST(clicks_in_one_write_are_taken_in_order)
{
    play("twins");
    press("\r", "u undo");
    Text clicks = {};
    text_add(&clicks, click_near("u undo", 0, 0));
    text_add(&clicks, click_near("? help", 0, 0));
    press(clicks.bytes, "take back moves");
    press(ESC, "move 0 ");
    text_free(&clicks);
}

TEST(a_terminal_with_wide_line_drawing_gets_ascii)
{
    terminal_launch(&player, (Launch){.command = LIST(PROGRAM, "second-lap")});
    ck_assert(terminal_wait_for_output(&player, 0, "\033[6n"));
    press("\033[2;3R", "+-----");
    quit();
}

LOOP_TEST(the_linux_console_gets_only_glyphs_that_its_fonts_have, 3)
{
    static const char *const scenes[][3] = {
        {"first-drops", "8.", "Solved"}, {"five-roads", "e", "par "}, {"regatta", "S ", "paused"}};
    launch((Launch){.command = LIST(PROGRAM, scenes[_i][0]), .environment = LIST("TERM=linux")});
    press(scenes[_i][1], scenes[_i][2]);
    for (const char *at = player.output.bytes; *at;) {
        const wchar_t glyph = utf8_next(&at);
        if (glyph >= 0x100 && !wcschr(L"─│┌┐└┘├┤┬┴┼█░▒←↑→↓", glyph))
            ck_abort_msg("U+%04X in:\n%s", (unsigned)glyph, screen());
    }
}

TEST(a_burst_of_digits_that_is_no_row_of_a_schedule_is_keys)
{
    play("daily-inglenook-2024-02-26");
    see("move 0");
    press_until_gone("1231123310322311", "move 0");
}
