/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/date.h"

#include <time.h>

#include "base/number.h"

/* In years that start in March, the leap day comes last, and five months always make 153 days. */
int date_number(Date date)
{
    const int months = date.year * 12 + date.month - 3;
    const int year = months / 12;
    return year * 365 + year / 4 - year / 100 + year / 400 + (months % 12 * 153 + 2) / 5 +
           date.day - 719469;
}

Date date_of(int day)
{
    Date date = {(day - DATE_FIRST) / 366 + 1, 1, 1};
    while (date_number((Date){date.year + 1, 1, 1}) <= day)
        date.year++;
    while (date_number((Date){date.year, date.month + 1, 1}) <= day)
        date.month++;
    date.day += day - date_number(date);
    return date;
}

int date_today(void)
{
    const time_t now = time(nullptr);
    struct tm local = {.tm_year = 70, .tm_mday = 1};
    tzset();
    localtime_r(&now, &local);
    const Date date = {clamp_int(local.tm_year + 1900, 1, 9999), local.tm_mon + 1, local.tm_mday};
    return date_number(date);
}

bool date_parse(const char *word, int *day)
{
    static const char form[] = "dddd-dd-dd";
    int digits = 0;
    for (size_t i = 0; i < sizeof form; i++) {
        if (form[i] == 'd' ? word[i] < '0' || word[i] > '9' : word[i] != form[i])
            return false;
        if (form[i] == 'd')
            digits = digits * 10 + word[i] - '0';
    }
    const Date date = {digits / 10000, digits / 100 % 100, digits % 100};
    if (date.year < 1 || date.month < 1 || date.month > 12 || date.day < 1)
        return false;
    *day = date_number(date);
    return *day < date_number((Date){date.year, date.month + 1, 1});
}

Label date_label(int day)
{
    const Date date = date_of(day);
    return label_printf("%04d-%02d-%02d", date.year, date.month, date.day);
}

const char *date_month_name(int month)
{
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    return names[month - 1];
}

Label date_in_words(int day)
{
    static const char *const weekdays[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                           "Friday", "Saturday", "Sunday"};
    const Date date = date_of(day);
    return label_printf("%s %d %s %d", weekdays[(day - DATE_FIRST) % 7], date.day,
                        date_month_name(date.month), date.year);
}
