/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/grading/shrinking.h"

#include <string.h>

#include "kinds/yard/lettering.h"
#include "puzzle/solver.h"

typedef enum { DEPTH_UNKNOWN, DEPTH_ZERO, DEPTH_PROMISED, DEPTH_GREATER, DEPTH_IMPOSSIBLE } Depth;

typedef struct {
    ShrinkCandidates *candidates;
    Depth depth; /* of the yard that is being shrunk */
} Shrinking;

enum { SHRINKING_BYTES = 16 << 20 }; /* ample for the contest's yards */

static Depth depth_of(const Yard *yard)
{
    const Verdict verdict =
        yard_kind.solver->solve_quickly(&yard->puzzle, &(Budget){.memory_limit = SHRINKING_BYTES});
    if (verdict.outcome != OUTCOME_WINS)
        return verdict.outcome == OUTCOME_LOST ? DEPTH_IMPOSSIBLE : DEPTH_UNKNOWN;
    if (verdict.cost == 0)
        return DEPTH_ZERO;
    return verdict.cost <= YARD_CONTEST_PAR ? DEPTH_PROMISED : DEPTH_GREATER;
}

/* Offers the yard if the contest allows its answer, or it is out of bounds just as before. */
static void propose(const Shrinking *shrinking, Yard *yard)
{
    const ShrinkCandidates *page = shrinking->candidates;
    const bool is_wanted = !page->closed && !(page->must_stop && page->must_stop(page));
    const Depth depth = is_wanted ? depth_of(yard) : DEPTH_UNKNOWN;
    if (depth == DEPTH_PROMISED || (depth == shrinking->depth && depth != DEPTH_UNKNOWN))
        shrink_candidates_add(shrinking->candidates, &yard->puzzle);
    else
        puzzle_free(&yard->puzzle);
}

/* Starts or ends the puzzle part of the way along its plan. */
static void propose_shorter_plans(const Yard *yard, const Shrinking *shrinking)
{
    Budget budget = {.memory_limit = SHRINKING_BYTES};
    Solver *solver = yard_kind.solver->create(&yard->puzzle);
    Plan plan = {};
    puzzle_plan(&yard->puzzle, solver, yard->puzzle.start, &budget, &plan);
    Position position = yard->puzzle.start;
    for (size_t i = 0; i + 1 < plan.count; i++) {
        position = puzzle_follow(&yard->puzzle, position, plan.moves[i]).position;
        Yard *first_part = puzzle_copy(&yard->puzzle);
        first_part->goal = position;
        propose(shrinking, first_part);
        Yard *last_part = puzzle_copy(&yard->puzzle);
        last_part->puzzle.start = position;
        propose(shrinking, last_part);
    }
    plan_free(&plan);
    yard_kind.solver->destroy(solver);
}

static End end_without_line(End end, int gone)
{
    return end_line(end) > gone ? (End)(end - 2) : end;
}

static void propose_without_line(const Yard *yard, int gone, const Shrinking *shrinking)
{
    Lettering trains[] = {yard_lettering(yard, yard->puzzle.start),
                          yard_lettering(yard, yard->goal)};
    if (yard->lines <= 2 || trains[0].line[gone][0] || trains[1].line[gone][0])
        return;
    Yard *smaller = yard_new(yard->lines - 1);
    smaller->written_backwards = yard->written_backwards;
    for (int i = 0; i < yard->link_count; i++) {
        const Link link = yard->links[i];
        if (end_line(link.a) != gone && end_line(link.b) != gone)
            yard_add_link(smaller, end_without_line(link.a, gone), end_without_line(link.b, gone));
    }
    for (int i = 0; i < 2; i++)
        for (int line = gone; line < smaller->lines; line++)
            memcpy(trains[i].line[line], trains[i].line[line + 1], sizeof trains[i].line[line]);
    yard_park(smaller, &trains[0], &trains[1]);
    propose(shrinking, smaller);
}

/* `index` counts the cars line after line. */
static Position without_car(Position position, int index)
{
    Parking parking = parking_unpack(position);
    int line = 0;
    for (; index >= parking_train(&parking, line).length; line++)
        index -= parking_train(&parking, line).length;
    const Train train = parking_train(&parking, line);
    parking_set(&parking, west_end(line),
                train_join(train_head(train, index), train_tail(train, index + 1)));
    return parking_pack(&parking);
}

static void propose_without_cars(const Yard *yard, const Shrinking *shrinking)
{
    const Train start = position_cars(yard->puzzle.start);
    const Train goal = position_cars(yard->goal);
    for (int i = 0; i < start.length; i++)
        for (int j = 0; j < goal.length; j++)
            if (train_car(start, i) == train_car(goal, j)) {
                Yard *smaller = puzzle_copy(&yard->puzzle);
                smaller->puzzle.start = without_car(yard->puzzle.start, i);
                smaller->goal = without_car(yard->goal, j);
                propose(shrinking, smaller);
            }
}

/* The same yard with its cars named a, b, c in order, unless they are already. */
static void propose_plain_letters(const Yard *yard, const Shrinking *shrinking)
{
    const Lettering start = yard_lettering(yard, yard->puzzle.start);
    const Lettering goal = yard_lettering(yard, yard->goal);
    Yard *plain = puzzle_copy(&yard->puzzle);
    yard_park(plain, &start, &goal);
    bool changed = false;
    for (Car car = 1; plain->letters[car]; car++) {
        changed |= plain->letters[car] != 'a' + car - 1;
        plain->letters[car] = (char)('a' + car - 1);
    }
    if (changed)
        propose(shrinking, plain);
    else
        puzzle_free(&plain->puzzle);
}

void yard_simplify(const Puzzle *puzzle, ShrinkCandidates *candidates)
{
    const Yard *yard = yard_of(puzzle);
    if (!yard_is_plain(yard))
        return;
    const Shrinking *shrinking = &(Shrinking){candidates, depth_of(yard)};
    propose_shorter_plans(yard, shrinking);
    for (int line = 0; line < yard->lines; line++)
        propose_without_line(yard, line, shrinking);
    propose_without_cars(yard, shrinking);
    for (int link = 0; link < yard->link_count; link++) {
        Yard *smaller = puzzle_copy(puzzle);
        yard_remove_link(smaller, link);
        propose(shrinking, smaller);
    }
    propose_plain_letters(yard, shrinking);
}
