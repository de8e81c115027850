/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/rounds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "formats/saved.h"

enum { RATING_MAX = 1000000 };

void rounds_init(Rounds *rounds)
{
    *rounds = (Rounds){.index_of.value_size = sizeof(size_t),
                       .endless.value_size = sizeof(EndlessRound),
                       .begun.value_size = sizeof(bool),
                       .last_day = DATE_FIRST,
                       .log.name = "rounds-1"};
}

void rounds_free(Rounds *rounds)
{
    map_clear(&rounds->index_of);
    map_clear(&rounds->begun);
    map_clear(&rounds->endless);
    free(rounds->dailies);
    append_log_free(&rounds->log);
}

static uint64_t daily_key(const char *series, int day)
{
    return hash_string(hash_mix((uint64_t)day), series);
}

/* Returns whether it is news. */
static bool put_daily(Rounds *rounds, const char *series, DailyRound round)
{
    const uint64_t key = daily_key(series, round.day);
    const size_t *index = map_find(&rounds->index_of, key);
    if (index && rounds->dailies[*index].fingerprint == round.fingerprint)
        return false;
    map_put(&rounds->index_of, key, &rounds->daily_count);
    rounds->dailies = memory_reserve(rounds->dailies, &rounds->daily_capacity,
                                     rounds->daily_count + 1, sizeof round);
    rounds->dailies[rounds->daily_count++] = round;
    rounds->last_day = max_int(rounds->last_day, round.day);
    return true;
}

void rounds_note_daily(Rounds *rounds, const char *series, int day, uint64_t fingerprint)
{
    if (put_daily(rounds, series, (DailyRound){fingerprint, day}))
        append_log_add(&rounds->log, "%016" PRIx64 " %s daily %s", fingerprint, series,
                       date_label(day).text);
}

uint64_t rounds_daily(const Rounds *rounds, const char *series, int day)
{
    const size_t *index = map_find(&rounds->index_of, daily_key(series, day));
    return index ? rounds->dailies[*index].fingerprint : 0;
}

bool rounds_day_of(const Rounds *rounds, uint64_t fingerprint, int *day)
{
    for (size_t i = rounds->daily_count; i > 0; i--)
        if (rounds->dailies[i - 1].fingerprint == fingerprint) {
            *day = rounds->dailies[i - 1].day;
            return true;
        }
    return false;
}

void rounds_note_begun(Rounds *rounds, const char *series, uint64_t fingerprint)
{
    if (rounds_is_begun(rounds, fingerprint))
        return;
    map_put(&rounds->begun, fingerprint, &(bool){true});
    append_log_add(&rounds->log, "%016" PRIx64 " %s begun", fingerprint, series);
}

bool rounds_is_begun(const Rounds *rounds, uint64_t fingerprint)
{
    return fingerprint && map_find(&rounds->begun, fingerprint);
}

void rounds_note_endless(Rounds *rounds, const char *series, EndlessRound round)
{
    map_put(&rounds->endless, hash_string(0, series), &round);
    append_log_add(&rounds->log, "%016" PRIx64 " %s endless %d", round.fingerprint, series,
                   round.rating);
}

EndlessRound rounds_endless(const Rounds *rounds, const char *series)
{
    const EndlessRound *round = map_find(&rounds->endless, hash_string(0, series));
    return round ? *round : (EndlessRound){};
}

static bool take_line(void *context, char *line)
{
    Rounds *rounds = context;
    uint64_t fingerprint = 0;
    if (!saved_parse_hash(line_word(&line), &fingerprint))
        return false;
    const char *series = line_word(&line);
    const char *type = line_word(&line);
    int number = 0;
    if (strcmp(type, "daily") == 0 && date_parse(line, &number))
        put_daily(rounds, series, (DailyRound){fingerprint, number});
    else if (strcmp(type, "begun") == 0)
        map_put(&rounds->begun, fingerprint, &(bool){true});
    else if (strcmp(type, "endless") == 0 && number_parse(line, 0, RATING_MAX, &number))
        map_put(&rounds->endless, hash_string(0, series), &(EndlessRound){fingerprint, number});
    else
        return false;
    return true;
}

bool rounds_load(Rounds *rounds, Error *error)
{
    enum { USUAL_LENGTH = 40 };
    map_reserve(&rounds->index_of, append_log_guess_lines(&rounds->log, USUAL_LENGTH));
    /* The file's older rounds must not take the place of one that is not in it yet. */
    return rounds->log.unsaved.length > 0 ||
           append_log_read(&rounds->log, take_line, rounds, error);
}
