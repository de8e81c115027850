/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping the user's work, and keeping track of what could not be kept. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "formats/saved.h"
#include "session/open_game.h"

static void note_failure(Session *session, const Error *error)
{
    if (!session->unsaved_cause)
        session_notify(session, "Your games are not being saved (%s). Play goes on.",
                       error->message);
    free(session->unsaved_cause);
    session->unsaved_cause = memory_string(error->message);
}

static bool save_game(Session *session, OpenGame *open,
                      bool save(Journal *journal, Text *notice, Error *error))
{
    if (!open->stored) {
        open->game->change_count = 0;
        return true;
    }
    Error error;
    Text damage = {0};
    const bool saved = save(&open->journal, &damage, &error);
    if (!saved)
        note_failure(session, &error);
    if (damage.length > 0)
        session_notify(session, "%s", text_string(&damage));
    text_free(&damage);
    return saved;
}

void open_game_resume(Session *session, OpenGame *open)
{
    save_game(session, open, journal_open);
}

static bool is_unsaved(const OpenGame *open)
{
    return open->stored && journal_has_unsaved_work(&open->journal);
}

bool session_is_unsaved(const Session *session)
{
    return session->unsaved_cause &&
           (session->behind || (session->current && is_unsaved(session->current)) ||
            session->records.log.unsaved.length > 0 || session->own.log.unsaved.length > 0 ||
            session->preferences.log.unsaved.length > 0);
}

static void save_logs(Session *session)
{
    LineLog *const logs[] = {&session->records.log, &session->own.log, &session->preferences.log};
    Error error;
    for (size_t i = 0; i < COUNT_OF(logs); i++)
        if (!session->stores)
            line_log_free(logs[i]);
        else if (!line_log_save(logs[i], &error))
            note_failure(session, &error);
}

static void catch_up(Session *session)
{
    for (size_t i = 0; i < session->game_count; i++)
        if (is_unsaved(session->games[i]) && !save_game(session, session->games[i], journal_commit))
            return;
    session->behind = false;
}

void session_record(Session *session, uint64_t fingerprint, int score, bool aided)
{
    if (!session->practice)
        records_note(&session->records, fingerprint, score, aided);
}

static void commit_current(Session *session)
{
    OpenGame *open = session->current;
    Game *game = open->game;
    if (session->evaluating || session_is_warning(session))
        game_mark_aided(game);
    if (game_is_won(game) && game_credit(game) != CREDIT_LOADED) {
        const bool aided = game_credit(game) != CREDIT_PLAYER;
        session_record(session, game->fingerprint, game->tree.cursor->cost, aided);
        if (repair_is_under_way(&session->repair))
            session_record(session, session->repair.fingerprint, session->repair.changes, aided);
    }
    if (open->listing == LISTED_AT_ONCE ||
        (open->listing == LISTED_WHEN_PLAYED && (game->change_count > 0 || game->marks))) {
        Text name = {0};
        session_name_puzzle(session, &name);
        open_game_list(session, open, text_string(&name));
        text_free(&name);
    }
    save_game(session, open, journal_commit);
}

void session_commit(Session *session)
{
    const bool was_unsaved = session_is_unsaved(session);
    if (session->current)
        commit_current(session);
    if (session->behind)
        catch_up(session);
    save_logs(session);
    if (was_unsaved && !session_is_unsaved(session)) {
        free(session->unsaved_cause);
        session->unsaved_cause = NULL;
    }
}

void session_load_records(Session *session)
{
    Error error;
    if (!session->stores)
        return;
    if (!records_load(&session->records, &error))
        session_notify(session, "%s.", error.message);
    if (!own_puzzles_load(&session->own, &error))
        session_notify(session, "%s.", error.message);
}

uint64_t own_player_id(void)
{
    char *folder = file_state_path("");
    const uint64_t id = hash_string(getuid(), folder);
    free(folder);
    return id;
}

static bool rescue_game(const Game *game, const char *folder, Error *error)
{
    char *stem = string_printf("%s/%s", folder, game->puzzle->kind->name);
    Text text = {0};
    saved_write_for(game, own_player_id(), &text);
    char *path =
        file_make_parents(stem, error) ? file_write_numbered(stem, ".game", &text, error) : NULL;
    const bool written = path != NULL;
    free(path);
    text_free(&text);
    free(stem);
    return written;
}

/* A game whose record or listing is unsaved is written too: loading it brings those back. */
static bool needs_rescue(const Session *session, const OpenGame *open)
{
    const Label name = label_printf("%016" PRIx64, open->game->fingerprint);
    return is_unsaved(open) ||
           (open->stored && (strstr(text_string(&session->records.log.unsaved), name.text) ||
                             strstr(text_string(&session->own.log.unsaved), name.text)));
}

int session_rescue(Session *session, const char *folder, Error *error)
{
    int count = 0;
    for (size_t i = 0; i < session->game_count; i++) {
        if (!needs_rescue(session, session->games[i]))
            continue;
        if (!rescue_game(session->games[i]->game, folder, error))
            return -1;
        count++;
    }
    return count;
}
