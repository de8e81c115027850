/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/lessons.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/options.h"

size_t lesson_count(void)
{
    size_t count = 0;
    while (lesson_table[count].name)
        count++;
    return count;
}

const Lesson *lesson_at(size_t index)
{
    return &lesson_table[index];
}

const Lesson *lesson_named(const char *name, Error *error)
{
    const size_t count = lesson_count();
    const char **names = memory_new(count + 1, sizeof *names);
    for (size_t i = 0; i < count; i++)
        names[i] = lesson_table[i].name;
    const int found = choice_find(name, names, (int)count, error);
    free(names);
    return found < 0 ? nullptr : &lesson_table[found];
}

void lesson_write_script(const Lesson *lesson, Text *text)
{
    for (const char *const *line = lesson->lines; *line; line++)
        text_add(text, *line);
}

void lessons_write_list(Text *text)
{
    for (const Lesson *lesson = lesson_table; lesson->name; lesson++)
        text_printf(text, "%-24s %s\n", lesson->name, lesson->title);
}
