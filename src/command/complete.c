/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/complete.h"

#include "app/words.h"
#include "command/table.h"

static void offer_commands(Completions *completions, bool for_keys_too)
{
    for (const Command *command = command_after(nullptr); command; command = command_after(command))
        if (for_keys_too || command->needs != NEEDS_SCREEN)
            completions_offer(completions, command->name);
}

void complete_commands(Completions *completions)
{
    offer_commands(completions, true);
}

Completions complete_word(const App *app, const char *before, const char *word)
{
    Words words = words_split(before);
    /* An opening quote belongs to the word that is being completed. */
    words.all.count -= words.unfinished;
    Completions completions = {.app = app, .before = words.all, .word = word};
    Error unknown;
    const Command *command =
        words.all.count > 0 ? command_find(words.all.words[0], true, &unknown) : nullptr;
    if (words.all.count == 0)
        offer_commands(&completions, false);
    else if (command && command->complete && words.all.count <= command->most)
        command->complete(&completions);
    words_free(&words);
    completions.before = (Arguments){};
    return completions;
}
