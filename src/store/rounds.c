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
    *rounds = (Rounds){.dailies.value_size = sizeof(uint64_t),
                       .day_of.value_size = sizeof(int),
                       .endless.value_size = sizeof(EndlessRound),
                       .last_day = DATE_FIRST,
                       .log.name = "rounds-1"};
}

void rounds_free(Rounds *rounds)
{
    map_clear(&rounds->dailies);
    map_clear(&rounds->day_of);
    map_clear(&rounds->endless);
    free(rounds->days);
    line_log_free(&rounds->log);
}

static uint64_t daily_key(const char *series, int day)
{
    return hash_string(hash_mix((uint64_t)day), series);
}

static void put_daily(Rounds *rounds, const char *series, int day, uint64_t fingerprint)
{
    map_put(&rounds->dailies, daily_key(series, day), &fingerprint);
    map_put(&rounds->day_of, fingerprint, &day);
    rounds->last_day = max_int(rounds->last_day, day);
    if (rounds->day_count > 0 && rounds->days[rounds->day_count - 1] == day)
        return;
    rounds->days =
        memory_reserve(rounds->days, &rounds->day_capacity, rounds->day_count + 1, sizeof day);
    rounds->days[rounds->day_count++] = day;
}

void rounds_note_daily(Rounds *rounds, const char *series, int day, uint64_t fingerprint)
{
    if (rounds_daily(rounds, series, day) != fingerprint)
        line_log_add(&rounds->log, "%016" PRIx64 " %s daily %s", fingerprint, series,
                     date_label(day).text);
    put_daily(rounds, series, day, fingerprint);
}

uint64_t rounds_daily(const Rounds *rounds, const char *series, int day)
{
    const uint64_t *fingerprint = map_find(&rounds->dailies, daily_key(series, day));
    return fingerprint ? *fingerprint : 0;
}

bool rounds_day_of(const Rounds *rounds, uint64_t fingerprint, int *day)
{
    const int *found = map_find(&rounds->day_of, fingerprint);
    if (found)
        *day = *found;
    return found != NULL;
}

void rounds_note_endless(Rounds *rounds, const char *series, EndlessRound round)
{
    map_put(&rounds->endless, hash_string(0, series), &round);
    line_log_add(&rounds->log, "%016" PRIx64 " %s endless %d", round.fingerprint, series,
                 round.rating);
}

EndlessRound rounds_endless(const Rounds *rounds, const char *series)
{
    const EndlessRound *round = map_find(&rounds->endless, hash_string(0, series));
    return round ? *round : (EndlessRound){0};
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
        put_daily(rounds, series, number, fingerprint);
    else if (strcmp(type, "endless") == 0 && number_parse(line, 0, RATING_MAX, &number))
        map_put(&rounds->endless, hash_string(0, series), &(EndlessRound){fingerprint, number});
    else
        return false;
    return true;
}

bool rounds_load(Rounds *rounds, Error *error)
{
    /* The file's older rounds must not take the place of one that is not in it yet. */
    return rounds->log.unsaved.length > 0 || line_log_read(&rounds->log, take_line, rounds, error);
}
