/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lock that a copy of the program holds while it opens or changes a game, or adds to a log.
 *
 * It is a POSIX record lock, which also holds between the clients of an NFS server, on a file that
 * is never replaced. It is held for one change at a time, and ends with its process. */
#pragma once

#include "base/error.h"

typedef struct {
    int descriptor; /* -1 if it is not held */
} StateLock;

/* Waits a moment for another copy, but not for one that has been stopped. */
bool state_lock(StateLock *lock, Error *error);
/* Does nothing if the lock is not held. */
void state_unlock(StateLock *lock);
