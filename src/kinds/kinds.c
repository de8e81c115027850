/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/kinds.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/options.h"

const PuzzleKind *kind_named(const char *name, Error *error)
{
    const char **names = memory_new((size_t)kind_count, sizeof *names);
    for (int i = 0; i < kind_count; i++)
        names[i] = kinds[i]->name;
    const int found = choice_find(name, names, kind_count, error);
    free(names);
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
