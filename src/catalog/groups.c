/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/groups.h"

#include <assert.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "kinds/kinds.h"
#include "puzzle/format.h"

/* Ends with one that has no name. */
static const PuzzleGroup *all_groups(void)
{
    static PuzzleGroup groups[GROUPS_MAX + 1];
    static int count;
    if (count > 0)
        return groups;
    for (int i = 0; i < kind_count; i++) {
        const PuzzleKind *kind = kinds[i];
        const GeneratedSeries *series = kind->generator ? kind->generator->series : nullptr;
        if (!series)
            groups[count++] = (PuzzleGroup){kind->name, kind->proper_name, kind, nullptr};
        for (; series && series->name; series++)
            groups[count++] = (PuzzleGroup){series->name, series->proper_name, kind, series};
        assert(count <= GROUPS_MAX);
    }
    return groups;
}

const PuzzleGroup *group_after(const PuzzleGroup *group)
{
    group = group ? group + 1 : all_groups();
    return group->name ? group : nullptr;
}

const PuzzleGroup *group_series_after(const PuzzleGroup *group)
{
    do
        group = group_after(group);
    while (group && !group->series);
    return group;
}

const PuzzleGroup *group_series_round(const PuzzleGroup *group)
{
    return group_series_after(group) ? group_series_after(group) : group_series_after(nullptr);
}

const PuzzleGroup *group_series_before(const PuzzleGroup *group)
{
    const PuzzleGroup *before = group;
    while (group_series_round(before) != group)
        before = group_series_round(before);
    return before;
}

const PuzzleGroup *group_of(const Puzzle *puzzle)
{
    const PuzzleGroup *group = all_groups();
    while (strcmp(group->kind->name, puzzle->kind->name) != 0 ||
           (group->series && !group->series->includes(puzzle)))
        group++;
    return group;
}

const PuzzleGroup *group_named(const char *name)
{
    const PuzzleGroup *group = group_after(nullptr);
    while (group && strcmp(group->name, name) != 0)
        group = group_after(group);
    return group;
}

Puzzle *series_make(SeriesPuzzle wanted, Budget *budget, Error *error)
{
    const PuzzleGroup *group = wanted.group;
    Random random = {wanted.seed};
    Puzzle *puzzle = wanted.level ? group->series->endless(wanted.level, &random, budget, error)
                                  : group->series->daily(wanted.day, budget, error);
    const Label title =
        wanted.level ? label_printf("Endless %s, level %d", group->title, wanted.level)
                     : label_printf("Daily %s, %s", group->title, date_label(wanted.day).text);
    if (puzzle)
        puzzle_entitle(puzzle, title.text, puzzle->note);
    return puzzle;
}

Label series_daily_stem(const PuzzleGroup *group)
{
    return label_printf("daily-%s", group->name);
}

Label series_daily_name(const PuzzleGroup *group, int day)
{
    return label_printf("%s-%s", series_daily_stem(group).text, date_label(day).text);
}

bool series_parse_daily(const char *word, SeriesPuzzle *daily)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));) {
        const Label name = series_daily_stem(group);
        if (!string_starts_with(word, name.text))
            continue;
        const char *rest = word + strlen(name.text);
        *daily = (SeriesPuzzle){.group = group, .day = date_today()};
        if (!*rest || (*rest == '-' && date_parse(rest + 1, &daily->day)))
            return true;
    }
    return false;
}

static bool is_made_by(const Puzzle *puzzle, SeriesPuzzle wanted)
{
    Error stopped;
    Puzzle *made =
        series_make(wanted, &(Budget){.memory_limit = budget_default_memory()}, &stopped);
    const bool same = made && puzzle_fingerprint(made) == puzzle_fingerprint(puzzle);
    puzzle_free(made);
    return same;
}

bool series_recognize_daily(const Puzzle *puzzle, SeriesPuzzle *daily)
{
    const char *date = puzzle->title ? strrchr(puzzle->title, ' ') : nullptr;
    *daily = (SeriesPuzzle){.group = group_of(puzzle)};
    return date && daily->group->series && date_parse(date + 1, &daily->day) &&
           is_made_by(puzzle, *daily);
}

bool series_recognize_recent(const Puzzle *puzzle, SeriesPuzzle *daily)
{
    const int today = date_today();
    const int days[] = {today, today - 1, today + 1};
    *daily = (SeriesPuzzle){.group = group_of(puzzle)};
    for (size_t i = 0; i < COUNT_OF(days) && daily->group->series; i++) {
        daily->day = days[i];
        if (is_made_by(puzzle, *daily))
            return true;
    }
    return false;
}
