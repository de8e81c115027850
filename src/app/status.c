/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/status.h"

#include "app/result.h"

static Verdict par_of(const Session *session)
{
    return analysis_estimate(&session->analysis, session->game->puzzle->start);
}

/* The cost in a verdict, as far as it is known. */
static Label name_cost(Verdict verdict)
{
    if (verdict.outcome == OUTCOME_WINS)
        return label_printf("%d", verdict.cost);
    if (verdict.outcome != OUTCOME_UNPROVED || (verdict.cost == 0 && verdict.at_most == 0))
        return (Label){"?"};
    return verdict.at_most ? label_printf("%d to %d", verdict.cost, verdict.at_most)
                           : label_printf("%d or more", verdict.cost);
}

Label status_par(const Session *session)
{
    const Verdict par = par_of(session);
    return par.outcome == OUTCOME_LOST ? (Label){"impossible"}
                                       : label_printf("par %s", name_cost(par).text);
}

Label status_target(const Session *session)
{
    const Repair *repair = &session->repair;
    if (!repair_is_under_way(repair))
        return status_par(session);
    return label_printf("%d %s · fewest %s", repair->changes, repair->ops->done,
                        name_cost(repair->fewest).text);
}

bool status_is_helped(const Session *session)
{
    const Game *game = session->game;
    return !session->lesson_sandbox && !game_is_won(game) &&
           (game->aided || game_credit(game) != CREDIT_PLAYER);
}

static const char *name_credit(Credit credit)
{
    static const char *const credits[] = {[CREDIT_PLAYER] = "unaided!",
                                          [CREDIT_HELPED] = "with help.",
                                          [CREDIT_LOADED] = "in a loaded game."};
    return credits[credit];
}

static void add_score(const Session *session, Text *text)
{
    const Verdict par = par_of(session);
    const int score = session->game->tree.cursor->cost;
    text_printf(text, "Solved in %d move%s", score, plural(score));
    if (par.outcome != OUTCOME_WINS)
        text_printf(text, ", %s", status_par(session).text);
    else if (score == par.cost)
        text_add(text, ": par");
    else
        text_printf(text, ": %d over par", score - par.cost);
    text_printf(text, ", %s", name_credit(game_credit(session->game)));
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

static void add_repair_score(const Session *session, Text *text)
{
    const Result result = result_of(session);
    text_add(text, repair_name_changes(&session->repair).text);
    if (result.score == result.par)
        text_add(text, ": the fewest");
    else if (result.par != PAR_UNKNOWN)
        text_printf(text, ": %d too many", result.score - result.par);
    text_printf(text, ", %s", name_credit(result.credit));
}

void status_repair(const Session *session, Text *text)
{
    const Repair *repair = &session->repair;
    if (!repair_is_under_way(repair))
        return;
    const Outcome par = par_of(session).outcome;
    if (game_is_won(session->game))
        add_repair_score(session, text);
    else if (par == OUTCOME_LOST)
        text_printf(text, "%s, then win.", repair->ops->task);
    else if (par == OUTCOME_WINS && !session_is_dead_end(session))
        text_printf(text, "With %s, it can be won. Now win it.", repair_name_changes(repair).text);
}

static void end_line(Text *text, size_t start)
{
    if (text->length > start)
        text_add(text, "\n");
}

void status_write(const Session *session, Text *text)
{
    size_t start = text->length;
    status_verdict(session, text);
    end_line(text, start);
    start = text->length;
    status_repair(session, text);
    if (text->length > start && par_of(session).outcome == OUTCOME_LOST)
        text_printf(text, " %s", session->repair.ops->how);
    end_line(text, start);
}
