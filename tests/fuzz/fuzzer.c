/* SPDX-License-Identifier: GPL-3.0-or-later */
/* libFuzzer's entry. FUZZ_TARGET names the reader to feed. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; i < FUZZ_TARGET_COUNT && name; i++)
        if (strcmp(fuzz_targets[i].name, name) == 0) {
            fuzz_targets[i].feed((const char *)bytes, count);
            return 0;
        }
    abort();
}
