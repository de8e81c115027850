/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One reader, by every way in. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/open.h"
#include "base/memory.h"
#include "base/rows.h"
#include "command/keys.h"
#include "formats/reader.h"
#include "puzzle/format.h"
#include "support/samples.h"
#include "support/sandbox.h"
#include "unit/fixtures.h"

typedef enum { WAY_FILE, WAY_STDIN, WAY_PASTE, WAY_EDITOR, WAY_COUNT } WayIn;

static const char *bring_in(App *app, const char *text, WayIn way)
{
    sandbox_write("sample", text);
    if (way == WAY_FILE)
        return say(app, "load sample");
    if (way == WAY_EDITOR) {
        setenv("VISUAL", "cp sample", 1);
        setenv("TMPDIR", ".", 1);
        return say(app, "edit");
    }
    Error error;
    Text pasted = {};
    text_add(&pasted, text);
    if (way == WAY_PASTE)
        keys_paste(app, &pasted);
    else if (!freopen("sample", "r", stdin) || !open_ref(app, "-", &error))
        app_complain(app, &error);
    text_free(&pasted);
    return say(app, "\n");
}

LOOP_TEST(each_form_reads_like_a_clean_file_or_is_refused, SAMPLE_COUNT)
{
    const Sample *sample = &samples[_i];
    for (WayIn way = 0; way < WAY_COUNT; way++) {
        App app;
        app_init(&app, MODE_SCRIPT);
        say(&app, "load the-wye\nmove 0e21w");
        const Game *before = app.session.game;
        const char *said = bring_in(&app, sample->text, way);
        if (sample->clean) {
            ck_assert_int_eq(app.worst, ERROR_NONE);
            const char *exported = say(&app, "export puzzle -");
            ck_assert_str_eq(exported, sample->clean);
        } else {
            assert_contains(said, sample->cause);
            ck_assert_int_eq(app.worst, ERROR_INPUT);
            ck_assert(app.session.game == before && app_tree(&app)->cursor->depth == 1);
        }
        app_free(&app);
    }
}

TEST(a_title_is_the_first_comment_that_touches_its_data_set)
{
    static const char text[] =
        "# not this\n\n# Caf\u00E9, one,,,\n# its note\n1\n0000000000000000\n"
        "# far\n\n2 0\na\n-\na\n-\n#  Third \n1\n0000000000000000\n";
    PuzzleList list = {};
    Error error;
    ck_assert(puzzle_list_read_memory(&list, "t", text, strlen(text), &error));
    ck_assert_uint_eq(list.count, 3);
    ck_assert_str_eq(list.entries[0].puzzle->title, "Caf\u00E9, one");
    ck_assert_str_eq(list.entries[0].puzzle->note, "its note");
    ck_assert(list.entries[1].puzzle->kind == &yard_kind && !list.entries[1].puzzle->title);
    ck_assert_str_eq(list.entries[2].puzzle->title, "Third");
    puzzle_list_free(&list);
}

/* Blocks end at every place in a row as the padding grows, also between a CR and its LF. */
TEST(rows_do_not_depend_on_where_blocks_end)
{
    for (int padding = 0; padding < 40; padding++) {
        Text text = {};
        text_printf(&text, "%*s\r\n5000\r\n", padding, "");
        for (int day = 1; day < 5000; day++)
            text_add(&text, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1\r\n");
        text_add(&text, "x\r\n");
        PuzzleList list = {};
        Error error;
        ck_assert(!puzzle_list_read_memory(&list, "t", text.bytes, text.length, &error));
        assert_contains(error.message,
                        "t:5002: expected 16 values, 0 or 1, for day 5000, found 'x'");
        text_free(&text);
    }
}

TEST(a_row_may_be_exactly_as_long_as_the_limit)
{
    for (int extra = 0; extra <= 1; extra++) {
        Text text = {};
        text_printf(&text, "1\n%-*s\n", ROW_BYTES_MAX + extra, "0000000000000001");
        PuzzleList list = {};
        Error error;
        ck_assert_int_eq(puzzle_list_read_memory(&list, "t", text.bytes, text.length, &error),
                         !extra);
        if (extra)
            assert_contains(error.message, "t:2: expected a row of at most 4 MiB");
        puzzle_list_free(&list);
        text_free(&text);
    }
}

/* Each form of a yard's rows, after enough data sets that the rest are only skipped. */
TEST(a_data_set_far_into_a_file_is_the_one_that_reading_gives)
{
    static const char *const forms[] = {
        "2 1\n0E 1W\nab\n-\n-\nab\n",
        "2 1\r\n0E 1W\r\nac\r\n-\r\n-\r\nac\r\n",
        "2 1\r0E 1W\rad\r-\r-\rad\r",
        "2 1\n0E 1W\rae\n-\n-\nae\n",
        "# Title\n2 1\n0E 1W # a rail\n# the start\naf\n-\n-\naf\n",
        "2 1\n0E 1W\n\nag\n-\n \n-\nag\n",
        "2 1\n0E,1W\n,\nah\n-\n\u00A0\n-\nah\n0 0\n",
        "2 1 0E 1W ai - - ai 2 0\naj\n-\naj\n-\n",
        "1\n0000\n0000\n0000\n0001\n",
    };
    enum { BEFORE = 3000 };
    Text text = {};
    for (int i = 0; i < BEFORE; i++)
        text_add(&text, forms[0]);
    for (size_t i = 0; i < 2 * COUNT_OF(forms); i++)
        text_add(&text, forms[i % COUNT_OF(forms)]);
    sandbox_write("long", text_string(&text));
    text_free(&text);
    PuzzleList all = {};
    Error error;
    ck_assert(puzzle_list_read_file(&all, "long", &error));
    for (size_t index = BEFORE; index < all.count; index++) {
        PuzzleList list = {};
        ck_assert(puzzle_list_open(&list, "long", index + 1, &error));
        ck_assert(list.ahead && list.count < BEFORE);
        ck_assert(puzzle_fingerprint(list.ahead) == puzzle_list_fingerprint(&all.entries[index]));
        ck_assert_pstr_eq(list.ahead->title, all.entries[index].puzzle->title);
        puzzle_list_free(&list);
    }
    puzzle_list_free(&all);
}

TEST(a_fault_on_the_way_to_a_far_data_set_is_reported)
{
    Text text = {};
    for (int i = 1; i <= 6000; i++)
        text_add(&text, i == 5000 ? "1 0\na\n" : "1 0\na\na\n");
    sandbox_write("long", text_string(&text));
    text_free(&text);
    PuzzleList list = {};
    Error error;
    ck_assert(!puzzle_list_open(&list, "long", 5500, &error));
    assert_contains(error.message, "long:15000: expected the goal of line 0");
}

TEST(a_zero_byte_is_not_text)
{
    static const char text[] = "1\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\0\n";
    PuzzleList list = {};
    Error error;
    ck_assert(!puzzle_list_read_memory(&list, "t", text, sizeof text - 1, &error));
    ck_assert_str_eq(error.message, "t:2: expected UTF-8 text, found the byte 0x00");
}

TEST(bytes_that_are_not_text_do_not_reach_a_title)
{
    static const char text[] = "# Caf\xE9 \"\u00E9\"\n1\n0000000000000000\n";
    Rows rows;
    rows_open_memory(&rows, "t", text, strlen(text));
    Puzzle *puzzle = nullptr;
    Error error;
    ck_assert_int_eq(reader_next(&(Reader){.rows = &rows}, &puzzle, &error), ROW_FOUND);
    ck_assert_str_eq(keep(puzzle)->title, "Caf? \"\u00E9\"");
    rows_close(&rows);
}

TEST(at_a_terminal_the_closing_row_ends_the_input)
{
    static const char typed[] = "1\n0000000000000000\n0\n1\n0000000000000000\n\x04";
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const int terminal = open(ptsname(keyboard), O_RDONLY | O_NOCTTY);
    ck_assert_int_eq(write(keyboard, typed, strlen(typed)), (int)strlen(typed));
    Rows rows;
    rows_open(&rows, "t", terminal);
    Reader reader = {.rows = &rows};
    Puzzle *puzzle = nullptr;
    Error error;
    ck_assert_int_eq(reader_next(&reader, &puzzle, &error), ROW_FOUND);
    keep(puzzle);
    ck_assert_int_eq(reader_next(&reader, &puzzle, &error), ROW_END);
    rows_close(&rows);
    close(terminal);
    close(keyboard);
}
