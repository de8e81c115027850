/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/revising.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/collection.h"
#include "puzzle/format.h"
#include "session/migration.h"
#include "session/opening.h"

static void note_done(OpenGame *open, Revision revision)
{
    revision.at = open->game->tree.cursor;
    revisions_push(&open->done, revision);
}

static bool differs(const char *text, const char *other)
{
    return strcmp(text ? text : "", other ? other : "") != 0;
}

/* A puzzle that is known already keeps its own name. The note of the puzzle before is dropped,
 * unless it is the user's, since it may no longer be true. */
static void name_copy(Session *session, Puzzle *copy)
{
    const Game *before = session->game;
    const uint64_t fingerprint = puzzle_fingerprint(copy);
    const size_t number = collection_find(&session->collection, fingerprint);
    const OpenGame *open = open_games_find(&session->games, fingerprint);
    const Puzzle *known = open     ? open->game->puzzle
                          : number ? session->collection.entries[number - 1].puzzle
                                   : nullptr;
    if (known) {
        puzzle_entitle(copy, known->title, known->note);
        return;
    }
    Text title = {};
    session_name_puzzle(session, &title);
    if (!before->origin)
        text_add(&title, EDITED_MARK);
    puzzle_entitle(copy, text_string(&title), before->retitled ? before->puzzle->note : nullptr);
    text_free(&title);
}

static bool is_new(const Session *session, uint64_t fingerprint)
{
    return !open_games_find(&session->games, fingerprint) &&
           !own_puzzles_find(&session->store.own, fingerprint);
}

static void go_on_in_copy(Session *session, Puzzle *changed)
{
    OpenGame *before = session->current;
    const uint64_t origin = before->game->origin ? before->game->origin : before->game->fingerprint;
    name_copy(session, changed);
    OpenGame *open = session_game_for(session, changed);
    Game *game = open->game;
    /* A game with changes is not resumed, so this comes before them. */
    if (open->journal)
        store_resume(&session->store, open->journal);
    if (origin != game->fingerprint && !collection_find(&session->collection, game->fingerprint)) {
        open->listing = LISTED_AT_ONCE;
        game->origin = origin;
        game->supplied |= before->game->supplied;
    }
    session_enter(session, open);
    game_carry_over(game, before->game);
    revisions_clear(&before->undone);
    revisions_clear(&open->undone);
    note_done(open, (Revision){.type = REVISION_EDIT, .other = before});
}

void session_edit(Session *session, Puzzle *changed)
{
    const OpenGame *before = session->current;
    const bool fresh = is_new(session, puzzle_fingerprint(changed));
    go_on_in_copy(session, changed);
    session->current->is_step |= fresh;
    if (before->is_step && before->game->plays == 0 && before != session->current &&
        !session->lesson_sandbox)
        own_puzzles_remove(&session->store.own, before->game->fingerprint);
}

static void entitle(OpenGame *open, const char *title, const char *note, bool retitled)
{
    puzzle_entitle(open->game->puzzle, title, note);
    open->game->retitled = retitled;
    open->listing = LISTED_AT_ONCE;
    open->is_step = false;
}

void session_rewrite(Session *session, Puzzle *changed)
{
    const Puzzle *before = session->game->puzzle;
    const bool new_title = changed->title && differs(changed->title, before->title);
    const bool new_note = differs(changed->note, before->note);
    go_on_in_copy(session, puzzle_copy(changed));
    const Puzzle *after = session->game->puzzle;
    session->current->is_step = false;
    if (new_title || new_note)
        entitle(session->current, new_title ? changed->title : after->title,
                new_note ? changed->note : after->note, true);
    puzzle_free(changed);
}

/* Each of these does or undoes a revision, and leaves in it what is needed to go the other way. */

static void swap_title(Session *session, Revision *revision)
{
    Puzzle *titled = revision->titled;
    const bool retitled = revision->retitled;
    revision->titled = puzzle_copy(session->game->puzzle);
    revision->retitled = session->game->retitled;
    entitle(session->current, titled->title, titled->note, retitled);
    puzzle_free(titled);
}

static void swap_game(Session *session, Revision *revision)
{
    OpenGame *other = revision->other;
    revision->other = session->current;
    if (other->is_step)
        other->listing = LISTED_AT_ONCE;
    session_enter(session, other);
    other->game->aided |= revision->other->game->aided;
}

static void cut_branch(Session *session, Revision *revision)
{
    tree_go(&session->game->tree, revision->pruned);
    revision->branch = game_cut_branch(session->game, revision->pruned);
}

static void restore_branch(Session *session, Revision *revision)
{
    game_restore(session->game, &revision->branch);
    tree_go(&session->game->tree, revision->pruned);
    free(revision->branch.nodes);
    revision->branch = (Branch){};
}

static void apply(Session *session, Revision revision)
{
    if (revision.type == REVISION_EDIT)
        swap_game(session, &revision);
    else if (revision.type == REVISION_TITLE)
        swap_title(session, &revision);
    else
        cut_branch(session, &revision);
    note_done(session->current, revision);
}

void session_retitle(Session *session, const Puzzle *titled)
{
    revisions_clear(&session->current->undone);
    apply(session,
          (Revision){.type = REVISION_TITLE, .titled = puzzle_copy(titled), .retitled = true});
}

size_t session_prune(Session *session)
{
    const Tree *tree = &session->game->tree;
    const size_t size = tree->size;
    revisions_clear(&session->current->undone);
    apply(session, (Revision){.type = REVISION_PRUNE, .pruned = tree->cursor});
    return size - tree->size;
}

static const Revision *latest(const Revisions *revisions)
{
    return revisions->count > 0 ? &revisions->all[revisions->count - 1] : nullptr;
}

const Revision *session_to_undo(const Session *session)
{
    const Revision *revision = latest(&session->current->done);
    const Node *cursor = session->game->tree.cursor;
    return revision && (revision->at == cursor || !cursor->parent) ? revision : nullptr;
}

const Revision *session_to_redo(const Session *session)
{
    const OpenGame *open = session->current;
    const Revision *revision = latest(&open->undone);
    return revision && revision->at == open->game->tree.cursor &&
                   open->plays_at_undo == open->game->plays
               ? revision
               : nullptr;
}

void session_undo(Session *session)
{
    Revisions *done = &session->current->done;
    Revision revision = done->all[--done->count];
    if (revision.type == REVISION_EDIT)
        swap_game(session, &revision);
    else if (revision.type == REVISION_TITLE)
        swap_title(session, &revision);
    else
        restore_branch(session, &revision);
    OpenGame *open = session->current;
    if (open->plays_at_undo != open->game->plays)
        revisions_clear(&open->undone);
    open->plays_at_undo = open->game->plays;
    revision.at = open->game->tree.cursor;
    revisions_push(&open->undone, revision);
}

void session_redo(Session *session)
{
    Revisions *undone = &session->current->undone;
    apply(session, undone->all[--undone->count]);
}
