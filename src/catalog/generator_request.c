/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/generator_request.h"

#include <inttypes.h>
#include <string.h>

#include "kinds/kinds.h"

enum { OPTION_SEED, OPTION_COUNT, OPTION_LEVEL, OPTION_IMPOSSIBLE, COMMON_OPTIONS };
enum { REQUEST_COUNT_MAX = 10 * 1000 * 1000 };

const char *const level_names[LEVEL_COUNT] = {"easy", "medium", "hard"};

size_t generator_request_options(const PuzzleKind *kind, Option options[OPTIONS_MAX])
{
    options[OPTION_SEED] = (Option){"seed", "N", "the same seed gives the same puzzles", NULL};
    options[OPTION_COUNT] = (Option){"count", "N", "how many puzzles (1)", NULL};
    options[OPTION_LEVEL] = (Option){"level", "LEVEL", "easy, medium or hard (medium)", NULL};
    options[OPTION_IMPOSSIBLE] =
        (Option){"impossible", NULL, "make puzzles that have no plan", NULL};
    size_t count = COMMON_OPTIONS;
    for (int k = 0; k < kind_count; k++)
        for (int i = 0; i < GENERATOR_OPTIONS_MAX && kinds[k]->generator->options[i].name; i++)
            if (!kind || kind == kinds[k])
                options[count++] = (Option){kinds[k]->generator->options[i].name, "N",
                                            kinds[k]->generator->options[i].help, NULL};
    return count;
}

static bool read_kind_option(GeneratorRequest *request, const Option *option, Error *error)
{
    for (int i = 0; i < GENERATOR_OPTIONS_MAX && request->kind->generator->options[i].name; i++) {
        const GeneratorOption *own = &request->kind->generator->options[i];
        if (strcmp(own->name, option->name) == 0)
            return option_number(option, own->low, own->high, &request->params.options[i], error);
    }
    return !option->value ||
           REFUSE(error, "--%s is not a %s option", option->name, request->kind->name);
}

bool generator_request_parse(GeneratorRequest *request, Arguments arguments, Error *error)
{
    Option options[OPTIONS_MAX];
    const size_t count = generator_request_options(NULL, options);
    if (!options_parse(&arguments, options, count, error))
        return false;
    if (arguments.count != 1)
        return REFUSE(error, "name one kind of puzzle, as in 'new %s'", kinds[0]->name);
    *request = (GeneratorRequest){.kind = kind_named(arguments.words[0], error),
                                  .params.impossible = options[OPTION_IMPOSSIBLE].value != NULL,
                                  .seed = random_fresh_seed(),
                                  .seed_was_given = options[OPTION_SEED].value != NULL,
                                  .count = 1};
    int level = LEVEL_MEDIUM;
    if (!request->kind || !option_seed(&options[OPTION_SEED], &request->seed, error) ||
        !option_number(&options[OPTION_COUNT], 1, REQUEST_COUNT_MAX, &request->count, error) ||
        !option_choice(&options[OPTION_LEVEL], level_names, LEVEL_COUNT, &level, error))
        return false;
    request->params.level = (Level)level;
    for (int i = 0; i < GENERATOR_OPTIONS_MAX; i++)
        request->params.options[i] = PARAM_UNSET;
    for (size_t i = COMMON_OPTIONS; i < count; i++)
        if (!read_kind_option(request, &options[i], error))
            return false;
    return true;
}

Puzzle *generator_request_make(const GeneratorRequest *request, int index, Budget *budget,
                               Error *error)
{
    Random random = {hash_mix(hash_mix(request->seed) + (uint64_t)index)};
    Puzzle *puzzle = request->kind->generator->generate(&request->params, &random, budget, error);
    if (puzzle) {
        const Label title =
            label_printf("Seed %" PRIu64 ", %s", request->seed, level_names[request->params.level]);
        puzzle_entitle(puzzle, title.text, NULL);
    }
    return puzzle;
}
