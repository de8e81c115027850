#include "catalog/generator_request.h"

#include <inttypes.h>
#include <string.h>

#include "kinds/kinds.h"

enum { OPTION_SEED, OPTION_COUNT, OPTION_LEVEL, OPTION_IMPOSSIBLE, COMMON_OPTIONS };
enum { ORDER_COUNT_MAX = 10 * 1000 * 1000 };

const char *const level_names[LEVEL_COUNT] = {"easy", "medium", "hard"};

size_t order_options(const PuzzleKind *kind, Option options[OPTIONS_MAX])
{
    options[OPTION_SEED] = (Option){"seed", "N", "the same seed gives the same puzzles", NULL};
    options[OPTION_COUNT] = (Option){"count", "N", "how many puzzles (1)", NULL};
    options[OPTION_LEVEL] = (Option){"level", "LEVEL", "easy, medium or hard (medium)", NULL};
    options[OPTION_IMPOSSIBLE] =
        (Option){"impossible", NULL, "make puzzles that have no plan", NULL};
    size_t count = COMMON_OPTIONS;
    for (int k = 0; k < KIND_COUNT; k++)
        for (int i = 0; i < DIALS_MAX && kinds[k]->dials[i].name; i++)
            if (!kind || kind == kinds[k])
                options[count++] =
                    (Option){kinds[k]->dials[i].name, "N", kinds[k]->dials[i].help, NULL};
    return count;
}

static bool read_dial(Order *order, const Option *option, Error *error)
{
    for (int i = 0; i < DIALS_MAX && order->kind->dials[i].name; i++) {
        const Dial *dial = &order->kind->dials[i];
        if (strcmp(dial->name, option->name) == 0)
            return option_number(option, dial->low, dial->high, &order->recipe.dials[i], error);
    }
    return !option->value ||
           REFUSE(error, "--%s is not a %s option", option->name, order->kind->name);
}

bool order_parse(Order *order, Arguments arguments, Error *error)
{
    Option options[OPTIONS_MAX];
    const size_t count = order_options(NULL, options);
    if (!options_parse(&arguments, options, count, error))
        return false;
    if (arguments.count != 1)
        return REFUSE(error, "name one kind of puzzle, as in 'new %s'", kinds[0]->name);
    *order = (Order){.kind = kind_named(arguments.words[0], error),
                     .recipe.impossible = options[OPTION_IMPOSSIBLE].value != NULL,
                     .seed = random_fresh_seed(),
                     .seed_was_given = options[OPTION_SEED].value != NULL,
                     .count = 1};
    int level = LEVEL_MEDIUM;
    if (!order->kind || !option_seed(&options[OPTION_SEED], &order->seed, error) ||
        !option_number(&options[OPTION_COUNT], 1, ORDER_COUNT_MAX, &order->count, error) ||
        !option_choice(&options[OPTION_LEVEL], level_names, LEVEL_COUNT, &level, error))
        return false;
    order->recipe.level = (Level)level;
    for (int i = 0; i < DIALS_MAX; i++)
        order->recipe.dials[i] = DIAL_UNSET;
    for (size_t i = COMMON_OPTIONS; i < count; i++)
        if (!read_dial(order, &options[i], error))
            return false;
    return true;
}

Puzzle *order_make(const Order *order, int index, Effort *effort, Error *error)
{
    Random random = {hash_mix(hash_mix(order->seed) + (uint64_t)index)};
    Puzzle *puzzle = order->kind->generate(&order->recipe, &random, effort, error);
    if (puzzle) {
        const Label title =
            label_printf("Seed %" PRIu64 ", %s", order->seed, level_names[order->recipe.level]);
        puzzle_entitle(puzzle, title.text, NULL);
    }
    return puzzle;
}
