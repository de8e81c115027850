/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/review.h"

#include <stdlib.h>

#include "app/board_view.h"
#include "app/play.h"
#include "base/memory.h"
#include "screens/board.h"

typedef struct {
    Review review;
    int shown;
    Node *end; /* where the cursor goes back to; nullptr once the player has chosen to try again */
} ReviewScreen;

static const Mistake *shown_mistake(const ReviewScreen *own)
{
    return &own->review.mistakes[own->shown];
}

static void describe(const Tree *tree, const Mistake *mistake, Text *text)
{
    const PuzzleKind *kind = tree->puzzle->kind;
    text_printf(text, "On %s %d, '%s' ", kind->turn_word, kind->first_turn + mistake->depth,
                kind->name_move(tree->line[mistake->depth]->move).text);
    if (mistake->after.outcome == OUTCOME_LOST)
        text_add(text, "lost the game.");
    else
        text_printf(text, "cost %d extra move%s.", mistake->cost, plural(mistake->cost));
}

static void draw(const void *state, Canvas *canvas, Rect body, const Frame *frame)
{
    const ReviewScreen *own = state;
    const size_t hotspots = canvas->hotspot_count;
    board_draw_game(canvas, body, frame,
                    label_printf("review · %d of %zu", own->shown + 1, own->review.count).text);
    canvas->hotspot_count = hotspots; /* no move can be made here */
}

static void fill_status(const void *state, const Frame *frame, StatusLine *status)
{
    const Mistake *mistake = shown_mistake(state);
    describe(&frame->session->game->tree, mistake, &status->badge);
    status->tone = TONE_BAD;
    text_printf(&status->remark, "The best way on takes %d.", mistake->before.cost);
}

static void add_hints(const void *state, const Frame *, Hints *hints)
{
    if (((const ReviewScreen *)state)->review.count > 1)
        hints_add(hints, "left|right", "step");
    hints_add(hints, "choose", "try again from here");
    hints_add(hints, "cancel", "close");
}

static void show(ReviewScreen *own, App *app, int index)
{
    own->shown = index;
    const Node *move = app_tree(app)->line[shown_mistake(own)->depth];
    app_go(app, move->parent);
    board_aim(&app->ui.board, move->move);
}

static void try_again(ReviewScreen *own, App *app)
{
    own->end = nullptr;
    app_close_screen(app);
    app_go(app, app_tree(app)->cursor);
    app_say(app, "Find a better move. %s gives a nudge.", app_key(app, "nudge").text);
}

static Response act(void *state, App *app, Action action, Error *)
{
    ReviewScreen *own = state;
    if (action == ACTION_CHOOSE) {
        try_again(own, app);
        return RESPONSE_DONE;
    }
    if (action == ACTION_LEFT || action == ACTION_CYCLE_BACK)
        action = ACTION_UP;
    if (action == ACTION_RIGHT || action == ACTION_CYCLE || action == ACTION_PLAY)
        action = ACTION_DOWN;
    int index = own->shown;
    const Response response =
        scroll_by_action(&index, action, (ScrollRange){(int)own->review.count - 1, 1});
    if (response == RESPONSE_DONE)
        show(own, app, index);
    return response;
}

static void write_review(void *state, App *app, Text *text)
{
    const Review *review = &((ReviewScreen *)state)->review;
    for (size_t i = 0; i < review->count; i++) {
        describe(app_tree(app), &review->mistakes[i], text);
        text_printf(text, " 'goto %d' tries again from there.\n", review->mistakes[i].depth - 1);
    }
}

static void close_review(void *state, App *app)
{
    ReviewScreen *own = state;
    if (own->end && own->end != app_tree(app)->cursor) {
        app_go(app, own->end);
        app->ui.board.motion.node = nullptr;
    }
    review_free(&own->review);
    free(own);
}

const Screen review_screen = {
    .name = "review",
    .grades_moves = true,
    .must_be_closed = true,
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .status = fill_status,
    .write = write_review,
    .close = close_review,
};

void review_open(App *app, Review *review)
{
    const ReviewScreen fresh = {.review = *review, .end = app_tree(app)->cursor};
    ReviewScreen *own = memory_copy(&fresh, sizeof fresh);
    *review = (Review){};
    app_open_screen(app, &review_screen, own);
    if (app->front.has_screen)
        show(own, app, 0);
}
