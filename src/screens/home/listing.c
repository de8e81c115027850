/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/listing.h"

#include "base/date.h"
#include "base/utf8.h"
#include "puzzle/format.h"
#include "screens/home/rows.h"

static void start_line(Text *text, Label name)
{
    text_printf(text, "%-23s  ", name.text);
}

static void end_line(Text *text, const Session *session, uint64_t fingerprint)
{
    const Record *record = session_record_of(session, fingerprint);
    if (record && record->unaided == NO_SCORE)
        text_printf(text, ", best %d with help", record->best);
    else if (record)
        text_printf(text, ", best %d unaided", record->unaided);
    text_add(text, "\n");
}

static void write_dailies(const Session *session, Text *text)
{
    const int today = date_today();
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));) {
        start_line(text, series_daily_stem(group));
        text_add(text, date_in_words(today).text);
        end_line(text, session, rounds_daily(&session->store.rounds, group->name, today));
    }
}

static void write_collection(Session *session, Text *text)
{
    for (size_t i = 0; i < session->collection.count; i++) {
        const Item item = {.type = ITEM_COLLECTED, .index = i};
        const Puzzle *puzzle = item_entry(session, item)->puzzle;
        par_prefetch_start(&session->pars, session->worker, &puzzle, 1);
        while (session->pars.job)
            worker_collect(session->worker, -1);
        start_line(text, item_name(session, item));
        text_printf(text, "%s, %s, %s", group_of(puzzle)->name,
                    puzzle->kind->format->measure(puzzle).text,
                    rows_par(session, item_fingerprint(session, item), "par ").text);
        end_line(text, session, item_fingerprint(session, item));
    }
}

static void write_own(const Session *session, const OwnPuzzles *own, Text *text)
{
    for (size_t i = 0; i < own->count; i++) {
        const OwnPuzzle *puzzle = &own->all[i];
        if (puzzle->removed)
            continue;
        start_line(text, own_puzzles_name(own, puzzle));
        text_printf(text, "%s, ", puzzle->kind->name);
        utf8_add_harmless(text, puzzle->title);
        end_line(text, session, puzzle->fingerprint);
    }
}

/* A script has no store, but these are still the puzzles that their names open. */
static void write_stored_own(const Session *session, Text *text)
{
    OwnPuzzles own;
    Error damage; /* the rest can be listed all the same */
    own_puzzles_init(&own);
    own_puzzles_load(&own, &damage);
    write_own(session, &own, text);
    own_puzzles_free(&own);
}

void listing_write(Session *session, Text *text)
{
    if (session->file.count > 0 && !session->file.request.kind)
        text_printf(text, "%s has %s data set%s.\n", session->file.name,
                    label_count(session->file.count).text, plural((int64_t)session->file.count));
    write_dailies(session, text);
    write_collection(session, text);
    if (session->store.enabled)
        write_own(session, &session->store.own, text);
    else
        write_stored_own(session, text);
}
