/* SPDX-License-Identifier: GPL-3.0-or-later */
/* usage: run [PART...] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "support/sandbox.h"

enum { PARTS_MAX = 32 };

typedef struct {
    const char *name;
    void (*print)(void);
} Part;

static Part parts[PARTS_MAX];
static int part_count;

void bench_register(const char *name, void (*print)(void))
{
    bench_require(part_count < PARTS_MAX, "room for another part");
    parts[part_count++] = (Part){name, print};
}

static void run(const Part *part)
{
    sandbox_enter();
    part->print();
    sandbox_leave();
}

static const Part *find(const char *name)
{
    for (int i = 0; i < part_count; i++)
        if (strcmp(parts[i].name, name) == 0)
            return &parts[i];
    fputs("The parts are:", stderr);
    for (int i = 0; i < part_count; i++)
        fprintf(stderr, " %s", parts[i].name);
    fputs("\n", stderr);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    setvbuf(stdout, nullptr, _IOLBF, 0);
    for (int i = 0; argc == 1 && i < part_count; i++)
        run(&parts[i]);
    for (int i = 1; i < argc; i++)
        run(find(argv[i]));
    return EXIT_SUCCESS;
}
