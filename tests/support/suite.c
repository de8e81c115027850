/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/suite.h"

#include <stdlib.h>

#include "base/file.h"
#include "support/sandbox.h"

enum { TIMEOUT_SECONDS = 120, MESSAGE_BYTES = 32768 };

static SRunner *runner;
static void (*last_check)(void);

void suite_at_end(void (*check)(void))
{
    last_check = check;
}

static void end_test(void)
{
    if (last_check)
        last_check();
    sandbox_leave();
}

void suite_register(const char *file, const TTest *test, int rounds)
{
    static const char *current_file;
    static TCase *current;
    if (!runner)
        runner = srunner_create(nullptr);
    if (!current_file || strcmp(file, current_file) != 0) {
        Suite *suite = suite_create(file_base_name(file));
        current_file = file;
        current = tcase_create("tests");
        tcase_set_timeout(current, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(current, sandbox_enter, end_test);
        suite_add_tcase(suite, current);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(current, test, 0, rounds);
}

int suite_run_all(void)
{
    check_set_max_msg_size(MESSAGE_BYTES);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
