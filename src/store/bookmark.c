/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/bookmark.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

static const char file_name[] = "last-1";

/* The path comes last and has no line end, since it may hold any byte. */
bool bookmark_store(const Bookmark *bookmark, Error *error)
{
    char *path = file_state_path(file_name);
    Text text = {};
    text_printf(&text, "%016" PRIx64 " %zu\n%s", bookmark->fingerprint, bookmark->index,
                bookmark->path ? bookmark->path : "");
    const bool stored = file_write(path, &text, WRITE_SCRATCH, error);
    text_free(&text);
    free(path);
    return stored;
}

bool bookmark_load(Bookmark *bookmark)
{
    char *path = file_state_path(file_name);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (descriptor < 0)
        return false;
    Text text = {};
    bool found = file_read(descriptor, &text) && text.bytes;
    close(descriptor);
    if (found) {
        char *rest = text.bytes;
        bookmark->fingerprint = strtoull(rest, &rest, 16);
        bookmark->index = strtoul(rest, &rest, 10);
        found = *rest == '\n';
        bookmark->path = found && rest[1] ? memory_string(rest + 1) : nullptr;
    }
    text_free(&text);
    return found;
}

bool bookmark_is_newer_than(const char *file)
{
    char *path = file_state_path(file_name);
    struct stat own;
    struct stat other;
    const bool newer =
        stat(path, &own) == 0 && stat(file, &other) == 0 && own.st_ctime > other.st_ctime;
    free(path);
    return newer;
}
