/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

bool file_append(int descriptor, const Text *text)
{
    for (size_t done = 0; done < text->length;) {
        ssize_t count = 0;
        RETRY(count, write(descriptor, text->bytes + done, text->length - done));
        if (count < 0) {
            const int cause = errno;
            const off_t end = lseek(descriptor, 0, SEEK_CUR);
            if (done == 0 || end < 0 || ftruncate(descriptor, end - (off_t)done) == 0)
                errno = cause;
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

/* Root, run with a user's HOME, must leave nothing there that the user cannot change. */
static bool give_to_folder_owner(const char *path)
{
    if (geteuid() != 0)
        return false;
    char *folder = file_folder(path);
    struct stat status;
    const bool given = stat(folder, &status) == 0 && status.st_uid != 0 &&
                       lchown(path, status.st_uid, status.st_gid) == 0;
    free(folder);
    return given;
}

int file_create(const char *path, int flags, mode_t mode)
{
    const int descriptor = open(path, flags | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor >= 0)
        give_to_folder_owner(path);
    return descriptor;
}

int file_open_private(const char *path, Error *error)
{
    const int flags = O_RDWR | O_APPEND | O_CLOEXEC;
    int descriptor = open(path, flags);
    if (descriptor < 0 && errno == ENOENT) {
        if (!file_make_parents(path, error))
            return -1;
        descriptor = file_create(path, flags, 0600);
        if (descriptor < 0 && errno == EEXIST)
            descriptor = open(path, flags | O_CREAT, 0600);
    }
    if (descriptor < 0)
        error_from_errno(error, path);
    return descriptor;
}

bool file_append_line(const char *path, const char *line, Error *error)
{
    const int descriptor = file_open_private(path, error);
    if (descriptor < 0)
        return false;
    char last = '\n';
    const bool torn =
        pread(descriptor, &last, 1, lseek(descriptor, 0, SEEK_END) - 1) == 1 && last != '\n';
    Text text = {};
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
        if (mkdir(folder, 0700) == 0) {
            give_to_folder_owner(folder);
        } else if (errno != EEXIST) {
            error_from_errno(error, folder);
            made = access(folder, F_OK) == 0;
        }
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

static char *account_home;

static void find_account_home(void)
{
    const struct passwd *user = getpwuid(getuid());
    account_home = memory_string(user ? user->pw_dir : "/nonexistent");
}

static const char *own_home(void)
{
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    static pthread_once_t once = PTHREAD_ONCE_INIT; /* getpwuid is not for several threads */
    pthread_once(&once, find_account_home);
    return account_home;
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

char *file_temporary_path(const char *name)
{
    const char *folder = getenv("TMPDIR");
    return string_printf("%s/%s", folder && *folder ? folder : "/tmp", name);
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

char *file_folder(const char *path)
{
    const int length = (int)(file_base_name(path) - path);
    return length > 0 ? string_printf("%.*s", length, path) : memory_string("./");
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
