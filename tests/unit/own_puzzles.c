/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the user made stays until the user removes it. */
#include <stdio.h>
#include <stdlib.h>

#include "app/open.h"
#include "base/memory.h"
#include "command/keys.h"
#include "command/table.h"
#include "unit/copy.h"

#define SMALL_YARD "2 1\n0E 1W\nxyz\n-\n-\nxyz\n"

static App app;

static const char *start(const char *commands)
{
    copy_start(&app);
    return say(&app, commands);
}

static const char *restart(const char *commands)
{
    app_free(&app);
    return start(commands);
}

/* The titles in the list, as a fresh copy reads it, each ended by a bar. */
static const char *listed(void)
{
    static Text titles;
    Store store;
    store_init(&store, true);
    text_truncate(&titles, 0);
    for (size_t i = 0; i < store.own.count; i++)
        if (!store.own.all[i].removed)
            text_printf(&titles, "%s|", store.own.all[i].title);
    store_free(&store);
    return text_string(&titles);
}

TEST(an_edit_that_is_undone_can_be_redone_with_its_moves)
{
    copy_set_editor("printf '" SMALL_YARD "' > \"$1\"");
    start("load twins\nedit\nmove 0e1w\nmove 0e1w");
    assert_contains(say(&app, "undo\nundo\nundo"), "Yard: Twins.");
    assert_contains(say(&app, "redo"), "The edit is redone.");
    assert_contains(say(&app, "redo\nredo\ntree"), "start 0E-1-1W 0E-1-1W (here)");
    ck_assert_str_eq(listed(), "Twins (edited)|");
    app_free(&app);
}

TEST(a_new_move_leaves_no_edit_to_redo)
{
    start("load corner-tour\nfestival 7 6\nundo\nmove N1\nundo");
    assert_lacks(say(&app, "redo"), "redone");
    ck_assert_int_eq(app_tree(&app)->cursor->depth, 1);
    app_free(&app);
}

TEST(a_prune_can_be_undone_and_redone_also_after_another_puzzle)
{
    start("load corner-tour\nmove N1 W1 E2\ngoto 2\nmove S1\ngoto 1\nprune\nnext\nprevious");
    char *whole = memory_string(say(&app, "undo\ntree"));
    assert_contains(whole, "start N1 (here) W1\n");
    ck_assert_int_eq(app_tree(&app)->size, 5);
    assert_contains(say(&app, "redo\ntree"), "start (here)\n");
    say(&app, "undo");
    restart("load corner-tour");
    ck_assert_int_eq(app_tree(&app)->size, 5);
    free(whole);
    app_free(&app);
}

TEST(edited_pasted_and_played_puzzles_are_listed_and_others_are_not)
{
    sandbox_write("file", "1\n0000000000000001\n");
    start("load file\nload twins\nmove 0e1w\nnew yard --seed 1\nnew weather --seed 2 --level easy");
    ck_assert_str_eq(listed(), "");
    say(&app, "hint\nhint\nload first-cut\nlink 0W 1E");
    keys_submit(&app, "# Mine\n" SMALL_YARD "1\n1000000000000001\n");
    say(&app, "load first-cut");
    ck_assert_str_eq(listed(), "Seed 2, easy|First Cut (edited)|Mine|paste:2|");
    app_free(&app);
}

TEST(of_a_run_of_small_edits_only_those_that_were_played_and_the_last_are_listed)
{
    start("load corner-tour\nfestival 7 6\nfestival 7 7\nmove N1\nfestival 7 10\nfestival 7 11");
    ck_assert_str_eq(listed(), "Corner Tour (edited)|Corner Tour (edited)|");
    say(&app, "undo");
    ck_assert_ptr_nonnull(own_puzzles_find(&app.session.store.own, app.session.game->fingerprint));
    app_free(&app);
}

TEST(an_edit_that_leads_back_to_a_known_puzzle_finds_its_name_and_its_moves)
{
    start("load corner-tour\nfestival 7 6\nmove N1 W1");
    assert_contains(restart("load corner-tour\nfestival 7 6\ntree"), "start (here) N1 W1");
    assert_contains(say(&app, "festival 7 6"), "Weather: Corner Tour. ");
    app_free(&app);
}

TEST(a_title_and_a_note_are_kept_and_can_be_undone)
{
    copy_set_editor("{ printf '# Mine\\n# My note\\n'; grep -v '#' \"$1\"; } > new; cp new \"$1\"");
    start("load twins\nedit");
    assert_contains(restart("load twins"), "Yard: Mine. My note");
    ck_assert_str_eq(listed(), "Mine|");
    assert_contains(say(&app, "link 0W 1W"), "Mine (edited). My note");
    say(&app, "load first-cut\nedit\nundo");
    assert_contains(restart("load first-cut"), "Yard: First Cut.");
    app_free(&app);
}

TEST(a_rewritten_puzzle_has_the_title_and_note_that_it_was_given)
{
    copy_set_editor("printf '# Mine\\n# My note\\n" SMALL_YARD "' > \"$1\"");
    start("load twins\nedit");
    restart("");
    ck_assert(open_last(&app));
    assert_contains(say(&app, "tree"), "Yard: Mine. My note");
    app_free(&app);
}

LOOP_TEST(a_draft_opens_again_after_other_puzzles_and_a_restart, 2)
{
    copy_set_editor(_i ? "echo oops >> \"$1\"; kill -9 $$" : "echo oops >> \"$1\"");
    assert_contains(start("load twins\nedit\nnext\nprevious"), "You have a draft");
    copy_set_editor("cp \"$1\" seen; : > \"$1\"");
    assert_contains(restart("load twins\nedit"), "the draft is dropped");
    assert_contains(sandbox_read("seen"), "\noops\n");
    assert_lacks(restart("load twins"), "draft");
    app_free(&app);
}

LOOP_TEST(a_draft_can_be_found_when_its_puzzle_has_no_other_home, 2)
{
    sandbox_write("file", "# Filed\n" SMALL_YARD);
    copy_set_editor(_i ? "echo oops >> \"$1\"" : "echo oops >> \"$1\"; cp -R state killed");
    start(_i ? "load file\nedit" : "new yard --seed 1\nedit");
    app_free(&app);
    if (_i)
        remove("file");
    else
        ck_assert(rename("state", "survived") == 0 && rename("killed", "state") == 0);
    assert_contains(copy_says("load twins\nload mine-1"), "You have a draft");
}

TEST(a_puzzle_with_a_long_title_and_note_is_read_back_whole)
{
    char *text = string_printf("# %0900d\n# %065000d\n" SMALL_YARD, 1, 2);
    sandbox_write("long", text);
    start("load long\nmove 0e1w\nsave saved");
    assert_lacks(restart("load saved\nsave again"), "expected");
    ck_assert_ptr_nonnull(strstr(sandbox_read("again"), text));
    free(text);
    app_free(&app);
}

TEST(many_puzzles_are_made_as_they_are_needed)
{
    assert_contains(start("new weather --days 3650 --count 100000 --seed 4"), "1 of 100,000");
    assert_contains(say(&app, "next\nnext\nprevious\nnext"), "3 of 100,000");
    ck_assert_int_eq(app.session.file.count, 3);
    assert_contains(say(&app, "new yard --count 2 --seed 4\nnext\nnext"), "1 of 2 with --seed 5");
    app_free(&app);
}

TEST(a_key_is_remembered_for_each_screen_that_it_is_bound_on)
{
    start("bind F5 undo\nbind F5 zoom in\nbind F5 deal\nbind F5 zoom out");
    assert_contains(restart("bind"),
                    "F5         undo\nF5         deal (list)\nF5         zoom out (search)\n");
    say(&app, "bind F5 undo");
    const char *keys = restart("bind");
    assert_contains(keys, "F5         undo\n");
    assert_lacks(keys, "F5         zoom");
    assert_lacks(keys, "F5         deal");
    app_free(&app);
}

TEST(a_script_lists_the_puzzles_that_it_would_load_by_those_names)
{
    copy_says("load twins\nlink 0W 2W");
    app_init(&app, MODE_SCRIPT);
    const char *list = say(&app, "load first-cut\nlink 0W 1W\nlist");
    assert_contains(list, "mine-1                   yard, Twins (edited)\n");
    assert_lacks(list, "First Cut (edited)");
    assert_contains(say(&app, "remove mine-1"), "a script stores nothing");
    app_free(&app);
}

TEST(what_is_set_by_hand_is_remembered_until_the_configuration_changes)
{
    sandbox_write("config/rainyard/config", "set speed 2\n");
    start("set speed 6\nset memory 1234M\nbind z undo 5\nbind '#' hint\nbind x none");
    command_run(&app, "set mouse off", FROM_SCRIPT);
    assert_contains(restart("set speed\nset mouse\nbind z\nbind '#'\nbind x"),
                    "speed is 6.\nmouse is on.\nz runs undo 5.\n# runs hint.\nx runs nothing.\n");
    ck_assert(app.session.settings.memory == (size_t)1234 << 20);
    sandbox_write("config/rainyard/config", "set speed 4\nbind z redo\n");
    assert_contains(restart("set speed\nbind z"), "speed is 4.\nz runs redo.\n");
    app_free(&app);
}

LOOP_TEST(a_puzzle_that_is_pasted_during_a_lesson_ends_it_and_is_kept, 2)
{
    copy_start(&app);
    command_run(&app, "lesson depth-first", FROM_PROMPT);
    ck_assert_ptr_nonnull(app.session.lesson_sandbox);
    keys_submit(&app, _i ? "2 1 0E 1W xyz - - xyz" : SMALL_YARD);
    ck_assert_ptr_null(app.script);
    app_free(&app);
    assert_contains(copy_says("load mine-1"), "Line 0: x y z");
}
