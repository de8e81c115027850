/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/status.h"

#include "puzzle/solver.h"

static Verdict par_of(const Session *session)
{
    return analysis_verdict(&session->analysis, session->game->puzzle->start);
}

Label status_par(const Session *session)
{
    const Verdict par = par_of(session);
    if (par.outcome == OUTCOME_WINS)
        return label_printf("par %d", par.cost);
    if (par.outcome == OUTCOME_UNPROVED && par.cost > 0)
        return label_printf("par %d or more", par.cost);
    return par.outcome == OUTCOME_LOST && session_is_dead_end(session) ? (Label){"impossible"}
                                                                       : (Label){"par ?"};
}

static void add_score(const Session *session, Text *text)
{
    const Verdict par = par_of(session);
    const int score = session->game->tree.cursor->cost;
    text_printf(text, "Solved in %d move%s", score, plural(score));
    if (par.outcome != OUTCOME_WINS)
        text_add(text, ", par ?");
    else if (score == par.cost)
        text_add(text, ": par");
    else
        text_printf(text, ": %d over par", score - par.cost);
    static const char *const credits[] = {[CREDIT_PLAYER] = ", unaided!",
                                          [CREDIT_HELPED] = ", with help.",
                                          [CREDIT_LOADED] = ", in a loaded game."};
    text_add(text, credits[game_credit(session->game)]);
}

Tone status_verdict(const Session *session, Text *text)
{
    const Game *game = session->game;
    if (game_is_won(game)) {
        add_score(session, text);
        return TONE_GOOD;
    }
    if (!session_is_dead_end(session))
        return TONE_PLAIN;
    const Verdict here = analysis_verdict(&session->analysis, game->tree.cursor->position);
    text_add(text, "Dead end");
    if (here.lost_by)
        text_printf(text, ": lost by %s %d", game->puzzle->kind->turn_word, here.lost_by);
    text_add(text, par_of(session).outcome == OUTCOME_LOST ? ". This puzzle is impossible." : ".");
    return TONE_BAD;
}
