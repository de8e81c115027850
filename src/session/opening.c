/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/opening.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "catalog/collection.h"
#include "puzzle/format.h"
#include "store/bookmark.h"

OpenGame *session_game_for(Session *session, Puzzle *puzzle)
{
    const uint64_t fingerprint = puzzle_fingerprint(puzzle);
    OpenGame *open = open_games_find(&session->games, fingerprint);
    if (open) {
        if (puzzle->title && !open->game->retitled)
            puzzle_entitle(open->game->puzzle, puzzle->title, puzzle->note);
        puzzle_free(puzzle);
        return open;
    }
    open = open_games_add(&session->games, game_new_known(puzzle, fingerprint));
    if (!session->lesson_sandbox)
        open->journal = store_add_game(&session->store, open->game);
    const size_t number = collection_find(&session->collection, fingerprint);
    open->always_warns = number > 0 && collection_is_introductory(&session->collection, number - 1);
    return open;
}

Puzzle *session_find_puzzle(const Session *session, uint64_t fingerprint, Error *error)
{
    const OpenGame *open = open_games_find(&session->games, fingerprint);
    return open ? puzzle_copy(open->game->puzzle) : journal_read_puzzle(fingerprint, error);
}

static void open_repair(Session *session)
{
    const Game *game = session->game;
    Error ignored;
    Puzzle *original =
        game->origin ? session_find_puzzle(session, game->origin, &ignored) : nullptr;
    repair_open(&session->repair, original ? original : game->puzzle,
                original ? game->origin : game->fingerprint, game->puzzle);
    puzzle_free(original);
}

void session_enter(Session *session, OpenGame *open)
{
    if (session->current) {
        session_commit(session);
        analysis_close(&session->analysis);
    }
    session->current = open;
    session->game = open ? open->game : nullptr;
    if (!open) {
        repair_close(&session->repair);
        return;
    }
    if (open->journal) {
        store_resume(&session->store, open->journal);
        Error ignored; /* the games themselves are safe without it */
        bookmark_store(&(Bookmark){open->game->fingerprint, session->index, session->list->path},
                       &ignored);
    }
    analysis_open(&session->analysis, session->worker, open->game->puzzle);
    open_repair(session);
}

/* Takes the puzzle over. */
static void open_at(Session *session, PuzzleList *list, size_t index, Puzzle *puzzle)
{
    session_commit(session);
    session->list = list;
    session->index = index;
    session->left_series = nullptr;
    OpenGame *open = session_game_for(session, puzzle);
    const bool is_daily = rounds_day_of(&session->store.rounds, open->game->fingerprint, &(int){});
    if (list->listing == LISTED_WHEN_PLAYED && !is_daily)
        open->listing = list->listing;
    open->is_step = false;
    revisions_drop_edits(&open->done);
    revisions_drop_edits(&open->undone);
    session_enter(session, open);
    session->evaluating = session->settings.evaluation;
}

void session_open(Session *session, PuzzleList *list, size_t index)
{
    open_at(session, list, index,
            puzzle_copy(index < list->count ? list->entries[index].puzzle : list->ahead));
    if (index < list->count)
        list->entries[index].fingerprint = session->game->fingerprint;
}

static void list_all(Session *session, const PuzzleList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        OpenGame *open = session_game_for(session, puzzle_copy(list->entries[i].puzzle));
        if (open->journal)
            store_resume(&session->store, open->journal);
        Text name = {};
        puzzle_list_name(list, i, open->game->puzzle, &name);
        session_list_own(session, open, text_string(&name));
        text_free(&name);
    }
}

/* Moves `list` into the session's `place` for it. */
static void adopt(Session *session, PuzzleList *place, PuzzleList *list)
{
    session_commit(session);
    puzzle_list_free(place);
    *place = *list;
    *list = (PuzzleList){};
    if (place->listing == LISTED_AT_ONCE)
        list_all(session, place);
    if (!place->path || place->saved)
        return;
    session->inputs = memory_reserve(session->inputs, &session->input_capacity,
                                     session->input_count + 1, sizeof(char *));
    session->inputs[session->input_count++] = memory_string(place->path);
}

/* What could not be saved is newer than all that the state folder has. */
static void restore_rescued(Session *session, const Game *saved)
{
    Game *game = session->game;
    session->current->listing = LISTED_AT_ONCE;
    game_set_marks(game, saved->marks);
    if (saved->retitled) {
        puzzle_entitle(game->puzzle, saved->puzzle->title, saved->puzzle->note);
        game->retitled = true;
    }
    if (saved->origin) {
        game->origin = saved->origin;
        game->supplied = saved->supplied;
        open_repair(session);
    }
    Node *cursor = game->tree.cursor;
    Node *tip = tree_tip(&game->tree);
    for (Node *node = game->tree.root; node; node = tree_walk(node))
        if (puzzle_is_goal(game->puzzle, node->position)) {
            tree_go(&game->tree, node);
            session_commit(session); /* which records the win */
        }
    tree_go(&game->tree, tip);
    tree_go(&game->tree, cursor);
}

void session_open_file(Session *session, PuzzleList *list, size_t index)
{
    /* Without a file of puzzles to come back to, the list of the user's own is the only way. */
    if (list->listing == LISTED_NEVER && (list->saved || !list->path))
        list->listing = LISTED_WHEN_PLAYED;
    adopt(session, &session->file, list);
    session_open(session, &session->file, index);
    const Game *saved = session->file.saved;
    if (!saved)
        return;
    const bool own = session->file.saved_by == store_player_id();
    game_merge(session->game, saved, own);
    if (own)
        restore_rescued(session, saved);
}

void session_open_single(Session *session, Puzzle *puzzle, Listing listing)
{
    PuzzleList list = {.name = memory_string(puzzle->kind->proper_name), .listing = listing};
    puzzle_list_add(&list, puzzle);
    adopt(session, &session->single, &list);
    session_open(session, &session->single, 0);
}

/* Far into a long file that has not changed, the saved game spares the wait for its data set. */
static Puzzle *find_in_file(PuzzleList *list, const Bookmark *last)
{
    Error ignored;
    if (last->index >= list->count && list->unread && bookmark_is_newer_than(last->path)) {
        Puzzle *saved = journal_read_puzzle(last->fingerprint, &ignored);
        if (saved)
            return saved;
    }
    if (last->index >= list->count)
        puzzle_list_read_on(list, last->index);
    const bool found = last->index < list->count &&
                       puzzle_list_fingerprint(&list->entries[last->index]) == last->fingerprint;
    return found ? puzzle_copy(list->entries[last->index].puzzle) : nullptr;
}

static bool reopen_file(Session *session, const Bookmark *last)
{
    PuzzleList list = {};
    Error ignored;
    if (!puzzle_list_open(&list, last->path, 0, &ignored))
        return false;
    /* The player has gone on from a saved game, so its moves are not added again. */
    Puzzle *puzzle = find_in_file(&list, last);
    if (puzzle) {
        adopt(session, &session->file, &list);
        open_at(session, &session->file, last->index, puzzle);
    }
    puzzle_list_free(&list);
    return puzzle != nullptr;
}

/* An edited puzzle of the collection keeps its place there. */
static void open_saved(Session *session, const Game *saved)
{
    Puzzle *puzzle = puzzle_copy(saved->puzzle);
    const OwnPuzzle *own = own_puzzles_find(&session->store.own, saved->fingerprint);
    const size_t number = collection_find(&session->collection, saved->origin);
    if (own && !puzzle->title)
        puzzle_entitle(puzzle, own->title, puzzle->note);
    if (number > 0)
        open_at(session, &session->collection, number - 1, puzzle);
    else
        session_open_single(session, puzzle, LISTED_WHEN_PLAYED);
}

/* For a puzzle that was pasted, made or edited, or whose file has changed. */
static bool reopen_saved(Session *session, uint64_t fingerprint)
{
    Error error;
    Game *saved = journal_read(fingerprint, &error);
    if (saved) {
        open_saved(session, saved);
        game_free(saved);
        return true;
    }
    char *path = journal_path(fingerprint);
    if (access(path, F_OK) == 0)
        store_notify(&session->store, "The last game cannot be opened, and is left as it is. %s.",
                     error.message);
    free(path);
    return false;
}

bool session_resume(Session *session)
{
    Bookmark last;
    if (!session->store.enabled || !bookmark_load(&last))
        return false;
    const bool in_file = last.path && reopen_file(session, &last);
    free(last.path);
    const size_t number = in_file ? 0 : collection_find(&session->collection, last.fingerprint);
    if (number > 0)
        session_open(session, &session->collection, number - 1);
    return in_file || number > 0 || reopen_saved(session, last.fingerprint);
}
