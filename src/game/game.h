/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One puzzle being played: its tree of moves, and the attempt that is under way. An attempt starts
 * when the puzzle is first opened or restarted. Each move keeps the credit that it had when it was
 * made, so looking back at a win cannot change what it is worth. */
#pragma once

#include "game/tree.h"

enum { MARKS_BYTES_MAX = 60000 };

typedef struct {
    const Node *node;
    bool pruned; /* else it was played */
} Change;

typedef struct {
    Puzzle *puzzle;
    uint64_t fingerprint;
    uint64_t origin; /* the fingerprint of the puzzle that a chain of edits began from, or 0 */
    bool supplied;   /* the solver chose some of those edits */
    bool retitled;   /* the title and note are the user's, and outrank those of any file */
    Tree tree;
    bool aided;  /* this attempt: by a hint, the solver, evaluation, an explanation or a warning */
    char *marks; /* pencil marks, which only the kind's view reads; or nullptr */

    /* The positions that hints have pointed to, played or not, and those where a pruned plan of
     * the solver began. The list only grows. */
    NodeId *hints;
    size_t hint_count, hint_capacity;

    size_t plays; /* how often moves have been played since it was opened */

    /* What has happened to the tree since the store last took these. */
    Change *changes;
    size_t change_count, change_capacity;
} Game;

/* The nodes that a prune removed, children first. The caller frees the array. */
typedef struct {
    Node **nodes;
    size_t count, capacity;
} Branch;

/* Each takes the puzzle over. The fingerprint of a long one takes milliseconds to find again. */
Game *game_new(Puzzle *puzzle);
Game *game_new_known(Puzzle *puzzle, uint64_t fingerprint);
void game_free(Game *game);

/* Adds the moves after `from`, up to the first illegal one, and leaves the cursor alone. Returns
 * the last node that was reached; its depth tells whether `error` is set. */
Node *game_extend(Game *game, Node *from, const Plan *plan, bool by_solver, Error *error);
/* Removes a node other than the root, and all after it. Returns what game_restore puts back. */
Branch game_cut_branch(Game *game, Node *node);
void game_restore(Game *game, const Branch *branch);

void game_mark_aided(Game *game);
/* A hint has shown this move at the cursor. Whenever it is played, the hint supplied it, unless
 * the player had found it before. */
void game_note_hint(Game *game, Move move);
void game_add_hint(Game *game, NodeId id);
/* Goes to the start, for a new attempt. */
void game_restart(Game *game);
/* Fails unless `marks` is one line of printable ASCII within MARKS_BYTES_MAX. nullptr clears them.
 */
bool game_set_marks(Game *game, const char *marks);

/* Adds the moves of another game of the same puzzle, and goes to its cursor. Unless it is the
 * player's `own`, the moves that are new earn the player nothing. */
void game_merge(Game *game, const Game *other, bool own);
/* Goes on from a game of a similar puzzle: plays as much of its line as is legal here, and takes
 * over the help that it has had. */
void game_carry_over(Game *game, const Game *before);

bool game_is_won(const Game *game);
/* Of the line from the start to the cursor. It is CREDIT_LOADED only if the last move is. */
Credit game_credit(const Game *game);
/* The positions from the start to the cursor, in a new array. */
Position *game_positions(const Game *game);
