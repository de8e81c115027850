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

static void end_line(Text *text, const Session *session, Item item)
{
    const Record *record = session_record_of(session, item_fingerprint(session, item));
    if (record && record->unaided == NO_SCORE)
        text_printf(text, ", best %d with help", record->best);
    else if (record)
        text_printf(text, ", best %d unaided", record->unaided);
    text_add(text, "\n");
}

static void write_dailies(const Session *session, Text *text)
{
    const int today = date_today();
    for (const Group *group = nullptr; (group = group_series_after(group));) {
        start_line(text, series_daily_stem(group));
        text_add(text, date_in_words(today).text);
        end_line(text, session, (Item){.type = ITEM_DAILY, .group = group, .day = today});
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
        end_line(text, session, item);
    }
}

static void write_own(const Session *session, Text *text)
{
    const OwnPuzzles *own = &session->store.own;
    for (size_t i = 0; i < own->count; i++) {
        const Item item = {.type = ITEM_OWN, .index = i};
        if (own->all[i].removed)
            continue;
        start_line(text, item_name(session, item));
        text_printf(text, "%s, ", own->all[i].kind->name);
        utf8_add_harmless(text, own->all[i].title);
        end_line(text, session, item);
    }
}

void listing_write(Session *session, Text *text)
{
    if (session->file.count > 0)
        text_printf(text, "%s has %s data set%s.\n", session->file.name,
                    label_count(session->file.count).text, plural((int64_t)session->file.count));
    write_dailies(session, text);
    write_collection(session, text);
    write_own(session, text);
}
