/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"

static bool write_all(int descriptor, const Text *text)
{
    for (size_t done = 0; done < text->length;) {
        ssize_t count = 0;
        RETRY(count, write(descriptor, text->bytes + done, text->length - done));
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

static bool write_and_close(int descriptor, const Text *text, bool sync)
{
    if (descriptor < 0)
        return false;
    const bool written = write_all(descriptor, text) && (!sync || fsync(descriptor) == 0);
    return close(descriptor) == 0 && written;
}

static bool write_by_renaming(const char *path, const Text *text, WriteMode mode)
{
    char *draft = string_printf("%s.%ld.tmp", path, (long)getpid());
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    const bool done = write_and_close(descriptor, text, mode == WRITE_REPLACE) &&
                      (mode == WRITE_NEW ? platform_rename_new(draft, path) : !rename(draft, path));
    const int cause = errno;
    unlink(draft);
    free(draft);
    errno = cause;
    return done;
}

bool file_write(const char *path, const Text *text, WriteMode mode, Error *error)
{
    struct stat status;
    const bool is_device = stat(path, &status) == 0 && S_ISCHR(status.st_mode);
    char *target = realpath(path, NULL); /* a symbolic link stays one */
    const bool done = is_device ? write_and_close(open(path, O_WRONLY | O_CLOEXEC), text, false)
                                : write_by_renaming(target ? target : path, text, mode);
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
        if (file_write(path, text, WRITE_NEW, error))
            return path;
        const bool taken = errno == EEXIST;
        free(path);
        if (!taken)
            return NULL;
    }
}

bool file_append(int descriptor, const Text *text)
{
    /* One write, so that another process's cannot come in the middle. */
    ssize_t count = 0;
    RETRY(count, write(descriptor, text->bytes, text->length));
    if (count == (ssize_t)text->length)
        return true;
    if (count >= 0 && ftruncate(descriptor, lseek(descriptor, 0, SEEK_CUR) - count) == 0)
        errno = ENOSPC;
    return false;
}

bool file_append_line(const char *path, const char *line, Error *error)
{
    if (!file_make_parents(path, error))
        return false;
    const int descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return FAIL_ERRNO(error, path);
    char last = '\n';
    const bool torn =
        pread(descriptor, &last, 1, lseek(descriptor, 0, SEEK_END) - 1) == 1 && last != '\n';
    Text text = {0};
    text_printf(&text, "%s%s\n", torn ? "\n" : "", line);
    const bool added = file_append(descriptor, &text) || FAIL_ERRNO(error, path);
    text_free(&text);
    close(descriptor);
    return added;
}

bool file_read(int descriptor, Text *text)
{
    char block[BUFSIZ];
    ssize_t count = 0;
    while ((count = read(descriptor, block, sizeof block)) > 0 || (count < 0 && errno == EINTR))
        text_add_bytes(text, block, count > 0 ? (size_t)count : 0);
    return count == 0;
}

int file_open(const char *path, Error *error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0)
        error_from_errno(error, path);
    return descriptor;
}

bool file_make_parents(const char *path, Error *error)
{
    char *folder = memory_string(path);
    bool made = true;
    for (char *slash = strchr(folder + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = access(folder, F_OK) == 0 || mkdir(folder, 0700) == 0 || errno == EEXIST ||
               FAIL_ERRNO(error, folder);
        *slash = '/';
    }
    free(folder);
    return made;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static const char *own_home(void)
{
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/nonexistent";
}

static char *user_path(const char *variable, const char *usual, const char *name)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        return string_printf("%s/rainyard/%s", base, name);
    return string_printf("%s/%s/rainyard/%s", own_home(), usual, name);
}

char *file_state_path(const char *name)
{
    return user_path("XDG_STATE_HOME", ".local/state", name);
}

char *file_config_path(const char *name)
{
    return user_path("XDG_CONFIG_HOME", ".config", name);
}

char *file_expand_home(const char *path)
{
    if (path[0] != '~')
        return memory_string(path);
    const char *rest = string_until(path, '/');
    if (rest == path + 1)
        return string_printf("%s%s", own_home(), rest);
    char *name = string_printf("%.*s", (int)(rest - path - 1), path + 1);
    const struct passwd *user = getpwnam(name);
    free(name);
    return user ? string_printf("%s%s", user->pw_dir, rest) : memory_string(path);
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_make_pipe(int ends[2], int flags)
{
    if (pipe(ends) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, flags);
    }
    return true;
}
