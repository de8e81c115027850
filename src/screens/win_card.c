/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/win_card.h"

#include <string.h>

#include "app/next.h"
#include "app/result.h"
#include "app/status.h"
#include "screens/stars.h"

enum {
    CARD_WIDTH = WIN_CARD_CODE_MAX + 4,
    SCORE_ROWS = 3,
    SHARE_ROWS = 2,
};
static_assert(WIN_CARD_HEIGHT == SCORE_ROWS + SHARE_ROWS + 3);

constexpr double star_seconds = 0.16;

bool win_card_is_up(const Frame *frame)
{
    const UiState *ui = frame->ui;
    return ui->screen_count == 1 && game_is_won(frame->session->game) && !ui->board.card_closed &&
           !ui->script_paused && ui->board.explanation.text.length == 0 &&
           !frame_motion(frame, &(double){});
}

/* Star 0 is the first. A win that was not reached by a move in motion has them all at once. */
static double time_of_star(const Frame *frame, int star)
{
    const Motion *motion = &frame->ui->board.motion;
    return motion->node ? motion->start + motion->seconds + (star + 1) * star_seconds : 0;
}

double win_card_next_change(const Frame *frame)
{
    for (int star = 0; star < STARS_MAX && game_is_won(frame->session->game); star++)
        if (time_of_star(frame, star) > frame->now)
            return time_of_star(frame, star);
    return INFINITY;
}

static void draw_rule(Canvas *canvas, Rect card, int row, wchar_t left, wchar_t right)
{
    canvas_fill(canvas, (Rect){card.x, card.y + row, card.width, 1}, L'─', INK(COLOR_GOOD));
    canvas_put(canvas, card.x, card.y + row, left, INK(COLOR_GOOD));
    canvas_put(canvas, card.x + card.width - 1, card.y + row, right, INK(COLOR_GOOD));
}

static void draw_border(Canvas *canvas, Rect card)
{
    canvas_fill(canvas, card, L'│', INK(COLOR_GOOD));
    canvas_fill(canvas, (Rect){card.x + 1, card.y, card.width - 2, card.height}, ' ', PLAIN);
    draw_rule(canvas, card, 0, L'╭', L'╮');
    draw_rule(canvas, card, SCORE_ROWS + 1, L'├', L'┤');
    draw_rule(canvas, card, card.height - 1, L'╰', L'╯');
}

/* Returns the column after it. One that is not won is told by its size as well as its colour. */
static int draw_star(Canvas *canvas, int x, int y, bool won)
{
    static const char *const big[2 * SCORE_ROWS] = {
        "   #   ", "  ###  ", "#######", " ##### ", " ##### ", " #   # ",
    };
    const int width = canvas_is_rich(canvas) ? (int)strlen(big[0]) : 1;
    if (!won || width == 1)
        canvas_put(canvas, x + width / 2, y + (width > 1), won ? L'★' : L'☆',
                   won ? STAR_STYLE : DIM);
    for (int row = 0; row < 2 * SCORE_ROWS && won && width > 1; row++)
        for (int column = 0; column < width; column++)
            if (big[row][column] == '#')
                canvas_pixel(canvas, x + column, 2 * y + row, COLOR_STAR);
    return x + width + 1;
}

static void draw_score(Canvas *canvas, Rect rect, const Frame *frame)
{
    const Session *session = frame->session;
    const int stars = result_of(session).stars;
    int x = rect.x;
    for (int star = 0; star < STARS_MAX; star++)
        x = draw_star(canvas, x, rect.y, star < stars && frame->now >= time_of_star(frame, star));
    x++;
    Text text = {};
    status_repair(session, &text);
    if (text.length == 0)
        status_verdict(session, &text);
    const int width = rect.x + rect.width - x;
    canvas_text_within(canvas, x, rect.y, width, BOLD(COLOR_GOOD), text_string(&text));
    text_truncate(&text, 0);
    next_progress(session, &text);
    canvas_text_within(canvas, x, rect.y + 1, width, PLAIN, text_string(&text));
    if (next_is_due(session)) {
        text_truncate(&text, 0);
        text_add(&text, "Next: ");
        next_describe(session, &text);
        const int end = canvas_text_within(canvas, x, rect.y + 2, width, BOLD(COLOR_ACCENT),
                                           text_string(&text));
        canvas_hotspot(canvas, (Rect){x, rect.y + 2, end - x, 1}, (Label){"next"});
    }
    text_free(&text);
}

static void draw_share(Canvas *canvas, Rect rect, const Frame *frame)
{
    Text line = {};
    Text code = {};
    result_add_line(frame->session, &line);
    result_add_code(frame->session, &code);
    canvas_text_within(canvas, rect.x, rect.y, rect.width, PLAIN, text_string(&line));
    static const char lead[] = "Its code: ";
    if (code.length <= WIN_CARD_CODE_MAX)
        canvas_printf(canvas, rect.x, rect.y + 1, DIM, "%s%s",
                      code.length > 0 && code.length + strlen(lead) <= WIN_CARD_CODE_MAX ? lead
                                                                                         : "",
                      text_string(&code));
    else
        canvas_printf(canvas, rect.x, rect.y + 1, DIM, "and a code of %s characters",
                      label_count(code.length).text);
    text_free(&line);
    text_free(&code);
}

void win_card_draw(Canvas *canvas, Rect room, const Frame *frame)
{
    const Rect card = {room.x + (room.width - CARD_WIDTH) / 2,
                       room.y + (room.height - WIN_CARD_HEIGHT) / 2, CARD_WIDTH, WIN_CARD_HEIGHT};
    const Rect inside = {card.x + 2, card.y + 1, card.width - 4, card.height - 2};
    canvas_fill(canvas, room, ' ', PLAIN);
    draw_border(canvas, card);
    canvas_hotspot(canvas, room, (Label){"cancel"});
    draw_score(canvas, inside, frame);
    draw_share(canvas, (Rect){inside.x, inside.y + SCORE_ROWS + 1, inside.width, SHARE_ROWS},
               frame);
    canvas_hotspot(canvas, (Rect){card.x, inside.y + SCORE_ROWS, card.width, SHARE_ROWS + 2},
                   (Label){"share"});
}
