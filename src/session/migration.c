/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/migration.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "catalog/collection.h"
#include "formats/saved.h"
#include "puzzle/format.h"
#include "session/open_game.h"
#include "store/bookmark.h"
#include "store/older_game.h"

typedef struct {
    uint64_t fingerprint;
    time_t changed;
} OldGame;

typedef struct {
    OldGame *all;
    size_t count, capacity;
} OldGames;

static int compare_ages(const void *left, const void *right)
{
    const OldGame *a = left;
    const OldGame *b = right;
    if (a->changed != b->changed)
        return a->changed < b->changed ? -1 : 1;
    return (a->fingerprint > b->fingerprint) - (a->fingerprint < b->fingerprint);
}

/* Those whose puzzles are in no list yet, oldest first. */
static OldGames find_games(const OwnPuzzles *own, PuzzleList *collection)
{
    OldGames games = {};
    char *path = file_state_path("games");
    DIR *folder = opendir(path);
    free(path);
    const int descriptor = folder ? dirfd(folder) : -1;
    if (descriptor < 0)
        return games;
    for (const struct dirent *entry = nullptr; (entry = readdir(folder));) {
        const char *dot = string_until(entry->d_name, '.');
        const Label stem = label_printf("%.*s", (int)(dot - entry->d_name), entry->d_name);
        uint64_t fingerprint = 0;
        struct stat status;
        if (strcmp(dot, ".game") != 0 || !saved_parse_hash(stem.text, &fingerprint) ||
            collection_find(collection, fingerprint) || own_puzzles_knows(own, fingerprint) ||
            (own->started && !older_game_is_unopened(fingerprint)) ||
            fstatat(descriptor, entry->d_name, &status, 0) != 0)
            continue;
        games.all = memory_reserve(games.all, &games.capacity, games.count + 1, sizeof(OldGame));
        games.all[games.count++] = (OldGame){fingerprint, status.st_mtime};
    }
    closedir(folder);
    if (games.all)
        qsort(games.all, games.count, sizeof(OldGame), compare_ages);
    return games;
}

/* Such a game does not say where its puzzle came from. One that was only looked at is left out,
 * since every data set that was paged past has a game. */
static void gather_game(OwnPuzzles *own, uint64_t fingerprint, bool was_last)
{
    Error unreadable;
    Game *game = journal_read(fingerprint, &unreadable);
    if (!game)
        return;
    const PuzzleKind *kind = game->puzzle->kind;
    const char *title = game->puzzle->title;
    const Label plain =
        label_printf("%s, %s", kind->proper_name, kind->format->measure(game->puzzle).text);
    if (was_last || game->tree.all_count > 1 || (title && strstr(title, EDITED_MARK)))
        own_puzzles_keep(own, fingerprint, kind, title ? title : plain.text, false);
    game_free(game);
}

static void gather_games(OwnPuzzles *own, PuzzleList *collection, const Bookmark *last)
{
    const OldGames games = find_games(own, collection);
    for (size_t i = 0; i < games.count; i++) {
        const uint64_t fingerprint = games.all[i].fingerprint;
        gather_game(own, fingerprint, fingerprint == last->fingerprint && !last->path);
    }
    free(games.all);
    if (!own->started)
        own_puzzles_start(own);
    /* None of this is the user's work, so nothing is said if it cannot be saved. */
    Error ignored;
    append_log_save(&own->log, &ignored);
    append_log_free(&own->log);
}

void migration_list_own_puzzles(OwnPuzzles *own, PuzzleList *collection)
{
    Bookmark last = {};
    bookmark_load(&last);
    if (!own->started || older_game_exists(last.fingerprint))
        gather_games(own, collection, &last);
    free(last.path);
}
