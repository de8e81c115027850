/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/generator_request.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "kinds/kinds.h"

enum { OPTION_SEED, OPTION_COUNT, OPTION_LEVEL, OPTION_IMPOSSIBLE, COMMON_OPTIONS };
enum { REQUEST_COUNT_MAX = 10 * 1000 * 1000 };

const char *const level_names[LEVEL_COUNT] = {"easy", "medium", "hard"};

static int option_count(const GeneratorOps *generator)
{
    int count = 0;
    while (generator && count < GENERATOR_OPTIONS_MAX && generator->options[count].name)
        count++;
    return count;
}

size_t generator_request_options(const PuzzleKind *kind, Option options[OPTIONS_MAX])
{
    options[OPTION_SEED] = (Option){"seed", "N", "the same seed gives the same puzzles", nullptr};
    options[OPTION_COUNT] = (Option){"count", "N", "how many puzzles (1)", nullptr};
    options[OPTION_LEVEL] = (Option){"level", "LEVEL", "easy, medium or hard (medium)", nullptr};
    options[OPTION_IMPOSSIBLE] =
        (Option){"impossible", nullptr, "make puzzles that have no plan", nullptr};
    size_t count = COMMON_OPTIONS;
    for (int k = 0; k < kind_count; k++) {
        const GeneratorOps *generator = kinds[k]->generator;
        for (int i = 0; i < option_count(generator) && (!kind || kind == kinds[k]); i++) {
            const GeneratorOption *own = &generator->options[i];
            options[count++] = (Option){own->name, own->word ? own->word : "N", own->help, nullptr};
        }
    }
    return count;
}

static bool read_kind_option(GeneratorRequest *request, const Option *option, Error *error)
{
    const GeneratorOps *generator = request->kind->generator;
    for (int i = 0; i < option_count(generator) && option->value; i++) {
        const GeneratorOption *own = &generator->options[i];
        if (strcmp(own->name, option->name) != 0)
            continue;
        if (!own->word)
            return option_number(option, own->low, own->high, &request->params.options[i], error);
        request->params.word = label_printf("%s", option->value);
        return *option->value || REFUSE(error, "--%s needs a value", option->name);
    }
    return !option->value ||
           REFUSE(error, "--%s is not a %s option", option->name, request->kind->name);
}

static bool read_kind_options(GeneratorRequest *request, const Option *options, size_t count,
                              Error *error)
{
    for (int i = 0; i < GENERATOR_OPTIONS_MAX; i++)
        request->params.options[i] = PARAM_UNSET;
    for (size_t i = 0; i < count; i++)
        if (!read_kind_option(request, &options[i], error))
            return false;
    return true;
}

/* The name of a series is easily taken for that of a kind. */
static const PuzzleKind *read_kind(const char *name, Error *error)
{
    for (int k = 0; k < kind_count; k++) {
        const GeneratedSeries *series = kinds[k]->generator ? kinds[k]->generator->series : nullptr;
        for (; series && series->name; series++)
            if (series->deal && strcmp(series->name, name) == 0 && !kind_named(name, error)) {
                error_set(error, ERROR_REFUSED, "for a fresh %s, say 'new %s'", series->proper_name,
                          series->deal);
                return nullptr;
            }
    }
    return kind_named(name, error);
}

bool generator_request_parse(GeneratorRequest *request, Arguments arguments, Error *error)
{
    Option options[OPTIONS_MAX];
    const size_t count = generator_request_options(nullptr, options);
    if (!options_parse(&arguments, options, count, error))
        return false;
    if (arguments.count != 1)
        return REFUSE(error, "name one kind of puzzle, as in 'new %s'", kinds[0]->name);
    *request = (GeneratorRequest){.kind = read_kind(arguments.words[0], error),
                                  .params.impossible = options[OPTION_IMPOSSIBLE].value != nullptr,
                                  .seed = random_fresh_seed(),
                                  .seed_was_given = options[OPTION_SEED].value != nullptr,
                                  .count = 1};
    if (request->kind && !request->kind->generator)
        return REFUSE(error, "%s puzzles cannot be generated", request->kind->name);
    int level = LEVEL_MEDIUM;
    if (!request->kind || !option_seed(&options[OPTION_SEED], &request->seed, error) ||
        !option_number(&options[OPTION_COUNT], 1, REQUEST_COUNT_MAX, &request->count, error) ||
        !option_choice(&options[OPTION_LEVEL], level_names, LEVEL_COUNT, &level, error))
        return false;
    request->params.level = (Level)level;
    return read_kind_options(request, options + COMMON_OPTIONS, count - COMMON_OPTIONS, error);
}

Puzzle *generator_request_make(const GeneratorRequest *request, int index, Budget *budget,
                               Error *error)
{
    Random random = {hash_mix(hash_mix(request->seed) + (uint64_t)index)};
    const GeneratorOps *generator = request->kind->generator;
    budget->limit_hit = LIMIT_NONE;
    Puzzle *puzzle = generator->generate(&request->params, &random, budget, error);
    /* A try that memory has cut short would make the seed give another puzzle than elsewhere. */
    if (budget->limit_hit != LIMIT_NONE && budget->memory_limit < BUDGET_USUAL_MEMORY) {
        puzzle_free(puzzle);
        budget_report_limit(budget, error);
        return nullptr;
    }
    if (!puzzle)
        return nullptr;
    const Level level = generator->level_of ? generator->level_of(&request->params, puzzle, budget)
                                            : request->params.level;
    char *title =
        string_printf("%s%s %" PRIu64 ", %s", puzzle->title ? puzzle->title : "",
                      puzzle->title ? ", seed" : "Seed", request->seed, level_names[level]);
    puzzle_entitle(puzzle, title, nullptr);
    free(title);
    return puzzle;
}

Puzzle *generator_lay_out(const Option *options, size_t count, Error *error)
{
    for (int k = 0; k < kind_count; k++) {
        GeneratorRequest request = {.kind = kinds[k]};
        if (kinds[k]->generator && kinds[k]->generator->lay_out)
            return read_kind_options(&request, options, count, error)
                       ? kinds[k]->generator->lay_out(&request.params, error)
                       : nullptr;
    }
    error_set(error, ERROR_REFUSED, "no kind of puzzle has layouts");
    return nullptr;
}
