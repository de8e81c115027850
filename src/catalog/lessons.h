/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The scripts in data/lessons, which are built into the program. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char *name;
    const char *script; /* the comments on its first two lines are its title and summary */
} Lesson;

size_t lesson_count(void);
/* In the order in which to take them. */
const Lesson *lesson_at(size_t index);
size_t lesson_index(const Lesson *lesson);
/* Fails with the names that there are. */
const Lesson *lesson_named(const char *name, Error *error);

Label lesson_title(const Lesson *lesson);
void lesson_write_summary(const Lesson *lesson, Text *text);
/* A line for each lesson. */
void lessons_write_list(Text *text);
