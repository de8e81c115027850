/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/complete.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "catalog/collection.h"
#include "catalog/generator_request.h"
#include "command/table.h"
#include "command/words.h"
#include "kinds/kinds.h"

typedef struct {
    const App *app;
    Arguments before;
    const char *word;
    Completions found;
} Query;

static void offer(Query *query, const char *word)
{
    Completions *found = &query->found;
    if (strncasecmp(word, query->word, strlen(query->word)) != 0)
        return;
    found->words = memory_reserve(found->words, &found->capacity, found->count + 1, sizeof(char *));
    found->words[found->count++] = memory_string(word);
}

static void offer_all(Query *query, const char *const *words)
{
    for (; *words; words++)
        offer(query, *words);
}

static void offer_commands(Query *query, bool for_keys_too)
{
    for (const Command *command = command_after(NULL); command; command = command_after(command))
        if (for_keys_too || command->needs != NEEDS_SCREEN)
            offer(query, command->name);
}

/* Those that are legal after the moves that the line has already. */
static void offer_moves(Query *query)
{
    const Puzzle *puzzle = app_puzzle(query->app);
    Step steps[STEPS_MAX] = {{.position = app_tree(query->app)->cursor->position}};
    for (int i = 1; i < query->before.count; i++) {
        Move move = 0;
        Error illegal;
        if (!puzzle->kind->parse_move(query->before.words[i], &move, &illegal) ||
            !puzzle_play(puzzle, steps[0].position, move, &steps[0], &illegal))
            return;
    }
    const int count = puzzle_legal_steps(puzzle, steps[0].position, steps);
    for (int i = 0; i < count; i++)
        offer(query, puzzle->kind->name_move(steps[i].move).text);
}

static void offer_generator_options(Query *query)
{
    const Arguments before = query->before;
    Option options[OPTIONS_MAX];
    Error unknown;
    if (before.count == 1) {
        for (int i = 0; i < KIND_COUNT; i++)
            offer(query, kinds[i]->name);
    } else if (strcmp(before.words[before.count - 1], "--level") == 0) {
        for (Level level = 0; level < LEVEL_COUNT; level++)
            offer(query, level_names[level]);
    } else {
        const size_t count =
            generator_request_options(kind_named(before.words[1], &unknown), options);
        for (size_t i = 0; i < count; i++)
            offer(query, label_printf("--%s", options[i].name).text);
    }
}

static void offer_setting(Query *query)
{
    Error unknown;
    const Setting *named =
        query->before.count == 2 ? setting_named(query->before.words[1], &unknown) : NULL;
    if (named)
        offer_all(query, setting_choices(named));
    for (int i = 0; i < SETTING_COUNT && query->before.count == 1; i++)
        offer(query, setting_table[i].name);
}

static void offer_operand(Query *query, Operand operand)
{
    const Session *session = &query->app->session;
    const bool first = query->before.count == 1;
    switch (operand) {
    case OPERAND_PUZZLE:
        for (size_t i = 0; i < session->collection.count && first; i++)
            offer(query, collection_name(session->collection.entries[i].puzzle).text);
        query->found.files = true;
        break;
    case OPERAND_FILE:
        query->found.files = true;
        break;
    case OPERAND_EXPORT:
        if (first)
            offer_all(query, (const char *const[]){"puzzle", "moves", NULL});
        query->found.files = !first;
        break;
    case OPERAND_MOVES:
        if (session->game)
            offer_moves(query);
        break;
    case OPERAND_ALGORITHM:
        for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT && session->game; algorithm++)
            if (kind_has_algorithm(session->game->puzzle->kind, algorithm))
                offer(query, algorithm_names[algorithm]);
        break;
    case OPERAND_GENERATOR:
        offer_generator_options(query);
        break;
    case OPERAND_SETTING:
        offer_setting(query);
        break;
    case OPERAND_BINDING:
        if (first)
            offer_all(query, key_names);
        else if (query->before.count == 2)
            offer_commands(query, true);
        break;
    case OPERAND_COMMAND:
        offer_commands(query, true);
        break;
    case OPERAND_EVALUATION:
        offer_all(query, (const char *const[]){"on", "off", "all", NULL});
        break;
    case OPERAND_NONE:
        break;
    }
}

Completions complete_word(const App *app, const char *before, const char *word)
{
    Words words = words_split(before);
    /* An opening quote belongs to the word that is being completed. */
    words.all.count -= words.unfinished;
    Query query = {app, words.all, word, {0}};
    Error unknown;
    const Command *command =
        words.all.count > 0 ? command_find(words.all.words[0], true, &unknown) : NULL;
    if (words.all.count == 0)
        offer_commands(&query, false);
    else if (command && words.all.count <= command->most)
        offer_operand(&query, command->operand);
    words_free(&words);
    return query.found;
}

void completions_free(Completions *completions)
{
    for (size_t i = 0; i < completions->count; i++)
        free(completions->words[i]);
    free(completions->words);
    *completions = (Completions){0};
}
