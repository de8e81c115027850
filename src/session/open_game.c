/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/open_game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "catalog/collection.h"
#include "puzzle/format.h"
#include "store/bookmark.h"

OpenGame *open_game_find(const Session *session, uint64_t fingerprint)
{
    for (size_t i = session->game_count; i > 0; i--) {
        OpenGame *open = session->games[i - 1];
        if (open->game->fingerprint == fingerprint &&
            open->practice == (session->practice != NULL) && !open->retired)
            return open;
    }
    return NULL;
}

OpenGame *open_game_for(Session *session, Puzzle *puzzle)
{
    OpenGame *open = open_game_find(session, puzzle_fingerprint(puzzle));
    if (open) {
        if (puzzle->title && !open->game->retitled)
            puzzle_entitle(open->game->puzzle, puzzle->title, puzzle->note);
        puzzle_free(puzzle);
        return open;
    }
    open = memory_new(1, sizeof *open);
    open->game = game_new(puzzle);
    open->practice = session->practice != NULL;
    open->stored = session->stores && !session->practice;
    const size_t number = collection_find(&session->collection, open->game->fingerprint);
    open->always_warns = number > 0 && collection_is_first_lesson(&session->collection, number - 1);
    journal_init(&open->journal, open->game);
    session->games = memory_reserve(session->games, &session->game_capacity,
                                    session->game_count + 1, sizeof(OpenGame *));
    return session->games[session->game_count++] = open;
}

void open_game_enter(Session *session, OpenGame *open)
{
    if (session->current) {
        session_commit(session);
        session->behind |=
            session->current->stored && journal_has_unsaved_work(&session->current->journal);
        analysis_close(&session->analysis);
    }
    session->current = open;
    session->game = open ? open->game : NULL;
    if (!open) {
        repair_close(&session->repair);
        return;
    }
    open_game_resume(session, open);
    analysis_open(&session->analysis, session->worker, open->game->puzzle);
    Puzzle *original = session_original(session);
    repair_open(&session->repair, original ? original : open->game->puzzle, open->game->puzzle);
    puzzle_free(original);
    Error ignored; /* the games themselves are safe without it */
    if (open->stored)
        bookmark_store(&(Bookmark){open->game->fingerprint, session->index, session->list->path},
                       &ignored);
}

void open_games_free(Session *session)
{
    for (size_t i = 0; i < session->game_count; i++) {
        journal_free(&session->games[i]->journal);
        game_free(session->games[i]->game);
        free(session->games[i]);
    }
    free(session->games);
}
