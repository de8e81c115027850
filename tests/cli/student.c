/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A student's solver for both puzzles, with one fault planted by name. It shares nothing with
 * rainyard.
 *
 * usage: student weather|yard FAULT
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/student.h"

static const char *planted;
static bool splits_on_one_space;

bool fault(const char *name)
{
    return strcmp(planted, name) == 0;
}

const char *read_word(void)
{
    static char word[32];
    if (splits_on_one_space) { /* so two spaces part off an empty word */
        const int next = getchar();
        if (next == ' ' && ungetc(getchar(), stdin) == ' ')
            return "";
        if (next != ' ')
            ungetc(next, stdin);
    }
    return scanf("%31s", word) == 1 ? word : "0";
}

int read_number(void)
{
    return (int)strtol(read_word(), nullptr, 10);
}

static int recurse(int kibibytes)
{
    volatile char frame[1024];
    frame[0] = frame[sizeof frame - 1] = 0;
    return kibibytes == 0 ? 0 : recurse(kibibytes - 1) + frame[0];
}

static void spin(double cpu_seconds)
{
    while ((double)clock() < cpu_seconds * CLOCKS_PER_SEC)
        continue;
}

static const char *separator(void)
{
    return fault("one-line") ? " " : fault("run-together") ? "" : "\n";
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    planted = argv[2];
    if (fault("slow-start"))
        nanosleep(&(struct timespec){.tv_nsec = 100 * 1000 * 1000}, nullptr);
    if (fault("deep-recursion"))
        recurse(20 * 1024);
    spin(fault("busy") ? 0.1 : fault("endless") ? 30 : 0);
    splits_on_one_space = fault("splits-on-one-space");
    for (int size = 0; (size = read_number()) > 0;) {
        const int answer =
            strcmp(argv[1], "weather") == 0 ? answer_weather(size) : answer_yard(size);
        printf("%s%d%s", fault("chatty") ? "Case: " : "", answer, separator());
        if (fault("first-only"))
            break;
    }
    if (fault("answers-the-closing-row"))
        puts("0");
    return fault("exit-status") ? 3 : EXIT_SUCCESS;
}
