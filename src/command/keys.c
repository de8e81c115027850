/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/keys.h"

#include <string.h>

#include "base/memory.h"
#include "command/open.h"
#include "command/table.h"

/* Where two keys run one command, help shows the later. */
static const struct {
    const char *key, *command;
} defaults[] = {
    {"h", "left"},
    {"j", "down"},
    {"k", "up"},
    {"l", "right"},
    {"Left", "left"},
    {"Down", "down"},
    {"Up", "up"},
    {"Right", "right"},
    {"Enter", "choose"},
    {"Tab", "cycle"},
    {"BackTab", "cycle-back"},
    {"Esc", "cancel"},
    {"PgUp", "page-up"},
    {"PgDn", "page-down"},
    {"Home", "first"},
    {"End", "last"},
    {"Backspace", "undo"},
    {"u", "undo"},
    {"r", "redo"},
    {"R", "restart"},
    {"v", "variation"},
    {"T", "tree"},
    {"x", "prune"},
    {"t", "hint"},
    {"s", "solve"},
    {"S", "search"},
    {"C", "compare"},
    {"Space", "play"},
    {"=", "faster"},
    {"+", "faster"},
    {"-", "slower"},
    {"e", "evaluate"},
    {"b", "back"},
    {"w", "why"},
    {"c", "relax"},
    {"n", "next"},
    {"p", "previous"},
    {"o", "list"},
    {":", "prompt"},
    {"F1", "help"},
    {"?", "help"},
    {"C-l", "redraw"},
    {"q", "quit"},
};

void keys_bind_defaults(KeyTable *keymap)
{
    for (const char *typed = ".0123456789"; *typed; typed++)
        keymap_bind(keymap, label_printf("%c", *typed).text, label_printf("type %c", *typed).text);
    for (size_t i = 0; i < COUNT_OF(defaults); i++)
        keymap_bind(keymap, defaults[i].key, defaults[i].command);
}

/* An open entry takes every key, so that the letters of a move are not commands. */
static void press_in_entry(App *app, const char *key)
{
    Label *entry = &app->ui.entry;
    Label character = label_printf("%s", key);
    if (strcmp(key, "Esc") == 0)
        *entry = (Label){""};
    else if (strcmp(key, "Backspace") == 0)
        entry->text[strlen(entry->text) - 1] = '\0';
    else if (strcmp(key, "Enter") == 0)
        command_run(app, "choose", FROM_KEY);
    else if (strlen(key) == 1)
        command_run_words(app, (Arguments){2, (char *[]){(char[]){"type"}, character.text, NULL}},
                          FROM_KEY);
}

void keys_press(App *app, const char *key)
{
    const char *bound = keymap_command(&app->ui.keymap, key);
    text_truncate(&app->ui.message, 0);
    if (app->ui.entry.text[0] && app->ui.screen == SCREEN_BOARD)
        press_in_entry(app, key);
    else if (bound)
        command_run(app, bound, FROM_KEY);
}

void keys_click(App *app, const char *command)
{
    text_truncate(&app->ui.message, 0);
    app->ui.entry = (Label){""};
    command_run(app, command, FROM_KEY);
}

bool keys_is_data(const char *pasted)
{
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
    PuzzleList list = {0};
    Error error;
    if (puzzle_list_read_memory(&list, "paste", text_string(pasted), pasted->length, &error))
        open_list(app, &list, 0);
    else
        app_complain(app, &error);
}

void keys_submit(App *app, const char *line)
{
    Text text = {0};
    text_add(&text, line);
    text_truncate(&app->ui.message, 0);
    if (keys_is_data(line))
        keys_paste(app, &text);
    else
        command_run(app, line, FROM_PROMPT);
    text_free(&text);
}
