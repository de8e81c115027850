/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/journal.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "formats/reader.h"
#include "formats/saved.h"
#include "store/lock.h"
#include "store/stored_game.h"

enum { TAIL_BYTES = 255 };

char *journal_path(uint64_t fingerprint)
{
    return file_state_path(label_printf("games/%016" PRIx64 ".game", fingerprint).text);
}

/* Where a game goes if a newer release has taken its usual file. */
static char *path_beside_newer(uint64_t fingerprint)
{
    char *usual = journal_path(fingerprint);
    char *path = string_printf("%s.v%d", usual, SAVED_GAME_VERSION);
    free(usual);
    return path;
}

static uint64_t hash_of(uint64_t seed, const char *string)
{
    return string ? hash_string(seed, string) : seed;
}

static uint64_t title_hash(const Game *game)
{
    return game->retitled ? hash_of(hash_of(1, game->puzzle->title) + 1, game->puzzle->note) : 0;
}

static void note_saved(Journal *journal)
{
    Game *game = journal->game;
    game->change_count = 0;
    journal->cursor = game->tree.cursor;
    journal->tip = tree_tip(&game->tree);
    journal->aided = game->aided;
    journal->hint_count = game->hint_count;
    journal->origin = game->origin;
    journal->supplied = game->supplied;
    journal->marks_hash = hash_of(0, game->marks);
    journal->title_hash = title_hash(game);
}

void journal_init(Journal *journal, Game *game)
{
    *journal = (Journal){
        .game = game, .path = journal_path(game->fingerprint), .in_file.value_size = sizeof(bool)};
    note_saved(journal);
}

void journal_free(Journal *journal)
{
    free(journal->path);
    map_clear(&journal->in_file);
}

bool journal_has_unsaved_work(const Journal *journal)
{
    const Game *game = journal->game;
    return game->change_count > 0 || journal->marks_hash != hash_of(0, game->marks) ||
           journal->title_hash != title_hash(game);
}

static bool has_changed(const Journal *journal)
{
    const Game *game = journal->game;
    return journal_has_unsaved_work(journal) || journal->aided != game->aided ||
           journal->hint_count != game->hint_count || journal->origin != game->origin ||
           journal->supplied != game->supplied || journal->cursor != game->tree.cursor ||
           journal->tip != tree_tip(&game->tree);
}

/* A file that is not there has a size of 0. */
static FileStamp stamp_of(const char *path)
{
    FileStamp stamp = {};
    struct stat status;
    char tail[TAIL_BYTES + 1] = "";
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return stamp;
    if (fstat(descriptor, &status) == 0 &&
        pread(descriptor, tail, TAIL_BYTES,
              status.st_size > TAIL_BYTES ? status.st_size - TAIL_BYTES : 0) > 0)
        stamp = (FileStamp){status.st_ino, status.st_size, hash_string(0, tail)};
    close(descriptor);
    return stamp;
}

static bool is_as_left(const Journal *journal)
{
    const FileStamp now = stamp_of(journal->path);
    return now.size > 0 && now.size == journal->stamp.size && now.inode == journal->stamp.inode &&
           now.tail_hash == journal->stamp.tail_hash;
}

/* Writes the moves that lead to `node`, as far as the file lacks them. */
static void write_way_to(Journal *journal, const Node *node, MoveWriter *writer)
{
    size_t count = 0;
    for (const Node *at = node; at->parent && !map_find(&journal->in_file, at->id); at = at->parent)
        count++;
    const Node **way = memory_new(count + 1, sizeof(Node *));
    for (size_t i = count; i > 0; i--, node = node->parent)
        way[i - 1] = node;
    for (size_t i = 0; i < count; i++) {
        saved_write_move(writer, way[i]);
        map_put(&journal->in_file, way[i]->id, &(bool){true});
    }
    free(way);
}

static void write_changes(Journal *journal, Text *text)
{
    const Game *game = journal->game;
    MoveWriter writer = {.puzzle = game->puzzle, .text = text};
    for (size_t i = 0; i < game->change_count; i++) {
        const Node *node = game->changes[i].node;
        const bool in_file = map_find(&journal->in_file, node->id) != nullptr;
        if (!game->changes[i].pruned && !in_file) {
            write_way_to(journal, node, &writer);
        } else if (!game->changes[i].pruned) {
            saved_write_move(&writer, node);
        } else if (in_file) {
            saved_end_moves(&writer);
            saved_write_prune(node, text);
        }
    }
    write_way_to(journal, tree_tip(&game->tree), &writer);
    saved_end_moves(&writer);
    saved_write_hints(game, journal->hint_count, text);
    if (journal->origin != game->origin || journal->supplied != game->supplied)
        saved_write_origin(game, text);
    if (journal->marks_hash != hash_of(0, game->marks))
        saved_write_marks(game, text);
    if (journal->aided != game->aided)
        saved_write_attempt(game, text);
    saved_write_cursor(&game->tree, text);
}

static bool append_changes(Journal *journal, Error *error)
{
    if (!has_changed(journal))
        return true;
    Text text = {};
    write_changes(journal, &text);
    const int descriptor = open(journal->path, O_WRONLY | O_APPEND | O_CLOEXEC);
    bool saved =
        (descriptor >= 0 && file_append(descriptor, &text)) || FAIL_ERRNO(error, journal->path);
    /* NFS reports a full disk only now. */
    if (descriptor >= 0 && close(descriptor) != 0 && saved)
        saved = FAIL_ERRNO(error, journal->path);
    text_free(&text);
    return saved;
}

static void note_in_file(Journal *journal, const Game *stored, bool pruned_too)
{
    map_clear(&journal->in_file);
    for (size_t i = 0; i < stored->tree.all_count; i++)
        if (pruned_too || !stored->tree.all[i]->pruned)
            map_put(&journal->in_file, stored->tree.all[i]->id, &(bool){true});
}

static bool rewrite(Journal *journal, const Game *game, WriteMode mode, Error *error)
{
    Text text = {};
    saved_write(game, &text);
    const bool written = (mode != WRITE_NEW || file_make_parents(journal->path, error)) &&
                         file_write(journal->path, &text, mode, error);
    text_free(&text);
    if (written)
        note_in_file(journal, game, false);
    return written;
}

/* The damaged file is only replaced once a copy of it is safe. What this copy knows goes back. */
static bool mend(Journal *journal, const StoredGame *stored, Text *notice, Error *error)
{
    char *kept = file_write_numbered(journal->path, ".damaged", &stored->contents, error);
    if (!kept)
        return false;
    if (stored->game)
        game_merge(stored->game, journal->game, true);
    const bool mended =
        rewrite(journal, stored->game ? stored->game : journal->game, WRITE_REPLACE, error);
    if (mended)
        text_printf(notice,
                    "The saved game is damaged, and what could be read is back. %s. "
                    "It is kept as %s.",
                    stored->fault.message, kept);
    else
        unlink(kept);
    free(kept);
    return mended;
}

static void take_title(Game *to, const Game *from)
{
    puzzle_entitle(to->puzzle, from->puzzle->title, from->puzzle->note);
    to->retitled = from->retitled;
}

/* Leaves a sound file of today's format at the path, and learns which nodes it has. */
static bool prepare(Journal *journal, const StoredGame *stored, Text *notice, Error *error)
{
    const bool retitled = journal->title_hash != title_hash(journal->game);
    if (retitled && stored->game)
        take_title(stored->game, journal->game);
    if (stored->condition == CONDITION_MISSING)
        return rewrite(journal, journal->game, WRITE_NEW, error);
    if (stored->condition == CONDITION_NEWER)
        return FAIL(error, "%s is taken", journal->path);
    if (stored->condition == CONDITION_DAMAGED)
        return mend(journal, stored, notice, error);
    if (stored->condition == CONDITION_OUTWORN || retitled)
        return rewrite(journal, stored->game, WRITE_REPLACE, error);
    note_in_file(journal, stored->game, true);
    return true;
}

static bool read_file(Journal *journal, StoredGame *stored, Text *notice, Error *error)
{
    const Sought sought = {journal->game->fingerprint, journal->game->puzzle};
    if (!stored_game_read(stored, journal->path, sought, error))
        return false;
    if (stored->condition != CONDITION_NEWER)
        return true;
    text_printf(notice, "%s. It is left as it is, and this game is saved beside it.",
                stored->fault.message);
    stored_game_free(stored);
    free(journal->path);
    journal->path = path_beside_newer(journal->game->fingerprint);
    return stored_game_read(stored, journal->path, sought, error);
}

static void resume(Journal *journal, const StoredGame *stored)
{
    Game *game = journal->game;
    if (stored->game) {
        stored_game_replay(stored, game);
        game->aided = stored->game->aided;
        game_set_marks(game, stored->game->marks);
        if (stored->game->retitled)
            take_title(game, stored->game);
    }
    note_saved(journal);
}

/* Unsaved changes outrank the file, so a game that has any is not resumed. */
static bool synchronize(Journal *journal, bool resuming, Text *notice, Error *error)
{
    StateLock lock;
    bool sound = state_lock(&lock, error);
    if (resuming ||
        (sound && (!is_as_left(journal) || journal->title_hash != title_hash(journal->game)))) {
        StoredGame stored;
        Error later;
        /* A game that cannot be saved can still be resumed. */
        const bool read = read_file(journal, &stored, notice, sound ? error : &later);
        if (read && resuming && !has_changed(journal))
            resume(journal, &stored);
        sound = sound && read && prepare(journal, &stored, notice, error);
        if (!sound && resuming && stored.condition == CONDITION_DAMAGED)
            text_printf(notice, "The saved game is damaged, and what could be read is back. %s.",
                        stored.fault.message);
        stored_game_free(&stored);
    }
    sound = sound && append_changes(journal, error);
    journal->stamp = sound ? stamp_of(journal->path) : (FileStamp){};
    state_unlock(&lock);
    if (sound)
        note_saved(journal);
    return sound;
}

bool journal_open(Journal *journal, Text *notice, Error *error)
{
    return synchronize(journal, true, notice, error);
}

bool journal_commit(Journal *journal, Text *notice, Error *error)
{
    return !has_changed(journal) || synchronize(journal, false, notice, error);
}

Game *journal_read(uint64_t fingerprint, Error *error)
{
    char *path = journal_path(fingerprint);
    StoredGame stored;
    if (stored_game_read(&stored, path, (Sought){.fingerprint = fingerprint}, error) &&
        !stored.game)
        *error = stored.fault;
    if (stored.condition == CONDITION_NEWER) {
        stored_game_free(&stored);
        free(path);
        path = path_beside_newer(fingerprint);
        stored_game_read(&stored, path, (Sought){.fingerprint = fingerprint}, error);
    }
    text_free(&stored.contents);
    free(path);
    return stored.game;
}

Puzzle *journal_read_puzzle(uint64_t fingerprint, Error *error)
{
    Game *game = journal_read(fingerprint, error);
    Puzzle *puzzle = game ? puzzle_copy(game->puzzle) : nullptr;
    game_free(game);
    return puzzle;
}
