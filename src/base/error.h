/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What went wrong, as a value. A function that can fail takes an Error last, and fills it only
 * when it returns false or nullptr. */
#pragma once

/* The values are the program's exit statuses. */
typedef enum {
    ERROR_NONE = 0,
    ERROR_REFUSED = 1, /* a request that cannot be granted: an illegal move, a wrong operand */
    ERROR_INPUT = 2,   /* bad usage, bad input or a failed write */
    ERROR_MEMORY = 3,  /* a search outgrew its limit */
} ErrorKind;

enum { ERROR_MESSAGE_MAX = 5000 }; /* the longest path, and a cause after it */

typedef struct {
    ErrorKind kind;
    char message[ERROR_MESSAGE_MAX];
} Error;

[[gnu::format(printf, 3, 4)]]
void error_set(Error *error, ErrorKind kind, const char *format, ...);
/* Puts context, such as "FILE:LINE: ", before the message. */
[[gnu::format(printf, 2, 3)]]
void error_prefix(Error *error, const char *format, ...);
/* "SUBJECT: " and the meaning of errno. */
void error_from_errno(Error *error, const char *subject);

/* For `return FAIL(...)`. Macros, so that compilers can see that the value is false. */
#define FAIL(error, ...) (error_set(error, ERROR_INPUT, __VA_ARGS__), false)
#define REFUSE(error, ...) (error_set(error, ERROR_REFUSED, __VA_ARGS__), false)
#define FAIL_ERRNO(error, subject) (error_from_errno(error, subject), false)
