/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "support/sandbox.h"

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    sandbox_enter();
    bench_solvers();
    bench_features();
    bench_screen();
    bench_evaluation();
    sandbox_leave();
    return EXIT_SUCCESS;
}
