/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The readers of outside text, each behind one call that takes any bytes. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* also the folder of its inputs, in corpus/ */
    void (*feed)(const char *bytes, size_t count);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 8 };

extern const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT];

/* Aborts unless it holds. */
void require(bool holds);

void feed_codes(const char *bytes, size_t count);
/* Overwrites the state folder. */
void feed_logs(const char *bytes, size_t count);
void feed_inputs(const char *bytes, size_t count);
void feed_outputs(const char *bytes, size_t count);
