/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/puzzle.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

void *puzzle_new(const PuzzleKind *kind, size_t size)
{
    Puzzle *puzzle = memory_new(1, size);
    puzzle->kind = kind;
    puzzle->size = size;
    return puzzle;
}

void *puzzle_copy(const Puzzle *puzzle)
{
    Puzzle *copy = memory_copy(puzzle, puzzle->size);
    copy->title = copy->note = nullptr;
    puzzle_entitle(copy, puzzle->title, puzzle->note);
    return copy;
}

void puzzle_free(Puzzle *puzzle)
{
    if (!puzzle)
        return;
    free(puzzle->title);
    free(puzzle->note);
    free(puzzle);
}

static void replace(char **owned, const char *string)
{
    char *copy = string && *string ? memory_string(string) : nullptr;
    free(*owned);
    *owned = copy;
}

void puzzle_entitle(Puzzle *puzzle, const char *title, const char *note)
{
    replace(&puzzle->title, title);
    replace(&puzzle->note, note);
}

bool puzzle_is_goal(const Puzzle *puzzle, Position position)
{
    return puzzle->kind->space->is_goal(puzzle, position);
}

int puzzle_legal_steps(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX])
{
    return space_legal_steps(puzzle->kind->space, puzzle, position, steps);
}

static bool find_step(const Puzzle *puzzle, Position position, Move move, Step *step)
{
    Step steps[STEPS_MAX];
    const int count = puzzle_legal_steps(puzzle, position, steps);
    for (int i = 0; i < count; i++)
        if (steps[i].move == move) {
            *step = steps[i];
            return true;
        }
    return false;
}

bool puzzle_play(const Puzzle *puzzle, Position position, Move move, Step *step, Error *error)
{
    if (find_step(puzzle, position, move, step))
        return true;
    Text reason = {};
    puzzle->kind->refuse_move(puzzle, position, move, &reason);
    const Label name = puzzle->kind->name_move(move);
    /* A name of one character, such as a dot, is hard to see without quotes. */
    error_set(error, ERROR_REFUSED, "%s is refused: %s",
              name.text[1] ? name.text : label_quoted(name.text).text, text_string(&reason));
    text_free(&reason);
    return false;
}

Step puzzle_follow(const Puzzle *puzzle, Position position, Move move)
{
    Step step = {};
    [[maybe_unused]] const bool legal = find_step(puzzle, position, move, &step);
    assert(legal);
    return step;
}

void puzzle_write_plan(const Puzzle *puzzle, const Plan *plan, Text *text)
{
    for (size_t i = 0; i < plan->count; i++) {
        text_add(text, " ");
        text_add(text, puzzle->kind->name_move(plan->moves[i]).text);
    }
}
