/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/line_editor.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "app/words.h"
#include "base/file.h"
#include "base/memory.h"
#include "command/complete.h"

enum { RECALLED_BYTES = 64 << 10, REMEMBERED_LINE_MAX = 4096 };

/* Readline's hooks take no context. */
static struct {
    App *app;
    Completions completions;
    Text unsaved; /* history that the file would not take */
} editor;

static char *next_match(const char *word, int state)
{
    static size_t given;
    static int files_given;
    if (state == 0) {
        given = 0;
        files_given = 0;
    }
    if (given < editor.completions.count)
        return memory_string(editor.completions.words[given++]);
    return editor.completions.files ? rl_filename_completion_function(word, files_given++)
                                    : nullptr;
}

static char **complete(const char *word, int start, int)
{
    char *before = string_printf("%.*s", start, rl_line_buffer);
    /* Readline could take out the backslashes itself, but does not after a tilde. */
    Words unquoted = words_split(word);
    if (!rl_completion_quote_character && unquoted.all.count == 1)
        word = unquoted.all.words[0];
    editor.completions = complete_word(editor.app, before, word);
    rl_attempted_completion_over = 1;
    char **matches = rl_completion_matches(word, next_match);
    /* A puzzle's name is no folder, even if there is one by that name. */
    if (matches && !matches[1] && editor.completions.count == 1)
        rl_filename_completion_desired = 0;
    completions_free(&editor.completions);
    words_free(&unquoted);
    free(before);
    return matches;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is readline's */
static int is_escaped(char *line, int index)
{
    int backslashes = 0;
    while (index > backslashes && line[index - backslashes - 1] == '\\')
        backslashes++;
    return backslashes % 2;
}

/* Inside quotes that the user opened, readline wants the opening one back as well. */
/* NOLINTNEXTLINE(readability-non-const-parameter): the type is readline's */
static char *quote_name(char *name, int, char *quote)
{
    Text quoted = {};
    if (*quote)
        text_printf(&quoted, "%c%s", *quote, name);
    else
        words_add_quoted(&quoted, name);
    return quoted.bytes;
}

void line_editor_start(App *app)
{
    editor.app = app;
    rl_readline_name = "rainyard";
    rl_change_environment = 0;
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = " \t\n";
    rl_completer_quote_characters = "\"'";
    rl_filename_quote_characters = " \t\n\\\"'#";
    rl_char_is_quoted_p = is_escaped;
    rl_filename_quoting_function = quote_name;
}

static void add_lines(char *lines)
{
    char *rest = nullptr;
    const char *last = "";
    for (char *line = strtok_r(lines, "\n", &rest); line;
         last = line, line = strtok_r(nullptr, "\n", &rest))
        if (strcmp(line, last) != 0)
            add_history(line);
}

/* The file is only ever added to, so only its end is read. */
void line_editor_recall(void)
{
    clear_history();
    char *path = file_state_path("history");
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    Text lines = {};
    text_add(&lines, "");
    bool cut = false;
    if (descriptor >= 0) {
        cut = lseek(descriptor, -RECALLED_BYTES, SEEK_END) > 0;
        file_read(descriptor, &lines);
        close(descriptor);
    }
    text_printf(&lines, "\n%s", text_string(&editor.unsaved));
    add_lines(lines.bytes + (cut ? strcspn(lines.bytes, "\n") : 0));
    using_history();
    text_free(&lines);
    free(path);
}

void line_editor_remember(const char *line)
{
    if (!line[strspn(line, " \t")] || strchr(line, '\n') || strlen(line) > REMEMBERED_LINE_MAX)
        return;
    char *path = file_state_path("history");
    Error unsaved;
    if (!file_append_line(path, line, &unsaved))
        text_printf(&editor.unsaved, "%s\n", line);
    free(path);
}

void line_editor_stop(void)
{
    clear_history();
    text_free(&editor.unsaved);
}
