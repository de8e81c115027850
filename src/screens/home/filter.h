/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How well an item of the home screen matches what has been typed. */
#pragma once

#include "screens/home/item.h"

typedef enum { MATCH_NONE, MATCH_INSIDE_WORD, MATCH_GOOD } Match;

typedef Match Matcher(const Text *filter, const Session *session, Item item);

/* Each word of the filter must be in the title, the section's or the name, or begin the label of
 * an impossible puzzle. */
Match filter_match(const Text *filter, const Session *session, Item item);
/* The filter is a slip or two from the title, or from a stretch that starts at one of its words. */
Match filter_match_nearly(const Text *filter, const Session *session, Item item);
