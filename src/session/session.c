/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "catalog/collection.h"
#include "session/open_game.h"

void session_notify(Session *session, const char *format, ...)
{
    if (session->notice.length > 0)
        text_add(&session->notice, " ");
    va_list values;
    va_start(values, format);
    text_vprintf(&session->notice, format, values);
    va_end(values);
}

void session_init(Session *session, bool stores)
{
    *session = (Session){.settings = settings_default(), .stores = stores, .worker = worker_new()};
    records_init(&session->records);
    own_puzzles_init(&session->own);
    preferences_init(&session->preferences);
    collection_load(&session->collection);
    session_load_records(session);
    if (stores && !session->own.started)
        own_puzzles_gather(session);
}

void session_free(Session *session)
{
    session_end_practice(session);
    open_game_enter(session, NULL);
    job_abandon(&session->prefetch);
    worker_free(session->worker);
    open_games_free(session);
    for (size_t i = 0; i < session->input_count; i++)
        free(session->inputs[i]);
    free(session->inputs);
    free(session->edits);
    puzzle_list_free(&session->collection);
    puzzle_list_free(&session->file);
    puzzle_list_free(&session->single);
    records_free(&session->records);
    own_puzzles_free(&session->own);
    preferences_free(&session->preferences);
    free(session->unsaved_cause);
    text_free(&session->notice);
}

void session_edit(Session *session, Puzzle *changed)
{
    Game *before = session->game;
    Text title = {0};
    if (changed->title)
        text_add(&title, changed->title);
    else
        session_name_puzzle(session, &title);
    if (!strstr(text_string(&title), EDITED_MARK))
        text_add(&title, EDITED_MARK);
    puzzle_entitle(changed, text_string(&title), NULL);
    text_free(&title);

    OpenGame *open = open_game_for(session, changed);
    Game *after = open->game;
    open->listing = LISTED_AT_ONCE;
    const uint64_t origin = before->origin ? before->origin : before->fingerprint;
    if (origin != after->fingerprint)
        after->origin = origin;
    open_game_enter(session, open);
    game_carry_over(after, before);

    session->edits = memory_reserve(session->edits, &session->edit_capacity,
                                    session->edit_count + 1, sizeof(Edit));
    session->edits[session->edit_count++] = (Edit){before, after->tree.cursor};
}

void session_revert(Session *session)
{
    const Game *before = session->edits[--session->edit_count].before;
    open_game_enter(session, open_game_find(session, before->fingerprint));
}

static bool has_a_move(const Game *game)
{
    Step steps[STEPS_MAX];
    return puzzle_legal_steps(game->puzzle, game->tree.cursor->position, steps) > 0;
}

static Outcome outcome_of(const Session *session, Position position)
{
    return analysis_verdict(&session->analysis, position).outcome;
}

bool session_is_dead_end(const Session *session)
{
    const Game *game = session->game;
    const bool warns =
        session->settings.warn || session->evaluating || session->current->always_warns;
    return !game_is_won(game) &&
           (outcome_of(session, game->puzzle->start) == OUTCOME_LOST || !has_a_move(game) ||
            (warns && outcome_of(session, game->tree.cursor->position) == OUTCOME_LOST));
}

bool session_is_warning(const Session *session)
{
    const Game *game = session->game;
    return !session->current->always_warns && session_is_dead_end(session) && has_a_move(game) &&
           outcome_of(session, game->puzzle->start) == OUTCOME_WINS;
}
