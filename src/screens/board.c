/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/board.h"

#include "base/number.h"
#include "kinds/kinds.h"
#include "puzzle/solver.h"

static const BoardView *const views[KIND_COUNT] = {&weather_view, &yard_view};

const BoardView *board_view(const PuzzleKind *kind)
{
    int found = 0;
    while (found + 1 < KIND_COUNT && views[found]->kind != kind)
        found++;
    return views[found];
}

bool board_aim(const Frame *frame, Nudge nudge, Move *aim)
{
    const Puzzle *puzzle = frame_puzzle(frame);
    const Position position = frame_cursor(frame)->position;
    Step steps[STEPS_MAX];
    const int count = puzzle->kind->space->steps(puzzle, position, steps);
    if (count == 0)
        return false;
    *aim = frame->ui->has_aim ? frame->ui->aim : UINT16_MAX;
    board_view(puzzle->kind)->nudge(position, steps, count, nudge, aim);
    return true;
}

Label board_result(const Frame *frame, const Evaluation *move, Style *style)
{
    const Verdict after = move->verdict;
    const Verdict here = analysis_verdict(&frame->session->analysis, frame_cursor(frame)->position);
    *style = DIM;
    if (move->step.violation)
        return label_printf("%s", move->step.violation);
    if (after.outcome == OUTCOME_UNKNOWN)
        return (Label){"…"};
    if (after.outcome == OUTCOME_UNPROVED)
        return label_printf("%d or more", move->step.cost + after.cost);
    if (after.outcome == OUTCOME_LOST) {
        *style = INK(COLOR_BAD);
        return after.lost_by ? label_printf("lost by %s %d", frame_puzzle(frame)->kind->turn_word,
                                            after.lost_by)
                             : (Label){"no way"};
    }
    /* With the move itself, as a hint counts, so that the best all show the same number. */
    const int to_go = move->step.cost + after.cost;
    const bool best = here.outcome == OUTCOME_WINS && to_go == here.cost;
    *style = best ? BOLD(COLOR_GOOD) : PLAIN;
    return label_printf("%d to go%s", to_go, best ? ", best" : "");
}

int board_scroll(Canvas *canvas, const Frame *frame, int rows, int rows_shown)
{
    canvas->scroll_limit = max_int(0, rows - rows_shown);
    canvas->page_size = max_int(1, rows_shown - 1);
    return min_int(frame->ui->scroll, canvas->scroll_limit);
}

static int rows_of(Canvas *canvas, int width, const Text *text)
{
    return canvas_paragraphs(canvas, (Rect){.width = width}, 0, PLAIN, text_string(text));
}

bool board_draw_explanation(Canvas *canvas, Rect rect, const Frame *frame)
{
    const Text *text = &frame->ui->explanation.text;
    if (text->length == 0)
        return false;
    Rect body = {rect.x + 2, rect.y, rect.width - 2, rect.height};
    /* Blank rows part the sentences where there is room. */
    Text airy = {0};
    for (size_t i = 0; i + 1 < text->length; i++) {
        text_add_bytes(&airy, &text->bytes[i], 1);
        text_add(&airy, text->bytes[i] == '\n' ? "\n" : "");
    }
    if (rows_of(canvas, body.width, &airy) <= body.height)
        text = &airy;
    const int rows = rows_of(canvas, body.width, text);
    body.height -= rows > rect.height;
    const int skip = board_scroll(canvas, frame, rows, body.height);
    canvas_paragraphs(canvas, body, skip, PLAIN, text_string(text));
    text_free(&airy);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, min_int(rows, rect.height)}, L'│',
                INK(COLOR_ACCENT));
    if (rows > rect.height) {
        const char *command = skip < canvas->scroll_limit ? "page-down" : "page-up";
        canvas_printf(canvas, body.x, body.y + body.height, DIM, "%s for more",
                      keymap_key(&frame->ui->keymap, command).text);
    }
    return true;
}
