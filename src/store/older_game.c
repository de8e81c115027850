/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/older_game.h"

#include <stdlib.h>

#include "base/file.h"
#include "store/stored_game.h"

/* `known` may be nullptr. */
static bool has_new_moves(const Game *game, const Game *known)
{
    for (const Node *node = tree_walk(game->tree.root); node; node = tree_walk(node))
        if (!known || !tree_find(&known->tree, node->id))
            return true;
    return false;
}

/* A copy of the file as it was merged keeps moves that are pruned here from coming back. */
bool older_game_merge(Journal *journal, Text *notice, Error *error)
{
    const Sought sought = {journal->game->fingerprint, journal->game->puzzle};
    char *usual = journal_path(sought.fingerprint);
    char *path = string_printf("%s.v1", usual);
    char *copy_path = string_printf("%s.merged", path);
    StoredGame older;
    StoredGame copy = {};
    Error unreadable;
    bool saved = true;
    if (stored_game_read(&older, path, sought, &unreadable) && older.game &&
        stored_game_read(&copy, copy_path, sought, &unreadable) &&
        has_new_moves(older.game, copy.game)) {
        game_merge(journal->game, older.game, true);
        text_add(notice, "The moves that you made in an older rainyard are added to this game.");
        saved = journal_commit(journal, notice, error) &&
                file_write(copy_path, &older.contents, WRITE_SCRATCH, error);
    }
    stored_game_free(&copy);
    stored_game_free(&older);
    free(copy_path);
    free(path);
    free(usual);
    return saved;
}
