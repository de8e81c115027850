/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

bool fault(const char *name);
/* Valid until the next call. */
const char *read_word(void);
int read_number(void);

/* Each reads the rest of a data set, whose first number is given. */
int answer_weather(int count);
int answer_yard(int lines);
