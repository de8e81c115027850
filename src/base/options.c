/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/options.h"

#include <assert.h>
#include <getopt.h>
#include <string.h>

#include "base/number.h"

enum { FIRST_CODE = 256 }; /* past every letter */

bool options_parse(Arguments *arguments, Option *options, size_t count, Error *error)
{
    assert(count <= OPTIONS_MAX);
    struct option table[OPTIONS_MAX + 1] = {};
    for (size_t i = 0; i < count; i++)
        table[i] = (struct option){options[i].name, options[i].value_name != nullptr, nullptr,
                                   FIRST_CODE + (int)i};
    optind = 0;
    int code = 0;
    while ((code = getopt_long(arguments->count, arguments->words, ":", table, nullptr)) != -1) {
        if (code >= FIRST_CODE)
            options[code - FIRST_CODE].value = optarg ? optarg : "";
        else if (optopt >= FIRST_CODE)
            return REFUSE(error, "--%s %s value", options[optopt - FIRST_CODE].name,
                          code == ':' ? "needs a" : "takes no");
        else if (optopt)
            return REFUSE(error, "unknown option '-%c'", optopt);
        else
            return REFUSE(error, "unknown option %s",
                          label_quoted(arguments->words[optind - 1]).text);
    }
    *arguments = (Arguments){arguments->count - optind, arguments->words + optind};
    return true;
}

void options_describe(const Option *options, size_t count, Text *text)
{
    for (const Option *option = options; option < options + count; option++) {
        const Label usage =
            label_printf("--%s %s", option->name, option->value_name ? option->value_name : "");
        text_printf(text, "  %-19s %s\n", usage.text, option->help);
    }
}

static bool complain(const Option *option, const char *expected, Error *error)
{
    return REFUSE(error, "--%s: expected %s, found %s", option->name, expected,
                  label_quoted(option->value).text);
}

bool option_number(const Option *option, int low, int high, int *number, Error *error)
{
    return !option->value || number_parse(option->value, low, high, number) ||
           complain(option, label_printf("a number from %d to %d", low, high).text, error);
}

bool option_seconds(const Option *option, double *seconds, Error *error)
{
    return !option->value || number_parse_seconds(option->value, seconds) ||
           complain(option, "a number of seconds", error);
}

bool option_seed(const Option *option, uint64_t *seed, Error *error)
{
    return !option->value || number_parse_u64(option->value, seed) ||
           complain(option, "a whole number", error);
}

bool option_choice(const Option *option, const char *const *names, int count, int *choice,
                   Error *error)
{
    if (!option->value)
        return true;
    *choice = choice_find(option->value, names, count, error);
    if (*choice < 0)
        error_prefix(error, "--%s: ", option->name);
    return *choice >= 0;
}

int choice_find(const char *word, const char *const *names, int count, Error *error)
{
    for (int i = 0; i < count; i++)
        if (strcmp(word, names[i]) == 0)
            return i;
    Text list = {};
    for (int i = 0; i < count; i++)
        text_printf(&list, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", names[i]);
    error_set(error, ERROR_REFUSED, "expected %s, found %s", text_string(&list),
              label_quoted(word).text);
    text_free(&list);
    return -1;
}
