/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The four readers of outside text, each behind one call that takes any bytes. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* also the folder of its inputs, in corpus/ */
    void (*feed)(const char *bytes, size_t count);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 4 };

extern const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT];
