/* SPDX-License-Identifier: GPL-3.0-or-later */
/* libFuzzer's entry. FUZZ_TARGET names the reader to feed. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);
int LLVMFuzzerInitialize(const int *count, char ***arguments);

/* The state folder must not be the user's own. */
int LLVMFuzzerInitialize(const int *, char ***)
{
    char *state = file_temporary_path("rainyard-fuzz-XXXXXX");
    require(mkdtemp(state) && state[0] == '/' && setenv("XDG_STATE_HOME", state, 1) == 0);
    free(state);
    return 0;
}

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
