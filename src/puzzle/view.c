/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/view.h"

#include "base/number.h"

void view_aim(ViewCall *call, Move move)
{
    call->has_aim = true;
    call->aim = move;
}

void view_play(ViewCall *call, Move move)
{
    text_truncate(&call->command, 0);
    text_printf(&call->command, "move %s", call->frame->puzzle->kind->name_move(move).text);
}

Label view_key(const ViewFrame *frame, const char *command)
{
    return frame->keys->name(frame->keys, command);
}

Label view_result(const ViewFrame *frame, const Evaluation *move, Style *style)
{
    const Verdict after = move->verdict;
    /* With the move itself, as a hint counts, so that the best all show the same number. */
    const int to_go = move->step.cost + after.cost;
    *style = DIM;
    if (move->step.violation)
        return label_printf("%s", move->step.violation);
    if (after.outcome == OUTCOME_UNKNOWN)
        return (Label){"…"};
    if (after.outcome == OUTCOME_UNPROVED)
        return after.at_most ? label_printf("%d to %d", to_go, move->step.cost + after.at_most)
                             : label_printf("%d or more", to_go);
    if (after.outcome == OUTCOME_LOST) {
        *style = INK(COLOR_BAD);
        return after.lost_by
                   ? label_printf("lost by %s %d", frame->puzzle->kind->turn_word, after.lost_by)
                   : (Label){"no way"};
    }
    const bool best = frame->verdict.outcome == OUTCOME_WINS && to_go == frame->verdict.cost;
    *style = best ? BOLD(COLOR_GOOD) : PLAIN;
    return label_printf("%d to go%s", to_go, best ? ", best" : "");
}

int view_scroll(Canvas *canvas, int scroll, int rows, int rows_shown)
{
    canvas->scroll_limit = max_int(0, rows - rows_shown);
    canvas->page_size = max_int(1, rows_shown - 1);
    return min_int(scroll, canvas->scroll_limit);
}

bool view_draw_explanation(Canvas *canvas, Rect rect, const ViewFrame *frame)
{
    const Text *text = &frame->explanation->text;
    if (text->length == 0)
        return false;
    Rect body = {rect.x + 2, rect.y, rect.width - 2, rect.height};
    /* Blank rows part the sentences where there is room. */
    Text airy = {};
    for (size_t i = 0; i + 1 < text->length; i++) {
        text_add_bytes(&airy, &text->bytes[i], 1);
        text_add(&airy, text->bytes[i] == '\n' ? "\n" : "");
    }
    if (canvas_count_rows(body.width, text_string(&airy)) <= body.height)
        text = &airy;
    const int rows = canvas_count_rows(body.width, text_string(text));
    body.height -= rows > rect.height;
    const int skip = view_scroll(canvas, frame->scroll, rows, body.height);
    canvas_paragraphs(canvas, body, skip, PLAIN, text_string(text));
    text_free(&airy);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, min_int(rows, rect.height)}, L'│',
                INK(COLOR_ACCENT));
    if (rows > rect.height) {
        const char *command = skip < canvas->scroll_limit ? "page-down" : "page-up";
        canvas_printf(canvas, body.x, body.y + body.height, DIM, "%s for more",
                      view_key(frame, command).text);
    }
    return true;
}
