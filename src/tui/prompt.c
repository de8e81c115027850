/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/prompt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <readline/readline.h>

#include "base/memory.h"
#include "command/keys.h"
#include "tui/line_editor.h"
#include "tui/readline_fixes.h"

static const char lead[] = ":";

/* Readline's hooks take no context. */
static struct {
    App *app;
    bool open;
    const char *pending; /* bytes that readline has yet to take */
    bool finished;
    char *line; /* once finished; nullptr after Ctrl-D */
} prompt = {.pending = ""};

static int has_byte(void)
{
    return *prompt.pending != '\0';
}

static int take_byte(FILE *)
{
    return has_byte() ? (unsigned char)*prompt.pending++ : EOF;
}

static void do_nothing(void)
{
}

static void prepare_nothing(int)
{
}

static void keep_matches(char **matches, int count, int)
{
    Text *kept = &prompt.app->ui.prompt.matches;
    text_truncate(kept, 0);
    for (int i = 1; i <= count; i++) {
        const char *slash = rl_filename_completion_desired ? strrchr(matches[i], '/') : nullptr;
        const char *shown = slash && slash[1] ? slash + 1 : matches[i];
        text_add_bytes(kept, shown, strlen(shown) + 1);
    }
}

static void finish_line(char *line)
{
    prompt.finished = true;
    prompt.line = line;
    rl_callback_handler_remove();
}

/* With a display of our own, readline asks no terminal for its keys. An inputrc can change these.
 */
static void bind_editing_keys(void)
{
    const Keymap maps[] = {emacs_standard_keymap, vi_insertion_keymap, vi_movement_keymap};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        rl_bind_keyseq_in_map("\\e[3~", rl_delete, maps[i]);
        rl_bind_keyseq_in_map("\\e[1;5C", rl_forward_word, maps[i]);
        rl_bind_keyseq_in_map("\\e[1;5D", rl_backward_word, maps[i]);
        rl_bind_keyseq_in_map("\\e[5~", rl_history_search_backward, maps[i]);
        rl_bind_keyseq_in_map("\\e[6~", rl_history_search_forward, maps[i]);
        rl_bind_keyseq_in_map("\\e[Z", rl_backward_menu_complete, maps[i]);
    }
    rl_variable_bind("show-all-if-ambiguous", "on");
}

static void start_readline(App *app)
{
    prompt.app = app;
    line_editor_start(app);
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_prep_term_function = prepare_nothing;
    rl_deprep_term_function = do_nothing;
    rl_redisplay_function = do_nothing;
    rl_getc_function = take_byte;
    rl_input_available_hook = has_byte;
    rl_completion_display_matches_hook = keep_matches;
    /* Some of its output passes by every hook, and it polls its input stream in places. */
    rl_outstream = fopen("/dev/null", "we");
    rl_instream = fopen("/dev/null", "re");
    bind_editing_keys();
    rl_initialize();
    readline_fixes_apply();
    /* The program's text is UTF-8 in any locale. */
    rl_variable_bind("convert-meta", "off");
    rl_variable_bind("input-meta", "on");
    rl_variable_bind("output-meta", "on");
}

static void publish(void)
{
    PromptView *view = &prompt.app->ui.prompt;
    view->lead = !prompt.open ? nullptr : rl_display_prompt ? rl_display_prompt : lead;
    view->line = rl_line_buffer;
    view->point = rl_point;
}

void prompt_open(App *app)
{
    if (!prompt.app)
        start_readline(app);
    line_editor_recall();
    prompt.open = true;
    prompt.finished = false;
    rl_callback_handler_install(lead, finish_line);
    publish();
}

bool prompt_is_open(void)
{
    return prompt.open;
}

static void feed(const char *bytes)
{
    /* A key sequence that a search hands on can make readline jump into a dead stack frame. */
    if (RL_ISSTATE(RL_STATE_ISEARCH) && rl_get_keymap()[(unsigned char)*bytes].type == ISKMAP) {
        rl_callback_sigcleanup();
        bytes += strcmp(bytes, "\033") == 0; /* Esc alone has done its work */
    }
    for (prompt.pending = bytes; has_byte() && !prompt.finished && !rl_done;) {
        rl_callback_read_char();
        readline_fixes_mend_line();
    }
    /* After a count, readline accepts a line but hands it over only with the next key. */
    prompt.pending = "\n";
    if (rl_done && !prompt.finished)
        rl_callback_read_char();
    prompt.pending = "";
}

static char *close_prompt(void)
{
    char *line = prompt.line;
    prompt.line = nullptr;
    prompt.open = false;
    text_truncate(&prompt.app->ui.prompt.matches, 0);
    publish();
    return line;
}

/* Removing the handler alone would leave a search or a count under way for the next line. */
void prompt_cancel(void)
{
    if (!prompt.open)
        return;
    rl_callback_sigcleanup();
    rl_clear_message();
    rl_clear_pending_input();
    feed("\n");
    if (!prompt.finished)
        rl_callback_handler_remove();
    free(close_prompt());
}

static void take_paste(const Text *pasted)
{
    const char *typed = rl_line_buffer + strspn(rl_line_buffer, " ");
    const size_t length = strcspn(typed, " ");
    const bool wants_data =
        !typed[length + strspn(typed + length, " ")] && strncmp(typed, "load", length) == 0;
    if (wants_data && keys_is_data(text_string(pasted))) {
        prompt_cancel();
        keys_paste(prompt.app, pasted);
        return;
    }
    char *line = memory_string(text_string(pasted));
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    if (!RL_ISSTATE(RL_STATE_ISEARCH))
        rl_insert_text(line);
    free(line);
    publish();
}

/* In callback mode a lone Esc never times out, so it is passed on only where it means something. */
static bool takes_escape(void)
{
    return RL_ISSTATE(RL_STATE_ISEARCH) || rl_get_keymap() == vi_insertion_keymap;
}

void prompt_take(const Event *event)
{
    App *app = prompt.app;
    const char *name = event->name.text;
    text_truncate(&app->ui.prompt.matches, 0);
    if (event->type == EVENT_PASTE) {
        take_paste(&event->pasted);
        return;
    }
    const bool erases_lead =
        strcmp(name, "Backspace") == 0 && rl_end == 0 && !RL_ISSTATE(RL_STATE_ISEARCH);
    if (strcmp(name, "C-c") == 0 || (strcmp(name, "Esc") == 0 && !takes_escape()) || erases_lead) {
        prompt_cancel();
        return;
    }
    if (strcmp(name, "C-l") == 0)
        app->wants_redraw = true;
    else if (event->bytes.text[0])
        feed(label_printf("%s%s", event->alt ? "\033" : "", event->bytes.text).text);
    if (!prompt.finished) {
        publish();
        return;
    }
    char *line = close_prompt();
    if (line) {
        line_editor_remember(line);
        keys_submit(app, line);
    }
    free(line);
}
