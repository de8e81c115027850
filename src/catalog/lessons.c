/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/lessons.h"

#include <string.h>

#include "base/memory.h"
#include "base/options.h"

static const unsigned char depth_first[] = {
#embed "../../data/lessons/depth-first.txt" suffix(, 0)
};
static const unsigned char four_corners[] = {
#embed "../../data/lessons/four-corners.txt" suffix(, 0)
};
static const unsigned char breadth_first[] = {
#embed "../../data/lessons/breadth-first.txt" suffix(, 0)
};
static const unsigned char meet_in_the_middle[] = {
#embed "../../data/lessons/meet-in-the-middle.txt" suffix(, 0)
};
static const unsigned char heuristics[] = {
#embed "../../data/lessons/heuristics.txt" suffix(, 0)
};

static const Lesson lessons[] = {
    {"depth-first", (const char *)depth_first},
    {"four-corners", (const char *)four_corners},
    {"breadth-first", (const char *)breadth_first},
    {"meet-in-the-middle", (const char *)meet_in_the_middle},
    {"heuristics", (const char *)heuristics},
};

size_t lesson_count(void)
{
    return COUNT_OF(lessons);
}

const Lesson *lesson_at(size_t index)
{
    return &lessons[index];
}

size_t lesson_index(const Lesson *lesson)
{
    return (size_t)(lesson - lessons);
}

const Lesson *lesson_named(const char *name, Error *error)
{
    const char *names[COUNT_OF(lessons)];
    for (size_t i = 0; i < COUNT_OF(lessons); i++)
        names[i] = lessons[i].name;
    const int found = choice_find(name, names, COUNT_OF(lessons), error);
    return found < 0 ? nullptr : &lessons[found];
}

static const char *next_comment(const char *script)
{
    return strchr(script, '#') + strlen("# ");
}

Label lesson_title(const Lesson *lesson)
{
    const char *title = next_comment(lesson->script);
    return label_printf("%.*s", (int)strcspn(title, "\n"), title);
}

void lesson_write_summary(const Lesson *lesson, Text *text)
{
    const char *summary = next_comment(strchr(lesson->script, '\n'));
    text_add_bytes(text, summary, strcspn(summary, "\n"));
}

void lessons_write_list(Text *text)
{
    for (size_t i = 0; i < COUNT_OF(lessons); i++)
        text_printf(text, "%-24s %s\n", lessons[i].name, lesson_title(&lessons[i]).text);
}
