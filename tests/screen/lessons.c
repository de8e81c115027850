/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lessons, as they are started from a shell. */
#include <glob.h>

#include "screen/player.h"

static Text stored_files(void)
{
    glob_t paths = {};
    Text all = {};
    glob("state/rainyard/*", GLOB_MARK, nullptr, &paths);
    glob("state/rainyard/*/*", GLOB_MARK | GLOB_APPEND, nullptr, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++)
        if (strrchr(paths.gl_pathv[i], '/')[1] != '\0')
            text_printf(&all, "%s\n%s", paths.gl_pathv[i], sandbox_read(paths.gl_pathv[i]));
    globfree(&paths);
    return all;
}

TEST(a_script_is_run_as_a_lesson_and_nothing_of_it_is_stored)
{
    sandbox_write("lesson.txt", "# Mine\n\npause \"Before any \\\n  puzzle.\"\nload two-sidings\n"
                                "move 0e12w 0e11w\nrestart\nsearch bfs --paused\nstep 2\n"
                                "pause What next?\n");
    play("two-sidings");
    press(":move 0e11w\r", "move 1");
    quit();
    Text before = stored_files();
    assert_contains(text_string(&before), "0E-1-1W");
    play("lesson.txt");
    see("Before any puzzle.");
    press("\r", "What next?");
    see("bfs · paused · step 2");
    wait_until_asleep();
    quit();
    Text after = stored_files();
    ck_assert_str_eq(text_string(&after), text_string(&before));
    text_free(&before);
    text_free(&after);
}

TEST(a_lesson_is_started_by_its_name_and_left_for_the_next)
{
    play("breadth-first");
    see("Lesson 3");
    press("\r", "they wait in a queue");
    press(ESC, "Meeting in the middle");
    press("\r", "Lesson 4");
    press("\r", "two breadth-first searches");
    press("o", "Heuristics");
    press("\r", "Lesson 5");
}

TEST(a_lesson_goes_back_to_each_caption_as_it_was)
{
    sandbox_write("lesson.txt", "load two-sidings\nmove 0e12w\nwhy\nshow\nsave once.game\n"
                                "pause First.\nrestart\nsearch bfs --paused\nstep 2\n"
                                "pause Second.\nstep\npause Third.\n");
    play("lesson.txt");
    see("Esc close");
    press(ESC, "The board as text");
    press(ESC, "First.");
    assert_lacks(screen(), "< go back");
    press("<", "no caption before this one");
    press("\r", "Second.");
    press("\r", "Third.");
    press(RIGHT, "step 4");
    press("<", "Second.");
    assert_contains(screen(), "bfs · paused · step 2");
    press(click_near("< go back", 0, 0), "First.");
    assert_contains(screen(), "move 1");
    press("\r", "Second.");
}
