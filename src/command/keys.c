/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/keys.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "app/lesson_sandbox.h"
#include "app/open.h"
#include "app/task.h"
#include "catalog/puzzle_ref.h"
#include "command/script.h"
#include "command/table.h"

/* While a question is open, nothing else is heard. */
static bool take_answer(App *app, const char *word)
{
    if (app->ui.question.length == 0)
        return false;
    if (strcasecmp(word, "y") == 0 || strcasecmp(word, "yes") == 0)
        command_answer(app, true);
    else if (strcasecmp(word, "n") == 0 || strcmp(word, "Esc") == 0 || !app->front.has_screen)
        command_answer(app, false);
    return true;
}

void keys_press(App *app, const char *key)
{
    text_truncate(&app->ui.message, 0);
    if (take_answer(app, key))
        return;
    const OpenScreen top = *ui_top(&app->ui);
    Error error;
    const Response response =
        top.screen->take_key ? top.screen->take_key(top.state, app, key, &error) : RESPONSE_IGNORED;
    if (response == RESPONSE_REFUSED)
        app_complain(app, &error);
    command_run_next(app);
    if (response != RESPONSE_IGNORED)
        return;
    const Frame frame = app_frame(app, AT_REST);
    const char *bound = keymap_command(&app->ui.keymap, frame_key_context(&frame), key);
    if (bound)
        command_run(app, bound, FROM_KEY);
}

void keys_click(App *app, const char *command)
{
    text_truncate(&app->ui.message, 0);
    if (!take_answer(app, command))
        command_run(app, command, FROM_KEY);
}

bool keys_is_puzzle_row(const char *pasted)
{
    if (puzzle_ref_is_shared(pasted))
        return true;
    pasted += strspn(pasted, " \t");
    PuzzleList list = {};
    Error unreadable;
    const bool read =
        isdigit((unsigned char)*pasted) &&
        puzzle_list_read_memory(&list, "", pasted, strcspn(pasted, "\r\n"), &unreadable);
    puzzle_list_free(&list);
    return read;
}

bool keys_is_data(const char *pasted)
{
    if (keys_is_puzzle_row(pasted))
        return true;
    pasted += strspn(pasted, " \t\r\n");
    const char *second_row = pasted + strcspn(pasted, "\r\n");
    Error unknown;
    return second_row[strspn(second_row, " \t\r\n")] &&
           !command_find(label_printf("%.*s", (int)strcspn(pasted, " \t\r\n"), pasted).text, false,
                         &unknown);
}

void keys_paste(App *app, const Text *pasted)
{
    text_truncate(&app->ui.message, 0);
    if (take_answer(app, ""))
        return;
    task_await(app);
    /* In a lesson it would not be kept, and the captions would be about another puzzle. */
    if (app->session.lesson_sandbox && keys_is_data(text_string(pasted))) {
        script_close_all(app);
        app_leave_lesson_sandbox(app);
    }
    Error error;
    if (!open_pasted(app, pasted, &error))
        app_complain(app, &error);
}

void keys_submit(App *app, const char *line)
{
    text_truncate(&app->ui.message, 0);
    if (take_answer(app, line))
        return;
    Text text = {};
    text_add(&text, line);
    if (keys_is_data(line))
        keys_paste(app, &text);
    else
        command_run(app, line, FROM_PROMPT);
    text_free(&text);
}
