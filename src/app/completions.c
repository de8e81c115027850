/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/completions.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

void completions_offer(Completions *completions, const char *word)
{
    if (strncasecmp(word, completions->word, strlen(completions->word)) != 0)
        return;
    completions->words = memory_reserve(completions->words, &completions->capacity,
                                        completions->count + 1, sizeof(char *));
    completions->words[completions->count++] = memory_string(word);
}

void completions_offer_all(Completions *completions, const char *const *words)
{
    for (; *words; words++)
        completions_offer(completions, *words);
}

void completions_free(Completions *completions)
{
    for (size_t i = 0; i < completions->count; i++)
        free(completions->words[i]);
    free(completions->words);
    *completions = (Completions){};
}

void complete_files(Completions *completions)
{
    completions->files = true;
}

/* Those that are legal after the moves that the line has already. */
void complete_moves(Completions *completions)
{
    if (!completions->app->session.game)
        return;
    const Puzzle *puzzle = app_puzzle(completions->app);
    Step steps[STEPS_MAX] = {{.position = app_tree(completions->app)->cursor->position}};
    for (int i = 1; i < completions->before.count; i++) {
        Move move = 0;
        Error illegal;
        if (!puzzle->kind->parse_move(completions->before.words[i], &move, &illegal) ||
            !puzzle_play(puzzle, steps[0].position, move, &steps[0], &illegal))
            return;
    }
    const int count = puzzle_legal_steps(puzzle, steps[0].position, steps);
    for (int i = 0; i < count; i++)
        completions_offer(completions, puzzle->kind->name_move(steps[i].move).text);
}
