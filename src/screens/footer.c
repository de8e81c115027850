/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/footer.h"

#include <string.h>

#include "base/number.h"
#include "base/utf8.h"

enum { HINT_GAP = 2, MESSAGE_ROWS_MAX = 8 };

/* Arrows run together; other keys are parted by a slash. */
static Label keys_for(const Frame *frame, const char *commands)
{
    Label keys = {""};
    while (*commands) {
        const int length = (int)strcspn(commands, "|");
        const Label key = *commands == '\'' && length > 2
                              ? label_printf("%.*s", length - 2, commands + 1)
                              : frame_key(frame, label_printf("%.*s", length, commands).text);
        const bool arrow = key.text[0] & 0x80;
        keys = label_printf("%s%s%s", keys.text, keys.text[0] && !arrow ? "/" : "", key.text);
        commands += length + (commands[length] == '|');
    }
    return keys;
}

static int hint_width(const Frame *frame, Hint hint)
{
    return utf8_width(keys_for(frame, hint.commands.text).text) + 1 + utf8_width(hint.label.text);
}

static int draw_hint(Canvas *canvas, int x, const Frame *frame, Hint hint)
{
    const int y = canvas->height - 1;
    const int after_keys =
        canvas_text(canvas, x, y, BOLD(COLOR_ACCENT), keys_for(frame, hint.commands.text).text);
    const int end = canvas_text(canvas, after_keys + 1, y, DIM, hint.label.text);
    if (!strpbrk(hint.commands.text, "|'"))
        canvas_hotspot(canvas, (Rect){x, y, end - x, 1}, label_printf("%s", hint.commands.text));
    return end + HINT_GAP;
}

static void draw_hints(Canvas *canvas, int width, const Frame *frame)
{
    const OpenScreen *top = ui_top(frame->ui);
    const Hint prompt = {{"prompt"}, {"cmd"}};
    const Hint help = {{"help"}, {"help"}};
    const Hint go_on = {{"choose"}, {"go on"}};
    const Hint go_back = {{"rewind"}, {"go back"}};
    int right = width - 1 - hint_width(frame, help);
    draw_hint(canvas, right, frame, help);
    if (!top->screen->hides_prompt_hint) {
        right -= hint_width(frame, prompt) + HINT_GAP;
        draw_hint(canvas, right, frame, prompt);
    }
    int x = 1;
    if (frame->ui->script_paused && !frame_holds_script(frame)) {
        x = draw_hint(canvas, x, frame, go_on);
        if (frame->ui->has_earlier_caption)
            x = draw_hint(canvas, x, frame, go_back);
    }
    Hints all = {};
    top->screen->hints(top->state, frame, &all);
    for (int i = 0; i < all.count && x + hint_width(frame, all.hints[i]) + HINT_GAP <= right; i++)
        x = draw_hint(canvas, x, frame, all.hints[i]);
}

/* Ends on the row above `below`, and grows upwards. Returns its first row. */
static int draw_notice(Canvas *canvas, int below, Style style, const char *text)
{
    Rect rect = {.x = 1, .width = canvas->width - 2};
    rect.height = min_int(canvas_count_rows(rect.width, text), MESSAGE_ROWS_MAX);
    rect.y = below - rect.height;
    canvas_fill(canvas, (Rect){0, rect.y, canvas->width, rect.height}, ' ', PLAIN);
    canvas_paragraphs(canvas, rect, 0, style, text);
    return rect.y;
}

static bool draw_progress(Canvas *canvas, const Frame *frame)
{
    const UiState *ui = frame->ui;
    const Job *analysing = frame->session->analysis.job;
    const Job *job = analysing && analysing->budget.states > 0 ? analysing : ui->task;
    const double seconds = frame->now - ui->busy_since;
    if (!job || ui->busy_since == 0 || seconds < FOOTER_PATIENCE_SECONDS)
        return false;
    const int y = canvas->height - 2;
    static const char spinner[] = "|/-\\";
    int x =
        canvas_printf(canvas, 1, y, BOLD(COLOR_ACCENT), "%c %s", spinner[(int)(seconds * 8) % 4],
                      (ui->task ? ui->task : job)->type->activity);
    if (job->budget.states > 0)
        x = canvas_printf(canvas, x, y, DIM, " · %s states", label_count(job->budget.states).text);
    if (job->budget.bound > 0)
        x = canvas_printf(canvas, x, y, DIM, " · at least %d moves", job->budget.bound);
    canvas_printf(canvas, x, y, DIM, " · %s stops", frame_key(frame, "cancel").text);
    return true;
}

static const Color tone_colors[] = {
    [TONE_PLAIN] = COLOR_PLAIN, [TONE_GOOD] = COLOR_GOOD, [TONE_BAD] = COLOR_BAD};

/* Returns the column after the badge. */
static int draw_status(Canvas *canvas, const Frame *frame)
{
    const OpenScreen *top = ui_top(frame->ui);
    const int y = canvas->height - 2;
    StatusLine status = {};
    int x = 1;
    if (top->screen->status)
        top->screen->status(top->state, frame, &status);
    if (status.badge.length > 0)
        x = 1 + canvas_printf(canvas, x, y, BADGE(tone_colors[status.tone]), " %s ",
                              text_string(&status.badge));
    if (frame->ui->message.length == 0)
        canvas_text_within(canvas, x, y, canvas->width - x - 1, PLAIN, text_string(&status.remark));
    text_free(&status.badge);
    text_free(&status.remark);
    return x;
}

static void draw_message(Canvas *canvas, const Frame *frame)
{
    const UiState *ui = frame->ui;
    const char *message = text_string(&ui->message);
    const Style style = INK(tone_colors[ui->tone]);
    if (ui->script_paused && ui->caption.length > 0) {
        const int top = draw_notice(canvas, canvas->height - 1, PLAIN, text_string(&ui->caption));
        if (*message)
            draw_notice(canvas, top, style, message);
        return;
    }
    if ((ui->task || !*message) && draw_progress(canvas, frame))
        return;
    const int x = draw_status(canvas, frame);
    if (x + utf8_width(message) < canvas->width && !strchr(message, '\n'))
        canvas_text(canvas, x, canvas->height - 2, style, message);
    else
        draw_notice(canvas, canvas->height - 1 - (x > 1), style, message);
}

static void draw_question(Canvas *canvas, const UiState *ui)
{
    static const char *const answers[][2] = {{"y", "yes"}, {"n", "no"}};
    const int y = canvas->height - 1;
    draw_notice(canvas, y, BOLD(COLOR_WARN), text_string(&ui->question));
    for (int i = 0, x = 1; i < 2; i++) {
        const int after_key = canvas_text(canvas, x, y, BOLD(COLOR_ACCENT), answers[i][0]);
        const int end = canvas_text(canvas, after_key + 1, y, DIM, answers[i][1]);
        canvas_hotspot(canvas, (Rect){x, y, end - x, 1}, label_printf("%s", answers[i][0]));
        x = end + HINT_GAP;
    }
}

/* Scrolls sideways to keep the caret in view. */
static void draw_prompt(Canvas *canvas, int width, const PromptView *prompt)
{
    const int y = canvas->height - 1;
    Text before_caret = {};
    text_add(&before_caret, prompt->lead);
    text_add_bytes(&before_caret, prompt->line, (size_t)prompt->point);
    const int caret = 1 + utf8_width(text_string(&before_caret));
    text_free(&before_caret);
    const int shift = max_int(0, caret - (width - 2));
    const int x = canvas_text(canvas, 1 - shift, y, BOLD(COLOR_ACCENT), prompt->lead);
    canvas_text(canvas, x, y, PLAIN, prompt->line);
    if (shift > 0)
        canvas_put(canvas, 0, y, L'…', DIM);
    canvas->caret = (Point){caret - shift, y};
}

static void draw_matches(Canvas *canvas, const char *matches)
{
    int count = 0;
    int widest = 0;
    for (const char *match = matches; *match; match += strlen(match) + 1, count++)
        widest = max_int(widest, utf8_width(match));
    const int pitch = min_int(widest + 2, canvas->width - 2);
    const int across = (canvas->width - 2) / pitch;
    const int rows = min_int((count + across - 1) / across, canvas->height / 2);
    const int top = canvas->height - 1 - rows;
    canvas_fill(canvas, (Rect){0, top - 1, canvas->width, 1}, L'─', DIM);
    canvas_fill(canvas, (Rect){0, top, canvas->width, rows}, ' ', PLAIN);
    if (count > rows * across)
        canvas_printf(canvas, 2, top - 1, DIM, " the first %d of %d ", rows * across, count);
    for (int i = 0; i < rows * across && *matches; i++, matches += strlen(matches) + 1)
        canvas_text_within(canvas, 1 + i % across * pitch, top + i / across, pitch - 1, PLAIN,
                           matches);
}

void footer_draw(Canvas *canvas, const Frame *frame)
{
    static const char unsaved_mark[] = " not saved ";
    const PromptView *prompt = &frame->ui->prompt;
    const bool unsaved = session_is_unsaved(frame->session);
    const int width = canvas->width - (unsaved ? (int)strlen(unsaved_mark) : 0);
    if (frame->ui->question.length > 0) {
        draw_question(canvas, frame->ui);
    } else if (prompt->lead) {
        draw_message(canvas, frame);
        draw_prompt(canvas, width, prompt);
        if (prompt->matches.length > 0)
            draw_matches(canvas, text_string(&prompt->matches));
    } else {
        draw_message(canvas, frame);
        draw_hints(canvas, width, frame);
    }
    if (unsaved)
        canvas_text(canvas, width, canvas->height - 1, BADGE(COLOR_BAD), unsaved_mark);
}
