/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways in which a game comes to be the current one. */
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "catalog/collection.h"
#include "session/open_game.h"
#include "store/bookmark.h"

void session_open(Session *session, PuzzleList *list, size_t index)
{
    session_commit(session);
    session->list = list;
    session->index = index;
    session->edit_count = 0;
    OpenGame *open = open_game_for(session, puzzle_copy(list->entries[index].puzzle));
    if (list->listing == LISTED_WHEN_PLAYED)
        open->listing = list->listing;
    open_game_enter(session, open);
    session->evaluating = session->settings.evaluation;
}

static void list_all(Session *session, const PuzzleList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const Puzzle *puzzle = list->entries[i].puzzle;
        OpenGame *open = open_game_for(session, puzzle_copy(puzzle));
        Text name = {0};
        puzzle_list_name(list, i, puzzle, &name);
        open_game_resume(session, open);
        open_game_list(session, open,
                       open->game->retitled && open->game->puzzle->title ? open->game->puzzle->title
                                                                         : text_string(&name));
        text_free(&name);
    }
}

/* Moves `list` into the session's `place` for it. */
static void adopt(Session *session, PuzzleList *place, PuzzleList *list, size_t index)
{
    session_commit(session);
    job_abandon(&session->prefetch);
    puzzle_list_free(place);
    *place = *list;
    *list = (PuzzleList){0};
    session->list = place;
    session->index = index;
    if (place->listing == LISTED_AT_ONCE)
        list_all(session, place);
    session_open(session, place, index);
}

void session_open_file(Session *session, PuzzleList *list, size_t index)
{
    if (list->path && !list->saved) {
        session->inputs = memory_reserve(session->inputs, &session->input_capacity,
                                         session->input_count + 1, sizeof(char *));
        session->inputs[session->input_count++] = memory_string(list->path);
    }
    /* Without a file of puzzles to come back to, the list of the user's own is the only way. */
    if (list->listing == LISTED_NEVER && (list->saved || !list->path))
        list->listing = LISTED_WHEN_PLAYED;
    adopt(session, &session->file, list, index);
    const Game *saved = session->file.saved;
    if (!saved)
        return;
    const bool own = session->file.saved_by == own_player_id();
    game_merge(session->game, saved, own);
    if (own)
        session->current->listing = LISTED_AT_ONCE;
}

void session_open_single(Session *session, Puzzle *puzzle, Listing listing)
{
    PuzzleList list = {.name = memory_string(puzzle->kind->proper_name), .listing = listing};
    puzzle_list_add(&list, puzzle);
    adopt(session, &session->single, &list, 0);
}

Puzzle *session_find_puzzle(const Session *session, uint64_t fingerprint, Error *error)
{
    const OpenGame *open = open_game_find(session, fingerprint);
    if (open)
        return puzzle_copy(open->game->puzzle);
    Game *game = journal_read(fingerprint, error);
    Puzzle *puzzle = game ? puzzle_copy(game->puzzle) : NULL;
    game_free(game);
    return puzzle;
}

Puzzle *session_original(const Session *session)
{
    Error ignored;
    const uint64_t origin = session->game->origin;
    return origin ? session_find_puzzle(session, origin, &ignored) : NULL;
}

bool session_open_saved(Session *session, uint64_t fingerprint, Error *error)
{
    Puzzle *puzzle = session_find_puzzle(session, fingerprint, error);
    const OwnPuzzle *own = own_puzzles_find(&session->own, fingerprint);
    if (!puzzle)
        return false;
    if (own && !puzzle->title)
        puzzle_entitle(puzzle, own->title, puzzle->note);
    session_open_single(session, puzzle, LISTED_NEVER);
    return true;
}

static bool reopen_file(Session *session, const Bookmark *last)
{
    PuzzleList list = {0};
    Error ignored;
    if (!puzzle_list_read_file(&list, last->path, &ignored))
        return false;
    const bool found = last->index < list.count &&
                       puzzle_list_fingerprint(&list.entries[last->index]) == last->fingerprint;
    game_free(list.saved); /* the player has gone on from there */
    list.saved = NULL;
    if (found)
        session_open_file(session, &list, last->index);
    puzzle_list_free(&list);
    return found;
}

/* For a puzzle that was pasted, made or edited, or whose file has changed. */
static bool reopen_saved(Session *session, uint64_t fingerprint)
{
    Error error;
    if (session_open_saved(session, fingerprint, &error)) {
        if (!own_puzzles_find(&session->own, fingerprint))
            session->current->listing = LISTED_WHEN_PLAYED;
        return true;
    }
    char *path = journal_path(fingerprint);
    if (access(path, F_OK) == 0)
        session_notify(session, "The last game cannot be opened, and is left as it is. %s.",
                       error.message);
    free(path);
    return false;
}

bool session_resume(Session *session)
{
    Bookmark last;
    if (!session->stores || !bookmark_load(&last))
        return false;
    const bool in_file = last.path && reopen_file(session, &last);
    free(last.path);
    const size_t number = in_file ? 0 : collection_find(&session->collection, last.fingerprint);
    if (number > 0)
        session_open(session, &session->collection, number - 1);
    return in_file || number > 0 || reopen_saved(session, last.fingerprint);
}

void session_name_puzzle(const Session *session, Text *text)
{
    puzzle_list_name(session->list, session->index, session->game->puzzle, text);
}
