/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small files of the state folder. */
#include <stdlib.h>

#include "store/bookmark.h"
#include "store/own_puzzles.h"
#include "support/sandbox.h"
#include "unit/fixtures.h"

static bool take_line(void *text, char *line)
{
    text_printf(text, "<%s>", line);
    return strcmp(line, "bad") != 0;
}

TEST(each_whole_line_of_a_log_is_read_once)
{
    AppendLog log = {.name = "log"};
    Text taken = {};
    Error error;
    sandbox_write("state/rainyard/log", "one\r\n\ntwo\nthr");
    ck_assert(append_log_read(&log, take_line, &taken, &error));
    sandbox_write("state/rainyard/log", "one\r\n\ntwo\nthree\nbad\nfour\n");
    ck_assert(!append_log_read(&log, take_line, &taken, &error));
    assert_contains(error.message, "log:5: a damaged line");
    append_log_add(&log, "five");
    append_log_add(&log, "six");
    ck_assert(append_log_save(&log, &error) && append_log_read(&log, take_line, &taken, &error));
    ck_assert_str_eq(taken.bytes, "<one><two><thr><three><bad><four><five><six>");
    text_free(&taken);
}

TEST(a_puzzle_that_one_copy_removes_is_gone_from_another)
{
    const PuzzleKind *kind = puzzle_from("1\n0000000000000000\n")->kind;
    OwnPuzzles copies[2];
    Error error;
    own_puzzles_init(&copies[0]);
    own_puzzles_init(&copies[1]);
    own_puzzles_keep(&copies[0], 7, kind, "Seven", false);
    ck_assert(append_log_save(&copies[0].log, &error) && own_puzzles_load(&copies[1], &error));
    ck_assert_str_eq(own_puzzles_find(&copies[1], 7)->title, "Seven");
    own_puzzles_remove(&copies[1], 7);
    ck_assert(append_log_save(&copies[1].log, &error) && own_puzzles_load(&copies[0], &error));
    for (int i = 0; i < 2; i++) {
        ck_assert_ptr_null(own_puzzles_find(&copies[i], 7));
        own_puzzles_free(&copies[i]);
    }
}

TEST(any_number_of_puzzles_are_kept)
{
    const PuzzleKind *kind = puzzle_from("1\n0000000000000000\n")->kind;
    OwnPuzzles own;
    own_puzzles_init(&own);
    for (uint64_t i = 1; i <= 1000; i++) {
        own_puzzles_keep(&own, i, kind, label_count(i).text, false);
        ck_assert_uint_ge(own.capacity, own.count);
    }
    ck_assert_str_eq(own_puzzles_find(&own, 999)->title, "999");
    own_puzzles_free(&own);
}

TEST(a_bookmark_has_a_path_only_if_it_was_given_one)
{
    Bookmark read = {};
    Error error;
    sandbox_write("state/rainyard/lock", "");
    ck_assert(bookmark_store(&(Bookmark){.fingerprint = 5, .index = 3}, &error));
    ck_assert(bookmark_load(&read) && read.fingerprint == 5 && read.index == 3 && !read.path);
    ck_assert(bookmark_store(&(Bookmark){.path = (char[]){"two\nlines"}}, &error));
    ck_assert(bookmark_load(&read));
    ck_assert_str_eq(read.path, "two\nlines");
    free(read.path);
}
