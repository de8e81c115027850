/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Check, with less ceremony: a test is written once, and finds its own way into the run. Each has
 * a process and a sandbox to itself. CK_RUN_SUITE=rules.c runs the tests of that file alone. */
#pragma once

#include <check.h>
#include <string.h>

#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif

void suite_register(const char *file, const TTest *test, int rounds);
/* Runs `check` after the body of the current test, before its sandbox goes. */
void suite_at_end(void (*check)(void));
/* Runs all that are registered, and returns the exit status. */
int suite_run_all(void);

/* The body runs `rounds` times, with the round in `_i`. */
#define LOOP_TEST(name, rounds)                                             \
    static void name##_body(int _i);                                        \
    [[gnu::constructor]] static void name##_register(void)                  \
    {                                                                       \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__}; \
        suite_register(__FILE__, &test, rounds);                            \
    }                                                                       \
    static void name##_body([[maybe_unused]] int _i)

#define TEST(name) LOOP_TEST(name, 1)

/* ck_assert_str_eq would keep a pointer into a Label that a call returned, after its end. */
#define assert_label(label, expected)            \
    do {                                         \
        const Label label_ = (label);            \
        ck_assert_str_eq(label_.text, expected); \
    } while (0)

#define assert_contains(whole, part)                                               \
    do {                                                                           \
        const char *whole_ = (whole);                                              \
        ck_assert_msg(strstr(whole_, part), "no '%s' in:\n%.3000s", part, whole_); \
    } while (0)

#define assert_lacks(whole, part)                                                         \
    do {                                                                                  \
        const char *whole_ = (whole);                                                     \
        ck_assert_msg(!strstr(whole_, part), "unwanted '%s' in:\n%.3000s", part, whole_); \
    } while (0)
