/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/next.h"

#include "base/date.h"
#include "session/progress.h"

static Neighbour daily_of(const PuzzleGroup *group, int day)
{
    return (Neighbour){NEIGHBOUR_DAILY, .group = group, .day = day};
}

/* Dailies go in order, and after today's comes endless play. A win leads first to what is left of
 * its day. */
static Neighbour after_daily(const Session *session, SeriesPuzzle daily)
{
    const bool won = game_is_won(session->game);
    if (!won && group_series_after(daily.group))
        return daily_of(group_series_after(daily.group), daily.day);
    for (const PuzzleGroup *group = daily.group;
         won && (group = group_series_round(group)) != daily.group;)
        if (progress_daily_stars(session, group, daily.day) == 0)
            return daily_of(group, daily.day);
    return daily.day < date_today() ? daily_of(group_series_after(nullptr), daily.day + 1)
                                    : (Neighbour){NEIGHBOUR_ENDLESS, .group = daily.group};
}

static Neighbour before_daily(SeriesPuzzle daily)
{
    const int day = daily.day - (daily.group == group_series_after(nullptr));
    return day >= DATE_FIRST ? daily_of(group_series_before(daily.group), day) : (Neighbour){};
}

/* They are listed newest first, in two sections. */
static Neighbour among_own(const Session *session, bool forward)
{
    const OwnPuzzles *own = &session->store.own;
    const OwnPuzzle *here = own_puzzles_find(own, session_source(session));
    if (!here)
        return (Neighbour){};
    const size_t step = forward ? SIZE_MAX : 1;
    for (size_t i = (size_t)(here - own->all) + step; i < own->count; i += step)
        if (!own->all[i].removed && own->all[i].only_played == here->only_played)
            return (Neighbour){NEIGHBOUR_OWN, .index = i};
    return (Neighbour){};
}

static Neighbour beside_single(const Session *session, bool forward)
{
    SeriesPuzzle daily;
    if (!forward && session->left_series)
        return daily_of(group_named(session->left_series), session->left_day);
    if (progress_daily_is_open(session, &daily))
        return forward ? after_daily(session, daily) : before_daily(daily);
    const PuzzleGroup *endless = endless_open_group(session);
    return endless && forward ? (Neighbour){NEIGHBOUR_ENDLESS, .group = endless}
                              : among_own(session, forward);
}

Neighbour next_find(const Session *session, bool forward)
{
    const PuzzleList *list = session->list;
    if (list == &session->single)
        return beside_single(session, forward);
    const size_t index = forward ? session->index + 1 : session->index - 1;
    if (index < list->count)
        return (Neighbour){NEIGHBOUR_ENTRY, .index = index};
    if (forward && list->request.kind)
        return (Neighbour){NEIGHBOUR_MADE, .index = index};
    const PuzzleGroup *group = group_of(session->game->puzzle);
    return forward && list == &session->collection && group->series
               ? (Neighbour){NEIGHBOUR_ENDLESS, .group = group}
               : (Neighbour){};
}

bool next_is_due(const Session *session)
{
    return game_is_won(session->game) && next_find(session, true).type != NEIGHBOUR_NONE;
}

void next_describe(const Session *session, Text *text)
{
    const Neighbour next = next_find(session, true);
    switch (next.type) {
    case NEIGHBOUR_NONE:
        break;
    case NEIGHBOUR_ENTRY:
        puzzle_list_name(session->list, next.index, session->list->entries[next.index].puzzle,
                         text);
        break;
    case NEIGHBOUR_MADE:
        text_add(text, "a fresh puzzle");
        break;
    case NEIGHBOUR_DAILY:
        if (next.day == date_today())
            text_printf(text, "today's %s", next.group->title);
        else
            text_printf(text, "the %s of %s", next.group->title, date_label(next.day).text);
        break;
    case NEIGHBOUR_ENDLESS:
        text_printf(text, "endless %s, level %d", next.group->title,
                    endless_next(session, next.group).level);
        break;
    case NEIGHBOUR_OWN:
        text_add(text, session->store.own.all[next.index].title);
        break;
    }
}

void next_describe_going_on(const Session *session, Text *text)
{
    (next_is_due(session) ? next_describe : session_name_puzzle)(session, text);
}

static void tell_level(const Session *session, const PuzzleGroup *group, Text *text)
{
    const int level = endless_level(rounds_endless(&session->store.rounds, group->name).rating);
    const int next = endless_next(session, group).level;
    text_printf(text, "%s %d of %d",
                next > level   ? "Up to level"
                : next < level ? "Back to level"
                               : "Level",
                next, group->series->levels);
}

void next_progress(const Session *session, Text *text)
{
    SeriesPuzzle daily;
    const int streak =
        progress_daily_is_open(session, &daily) ? progress_streak(session, date_today()) : 0;
    const PuzzleGroup *endless = endless_open_group(session);
    if (streak > 0) {
        text_add(text, progress_name_streak(streak).text);
    } else if (endless) {
        tell_level(session, endless, text);
    } else if (session->list == &session->collection) {
        const PuzzleGroup *group = group_of(session->collection.entries[session->index].puzzle);
        const GroupProgress progress = progress_in_group(session, group);
        text_printf(text, "%s: %d of %d won", group->title, progress.won, progress.count);
    }
}
