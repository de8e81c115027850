/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/grading/recipes.h"

#include "base/memory.h"
#include "kinds/yard/generator.h"
#include "puzzle/solver.h"

enum { WEST_0, EAST_0, WEST_1, EAST_1, WEST_2, EAST_2 };
enum { LETTERS = 26 };

static Yard *new_yard(int lines, Link link, Lettering start, Lettering goal)
{
    Yard *yard = yard_new(lines);
    yard_add_link(yard, link.a, link.b);
    yard_park(yard, &start, &goal);
    return yard;
}

/* A data set for each move of at least `fewest` cars, over each link that two lines can have. */
static void add_each_move(TestFile *file, Lettering start, int fewest, bool backwards)
{
    static const Link links[] = {
        {EAST_0, WEST_1}, {WEST_0, EAST_1}, {WEST_0, WEST_1}, {EAST_0, EAST_1}};
    for (size_t link = 0; link < COUNT_OF(links); link++) {
        Yard *yard = new_yard(2, links[link], start, start);
        yard->written_backwards = backwards;
        Step steps[STEPS_MAX];
        const int count = yard_steps(&yard->puzzle, yard->puzzle.start, steps);
        for (int i = 0; i < count; i++) {
            yard->goal = steps[i].position;
            if (shunt_unpack(steps[i].move).cars >= fewest)
                test_file_add(file, puzzle_copy(&yard->puzzle));
        }
        puzzle_free(&yard->puzzle);
    }
}

/* A random yard whose answer is exactly `par`. */
static void add_with_par(TestFile *file, YardSize size, int par, Random *random)
{
    for (;;) {
        Yard *yard = yard_random(size, random);
        yard_wander(yard, par, random);
        const Verdict verdict = yard_kind.solver->solve_quickly(
            &yard->puzzle, &(Budget){.memory_limit = budget_default_memory()});
        if (verdict.cost == par || verdict.outcome != OUTCOME_WINS) {
            test_file_add(file, &yard->puzzle);
            return;
        }
        puzzle_free(&yard->puzzle);
    }
}

static void one_move(TestFile *file, Random *)
{
    add_each_move(file, (Lettering){{"abc", "def"}}, 1, false);
    add_each_move(file, (Lettering){{"a", ""}}, 1, false);
    add_each_move(file, (Lettering){{"", "ab"}}, 1, false);
}

static void higher_line_first(TestFile *file, Random *)
{
    add_each_move(file, (Lettering){{"abc", "def"}}, 1, true);
}

static void ten_cars(TestFile *file, Random *)
{
    add_each_move(file, (Lettering){{"abcdefghij", ""}}, YARD_CONTEST_CARS - 1, false);
    add_each_move(file, (Lettering){{"", "abcdefghij"}}, YARD_CONTEST_CARS - 1, false);
    add_each_move(file, (Lettering){{"abcdefghi", "j"}}, 1, false);
}

/* Two cars change places, which takes no move if a short code makes their letters alike. */
static void every_letter(TestFile *file, Random *)
{
    static const int distances[] = {8, 10, 16};
    for (size_t i = 0; i < COUNT_OF(distances); i++)
        for (int letter = 0; letter < LETTERS; letter++) {
            const char a = (char)('a' + letter);
            const char b = (char)('a' + (letter + distances[i]) % LETTERS);
            Yard *yard =
                new_yard(2, (Link){EAST_0, WEST_1}, (Lettering){{{a, b}}}, (Lettering){{{b, a}}});
            yard_add_link(yard, WEST_0, WEST_1);
            test_file_add(file, &yard->puzzle);
        }
}

static void alike_cars(TestFile *file, Random *random)
{
    for (int i = 0; i < 24; i++)
        add_with_par(file, (YardSize){3 + i % 2, 4, 7 + i % 4, 2 + i % 3}, 2 + i / 6, random);
}

static void each_answer(TestFile *file, Random *random)
{
    for (int par = 1; par <= YARD_CONTEST_PAR; par++)
        for (int links = 3; links <= 6; links++)
            add_with_par(file, (YardSize){3 + links / 5, links, 8, 8}, par, random);
}

static void all_exchange_lines(TestFile *file, Random *random)
{
    for (int lines = 2; lines <= YARD_CONTEST_LINES; lines++)
        for (int par = 1; par <= 3; par++)
            add_with_par(file, (YardSize){lines, yard_links_possible(lines), 6, 6}, par, random);
}

/* The same trains come back with other links, other goals, and on fewer lines. */
static void leaked_state(TestFile *file, Random *random)
{
    const Lettering start = {{"ab"}};
    const Lettering turned = {{"", "ba"}};
    for (int round = 0; round < 2; round++) {
        test_file_add(file, &new_yard(3, (Link){WEST_0, WEST_1}, start, turned)->puzzle);
        Yard *fork = new_yard(3, (Link){EAST_0, WEST_1}, start, turned);
        yard_add_link(fork, EAST_0, WEST_2);
        test_file_add(file, &fork->puzzle);
        test_file_add(file, puzzle_copy(&fork->puzzle));
        add_with_par(file, (YardSize){YARD_CONTEST_LINES, 5, 8, 8}, 4 + round, random);
        test_file_add(file, puzzle_copy(file->puzzles[file->count - 1]));
        test_file_add(file,
                      &new_yard(2, (Link){EAST_0, WEST_1}, start, (Lettering){{"a", "b"}})->puzzle);
    }
}

/* The deepest and widest yards: too much for a search from one side, or one with no memory. */
static void visited_set(TestFile *file, Random *random)
{
    const int cars = YARD_CONTEST_CARS;
    for (int links = 8; links <= yard_links_possible(YARD_CONTEST_LINES); links += 8)
        add_with_par(file, (YardSize){YARD_CONTEST_LINES, links, cars, cars}, YARD_CONTEST_PAR,
                     random);
}

const TestRecipe yard_recipes[] = {
    {"one-move", one_move},
    {"higher-line-first", higher_line_first},
    {"ten-cars", ten_cars},
    {"every-letter", every_letter},
    {"alike-cars", alike_cars},
    {"each-answer", each_answer},
    {"all-exchange-lines", all_exchange_lines},
    {"leaked-state", leaked_state},
    {"visited-set", visited_set},
    {},
};
