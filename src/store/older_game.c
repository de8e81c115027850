/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/older_game.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "store/stored_game.h"

static char *path_beside(uint64_t fingerprint)
{
    char *usual = journal_path(fingerprint);
    char *path = string_printf("%s.v1", usual);
    free(usual);
    return path;
}

bool older_game_is_unopened(uint64_t fingerprint)
{
    static const char heading[] = "rainyard game 1\n";
    char start[sizeof heading] = "";
    char *path = journal_path(fingerprint);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (descriptor < 0)
        return false;
    const bool older = read(descriptor, start, sizeof start - 1) > 0 && strcmp(start, heading) == 0;
    close(descriptor);
    return older;
}

bool older_game_exists(uint64_t fingerprint)
{
    char *path = path_beside(fingerprint);
    const bool is_beside = access(path, F_OK) == 0;
    free(path);
    return is_beside || older_game_is_unopened(fingerprint);
}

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
    char *path = path_beside(sought.fingerprint);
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
    return saved;
}
