/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/filter.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "catalog/collection.h"

/* The better of `best` and how the text has the word. */
static Match match_in(const char *text, const char *word, size_t length, Match best)
{
    for (const char *at = text; *at && best != MATCH_GOOD; at++) {
        size_t same = 0;
        while (same < length &&
               tolower((unsigned char)at[same]) == tolower((unsigned char)word[same]))
            same++;
        if (same == length)
            best = at > text && isalnum((unsigned char)at[-1]) ? MATCH_INSIDE_WORD : MATCH_GOOD;
    }
    return best;
}

static bool is_impossible(const Session *session, Item item)
{
    return par_prefetch_find(&session->pars, item_fingerprint(session, item)).outcome ==
           OUTCOME_LOST;
}

Match filter_match(const Text *filter, const Session *session, Item item)
{
    Label room;
    const char *title = item_title(session, item, &room);
    Match worst = MATCH_GOOD;
    for (const char *word = text_string(filter);
         worst != MATCH_NONE && *(word += strspn(word, " "));) {
        const size_t length = strcspn(word, " ");
        Match match = match_in(title, word, length, MATCH_NONE);
        if (item.type != ITEM_OWN && item.type != ITEM_DATA_SET)
            match = match_in(item_section(session, item), word, length, match);
        if (match != MATCH_GOOD && item.type != ITEM_DATA_SET)
            match = match_in(item_name(session, item).text, word, length, match);
        if (match == MATCH_NONE && item.type == ITEM_COLLECTED &&
            strncasecmp(IMPOSSIBLE_LABEL, word, length) == 0 && is_impossible(session, item))
            match = MATCH_INSIDE_WORD;
        worst = match < worst ? match : worst;
        word += length;
    }
    return worst;
}

Match filter_match_nearly(const Text *filter, const Session *session, Item item)
{
    constexpr size_t LETTERS_A_SLIP = 4;
    if (item.type == ITEM_DATA_SET || filter->length < LETTERS_A_SLIP)
        return MATCH_NONE;
    Label room;
    const Label wanted = name_of_title(text_string(filter));
    const Label name = item.type == ITEM_DAILY ? item_name(session, item)
                                               : name_of_title(item_title(session, item, &room));
    const size_t length = strlen(wanted.text);
    const int allowed = length < 2 * LETTERS_A_SLIP ? 1 : NAME_SLIPS_MAX;
    /* This spares nearly all of the comparisons. */
    int missing = 0;
    for (const char *letter = wanted.text; *letter; letter++)
        missing += !strchr(name.text, *letter);
    for (const char *word = name.text; *word && missing <= allowed;
         word = string_until(word, '-'), word += *word == '-')
        for (size_t size = length - 1; length > 0 && size <= length + 1; size++) {
            Label stretch = {""};
            memcpy(stretch.text, word, strnlen(word, size));
            if (string_distance(stretch.text, wanted.text) <= allowed)
                return MATCH_GOOD;
        }
    return MATCH_NONE;
}
