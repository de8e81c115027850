/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/result.h"

#include <ctype.h>
#include <string.h>

#include "app/next.h"
#include "base/utf8.h"
#include "catalog/puzzle_ref.h"
#include "formats/code.h"
#include "session/progress.h"

Result result_of(const Session *session)
{
    const Game *game = session->game;
    const bool repaired = repair_is_under_way(&session->repair);
    const Verdict par = repaired ? session->repair.fewest
                                 : analysis_verdict(&session->analysis, game->puzzle->start);
    Result result = {.score = repaired ? session->repair.changes : game->tree.cursor->cost,
                     .par = par.outcome == OUTCOME_WINS ? par.cost : PAR_UNKNOWN,
                     .credit = game_credit(game)};
    if (repaired && game->supplied && result.credit == CREDIT_PLAYER)
        result.credit = CREDIT_HELPED;
    if (result.credit != CREDIT_LOADED)
        result.stars = score_stars(result.score, result.par, result.credit != CREDIT_PLAYER);
    return result;
}

bool result_is_worth_review(const Session *session)
{
    const Result result = result_of(session);
    return result.par != PAR_UNKNOWN && result.score > result.par &&
           !repair_is_under_way(&session->repair);
}

void result_write(const Session *session, Text *text)
{
    const Result result = result_of(session);
    text_printf(text, "%d star%s of %d.\n", result.stars, plural(result.stars), STARS_MAX);
    const size_t length = text->length;
    next_progress(session, text);
    if (text->length > length)
        text_add(text, ".\n");
    if (next_is_due(session)) {
        text_add(text, "'next' opens ");
        next_describe(session, text);
        text_add(text, ".\n");
    }
    if (result_is_worth_review(session))
        text_add(text, "'review' names the moves that cost something. ");
    text_add(text, "'share' gives a line to send.\n");
}

/* The line may be given to a shell, so a title must bring neither syntax nor options into it. */
static void add_plain_words(Text *text, const char *title)
{
    bool in_word = false;
    for (const char *at = title; *at; at++) {
        const bool plain = (*at & 0x80) || isalnum((unsigned char)*at) || *at == '\'' ||
                           (in_word && strchr(",.:-", *at));
        if (plain && !in_word)
            text_add(text, " ");
        if (*at == '\'')
            text_add(text, "’");
        else if (plain)
            text_add_bytes(text, at, 1);
        in_word = plain;
    }
}

static void add_name(const Session *session, Text *text)
{
    const Repair *repair = &session->repair;
    Text name = {};
    const Label daily = progress_name_daily(session);
    if (daily.text[0]) /* which, unlike its title, opens it */
        text_add(&name, daily.text);
    else if (repair_is_under_way(repair) && repair->original->title)
        text_add(&name, repair->original->title);
    else if (session->game->puzzle->title)
        session_name_puzzle(session, &name);
    else /* its name would be the path of the player's file */
        text_add(&name, session->game->puzzle->kind->proper_name);
    Text harmless = {};
    utf8_add_harmless(&harmless, text_string(&name));
    add_plain_words(text, text_string(&harmless));
    text_free(&harmless);
    text_free(&name);
}

void result_add_line(const Session *session, Text *text)
{
    text_add(text, SHARED_LINE_START SHARED_LINE_DOT);
    add_name(session, text);
    const Result result = result_of(session);
    if (!game_is_won(session->game) || result.credit == CREDIT_LOADED)
        return;
    const bool repaired = repair_is_under_way(&session->repair);
    text_printf(text, " · %s ", score_draw_stars(result.stars).text);
    if (repaired)
        text_add(text, repair_name_changes(&session->repair).text);
    else
        text_printf(text, "%d move%s", result.score, plural(result.score));
    if (result.par != PAR_UNKNOWN)
        text_printf(text, ", %s %d", repaired ? "fewest" : "par", result.par);
    if (result.credit == CREDIT_HELPED)
        text_add(text, ", with help");
}

bool result_add_code(const Session *session, Text *text)
{
    const Repair *repair = &session->repair;
    return code_write(repair_is_under_way(repair) ? repair->original : session->game->puzzle, text);
}
