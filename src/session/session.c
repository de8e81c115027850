/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/session.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "catalog/collection.h"
#include "store/bookmark.h"

static const char edited_mark[] = " (edited)";

static Text *new_notice(Session *session)
{
    if (session->notice.length > 0)
        text_add(&session->notice, " ");
    return &session->notice;
}

void session_notify(Session *session, const char *notice)
{
    text_add(new_notice(session), notice);
}

static void tell_unsaved(Session *session, const Error *error)
{
    if (!session->told_unsaved)
        text_printf(new_notice(session), "Your games are not being saved (%s). Play goes on.",
                    error->message);
    session->told_unsaved = true;
}

void session_load_records(Session *session)
{
    Error error;
    if (session->stores && !records_load(&session->records, &error) && !session->game)
        text_printf(new_notice(session), "%s.", error.message);
}

void session_init(Session *session, bool stores)
{
    *session = (Session){.settings = settings_default(),
                         .stores = stores,
                         .worker = worker_new(),
                         .journal = JOURNAL_CLOSED};
    records_init(&session->records);
    session_load_records(session);
    collection_load(&session->collection);
}

static void open_journal(Session *session)
{
    Error error;
    Text damage = {0};
    if (!journal_open(&session->journal, session->game, &damage, &error))
        tell_unsaved(session, &error);
    if (damage.length > 0)
        session_notify(session, text_string(&damage));
    text_free(&damage);
}

static void leave_game(Session *session)
{
    if (!session->game)
        return;
    /* The disk may have room again by now. */
    if (session->stores && session->journal.descriptor < 0) {
        Node *cursor = session->game->tree.cursor;
        open_journal(session);
        tree_go(&session->game->tree, cursor);
    }
    session_commit(session);
    journal_close(&session->journal);
    analysis_close(&session->analysis);
}

void session_free(Session *session)
{
    leave_game(session);
    par_prefetch_abandon(&session->prefetch);
    worker_free(session->worker);
    for (size_t i = 0; i < session->game_count; i++)
        game_free(session->games[i]);
    free(session->games);
    for (size_t i = 0; i < session->input_count; i++)
        free(session->inputs[i]);
    free(session->inputs);
    free(session->edits);
    puzzle_list_free(&session->collection);
    puzzle_list_free(&session->file);
    records_free(&session->records);
    text_free(&session->notice);
}

/* Takes the puzzle over. */
static Game *game_for(Session *session, Puzzle *puzzle)
{
    Game *fresh = game_new(puzzle);
    for (size_t i = 0; i < session->game_count; i++) {
        Game *game = session->games[i];
        if (game->fingerprint == fresh->fingerprint) {
            if (puzzle->title && !strstr(puzzle->title, edited_mark))
                puzzle_entitle(game->puzzle, puzzle->title, puzzle->note);
            game_free(fresh);
            return game;
        }
    }
    session->games = memory_reserve(session->games, &session->game_capacity,
                                    session->game_count + 1, sizeof(Game *));
    return session->games[session->game_count++] = fresh;
}

static void enter_game(Session *session, Game *game)
{
    leave_game(session);
    session->game = game;
    analysis_open(&session->analysis, session->worker, game->puzzle);
    if (!session->stores)
        return;
    open_journal(session);
    Error error;
    const Bookmark bookmark = {game->fingerprint, session->index, session->list->path};
    if (!bookmark_store(&bookmark, &error))
        tell_unsaved(session, &error);
}

void session_open(Session *session, PuzzleList *list, size_t index)
{
    session->list = list;
    session->index = index;
    session->edit_count = 0;
    enter_game(session, game_for(session, puzzle_copy(list->entries[index].puzzle)));
    session->evaluating = session->settings.evaluation;
}

void session_open_file(Session *session, PuzzleList *list, size_t index)
{
    if (list->path && !list->saved) {
        session->inputs = memory_reserve(session->inputs, &session->input_capacity,
                                         session->input_count + 1, sizeof(char *));
        session->inputs[session->input_count++] = memory_string(list->path);
    }
    par_prefetch_abandon(&session->prefetch);
    puzzle_list_free(&session->file);
    session->file = *list;
    *list = (PuzzleList){0};
    session_open(session, &session->file, index);
    if (session->file.saved)
        game_merge(session->game, session->file.saved);
}

static bool reopen_file(Session *session, const char *path, size_t index, uint64_t fingerprint)
{
    PuzzleList list = {0};
    Error ignored;
    if (!puzzle_list_read_file(&list, path, &ignored))
        return false;
    const bool found =
        index < list.count && puzzle_list_fingerprint(&list.entries[index]) == fingerprint;
    game_free(list.saved); /* the player has gone on from there */
    list.saved = NULL;
    if (found)
        session_open_file(session, &list, index);
    puzzle_list_free(&list);
    return found;
}

/* For a puzzle that was pasted, made or edited, or whose file has changed. */
static bool reopen_from_journal(Session *session, uint64_t fingerprint)
{
    char *path = journal_path(fingerprint);
    PuzzleList list = {.name = memory_string("last game")};
    Error error;
    Puzzle *puzzle = journal_read_puzzle(path, &error);
    if (puzzle) {
        puzzle_list_add(&list, puzzle);
        session_open_file(session, &list, 0);
    } else if (access(path, F_OK) == 0) {
        text_printf(new_notice(session),
                    "The last game cannot be opened, and is left as it is. %s.", error.message);
    }
    puzzle_list_free(&list);
    free(path);
    return puzzle != NULL;
}

bool session_resume(Session *session)
{
    Bookmark last;
    if (!session->stores || !bookmark_load(&last))
        return false;
    bool found = last.path && reopen_file(session, last.path, last.index, last.fingerprint);
    free(last.path);
    for (size_t i = 0; !found && i < session->collection.count; i++)
        if ((found = puzzle_list_fingerprint(&session->collection.entries[i]) == last.fingerprint))
            session_open(session, &session->collection, i);
    return found || reopen_from_journal(session, last.fingerprint);
}

void session_edit(Session *session, Puzzle *changed)
{
    Game *before = session->game;
    Text title = {0};
    if (changed->title)
        text_add(&title, changed->title);
    else
        session_name_puzzle(session, &title);
    if (!strstr(text_string(&title), edited_mark))
        text_add(&title, edited_mark);
    puzzle_entitle(changed, text_string(&title), NULL);
    text_free(&title);

    Game *after = game_for(session, changed);
    enter_game(session, after);
    Plan plan = {0};
    for (int depth = 1; depth <= before->tree.cursor->depth; depth++)
        if (after->puzzle->kind == before->puzzle->kind)
            plan_add(&plan, before->tree.line[depth]->move);
    Error ignored;
    tree_go(&after->tree, game_extend(after, after->tree.root, &plan, false, &ignored));
    /* Help that was had in a nearly equal puzzle is help all the same. */
    if (before->aided && plan.count > 0)
        game_mark_aided(after);
    plan_free(&plan);

    session->edits = memory_reserve(session->edits, &session->edit_capacity,
                                    session->edit_count + 1, sizeof(Edit));
    session->edits[session->edit_count++] = (Edit){before, after->tree.cursor};
}

void session_revert(Session *session)
{
    enter_game(session, session->edits[--session->edit_count].before);
}

static bool has_a_move(const Game *game)
{
    Step steps[STEPS_MAX];
    return puzzle_legal_steps(game->puzzle, game->tree.cursor->position, steps) > 0;
}

bool session_is_dead_end(const Session *session)
{
    const Game *game = session->game;
    const Analysis *analysis = &session->analysis;
    if (game_is_won(game))
        return false;
    const bool lost =
        analysis_verdict(analysis, game->tree.cursor->position).outcome == OUTCOME_LOST ||
        analysis_verdict(analysis, game->puzzle->start).outcome == OUTCOME_LOST;
    return (lost && session->settings.warn) || !has_a_move(game);
}

bool session_is_warning(const Session *session)
{
    const Game *game = session->game;
    return session_is_dead_end(session) && has_a_move(game) &&
           analysis_verdict(&session->analysis, game->puzzle->start).outcome == OUTCOME_WINS;
}

void session_commit(Session *session)
{
    Game *game = session->game;
    if (!game)
        return;
    if (session->evaluating || session_is_warning(session))
        game_mark_aided(game);
    Error error;
    const int score = game->tree.cursor->cost;
    if (game_is_won(game) &&
        records_note(&session->records, game->fingerprint, score, game->aided) && session->stores &&
        !records_store(game->fingerprint, score, game->aided, &error))
        tell_unsaved(session, &error);
    if (!journal_commit(&session->journal, game, &error))
        tell_unsaved(session, &error);
}

void session_name_puzzle(const Session *session, Text *text)
{
    if (session->game->puzzle->title)
        text_add(text, session->game->puzzle->title);
    else
        text_add(text, file_base_name(session->list->name));
    if (!session->game->puzzle->title && session->list->count > 1)
        text_printf(text, ":%zu", session->index + 1);
}
