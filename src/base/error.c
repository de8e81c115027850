/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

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
    Text whole = {0};
    va_list values;
    va_start(values, format);
    text_vprintf(&whole, format, values);
    va_end(values);
    text_add(&whole, error->message);
    error_set(error, error->kind, "%s", text_string(&whole));
    text_free(&whole);
}

void error_from_errno(Error *error, const char *subject)
{
    error_set(error, ERROR_INPUT, "%s: %s", subject, strerror(errno));
}
