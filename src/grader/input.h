/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/text.h"

/* A whole input, as it was saved. */
typedef struct {
    const char *name; /* for messages */
    Text bytes;
} Input;

/* "-" is standard input. Borrows the path. The caller frees `bytes`, even after a failure. */
bool input_read(Input *input, const char *path, Error *error);
