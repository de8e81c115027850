/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/pars.h"

constexpr size_t PAR_REACH = 40; /* rows on each side of the selected one that get a par */

static bool lacks_par(const Session *session, PuzzleEntry *entry)
{
    return par_prefetch_find(&session->pars, puzzle_list_fingerprint(entry)).outcome ==
           OUTCOME_UNKNOWN;
}

size_t pars_find_collection(Session *session)
{
    const Puzzle *puzzles[2 * PAR_REACH];
    int count = 0;
    size_t lacking = 0;
    for (size_t i = 0; i < session->collection.count; i++) {
        PuzzleEntry *entry = &session->collection.entries[i];
        if (lacks_par(session, entry) && lacking++ < 2 * PAR_REACH)
            puzzles[count++] = entry->puzzle;
    }
    if (!session->pars.job)
        par_prefetch_start(&session->pars, session->worker, puzzles, count);
    return lacking;
}

void pars_find_near(Session *session, const Menu *menu, size_t selected)
{
    const Puzzle *puzzles[2 * PAR_REACH];
    int count = 0;
    for (size_t away = 0; away < PAR_REACH && !session->pars.job; away++) {
        const size_t rows[] = {selected + away, selected - away - 1};
        for (int i = 0; i < 2; i++) {
            PuzzleEntry *entry =
                rows[i] < menu->count ? item_entry(session, menu->items[rows[i]]) : nullptr;
            if (entry && lacks_par(session, entry))
                puzzles[count++] = entry->puzzle;
        }
    }
    par_prefetch_start(&session->pars, session->worker, puzzles, count);
}
