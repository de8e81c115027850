/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/entry.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"
#include "kinds/yard/view/laying.h"
#include "kinds/yard/view/plan.h"

enum { ENTRY_MAX = 8 };

End entry_siding(const ViewFrame *frame)
{
    const Yard *yard = yard_of(frame->puzzle);
    const YardInput *input = frame->state;
    const char *entry = input->entry.text;
    const End headshunt = yard_headshunt(yard);
    if (headshunt == NO_END || input->laying || strlen(entry) != 1)
        return NO_END;
    /* The number alone does not name a line that is reached at both ends. */
    const unsigned ends = yard_neighbours(yard, headshunt) & 3U << west_end(entry[0] - '0');
    return count_bits(ends) == 1 ? (End)lowest_bit(ends) : NO_END;
}

Shunt entry_trip(const ViewFrame *frame, End siding, int count)
{
    const End headshunt = yard_headshunt(yard_of(frame->puzzle));
    const int more = count - parking_unpack(frame->position).from[headshunt].length;
    return more < 0 ? (Shunt){headshunt, siding, -more} : (Shunt){siding, headshunt, more};
}

static bool play_trip(ViewCall *call, int count, Error *error)
{
    const Shunt shunt = entry_trip(call->frame, entry_siding(call->frame), count);
    ((YardInput *)call->state)->entry = (Label){""};
    if (shunt.cars == 0)
        return REFUSE(error, "the locomotive has %d car%s already: give how many it comes out with",
                      count, plural(count));
    view_play(call, shunt_pack(shunt));
    return true;
}

static bool play_entry(ViewCall *call, Error *error)
{
    YardInput *input = call->state;
    Move move = 0;
    const bool parsed = yard_parse_move(input->entry.text, &move, error);
    input->entry = (Label){""};
    if (parsed)
        view_play(call, move);
    return parsed;
}

bool yard_type(ViewCall *call, char character, Error *error)
{
    Label *entry = &((YardInput *)call->state)->entry;
    const bool digit = isdigit((unsigned char)character);
    if (!entry->text[0] && !digit)
        return REFUSE(error, "a move starts with its line's digit, as in 1e30w");
    if (digit && entry_siding(call->frame) != NO_END)
        return play_trip(call, character - '0', error);
    *entry = label_printf("%s%c", entry->text, character);
    const size_t length = strlen(entry->text);
    const bool whole = length == ENTRY_MAX || (length > 2 && strchr("wWeE", character));
    return !whole || play_entry(call, error);
}

/* An open entry takes every key, so that the letters of a move are not commands. */
Response yard_take_key(ViewCall *call, const char *key, Error *error)
{
    Label *entry = &((YardInput *)call->state)->entry;
    if (((YardInput *)call->state)->laying)
        return laying_take_key(call, key, error);
    if (!entry->text[0])
        return RESPONSE_IGNORED;
    if (strcmp(key, "Esc") == 0)
        *entry = (Label){""};
    else if (strcmp(key, "Backspace") == 0)
        entry->text[strlen(entry->text) - 1] = '\0';
    else if (strcmp(key, "Enter") == 0)
        return response_of(play_entry(call, error));
    else if (strcmp(key, "Space") == 0 && entry_siding(call->frame) != NO_END)
        return response_of(play_trip(call, 0, error)); /* 0 is too far from 1 for one hand */
    else if (strlen(key) == 1)
        return response_of(yard_type(call, *key, error));
    return RESPONSE_DONE;
}
