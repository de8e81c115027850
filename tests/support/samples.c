/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/samples.h"

#include <stddef.h>

#define DAY_1 "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1"
#define DAY_2 "1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0"
#define WEATHER "2\n" DAY_1 "\n" DAY_2 "\n0\n"
#define YARD "2 1\n0W 1W\nabC\n-\n-\nCba\n0 0\n"
#define HEADER "a data set's first row (days, or parking lines and exchange lines)"

const Sample samples[] = {
    {WEATHER, WEATHER, NULL},
    {YARD, YARD, NULL},
    {"2\r\n" DAY_1 "\r\n" DAY_2 "\r\n0\r\n", WEATHER, NULL},
    {"2\r" DAY_1 "\r" DAY_2 "\r0\r", WEATHER, NULL},
    {"2\r\n" DAY_1 "\r" DAY_2 "\n0", WEATHER, NULL},
    {"\n\n2\n\n" DAY_1 "\n \t\n" DAY_2 "\n\n0\n\n\n", WEATHER, NULL},
    {"\xEF\xBB\xBF" WEATHER, WEATHER, NULL},
    {WEATHER "\x1A", WEATHER, NULL},
    {"2\n" DAY_1 "\n" DAY_2 "\x1A", WEATHER, NULL},
    {"2\n" DAY_1 "\n" DAY_2, WEATHER, NULL},
    {"2\n0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1\n1;1;0;0;\t0  0, 0 0 0 0 0 0 0 0 0 0\n", WEATHER, NULL},
    {"2\u00A01\n0W\u30001W\nabC\n-\n-\nCba\n", YARD, NULL},
    {"2\n0000000000000001\n1100 0000 0000 0000\n", WEATHER, NULL},
    {"2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n\n1100\n0000\n0000\n0000\n0\n", WEATHER, NULL},
    {"2 2\n0w 1w\n1W 0W\nabC\n-\n-\nCba\n0 0\n", YARD, NULL},
    {"2 1\n0W 1W\nabC\n\u2010\n\u2015\nCba\n", YARD, NULL},
    {"2 1\n0W 1W\nabC\n\u2212\n\u2013\nCba\n", YARD, NULL},
    {"Sample Input\n(from the judge)\n\n" YARD, YARD, NULL},
    {"# Title\n2 1 # two lines\n# between\n0W 1W\nabC#x\n-\n-\nCba\n0 0 # end\n# more\n", YARD,
     NULL},
    {",,,\n2,1,,\n0W,1W,,\nabC,,,\n-,,,\n,,,\n-,,,\nCba,,,\n0,0,,\n,,,\n", YARD, NULL},
    {"2;;;;;;;;;;;;;;;\n" DAY_1 "\n" DAY_2 "\n0;;;;;;;;;;;;;;;\n", WEATHER, NULL},

    {"", NULL, ":1: expected " HEADER ", found an empty file"},
    {"Sample Input\n", NULL, ":1: expected " HEADER ", found the end of the file"},
    {"02\n" DAY_1 "\n" DAY_2 "\n", NULL, ":1: expected " HEADER ", found '02'"},
    {"1st sample\n" WEATHER, NULL, ":1: expected " HEADER ", found '1st sample'"},
    {"1\n" DAY_1 "\n" DAY_2 "\n", NULL, ":3: expected " HEADER ", found '1 1 0 0"},
    {"1\n" DAY_1 "\nOutput\n", NULL, ":3: expected " HEADER ", found 'Output'"},
    {"2\n" DAY_1 "\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n", NULL,
     ":3: expected 16 values, 0 or 1, for day 2, found 15 values"},
    {"1\n" DAY_1 " 0\n", NULL, ":2: expected 16 values, 0 or 1, for day 1, found 17 values"},
    {"1\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2\n", NULL,
     ":2: expected 16 values, 0 or 1, for day 1, found '2'"},
    {"1\n10 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n", NULL,
     ":2: expected 16 values, 0 or 1, for day 1, found '10'"},
    {"2\n0000\n" DAY_1 "\n", NULL,
     ":3: expected 4 more values, 0 or 1, for day 1, found 16 values"},
    {"2\n" DAY_1 "\n", NULL,
     ":2: expected 16 values, 0 or 1, for day 2, found the end of the file"},
    {"36501\n", NULL, ":1: expected at most 36,500 days, found '36501'"},
    {"6 1\n", NULL, ":1: expected 1 to 5 parking lines, found '6 1'"},
    {"2 1\n0W 2W\n", NULL, ":2: expected ends of lines 0 to 1, found '0W 2W'"},
    {"2 1\n0W 0E\n", NULL, ":2: expected ends of two different lines, found '0W 0E'"},
    {"2 2\n0W 1W\nabc\n", NULL, ":3: expected an exchange line, such as '0E 1W', found 'abc'"},
    {"2 1\n0W 1W\nabc\n-\n-\n", NULL,
     ":5: expected the goal of line 1, as letters or '-', found the end of the file"},
    {"2 1\n0W 1W\na\u00E9\n", NULL,
     ":3: expected the start of line 0, as letters or '-', found 'a"},
    {"2 1\n0W 1W\nabcdefg\nhijklm\n", NULL, ":4: expected at most 12 cars, found 13 so far"},
    {"2 1\n0W 1W\nabc\n-\n-\ncbA\n", NULL,
     ":6: expected the same cars as in the start, found a goal that lacks a and adds A"},
    {"# Caf\xE9\n" YARD, NULL, ":1: expected UTF-8 text, found the byte 0xE9"},
    {"\xFF\xFE"
     "2",
     NULL, ":1: expected UTF-8 text, found UTF-16"},
    {"2\n" DAY_1 "\x1A\n" DAY_2 "\n", NULL, ":3: expected the file to end at its Ctrl-Z"},
};
