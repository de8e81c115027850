/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/kinds.h"

#include "base/options.h"
#include "kinds/weather/rules.h"
#include "kinds/yard/rules.h"

const PuzzleKind *const kinds[KIND_COUNT] = {&weather_kind, &yard_kind};

const PuzzleKind *kind_named(const char *name, Error *error)
{
    const char *names[KIND_COUNT];
    for (int i = 0; i < KIND_COUNT; i++)
        names[i] = kinds[i]->name;
    const int found = choice_find(name, names, KIND_COUNT, error);
    return found < 0 ? NULL : kinds[found];
}

bool kind_has_algorithm(const PuzzleKind *kind, Algorithm algorithm)
{
    return algorithm == ALGORITHM_BEST || algorithm == ALGORITHM_BFS ||
           algorithm == kind->space->textbook;
}

bool kind_check_algorithm(const PuzzleKind *kind, Algorithm algorithm, Error *error)
{
    return kind_has_algorithm(kind, algorithm) ||
           REFUSE(error, "%s is not a %s search; use %s, bfs or best", algorithm_names[algorithm],
                  kind->name, algorithm_names[kind->space->textbook]);
}
