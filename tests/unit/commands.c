/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands, as a script would give them. */
#include <stdlib.h>

#include "app/words.h"
#include "base/memory.h"
#include "command/complete.h"
#include "command/table.h"
#include "support/sandbox.h"
#include "unit/fixtures.h"

static App app;

static void start(const char *commands)
{
    app_init(&app, MODE_SCRIPT);
    say(&app, commands);
    ck_assert_int_eq(app.worst, ERROR_NONE);
}

TEST(undo_and_another_move_keep_both_lines)
{
    start("load corner-tour\nmove N1 W1 E2\nundo 2\nmove E1 W2");
    assert_contains(say(&app, "tree"), "start N1\n  2. W1 E2\n2. E1 W2 (here)\n");
    assert_contains(say(&app, "variation\nredo\ntree"), "2. W1 E2 (here)\n");
    assert_contains(say(&app, "goto 1\nvariation\nredo 9\ntree"), "E1 W2 (here)\n");
    assert_contains(say(&app, "undo\nprune\ntree"), "Pruned 2 moves.\nstart N1 (here) W1 E2\n");
    assert_contains(say(&app, "move E1\nredo"), "nothing to redo");
    assert_contains(say(&app, "goto 3"), "this line has only 2 moves");
    app_free(&app);
}

TEST(a_restart_can_be_undone)
{
    start("load corner-tour\nmove N1 W1\nrestart");
    ck_assert_int_eq(app_tree(&app)->cursor->depth, 0);
    say(&app, "undo");
    ck_assert_int_eq(app_tree(&app)->cursor->depth, 2);
    app_free(&app);
}

TEST(hints_and_plans_start_from_where_the_player_is)
{
    start("load first-cut\nmove 0e31w");
    assert_contains(say(&app, "hint"), "Hint: 1W-1-0E, with 1 move to go");
    assert_contains(say(&app, "hint"), "Solved in 2 moves: 1 over par, with help.");
    assert_contains(say(&app, "restart\nsolve"), "takes 1 move: 0E-2-1W\nSolved in 1 move: par");
    assert_contains(say(&app, "load single-track\nsolve"), "This puzzle is impossible.");
    app_free(&app);
}

TEST(a_dead_end_shows_at_once_and_back_leaves_it)
{
    start("load corner-tour");
    assert_contains(say(&app, "move . . . N1"), "Dead end: lost by day 7.");
    assert_contains(say(&app, "why"), "The move that lost it was '.' on day 3");
    assert_contains(say(&app, "back"), "last position that was winnable");
    ck_assert_int_eq(app_tree(&app)->cursor->depth, 1);
    assert_contains(say(&app, "back"), "Still on par.");
    assert_contains(say(&app, "load twins\nhint\nhint\nundo\nredo\nmove 0e1w 1w0e 0e1w 1w0e\nback"),
                    "was on par");
    app_free(&app);
}

TEST(evaluation_ranks_every_move)
{
    start("load first-cut");
    assert_contains(say(&app, "evaluate"),
                    "0E-2-1W   1 to go, best\n0E-3-1W   2 to go\n0E-1-1W   2 to go\n");
    assert_contains(say(&app, "load corner-tour\nmove .\nevaluate all"),
                    "S1        5 to go, best\n.         lost by day 7\n");
    say(&app, "evaluate on\nmove . .");
    const Tree *tree = app_tree(&app);
    ck_assert_int_eq(analysis_grade(&app.session.analysis, tree->line[1]), GRADE_BEST);
    ck_assert_int_eq(analysis_grade(&app.session.analysis, tree->line[2]), GRADE_BLUNDER);
    say(&app, "load first-cut\nevaluate on\nmove 0e1w");
    ck_assert_int_eq(analysis_grade(&app.session.analysis, app_tree(&app)->cursor), GRADE_SLIP);
    app_free(&app);
}

LOOP_TEST(every_kind_of_help_is_recorded_as_help, 7)
{
    static const char *const helps[] = {"show",        "hint", "solve",  "evaluate",
                                        "evaluate on", "why",  "search", "move . ."};
    start("load corner-tour");
    say(&app, helps[_i]);
    assert_contains(say(&app, "goto 0\nmove . N1 W1 E2 S2 W2"),
                    _i == 0 ? "par, unaided!" : "par, with help.");
    const Record *record = session_record_of(&app.session, app.session.game->fingerprint);
    ck_assert_int_eq(record->unaided, _i == 0 ? 5 : NO_SCORE);
    app_free(&app);
}

TEST(an_edit_is_made_in_a_copy_and_can_be_undone)
{
    start("load corner-tour\nmove N1 W1");
    const Game *original = app.session.game;
    assert_contains(say(&app, "festival 3 1"), "Added a festival in area 1 on day 3.");
    ck_assert(app.session.game != original && app_tree(&app)->cursor->depth == 1);
    assert_contains(say(&app, "festival 1 6"), "This puzzle is impossible.");
    say(&app, "undo\nundo");
    ck_assert(app.session.game == original && app_tree(&app)->cursor->depth == 2);
    assert_contains(say(&app, "festival 8 1"), "give a day from 1 to 7");
    assert_contains(say(&app, "link 0E 1W"), "a weather puzzle has no link");
    assert_contains(say(&app, "load single-track\nlink 0e 2w\nsolve"), "Solved");
    assert_contains(say(&app, "load fair-week\nrelax\nsolve"), "Solved");
    app_free(&app);
}

static void use_sed_as_editor(const char *script)
{
    char *editor = string_printf("f() { sed '%s' \"$1\" >new && mv new \"$1\"; }; f", script);
    setenv("VISUAL", editor, 1);
    free(editor);
}

TEST(the_editor_keeps_text_that_has_an_error)
{
    start("load first-cut");
    setenv("TMPDIR", ".", 1);
    use_sed_as_editor("s/^abc$/abcx/");
    assert_contains(say(&app, "edit"), "lacks x. Your text is kept");
    assert_contains(sandbox_read(sandbox_find("rainyard-*")), "abcx");
    use_sed_as_editor("s/^bc$/bcx/");
    assert_contains(say(&app, "edit\nexport puzzle -"), "abcx\n-\na\nbcx\n");
    ck_assert_ptr_null(sandbox_find("rainyard-*"));
    app_free(&app);
}

TEST(no_file_is_overwritten_unasked_and_the_input_never)
{
    sandbox_write("my file", "2 1\n0E 1W\na\n-\n-\na\n");
    sandbox_write("other", "precious");
    start("load 'my file'\nmove 0e1w");
    assert_contains(say(&app, "save other\nexport moves other"), "other exists; add --force");
    assert_contains(sandbox_read("other"), "precious");
    assert_contains(say(&app, "save --force my\\ file"), "never written to");
    say(&app, "export moves --force ~/other");
    assert_contains(sandbox_read("other"),
                    "1. 0E-1-1W\n   Line 0: empty, as in the goal. Line 1: a, as in the goal.\n");
    app_free(&app);
}

TEST(searches_are_compared_and_one_that_is_too_big_says_so)
{
    start("load ladder\nset memory 1M");
    const char *table = say(&app, "compare");
    assert_contains(table, "best               8      8");
    assert_contains(table, "bfs                ?      -");
    assert_contains(table, "outgrew their memory");
    assert_contains(say(&app, "load regatta\nsearch bidirectional"), "cannot search back");
    app_free(&app);
}

TEST(a_command_is_found_by_its_prefix_or_its_neighbour_is_named)
{
    start("lo first-cut");
    assert_contains(say(&app, "sovle"), "did you mean 'solve'?");
    assert_contains(say(&app, "re"), "'re' could be redo, restart, review, relax");
    assert_contains(say(&app, "goto"), "usage: goto N");
    assert_contains(say(&app, "load \"open"), "a quote is not closed");
    assert_contains(say(&app, "help export"), "Example: export moves answer.txt");
    assert_contains(say(&app, "set speed 9"), "a speed from 1 to 7");
    assert_contains(say(&app, "bind F5 und 2"), "F5 runs undo 2.");
    assert_contains(say(&app, "bind Hyper undo"), "is not a key");
    app_free(&app);
}

TEST(the_last_key_of_the_prompt_cannot_be_given_away_by_hand)
{
    start("");
    assert_contains(say(&app, "bind : none"), "first bind another");
    assert_contains(say(&app, "bind : hint\nbind :"), ": runs prompt.");
    assert_contains(say(&app, "bind ; prompt\nbind : hint"), ": runs hint.");
    app_free(&app);
}

TEST(a_list_counts_the_data_sets_of_a_file_but_not_made_puzzles)
{
    start("new yard --seed 1");
    assert_lacks(say(&app, "list"), "data set");
    sandbox_write("two", "2 0\na\n-\na\n-\n2 0\nb\n-\nb\n-\n");
    assert_contains(say(&app, "load two\nlist"), "two has 2 data sets.");
    app_free(&app);
}

TEST(a_request_that_makes_no_sense_says_why)
{
    static const char *const cases[][2] = {
        {"link 0E 7W", "'7W' is not an end: give one from 0W to 2E"},
        {"link 0E 0W", "two different lines"},
        {"back", "impossible from the start"},
        {"undo two", "undo: expected a number, found 'two'"},
        {"goto @1", "no such position"},
        {"save --force", "usage: save"},
        {"export game x", "expected puzzle, moves"},
        {"bind C-z undo", "belongs to the terminal"},
        {"set memory 12", "such as 512M"},
        {"new yard --days 3", "--days is not a yard option"},
        {"new yard --lines 2 --links 5", "room for only 4"},
    };
    start("load single-track");
    const Game *game = app.session.game;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(say(&app, cases[i][0]), cases[i][1]);
    ck_assert(app.session.game == game && app.worst == ERROR_REFUSED);
    app_free(&app);
}

TEST(settings_keys_and_records_are_listed)
{
    start("set speed 6\nbind c-t tree\nload first-cut\nmove 0e21w\nload twins\nsolve");
    assert_contains(say(&app, "set"), "speed       6 ");
    assert_contains(say(&app, "bind"), "C-t        tree\n");
    assert_contains(say(&app, "list"), "3 cars, par 1, best 1 unaided\n");
    assert_contains(say(&app, "list"), "par 4, best 4 with help\n");
    assert_contains(say(&app, "save my game"), "Wrote my game.");
    app_free(&app);
}

TEST(tab_completes_what_fits_the_place)
{
    static const char *const cases[][3] = {
        {"", "s", "solve share search step state save show source set "},
        {"load ", "first", "first-drops first-cut (files)"},
        {"move ", "", "0E-3-1W 0E-2-1W 0E-1-1W "},
        {"mo 0e31w ", "1w-2", "1W-2-0E "},
        {"set ", "mo", "motion mouse "},
        {"set warn ", "", "off on "},
        {"search ", "b", "best bfs bidirectional "},
        {"new yard ", "--l", "--level --lines --links --layout "},
        {"new yard --level ", "h", "hard "},
        {"export ", "", "puzzle moves code picture replay "},
        {"save \"", "my", "(files)"},
        {"bind Home ", "fi", "filter first "},
        {"quit ", "", ""},
    };
    start("load first-cut");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Completions found = complete_word(&app, cases[i][0], cases[i][1]);
        Text all = {};
        for (size_t word = 0; word < found.count; word++)
            text_printf(&all, "%s ", found.words[word]);
        text_add(&all, found.files ? "(files)" : "");
        ck_assert_str_eq(all.bytes, cases[i][2]);
        text_free(&all);
        completions_free(&found);
    }
    app_free(&app);
}

TEST(a_quoted_word_comes_back_whole)
{
    static const char awkward[] = "# it's a \"b\\c\" $(d)";
    Text line = {};
    words_add_quoted(&line, awkward);
    text_add(&line, " next # comment");
    Words words = words_split(line.bytes);
    ck_assert_int_eq(words.all.count, 2);
    ck_assert_str_eq(words.all.words[0], awkward);
    words_free(&words);
    text_free(&line);
}

TEST(the_manual_has_every_command_setting_and_key)
{
    start("");
    const char *manual = sandbox_read(SOURCE_DIR "/man/rainyard.6");
    int commands = 0;
    for (const Command *command = command_after(nullptr); command;
         command = command_after(command), commands++) {
        const bool listed = strstr(manual, label_printf("\n.It Ic %s\n", command->name).text) ||
                            strstr(manual, label_printf("\n.It Ic %s ", command->name).text);
        ck_assert_msg(listed, "the manual lacks '%s'", command->name);
    }
    for (const char *at = manual; (at = strstr(at + 1, "\n.It Ic "));)
        commands--;
    ck_assert_msg(commands == 0, "the manual has a command that the program lacks");
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_contains(manual, label_printf("\n.It Cm %s ", setting_table[i].name).text);
    for (size_t i = 0; i < app.ui.keymap.count; i++) {
        const Binding *binding = &app.ui.keymap.bindings[i];
        Error error;
        ck_assert(command_find(
            label_printf("%.*s", (int)strcspn(binding->command, " "), binding->command).text, false,
            &error));
        if (!string_starts_with(binding->command, "type"))
            assert_contains(manual, label_printf(" Ta Ic %s\n", binding->command).text);
    }
    app_free(&app);
}

TEST(any_command_may_stand_in_the_configuration_before_a_puzzle_is_open)
{
    for (const Command *command = command_after(nullptr); command;
         command = command_after(command)) {
        app_init(&app, MODE_SCREEN);
        command_run(&app, command->name, FROM_SCRIPT);
        ck_assert(command->needs == NEEDS_NOTHING || app.ui.tone == TONE_BAD);
        app_free(&app);
    }
}
