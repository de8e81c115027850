/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/migration.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "catalog/collection.h"
#include "formats/saved.h"
#include "store/bookmark.h"
#include "store/journal.h"

/* Such a game does not say where its puzzle came from. One that was only looked at is left out,
 * since every data set that was paged past has a game. */
static void gather_game(OwnPuzzles *own, uint64_t fingerprint, bool was_last)
{
    Error unreadable;
    Game *game = journal_read(fingerprint, &unreadable);
    if (!game)
        return;
    const char *title = game->puzzle->title;
    if (was_last || game->tree.all_count > 1 || (title && strstr(title, EDITED_MARK)))
        own_puzzles_keep(own, fingerprint, game->puzzle->kind,
                         title ? title : game->puzzle->kind->proper_name);
    game_free(game);
}

void migration_list_own_puzzles(OwnPuzzles *own, PuzzleList *collection)
{
    char *path = file_state_path("games");
    DIR *folder = opendir(path);
    free(path);
    Bookmark last = {0};
    bookmark_load(&last);
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        const char *dot = string_until(entry->d_name, '.');
        const Label stem = label_printf("%.*s", (int)(dot - entry->d_name), entry->d_name);
        uint64_t fingerprint = 0;
        if (strcmp(dot, ".game") == 0 && saved_parse_hash(stem.text, &fingerprint) &&
            !collection_find(collection, fingerprint))
            gather_game(own, fingerprint, fingerprint == last.fingerprint && !last.path);
    }
    if (folder)
        closedir(folder);
    free(last.path);
    own_puzzles_start(own);
    /* None of this is the user's work: if it cannot be saved, the next start finds it again. */
    Error ignored;
    line_log_save(&own->log, &ignored);
    line_log_free(&own->log);
}
