/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/number.h"

#include <ctype.h>
#include <stdckdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool number_parse_u64(const char *word, uint64_t *value)
{
    const char *at = word;
    for (*value = 0; *at >= '0' && *at <= '9'; at++)
        if (ckd_mul(value, *value, 10) || ckd_add(value, *value, *at - '0'))
            return false;
    return at > word && *at == '\0';
}

bool number_parse(const char *word, int low, int high, int *value)
{
    uint64_t wide = 0;
    if (!number_parse_u64(word, &wide) || wide < (uint64_t)low || wide > (uint64_t)high)
        return false;
    *value = (int)wide;
    return true;
}

bool number_parse_seconds(const char *word, double *seconds)
{
    char *end = nullptr;
    *seconds = strtod(word, &end);
    return *end == '\0' && *seconds > 0 && *seconds <= 1e6;
}

bool number_parse_bytes(const char *word, size_t *bytes)
{
    static const char units[] = "KMGT";
    char *end = nullptr;
    double size = strtod(word, &end);
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : nullptr;
    if (!unit || (end[1] && strcasecmp(end + 1, "b") != 0 && strcasecmp(end + 1, "ib") != 0))
        return false;
    for (const char *step = units; step <= unit; step++)
        size *= 1024;
    if (!(size >= 1 && size < (double)(SIZE_MAX / 2)))
        return false;
    *bytes = (size_t)size;
    return true;
}
