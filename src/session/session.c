/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/session.h"

#include <stdlib.h>

#include "catalog/collection.h"
#include "catalog/groups.h"
#include "session/migration.h"

void session_init(Session *session, bool stores)
{
    *session = (Session){
        .settings = settings_default(), .worker = worker_new(), .seed = random_fresh_seed()};
    session->configured = session->settings;
    store_init(&session->store, stores);
    open_games_init(&session->games);
    par_prefetch_init(&session->pars);
    collection_load(&session->collection);
    if (stores)
        migration_list_own_puzzles(&session->store.own, &session->collection);
}

void session_free(Session *session)
{
    session_commit(session);
    if (session->game)
        analysis_close(&session->analysis);
    repair_close(&session->repair);
    par_prefetch_free(&session->pars);
    worker_free(session->worker);
    store_free(&session->store);
    open_games_free(&session->games);
    for (size_t i = 0; i < session->input_count; i++)
        free(session->inputs[i]);
    free(session->inputs);
    puzzle_list_free(&session->collection);
    puzzle_list_free(&session->file);
    puzzle_list_free(&session->single);
}

static void record_win(Session *session)
{
    const Game *game = session->game;
    const Repair *repair = &session->repair;
    Records *records = &session->store.records;
    const bool aided = game_credit(game) != CREDIT_PLAYER;
    records_note(records, game->fingerprint, game->tree.cursor->cost, aided);
    if (repair_is_under_way(repair))
        records_note(records, repair->fingerprint, repair->changes, aided || game->supplied);
}

static void record_par(Session *session)
{
    const Game *game = session->game;
    const Repair *repair = &session->repair;
    const Verdict par = analysis_verdict(&session->analysis, game->puzzle->start);
    if (par.outcome == OUTCOME_WINS)
        records_note_par(&session->store.records, game->fingerprint, par.cost);
    if (repair_is_under_way(repair) && repair->fewest.outcome == OUTCOME_WINS)
        records_note_par(&session->store.records, repair->fingerprint, repair->fewest.cost);
}

static bool is_only_played(Session *session, const OpenGame *open)
{
    const Repair *repair = &session->repair;
    const bool repairs_collected = open == session->current && repair_is_under_way(repair) &&
                                   collection_find(&session->collection, repair->fingerprint);
    return !open->game->retitled && (open->listing == LISTED_WHEN_PLAYED || repairs_collected);
}

void session_list_own(Session *session, OpenGame *open, const char *title)
{
    const Game *game = open->game;
    OwnPuzzles *own = &session->store.own;
    const bool only_played = is_only_played(session, open);
    open->listing = LISTED_NEVER;
    if (session->lesson_sandbox || (!game->retitled && !own_puzzles_find(own, game->fingerprint) &&
                                    collection_find(&session->collection, game->fingerprint)))
        return;
    store_load(&session->store); /* so that all copies give it the same number */
    own_puzzles_keep(own, game->fingerprint, game->puzzle->kind, title, only_played);
}

static void record_begun(Session *session)
{
    const Game *game = session->game;
    Rounds *rounds = &session->store.rounds;
    if (!session->lesson_sandbox && (game->tree.all_count > 1 || game->marks) &&
        rounds_day_of(rounds, game->fingerprint, &(int){}))
        rounds_note_begun(rounds, group_of(game->puzzle)->name, game->fingerprint);
}

static void update_current(Session *session)
{
    OpenGame *open = session->current;
    Game *game = open->game;
    if (session->evaluating || session_is_warning(session))
        game_mark_aided(game);
    if (!session->lesson_sandbox && game_is_won(game) && game_credit(game) != CREDIT_LOADED)
        record_win(session);
    record_par(session);
    record_begun(session);
    if (open->listing == LISTED_AT_ONCE ||
        (open->listing == LISTED_WHEN_PLAYED && (game->change_count > 0 || game->marks))) {
        Text name = {};
        session_name_puzzle(session, &name);
        session_list_own(session, open, text_string(&name));
        text_free(&name);
    }
    if (!open->journal)
        game->change_count = 0;
}

void session_commit(Session *session)
{
    if (session->current)
        update_current(session);
    store_save(&session->store, session->current ? session->current->journal : nullptr);
}

bool session_is_unsaved(const Session *session)
{
    return store_is_unsaved(&session->store);
}

const Record *session_record_of(const Session *session, uint64_t fingerprint)
{
    return records_find(&session->store.records, fingerprint);
}

void session_remember(Session *session, const char *setting)
{
    Error unknown;
    const Setting *named = setting_named(setting, &unknown);
    if (named && !session->lesson_sandbox)
        preferences_keep(&session->store.preferences, label_printf("set %s", named->name).text,
                         nullptr, setting_argument(&session->settings, named).text,
                         setting_value(&session->configured, named).text);
}

static bool has_a_move(const Game *game)
{
    Step steps[STEPS_MAX];
    return puzzle_legal_steps(game->puzzle, game->tree.cursor->position, steps) > 0;
}

static Outcome outcome_of(const Session *session, Position position)
{
    return analysis_verdict(&session->analysis, position).outcome;
}

bool session_is_dead_end(const Session *session)
{
    const Game *game = session->game;
    const bool warns =
        session->settings.warn || session->evaluating || session->current->always_warns;
    return !game_is_won(game) &&
           (outcome_of(session, game->puzzle->start) == OUTCOME_LOST || !has_a_move(game) ||
            (warns && outcome_of(session, game->tree.cursor->position) == OUTCOME_LOST));
}

bool session_is_warning(const Session *session)
{
    const Game *game = session->game;
    return !session->current->always_warns && session_is_dead_end(session) && has_a_move(game) &&
           outcome_of(session, game->puzzle->start) == OUTCOME_WINS;
}

void session_name_puzzle(const Session *session, Text *text)
{
    puzzle_list_name(session->list, session->index, session->game->puzzle, text);
}

uint64_t session_source(const Session *session)
{
    const PuzzleList *list = session->list;
    return session->index < list->count ? puzzle_list_fingerprint(&list->entries[session->index])
                                        : session->game->fingerprint;
}
