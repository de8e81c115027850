/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/records.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/number.h"
#include "base/rows.h"

/* The version is in the name, so that no release ever adds to a file of another format. */
static const char file_name[] = "records-1";

void records_init(Records *records)
{
    *records = (Records){.by_fingerprint.value_size = sizeof(Record)};
}

void records_free(Records *records)
{
    map_clear(&records->by_fingerprint);
}

const Record *records_find(const Records *records, uint64_t fingerprint)
{
    return map_find(&records->by_fingerprint, fingerprint);
}

bool records_note(Records *records, uint64_t fingerprint, int score, bool aided)
{
    const Record *old = records_find(records, fingerprint);
    Record record = old ? *old : (Record){score, NO_SCORE};
    record.best = min_int(record.best, score);
    if (!aided && (record.unaided == NO_SCORE || score < record.unaided))
        record.unaided = score;
    const bool better = !old || record.best != old->best || record.unaided != old->unaided;
    map_put(&records->by_fingerprint, fingerprint, &record);
    return better;
}

static bool read_win(Records *records, const Rows *rows)
{
    int score = 0;
    char *end = NULL;
    if (rows->field_count != 3 || !number_parse(rows->fields[1], 0, INT_MAX, &score))
        return false;
    const uint64_t fingerprint = strtoull(rows->fields[0], &end, 16);
    const bool aided = strcmp(rows->fields[2], "aided") == 0;
    if (*end || (!aided && strcmp(rows->fields[2], "unaided") != 0))
        return false;
    records_note(records, fingerprint, score, aided);
    return true;
}

bool records_load(Records *records, Error *error)
{
    char *path = file_state_path(file_name);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    bool sound = true;
    if (descriptor >= 0) {
        Rows rows;
        Error ignored;
        rows_open(&rows, path, descriptor);
        while (rows_next_raw(&rows, &ignored) == ROW_FOUND) {
            const bool read =
                rows_split(&rows, &ignored) && (rows.field_count == 0 || read_win(records, &rows));
            if (!read && sound)
                sound = ROWS_FAIL(&rows, "a record", "a damaged line, which is passed over", error);
        }
        rows_close(&rows);
        close(descriptor);
    }
    free(path);
    return sound;
}

bool records_store(uint64_t fingerprint, int score, bool aided, Error *error)
{
    char *path = file_state_path(file_name);
    Text line = {0};
    text_printf(&line, "%016" PRIx64 " %d %s", fingerprint, score, aided ? "aided" : "unaided");
    const bool stored = file_append_line(path, text_string(&line), error);
    text_free(&line);
    free(path);
    return stored;
}
