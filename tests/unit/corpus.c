/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fuzzers' seeds and findings. A target aborts if what it checks does not hold. */
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "fuzz/targets.h"
#include "support/suite.h"

LOOP_TEST(every_kept_input_passes, FUZZ_TARGET_COUNT)
{
    char *pattern = string_printf(SOURCE_DIR "/tests/fuzz/corpus/%s/*", fuzz_targets[_i].name);
    glob_t found;
    ck_assert_int_eq(glob(pattern, 0, nullptr, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Text bytes = {};
        const int descriptor = open(found.gl_pathv[i], O_RDONLY);
        ck_assert(file_read(descriptor, &bytes));
        close(descriptor);
        fuzz_targets[_i].feed(text_string(&bytes), bytes.length);
        text_free(&bytes);
    }
    globfree(&found);
    free(pattern);
}
