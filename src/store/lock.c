/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/lock.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"

constexpr double wait_seconds = 0.5;

static bool try_lock(int descriptor)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_SETLK, &whole) == 0;
}

bool state_lock(StateLock *lock, Error *error)
{
    /* After one wait in vain there are no more until it succeeds, or every key would be slow. */
    static bool gave_up;
    const double deadline = gave_up ? 0 : clock_now() + wait_seconds;
    char *path = file_state_path("lock");
    lock->descriptor = file_open_private(path, error);
    while (lock->descriptor >= 0 && !try_lock(lock->descriptor)) {
        const bool busy = errno == EACCES || errno == EAGAIN;
        if (busy && clock_now() < deadline) {
            poll(nullptr, 0, 1);
            continue;
        }
        if (busy)
            error_set(error, ERROR_INPUT, "%s: another copy of rainyard holds it", path);
        else
            error_from_errno(error, path);
        state_unlock(lock);
    }
    free(path);
    gave_up = lock->descriptor < 0;
    return !gave_up;
}

void state_unlock(StateLock *lock)
{
    if (lock->descriptor >= 0)
        close(lock->descriptor);
    lock->descriptor = -1;
}
