/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/records.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/number.h"
#include "formats/saved.h"

void records_init(Records *records)
{
    *records = (Records){.by_fingerprint.value_size = sizeof(Record), .log.name = "records-1"};
}

void records_free(Records *records)
{
    map_clear(&records->by_fingerprint);
    line_log_free(&records->log);
}

const Record *records_find(const Records *records, uint64_t fingerprint)
{
    return map_find(&records->by_fingerprint, fingerprint);
}

static bool lower(int *least, int score)
{
    const bool lowered = *least == NO_SCORE || score < *least;
    if (lowered)
        *least = score;
    return lowered;
}

bool record_improve(Record *record, int score, bool aided)
{
    const bool best = lower(&record->best, score);
    return (!aided && lower(&record->unaided, score)) || best;
}

const char *record_aid_word(bool aided)
{
    return aided ? "aided" : "unaided";
}

bool record_parse_aid(const char *word, bool *aided)
{
    *aided = strcmp(word, record_aid_word(true)) == 0;
    return *aided || strcmp(word, record_aid_word(false)) == 0;
}

static bool improve(Records *records, uint64_t fingerprint, int score, bool aided)
{
    const Record *old = records_find(records, fingerprint);
    Record record = old ? *old : NO_RECORD;
    const bool better = record_improve(&record, score, aided);
    if (better)
        map_put(&records->by_fingerprint, fingerprint, &record);
    return better;
}

bool records_note(Records *records, uint64_t fingerprint, int score, bool aided)
{
    const bool better = improve(records, fingerprint, score, aided);
    if (better)
        line_log_add(&records->log, "%016" PRIx64 " %d %s", fingerprint, score,
                     record_aid_word(aided));
    return better;
}

static bool take_win(void *records, char *line)
{
    uint64_t fingerprint = 0;
    int score = 0;
    bool aided = false;
    const bool sound = saved_parse_hash(line_word(&line), &fingerprint) &&
                       number_parse(line_word(&line), 0, INT_MAX, &score) &&
                       record_parse_aid(line_word(&line), &aided) && !*line_word(&line);
    if (sound)
        improve(records, fingerprint, score, aided);
    return sound;
}

bool records_load(Records *records, Error *error)
{
    return line_log_read(&records->log, take_win, records, error);
}
