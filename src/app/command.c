/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/command.h"

#include "base/number.h"

bool command_count(Arguments arguments, int fallback, int *count, Error *error)
{
    *count = fallback;
    return arguments.count < 2 || number_parse(arguments.words[1], 0, INT_MAX, count) ||
           REFUSE(error, "%s: expected a number, found %s", arguments.words[0],
                  label_quoted(arguments.words[1]).text);
}
