/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing a whole file, whatever stands at its path. */
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/platform.h"

enum { SYMLINKS_MAX = 40, SYMLINK_BYTES_MAX = 4096, READER_WAIT_MS = 2000, READER_POLL_MS = 10 };

/* The descriptor that a path such as /dev/fd/2 stands for, or -1. */
static int descriptor_named(const char *path)
{
    static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    int descriptor = -1;
    for (size_t i = 0; i < COUNT_OF(standard); i++)
        if (strcmp(path, standard[i]) == 0)
            descriptor = (int)i;
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (string_starts_with(path, folders[i]))
            number_parse(path + strlen(folders[i]), 0, INT_MAX, &descriptor);
    return descriptor;
}

/* Unlike realpath, this also follows a link to a file that is not there yet. */
static char *follow_symlinks(const char *path)
{
    char *target = memory_string(path);
    for (int i = 0; i < SYMLINKS_MAX && descriptor_named(target) < 0; i++) {
        char next[SYMLINK_BYTES_MAX];
        const ssize_t length = readlink(target, next, sizeof next);
        if (length <= 0)
            break;
        char *folder = file_folder(target);
        free(target);
        target = string_printf("%s%.*s", next[0] == '/' ? "" : folder, (int)length, next);
        free(folder);
    }
    return target;
}

/* Returns `done`, with errno as it was, unless closing fails. */
static bool close_after(int descriptor, bool done)
{
    const int cause = errno;
    if (close(descriptor) != 0 && done)
        return false;
    errno = cause;
    return done;
}

static bool write_to_descriptor(int descriptor, const Text *text)
{
    /* The program's own descriptors all close on exec; only inherited ones are the user's. */
    if (fcntl(descriptor, F_GETFD) == 0)
        return file_append(descriptor, text);
    errno = EBADF;
    return false;
}

/* A plain open would wait for ever on a FIFO that nobody reads. */
static bool write_to_special(const char *path, bool is_fifo, const Text *text)
{
    int descriptor = -1;
    for (int waited = 0;; waited += READER_POLL_MS) {
        descriptor = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (descriptor >= 0 || !is_fifo || errno != ENXIO)
            break;
        errno = EPIPE;
        if (waited >= READER_WAIT_MS)
            break;
        poll(nullptr, 0, READER_POLL_MS);
    }
    if (descriptor < 0)
        return false;
    fcntl(descriptor, F_SETFL, 0);
    return close_after(descriptor, file_append(descriptor, text));
}

/* The file grows first, so that a full disk leaves the old text whole. */
static bool write_in_place(const char *path, const Text *text, off_t old_size, WriteMode mode)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const size_t kept = (off_t)text->length < old_size ? text->length : (size_t)old_size;
    const Text tail = {.bytes = kept ? text->bytes + kept : text->bytes,
                       .length = text->length - kept};
    return close_after(descriptor,
                       lseek(descriptor, (off_t)kept, SEEK_SET) >= 0 &&
                           file_append(descriptor, &tail) &&
                           pwrite(descriptor, text_string(text), kept, 0) == (ssize_t)kept &&
                           ftruncate(descriptor, (off_t)text->length) == 0 &&
                           (mode != WRITE_REPLACE || fsync(descriptor) == 0));
}

/* Its name does not grow with the target's, which may be as long as a name can be. */
static int create_beside(const char *path, mode_t mode, char **draft)
{
    char *folder = file_folder(path);
    int descriptor = -1;
    int attempt = 0;
    do {
        free(*draft);
        *draft = string_printf("%s.rainyard-%ld-%d.tmp", folder, (long)getpid(), attempt++);
        descriptor = file_create(*draft, O_WRONLY, mode);
    } while (descriptor < 0 && errno == EEXIST);
    free(folder);
    return descriptor;
}

static bool copy_permissions(int descriptor, const struct stat *old)
{
    return fchown(descriptor, old->st_uid, old->st_gid) == 0 &&
           fchmod(descriptor, old->st_mode & 0777) == 0;
}

/* `old` is the file that is to be replaced, or nullptr. */
static bool write_by_renaming(const char *path, const Text *text, const struct stat *old,
                              WriteMode mode)
{
    char *draft = nullptr;
    const int descriptor = create_beside(path, old ? 0600 : 0666, &draft);
    const bool done =
        descriptor >= 0 &&
        close_after(descriptor, (!old || copy_permissions(descriptor, old)) &&
                                    file_append(descriptor, text) &&
                                    (mode != WRITE_REPLACE || fsync(descriptor) == 0)) &&
        (mode == WRITE_NEW ? platform_rename_new(draft, path) : rename(draft, path) == 0);
    const int cause = errno;
    if (descriptor >= 0)
        unlink(draft);
    free(draft);
    errno = cause;
    return done;
}

static bool write_to_target(const char *path, const Text *text, WriteMode mode)
{
    const int descriptor = descriptor_named(path);
    struct stat old;
    if (descriptor >= 0)
        return write_to_descriptor(descriptor, text);
    if (stat(path, &old) != 0)
        return errno == ENOENT && write_by_renaming(path, text, nullptr, mode);
    if (!S_ISREG(old.st_mode))
        return write_to_special(path, S_ISFIFO(old.st_mode), text);
    errno = EEXIST;
    if (mode == WRITE_NEW)
        return false;
    if (old.st_nlink == 1 && write_by_renaming(path, text, &old, mode))
        return true;
    /* A new file cannot stand in for one with other names, another owner or a closed folder. */
    return (old.st_nlink > 1 || errno == EPERM || errno == EACCES) &&
           write_in_place(path, text, old.st_size, mode);
}

bool file_write(const char *path, const Text *text, WriteMode mode, Error *error)
{
    char *target = follow_symlinks(path);
    const bool done = write_to_target(target, text, mode);
    const int cause = errno;
    if (!done)
        error_from_errno(error, path);
    free(target);
    errno = cause;
    return done;
}

char *file_write_numbered(const char *stem, const char *suffix, const Text *text, Error *error)
{
    for (int number = 1;; number++) {
        char *path = string_printf("%s-%d%s", stem, number, suffix);
        struct stat status;
        const bool is_free = lstat(path, &status) != 0;
        if (is_free && file_write(path, text, WRITE_NEW, error))
            return path;
        const bool taken = !is_free || errno == EEXIST;
        free(path);
        if (!taken)
            return nullptr;
    }
}
