/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running a lesson apart from the user's games. */
#include <stdlib.h>

#include "base/memory.h"
#include "session/open_game.h"

/* What the lesson has put aside. */
struct Practice {
    Settings settings;
    PuzzleList file, single, *list;
    size_t index;
    OpenGame *current;
    bool evaluating;
};

void session_begin_practice(Session *session)
{
    session_end_practice(session);
    session_commit(session);
    const Practice aside = {session->settings, session->file,    session->single,    session->list,
                            session->index,    session->current, session->evaluating};
    Puzzle *shown = session->game ? puzzle_copy(session->game->puzzle) : NULL;
    open_game_enter(session, NULL);
    session->file = session->single = (PuzzleList){0};
    session->practice = memory_copy(&aside, sizeof aside);
    /* A screen that had a game must still have one. */
    if (shown)
        session_open_single(session, shown, LISTED_NEVER);
}

void session_end_practice(Session *session)
{
    Practice *aside = session->practice;
    if (!aside)
        return;
    open_game_enter(session, NULL);
    for (size_t i = 0; i < session->game_count; i++)
        session->games[i]->retired = session->games[i]->practice;
    job_abandon(&session->prefetch);
    puzzle_list_free(&session->file);
    puzzle_list_free(&session->single);
    session->practice = NULL;
    session->edit_count = 0;
    session->settings = aside->settings;
    session->file = aside->file;
    session->single = aside->single;
    session->list = aside->list;
    session->index = aside->index;
    session->evaluating = aside->evaluating;
    open_game_enter(session, aside->current);
    free(aside);
}
