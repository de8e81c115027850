/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The file in which a puzzle is edited. It stays in the state folder until its text is taken. */
#pragma once

#include "base/text.h"

/* Where the draft of a puzzle is, if it has one; else nullptr. The caller frees each path. */
char *draft_find(uint64_t fingerprint);
char *draft_create(uint64_t fingerprint, const Text *text, Error *error);
/* For when the state folder will not do. */
char *draft_create_temporary(const Text *text, Error *error);
