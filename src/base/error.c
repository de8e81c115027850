/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, ErrorKind kind, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    error->kind = kind;
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
}

void error_prefix(Error *error, const char *format, ...)
{
    const Error cause = *error;
    char context[ERROR_MESSAGE_MAX];
    va_list values;
    va_start(values, format);
    vsnprintf(context, sizeof context, format, values);
    va_end(values);
    error_set(error, cause.kind, "%s%s", context, cause.message);
}

void error_from_errno(Error *error, const char *subject)
{
    error_set(error, ERROR_INPUT, "%s: %s", subject, strerror(errno));
}
