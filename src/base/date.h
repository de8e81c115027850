/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Days of the Gregorian calendar, counted from 1970-01-01. */
#pragma once

#include "base/text.h"

typedef struct {
    int year, month, day; /* January is 1 */
} Date;

enum { DATE_FIRST = -719162, DATE_LAST = 2932896 }; /* 0001-01-01 and 9999-12-31 */

Date date_of(int day);
/* A day or month just beyond its range counts on into the next month or year. */
int date_number(Date date);
/* By the local clock. */
int date_today(void);

/* Both are for the form 2027-03-01. */
bool date_parse(const char *word, int *day);
Label date_label(int day);

const char *date_month_name(int month);
/* "Monday 1 March 2027" */
Label date_in_words(int day);
