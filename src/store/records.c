/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/records.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/number.h"
#include "formats/saved.h"

void records_init(Records *records)
{
    *records = (Records){.by_fingerprint.value_size = sizeof(Record),
                         .log.name = "records-1",
                         .par_log.name = "pars-1"};
}

void records_free(Records *records)
{
    map_clear(&records->by_fingerprint);
    append_log_free(&records->log);
    append_log_free(&records->par_log);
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

static bool record_improve(Record *record, int score, bool aided)
{
    const bool best = lower(&record->best, score);
    return (!aided && lower(&record->unaided, score)) || best;
}

static const char *aid_word(bool aided)
{
    return aided ? "aided" : "unaided";
}

static bool parse_aid(const char *word, bool *aided)
{
    *aided = strcmp(word, aid_word(true)) == 0;
    return *aided || strcmp(word, aid_word(false)) == 0;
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
        append_log_add(&records->log, "%016" PRIx64 " %d %s", fingerprint, score, aid_word(aided));
    return better;
}

static bool take_win(void *records, char *line)
{
    uint64_t fingerprint = 0;
    int score = 0;
    bool aided = false;
    const bool sound = saved_parse_hash(line_word(&line), &fingerprint) &&
                       number_parse(line_word(&line), 0, INT_MAX, &score) &&
                       parse_aid(line_word(&line), &aided) && !*line_word(&line);
    if (sound)
        improve(records, fingerprint, score, aided);
    return sound;
}

/* Returns whether it is news. */
static bool set_par(Records *records, uint64_t fingerprint, int par)
{
    Record *record = map_find(&records->by_fingerprint, fingerprint);
    if (!record || record->par == par)
        return false;
    record->par = par;
    return true;
}

void records_note_par(Records *records, uint64_t fingerprint, int par)
{
    if (set_par(records, fingerprint, par))
        append_log_add(&records->par_log, "%016" PRIx64 " %d", fingerprint, par);
}

static bool take_par(void *records, char *line)
{
    uint64_t fingerprint = 0;
    int par = 0;
    const bool sound =
        saved_parse_hash(line_word(&line), &fingerprint) && number_parse(line, 0, INT_MAX, &par);
    if (sound)
        set_par(records, fingerprint, par);
    return sound;
}

bool records_load(Records *records, Error *error)
{
    enum { USUAL_LENGTH = 27 };
    Error later;
    map_reserve(&records->by_fingerprint, append_log_guess_lines(&records->log, USUAL_LENGTH));
    const bool sound = append_log_read(&records->log, take_win, records, error);
    return append_log_read(&records->par_log, take_par, records, sound ? error : &later) && sound;
}
