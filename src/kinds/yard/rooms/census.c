/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/census.h"

#include "base/memory.h"
#include "kinds/yard/rooms/canonical.h"
#include "kinds/yard/rooms/ranking.h"
#include "kinds/yard/rooms/table_cache.h"

static void report_size(const Yard *yard, uint64_t bytes, const Budget *budget, Error *error)
{
    const Label count = label_count(yard_position_count(yard));
    const Label size = label_bytes(bytes);
    if (budget->limit_hit == LIMIT_SYSTEM_MEMORY)
        error_set(
            error, ERROR_MEMORY,
            "the census of %s positions needs %s of memory, and the system has no room for that",
            count.text, size.text);
    else
        error_set(error, ERROR_MEMORY,
                  "the census of %s positions needs %s of memory, and the limit is %s%s",
                  count.text, size.text, label_bytes(budget->memory_limit).text,
                  budget_limit_cause(budget).text);
}

bool yard_census(const Puzzle *puzzle, Budget *budget, Census *census, Error *error)
{
    const Yard *yard = yard_of(puzzle);
    CanonicalYard canonical;
    canonical_init(&canonical, yard);
    const uint64_t cells = yard_position_count(&canonical.yard);
    DistanceTable *table = distances_open(&canonical.yard, budget);
    if (!table) {
        report_size(yard, cells, budget, error);
        return false;
    }
    TableSummary summary;
    const bool full = distances_summarize(table, budget, &summary);
    if (full) {
        *census = (Census){.positions = yard_position_count(yard),
                           .depths = summary.depths,
                           .counts = memory_new(summary.depths + 1, sizeof(uint64_t))};
        /* Each cell stands for every order of the spares. */
        for (size_t depth = 0; depth < summary.depths; depth++)
            census->counts[depth] = summary.counts[depth] * (census->positions / cells);
        if (summary.depths > 0)
            census->hardest = canonical_restore(&canonical, yard, summary.farthest);
    } else {
        budget_report_limit(budget, error);
    }
    distances_close(table);
    return full;
}
