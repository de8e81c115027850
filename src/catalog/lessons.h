/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The scripts in data/lessons, which are built into the program. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char *name;
    const char *title, *summary; /* the comments on its first two lines */
    const char *const *lines;    /* ends with nullptr */
} Lesson;

/* In the order in which to take them, ending with one that has no name. The build makes this. */
extern const Lesson lesson_table[];

size_t lesson_count(void);
const Lesson *lesson_at(size_t index);
/* Fails with the names that there are. */
const Lesson *lesson_named(const char *name, Error *error);

void lesson_write_script(const Lesson *lesson, Text *text);
/* A line for each lesson. */
void lessons_write_list(Text *text);
