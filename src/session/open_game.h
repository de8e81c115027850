/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The games that this copy has opened. They stay to the end, so one that cannot be saved is still
 * there to go back to. */
#pragma once

#include "catalog/puzzle_list.h"
#include "store/journal.h"

/* Ends the title of a changed copy of a puzzle. */
constexpr char EDITED_MARK[] = " (edited)";

typedef struct OpenGame OpenGame;

typedef enum { REVISION_EDIT, REVISION_TITLE, REVISION_PRUNE } RevisionType;

/* A change other than a move, which undo takes back and redo makes again. */
typedef struct {
    RevisionType type;
    const Node *at; /* where the cursor was left: undo or redo from there is meant for this */

    OpenGame *other; /* EDIT: the game that it leads to */
    Puzzle *titled;  /* TITLE: an owned copy, with the other title and note */
    bool retitled;
    Node *pruned; /* PRUNE: the first node that goes */
    Branch branch;
} Revision;

typedef struct {
    Revision *all; /* the latest last */
    size_t count, capacity;
} Revisions;

struct OpenGame {
    Game *game;
    Journal *journal;  /* the store's; nullptr if the game is not stored */
    Listing listing;   /* until it has been listed */
    bool always_warns; /* it is an introductory puzzle */
    bool is_step;      /* a small edit made it, so it may be only on the way to another */
    char *draft;       /* the editor's file, if that could not be in the state folder */
    Revisions done, undone;
    size_t plays_at_undo; /* a move played since then leaves nothing to redo */
};

typedef struct {
    OpenGame **all;
    size_t count, capacity;
    Map by_fingerprint;
} OpenGames;

void open_games_init(OpenGames *games);
void open_games_free(OpenGames *games);
/* nullptr if there is none. */
OpenGame *open_games_find(const OpenGames *games, uint64_t fingerprint);
/* Takes the game over. */
OpenGame *open_games_add(OpenGames *games, Game *game);

void revisions_push(Revisions *revisions, Revision revision);
void revisions_clear(Revisions *revisions);
/* Keeps all but the edits. */
void revisions_drop_edits(Revisions *revisions);
