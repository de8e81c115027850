/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/lesson_sandbox.h"

#include <stdlib.h>

#include "base/memory.h"
#include "session/opening.h"

/* What the lesson has put aside. */
typedef struct LessonSandbox {
    Settings settings;
    PuzzleList file, single, *list;
    size_t index;
    OpenGames games;
    OpenGame *current;
    bool evaluating;
} LessonSandbox;

void session_enter_lesson_sandbox(Session *session)
{
    session_leave_lesson_sandbox(session);
    const LessonSandbox aside = {session->settings, session->file,      session->single,
                                 session->list,     session->index,     session->games,
                                 session->current,  session->evaluating};
    Puzzle *shown = session->game ? puzzle_copy(session->game->puzzle) : nullptr;
    session_enter(session, nullptr);
    session->file = session->single = (PuzzleList){};
    open_games_init(&session->games);
    session->lesson_sandbox = memory_copy(&aside, sizeof aside);
    /* A screen that had a game must still have one. */
    if (shown)
        session_open_single(session, shown, LISTED_NEVER);
}

void session_leave_lesson_sandbox(Session *session)
{
    LessonSandbox *aside = session->lesson_sandbox;
    if (!aside)
        return;
    session_enter(session, nullptr);
    open_games_free(&session->games);
    puzzle_list_free(&session->file);
    puzzle_list_free(&session->single);
    session->lesson_sandbox = nullptr;
    session->settings = aside->settings;
    session->file = aside->file;
    session->single = aside->single;
    session->list = aside->list;
    session->index = aside->index;
    session->games = aside->games;
    session->evaluating = aside->evaluating;
    session_enter(session, aside->current);
    free(aside);
}
