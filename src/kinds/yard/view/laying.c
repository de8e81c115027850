/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/laying.h"

#include <ctype.h>
#include <string.h>

#include "kinds/yard/format.h"
#include "kinds/yard/view/plan.h"

enum { END_LETTERS = 2 };

/* The edit judges the ends. */
static void add_text(ViewCall *call, const char *text)
{
    YardInput *input = call->state;
    input->entry = label_printf("%s%s", input->entry.text, text);
    if (strlen(input->entry.text) < 2 * END_LETTERS)
        return;
    text_printf(&call->command, "link %.*s %s", END_LETTERS, input->entry.text,
                input->entry.text + END_LETTERS);
    *input = (YardInput){};
}

bool yard_lay(ViewCall *call, Arguments arguments, Error *error)
{
    YardInput *input = call->state;
    End end = 0;
    if (arguments.count > 1 && !yard_parse_end(arguments.words[1], &end))
        return REFUSE(error, "%s is not an end, such as 1E", label_quoted(arguments.words[1]).text);
    const End first = laying_first_end(call->frame);
    *input = (YardInput){.laying = true};
    if (arguments.count == 1)
        return true;
    if (first != NO_END && end_line(first) != end_line(end))
        add_text(call, yard_name_end(first).text);
    add_text(call, yard_name_end(end).text);
    return true;
}

Response laying_take_key(ViewCall *call, const char *key, Error *error)
{
    YardInput *input = call->state;
    const size_t length = strlen(input->entry.text);
    const char *expected = length % END_LETTERS ? "wWeE" : "0123456789";
    if (strcmp(key, "Esc") == 0)
        *input = (YardInput){};
    else if (strcmp(key, "Backspace") == 0 && length > 0)
        input->entry.text[length - 1] = '\0';
    else if (strlen(key) == 1 && strchr(expected, *key))
        add_text(call, (char[]){(char)toupper((unsigned char)*key), '\0'});
    else if (strlen(key) == 1)
        return response_of(REFUSE(error, "type the rail's two ends, as in 1e2w, or press Esc"));
    return RESPONSE_DONE;
}

End laying_first_end(const ViewFrame *frame)
{
    const YardInput *input = frame->state;
    const Label name = label_printf("%.*s", END_LETTERS, input->entry.text);
    End end = 0;
    return input->laying && yard_parse_end(name.text, &end) ? end : NO_END;
}
