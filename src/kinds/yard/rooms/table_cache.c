/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/table_cache.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/memory.h"
#include "kinds/yard/rooms/canonical.h"
#include "kinds/yard/rooms/ranking.h"

/* How much is kept of the tables that nobody has open. */
enum { IDLE_TABLES_MAX = 16, IDLE_BYTES_MAX = 64 << 20 };

typedef struct Entry {
    DistanceTable *table;
    size_t bytes;
    int users;
    struct Entry *older;
} Entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Entry *newest;

static void drop_idle_beyond(size_t bytes)
{
    int tables = IDLE_TABLES_MAX;
    for (Entry **link = &newest; *link;) {
        Entry *entry = *link;
        if (entry->users == 0 && (tables == 0 || entry->bytes > bytes)) {
            *link = entry->older;
            distances_free(entry->table);
            free(entry);
            continue;
        }
        tables -= entry->users == 0;
        bytes -= entry->users == 0 ? entry->bytes : 0;
        link = &entry->older;
    }
}

/* Takes it out of the list. */
static Entry *take_entry(const Yard *canonical)
{
    for (Entry **link = &newest; *link; link = &(*link)->older) {
        Entry *entry = *link;
        if (canonical_same_goal(distances_yard(entry->table), canonical)) {
            *link = entry->older;
            return entry;
        }
    }
    return nullptr;
}

static Entry *make_entry(const Yard *canonical, Budget *budget)
{
    const uint64_t bytes = yard_position_count(canonical);
    if (!budget_allows(budget, bytes < SIZE_MAX / 2 ? (size_t)bytes : SIZE_MAX / 2))
        return nullptr;
    drop_idle_beyond(budget->memory_limit - (size_t)bytes);
    DistanceTable *table = distances_new(canonical);
    if (!table) {
        budget->limit_hit = LIMIT_SYSTEM_MEMORY;
        return nullptr;
    }
    return memory_copy(&(Entry){.table = table, .bytes = (size_t)bytes}, sizeof(Entry));
}

DistanceTable *distances_open(const Yard *canonical, Budget *budget)
{
    DistanceTable *table = nullptr;
    pthread_mutex_lock(&lock);
    Entry *entry = take_entry(canonical);
    if (!entry)
        entry = make_entry(canonical, budget);
    if (entry) {
        entry->older = newest;
        newest = entry;
    }
    if (entry && budget_allows(budget, entry->bytes)) {
        entry->users++;
        table = entry->table;
    }
    pthread_mutex_unlock(&lock);
    return table;
}

void distances_close(DistanceTable *table)
{
    if (!table)
        return;
    pthread_mutex_lock(&lock);
    for (Entry *entry = newest; entry; entry = entry->older)
        entry->users -= entry->table == table;
    drop_idle_beyond(IDLE_BYTES_MAX);
    pthread_mutex_unlock(&lock);
}
