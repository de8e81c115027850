/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "session/progress.h"

#include "base/number.h"

enum { RATING_PER_LEVEL = 2 };

bool progress_has_begun(const Session *session)
{
    return session->list != &session->collection || session->index > 0 ||
           session->game->tree.all_count > 1;
}

int progress_par(const Session *session, uint64_t fingerprint)
{
    const Record *record = session_record_of(session, fingerprint);
    return record && record->par != PAR_UNKNOWN
               ? record->par
               : par_prefetch_find(&session->pars, fingerprint).cost;
}

int progress_stars(const Session *session, uint64_t fingerprint)
{
    const Record *record = session_record_of(session, fingerprint);
    return record ? score_stars(record->unaided, progress_par(session, fingerprint),
                                record->unaided == NO_SCORE)
                  : 0;
}

GroupProgress progress_in_group(const Session *session, const PuzzleGroup *group)
{
    GroupProgress progress = {};
    for (size_t i = 0; i < session->collection.count; i++) {
        PuzzleEntry *entry = &session->collection.entries[i];
        if (group_of(entry->puzzle) != group)
            continue;
        const bool won = session_record_of(session, puzzle_list_fingerprint(entry)) != nullptr;
        if (progress.count == 0 || (!won && progress.won == progress.count))
            progress.next = i;
        progress.count++;
        progress.won += won;
    }
    return progress;
}

int progress_daily_stars(const Session *session, const PuzzleGroup *group, int day)
{
    const uint64_t fingerprint = rounds_daily(&session->store.rounds, group->name, day);
    return fingerprint ? progress_stars(session, fingerprint) : 0;
}

bool progress_daily_is_begun(const Session *session, const PuzzleGroup *group, int day)
{
    const Rounds *rounds = &session->store.rounds;
    return rounds_is_begun(rounds, rounds_daily(rounds, group->name, day));
}

static bool has_win(const Session *session, int day)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        if (progress_daily_stars(session, group, day) > 0)
            return true;
    return false;
}

int progress_streak(const Session *session, int today)
{
    int first = today;
    int beyond = today;
    while (has_win(session, first - 1))
        first--;
    while (has_win(session, beyond))
        beyond++;
    return beyond - first;
}

int progress_longest_streak(const Session *session)
{
    const Rounds *rounds = &session->store.rounds;
    int longest = 0;
    for (size_t i = 0; i < rounds->daily_count; i++) {
        const int day = rounds->dailies[i].day;
        const bool repeats = i > 0 && rounds->dailies[i - 1].day == day;
        if (!repeats && !has_win(session, day - 1))
            longest = max_int(longest, progress_streak(session, day));
    }
    return longest;
}

Label progress_name_streak(int days)
{
    return days > 0 ? label_printf("%s-day streak", label_count((uint64_t)days).text) : (Label){""};
}

bool progress_daily_is_open(const Session *session, SeriesPuzzle *daily)
{
    if (session->list != &session->single)
        return false;
    *daily = (SeriesPuzzle){.group = group_of(session->single.entries[0].puzzle)};
    return daily->group->series &&
           rounds_day_of(&session->store.rounds, session_source(session), &daily->day);
}

Label progress_name_daily(const Session *session)
{
    SeriesPuzzle daily;
    return progress_daily_is_open(session, &daily) &&
                   session_source(session) == session->game->fingerprint
               ? series_daily_name(daily.group, daily.day)
               : (Label){""};
}

int endless_level(int rating)
{
    return 1 + rating / RATING_PER_LEVEL;
}

/* Par is worth a level and a near miss half of one. Help costs half, and giving up a whole one. */
static int rating_change(const Session *session, uint64_t fingerprint)
{
    const Record *record = session_record_of(session, fingerprint);
    if (record)
        return record->unaided == NO_SCORE ? -1 : progress_stars(session, fingerprint) - 1;
    const OpenGame *open = open_games_find(&session->games, fingerprint);
    return open && open->game->tree.all_count > 1 ? -RATING_PER_LEVEL : 0;
}

int endless_next_rating(const Session *session, const PuzzleGroup *group)
{
    const EndlessRound round = rounds_endless(&session->store.rounds, group->name);
    return clamp_int(round.rating + rating_change(session, round.fingerprint), 0,
                     group->series->levels * RATING_PER_LEVEL - 1);
}

SeriesPuzzle endless_next(const Session *session, const PuzzleGroup *group)
{
    const EndlessRound round = rounds_endless(&session->store.rounds, group->name);
    return (SeriesPuzzle){group, endless_level(endless_next_rating(session, group)),
                          .seed = hash_mix(session->seed) ^ round.fingerprint};
}

uint64_t endless_unfinished(const Session *session, const PuzzleGroup *group)
{
    const uint64_t fingerprint = rounds_endless(&session->store.rounds, group->name).fingerprint;
    return session_record_of(session, fingerprint) ? 0 : fingerprint;
}

const PuzzleGroup *endless_open_group(const Session *session)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        if (session->list == &session->single &&
            rounds_endless(&session->store.rounds, group->name).fingerprint ==
                session_source(session))
            return group;
    return nullptr;
}
