/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/footer.h"

#include <string.h>

#include "base/number.h"
#include "base/utf8.h"
#include "screens/status.h"

enum { HINTS_MAX = 16, HINT_GAP = 2, MESSAGE_ROWS_MAX = 8 };

typedef struct {
    int count;
    Hint hints[HINTS_MAX];
} Hints;

static void add_hints(Hints *all, const Hint *more)
{
    for (; more->label; more++)
        all->hints[all->count++] = *more;
}

static void add_board_hints(Hints *all, const Frame *frame)
{
    const UiState *ui = frame->ui;
    const Session *session = frame->session;
    const bool impossible =
        analysis_verdict(&session->analysis, frame_puzzle(frame)->start).outcome == OUTCOME_LOST;
    if (ui->entry.text[0]) {
        add_hints(all, (const Hint[]){{"cancel", "cancel"}, {0}});
    } else if (ui->playing) {
        add_hints(all, (const Hint[]){{"play", "pause"},
                                      {"faster|slower", "speed"},
                                      {"undo|redo", "step"},
                                      {"first|last", "seek"},
                                      {0}});
    } else if (ui->explanation.text.length > 0) {
        if (ui->explanation.remedy)
            add_hints(all, (const Hint[]){{"relax", "cancel those festivals"}, {0}});
        else if (ui->explanation.outcome == OUTCOME_LOST && !impossible)
            add_hints(all, (const Hint[]){{"back", "back"}, {0}});
        add_hints(all, (const Hint[]){{"cancel", "close"}, {"search", "watch the search"}, {0}});
    } else if (ui->script_paused) {
        add_hints(all, (const Hint[]){{"choose", "go on"}, {"cancel", "end the script"}, {0}});
    } else if (game_is_won(session->game)) {
        add_hints(all, (const Hint[]){{"next", "next puzzle"},
                                      {"list", "list"},
                                      {"restart", "restart"},
                                      {"undo", "undo"},
                                      {"evaluate", "evaluate"},
                                      {0}});
    } else if (session_is_dead_end(session)) {
        if (!impossible)
            add_hints(all, (const Hint[]){{"back", "back"}, {"undo", "undo"}, {0}});
        add_hints(all, (const Hint[]){{"why", "why"},
                                      {"search", "watch the search"},
                                      {"next", "next puzzle"},
                                      {"list", "list"},
                                      {0}});
    } else {
        add_hints(all, board_view(frame_puzzle(frame)->kind)->hints);
        if (frame_cursor(frame)->parent)
            add_hints(all, (const Hint[]){{"undo", "undo"}, {0}});
        if (frame_cursor(frame)->chosen)
            add_hints(all, (const Hint[]){{"redo", "redo"}, {0}});
        add_hints(all, (const Hint[]){{"hint", "hint"}, {"solve", "solve"}, {0}});
        if (frame_cursor(frame)->chosen)
            add_hints(all, (const Hint[]){{"play", "play"}, {0}});
        add_hints(all, (const Hint[]){{"evaluate", "evaluate"},
                                      {"why", "why"},
                                      {"search", "search"},
                                      {"tree", "tree"},
                                      {"list", "list"},
                                      {0}});
    }
}

/* The most useful first, since the last are dropped on a narrow screen. */
static Hints hints_for(const Frame *frame)
{
    Hints all = {0};
    switch (frame->ui->screen) {
    case SCREEN_BOARD:
        add_board_hints(&all, frame);
        break;
    case SCREEN_LIST:
        add_hints(&all, (const Hint[]){{"up|down", "choose"},
                                       {"choose", "play"},
                                       {"cycle", "next group"},
                                       {"cancel", "back"},
                                       {"quit", "quit"},
                                       {0}});
        break;
    case SCREEN_TREE:
        add_hints(&all, (const Hint[]){{"up|down", "walk"},
                                       {"left|right", "undo, redo"},
                                       {"variation", "variation"},
                                       {"prune", "prune"},
                                       {"cancel", "back"},
                                       {0}});
        break;
    case SCREEN_SEARCH:
        if (frame->ui->watch->phase != PHASE_OVER)
            add_hints(&all, (const Hint[]){{"play", frame->ui->watch->paused ? "run" : "pause"},
                                           {"right", "state"},
                                           {"page-down", "level"},
                                           {"faster|slower", "speed"},
                                           {"last", "finish"},
                                           {0}});
        add_hints(&all, (const Hint[]){{"cancel", "back"}, {0}});
        break;
    case SCREEN_PAGE:
        add_hints(&all, (const Hint[]){{"up|down", "scroll"},
                                       {"page-up|page-down", "page"},
                                       {"cancel", "close"},
                                       {0}});
        break;
    }
    return all;
}

/* Arrows run together; other keys are parted by a slash. */
static Label keys_for(const Frame *frame, const char *commands)
{
    Label keys = {""};
    while (*commands) {
        const int length = (int)strcspn(commands, "|");
        const Label key =
            keymap_key(&frame->ui->keymap, label_printf("%.*s", length, commands).text);
        const bool arrow = key.text[0] & 0x80;
        keys = label_printf("%s%s%s", keys.text, keys.text[0] && !arrow ? "/" : "", key.text);
        commands += length + (commands[length] == '|');
    }
    return keys;
}

static int hint_width(const Frame *frame, Hint hint)
{
    return utf8_width(keys_for(frame, hint.commands).text) + 1 + utf8_width(hint.label);
}

static int draw_hint(Canvas *canvas, int x, const Frame *frame, Hint hint)
{
    const int y = canvas->height - 1;
    const int after_keys =
        canvas_text(canvas, x, y, BOLD(COLOR_ACCENT), keys_for(frame, hint.commands).text);
    const int end = canvas_text(canvas, after_keys + 1, y, DIM, hint.label);
    if (!strchr(hint.commands, '|'))
        canvas_hotspot(canvas, (Rect){x, y, end - x, 1}, label_printf("%s", hint.commands));
    return end + HINT_GAP;
}

static void draw_hints(Canvas *canvas, const Frame *frame)
{
    const Hint prompt = {"prompt", "cmd"};
    const Hint help = {"help", "help"};
    const bool with_prompt = frame->ui->screen != SCREEN_SEARCH; /* which needs the room */
    int right = canvas->width - 1 - hint_width(frame, help);
    draw_hint(canvas, right, frame, help);
    if (with_prompt) {
        right -= hint_width(frame, prompt) + HINT_GAP;
        draw_hint(canvas, right, frame, prompt);
    }
    const Hints all = hints_for(frame);
    int x = 1;
    for (int i = 0; i < all.count && x + hint_width(frame, all.hints[i]) + HINT_GAP <= right; i++)
        x = draw_hint(canvas, x, frame, all.hints[i]);
}

/* Ends on the row above `below`, and grows upwards. */
static void draw_notice(Canvas *canvas, int below, Style style, const char *text)
{
    Rect rect = {.x = 1, .width = canvas->width - 2};
    rect.height = min_int(canvas_paragraphs(canvas, rect, 0, style, text), MESSAGE_ROWS_MAX);
    rect.y = below - rect.height;
    canvas_fill(canvas, (Rect){0, rect.y, canvas->width, rect.height}, ' ', PLAIN);
    canvas_paragraphs(canvas, rect, 0, style, text);
}

static bool draw_progress(Canvas *canvas, const Frame *frame)
{
    const UiState *ui = frame->ui;
    const Job *analysing = analysis_job(&frame->session->analysis);
    const Job *job = analysing && analysing->budget.states > 0 ? analysing : ui->task;
    const double seconds = frame->now - ui->busy_since;
    if (!job || ui->busy_since == 0 || seconds < FOOTER_PATIENCE_SECONDS)
        return false;
    const int y = canvas->height - 2;
    static const char spinner[] = "|/-\\";
    int x = canvas_printf(canvas, 1, y, BOLD(COLOR_ACCENT), "%c %s",
                          spinner[(int)(seconds * 8) % 4], ui->task ? ui->activity : "Analysing");
    x = canvas_printf(canvas, x, y, DIM, " · %s states", label_count(job->budget.states).text);
    if (job->budget.bound > 0)
        x = canvas_printf(canvas, x, y, DIM, " · at least %d moves", job->budget.bound);
    canvas_printf(canvas, x, y, DIM, " · %s stops", keymap_key(&ui->keymap, "cancel").text);
    return true;
}

/* The verdict as a badge, and then the rest of it. */
static int draw_verdict(Canvas *canvas, const Frame *frame)
{
    double share = 0;
    Text verdict = {0};
    int x = 1;
    const Tone tone = status_verdict(frame->session, &verdict);
    if (tone != TONE_PLAIN && !(tone == TONE_GOOD && frame_motion(frame, &share))) {
        const Color color = tone == TONE_GOOD ? COLOR_GOOD : COLOR_BAD;
        x = canvas_printf(canvas, x, canvas->height - 2, BADGE(color), " %s ",
                          text_string(&verdict)) +
            1;
    }
    text_free(&verdict);
    return x;
}

static void draw_message(Canvas *canvas, const Frame *frame)
{
    static const Color tones[] = {COLOR_PLAIN, COLOR_GOOD, COLOR_BAD};
    const UiState *ui = frame->ui;
    const char *message = text_string(&ui->message);
    if ((ui->task || !*message) && draw_progress(canvas, frame))
        return;
    const bool playing = ui->screen == SCREEN_BOARD || ui->screen == SCREEN_TREE;
    const int x = playing ? draw_verdict(canvas, frame) : 1;
    if (*message && x + utf8_width(message) < canvas->width) {
        canvas_text(canvas, x, canvas->height - 2, INK(tones[ui->tone]), message);
    } else if (*message) {
        draw_notice(canvas, canvas->height - 1 - (x > 1), INK(tones[ui->tone]), message);
    } else if (x > 1 && session_is_warning(frame->session) && !frame->session->evaluating) {
        canvas_text_within(canvas, x, canvas->height - 2, canvas->width - x - 1, DIM,
                           "A warning counts as help; :set warn off stops it.");
    } else if (x == 1 && ui->screen == SCREEN_BOARD && frame_puzzle(frame)->note &&
               !frame_cursor(frame)->parent) {
        canvas_text_within(canvas, 1, canvas->height - 2, canvas->width - 2, PLAIN,
                           frame_puzzle(frame)->note);
    }
}

/* Scrolls sideways to keep the caret in view. */
static void draw_prompt(Canvas *canvas, const PromptView *prompt)
{
    const int y = canvas->height - 1;
    Text before_caret = {0};
    text_add(&before_caret, prompt->lead);
    text_add_bytes(&before_caret, prompt->line, (size_t)prompt->point);
    const int caret = 1 + utf8_width(text_string(&before_caret));
    text_free(&before_caret);
    const int shift = max_int(0, caret - (canvas->width - 2));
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
    const PromptView *prompt = &frame->ui->prompt;
    draw_message(canvas, frame);
    if (!prompt->lead) {
        draw_hints(canvas, frame);
        return;
    }
    draw_prompt(canvas, prompt);
    if (prompt->matches.length > 0)
        draw_matches(canvas, text_string(&prompt->matches));
}
