/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A student's solver for both puzzles, with one fault planted by name. It shares nothing with
 * rainyard.
 *
 * usage: suspect weather|yard FAULT
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/suspect.h"

static const char *planted;

bool fault(const char *name)
{
    return strcmp(planted, name) == 0;
}

const char *read_word(void)
{
    static char word[32];
    return scanf("%31s", word) == 1 ? word : "0";
}

int read_number(void)
{
    return (int)strtol(read_word(), NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    planted = argv[2];
    if (fault("slow-start"))
        usleep(100000);
    for (int size = 0; (size = read_number()) > 0;) {
        const int answer =
            strcmp(argv[1], "weather") == 0 ? answer_weather(size) : answer_yard(size);
        printf(fault("chatty") ? "Case: %d\n" : "%d\n", answer);
        if (fault("first-only"))
            break;
    }
    if (fault("answers-the-closing-row"))
        puts("0");
    return fault("exit-status") ? 3 : EXIT_SUCCESS;
}
