/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/open_game.h"

#include <stdlib.h>

#include "base/memory.h"

void open_games_init(OpenGames *games)
{
    *games = (OpenGames){.by_fingerprint.value_size = sizeof(OpenGame *)};
}

void open_games_free(OpenGames *games)
{
    for (size_t i = 0; i < games->count; i++) {
        OpenGame *open = games->all[i];
        revisions_clear(&open->done);
        revisions_clear(&open->undone);
        game_free(open->game);
        free(open->draft);
        free(open);
    }
    free(games->all);
    map_clear(&games->by_fingerprint);
}

OpenGame *open_games_find(const OpenGames *games, uint64_t fingerprint)
{
    OpenGame *const *found = map_find(&games->by_fingerprint, fingerprint);
    return found ? *found : nullptr;
}

OpenGame *open_games_add(OpenGames *games, Game *game)
{
    OpenGame *open = memory_new(1, sizeof *open);
    open->game = game;
    map_put(&games->by_fingerprint, open->game->fingerprint, &open);
    games->all = memory_reserve(games->all, &games->capacity, games->count + 1, sizeof(OpenGame *));
    return games->all[games->count++] = open;
}

void revisions_push(Revisions *revisions, Revision revision)
{
    revisions->all =
        memory_reserve(revisions->all, &revisions->capacity, revisions->count + 1, sizeof revision);
    revisions->all[revisions->count++] = revision;
}

void revisions_clear(Revisions *revisions)
{
    for (size_t i = 0; i < revisions->count; i++) {
        puzzle_free(revisions->all[i].titled);
        free(revisions->all[i].branch.nodes);
    }
    free(revisions->all);
    *revisions = (Revisions){};
}

void revisions_drop_edits(Revisions *revisions)
{
    size_t kept = 0;
    for (size_t i = 0; i < revisions->count; i++)
        if (revisions->all[i].type != REVISION_EDIT)
            revisions->all[kept++] = revisions->all[i];
    revisions->count = kept;
}
