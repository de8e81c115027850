/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/sandbox.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

static char *root;

void sandbox_enter(void)
{
    const char *folder = getenv("TMPDIR");
    root = string_printf("%s/rainyard-test-XXXXXX", folder ? folder : "/tmp");
    if (!mkdtemp(root) || chdir(root) != 0)
        abort();
    char *state = string_printf("%s/state", root);
    char *config = string_printf("%s/config", root);
    setenv("HOME", root, 1);
    setenv("XDG_STATE_HOME", state, 1);
    setenv("XDG_CONFIG_HOME", config, 1);
    unsetenv("NO_COLOR");
    free(state);
    free(config);
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

void sandbox_leave(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(root);
    root = nullptr;
}

void sandbox_write(const char *path, const char *contents)
{
    Text text = {};
    Error error;
    text_add(&text, contents);
    if (!file_make_parents(path, &error) || !file_write(path, &text, WRITE_SCRATCH, &error))
        abort();
    text_free(&text);
}

const char *sandbox_read(const char *path)
{
    static Text contents;
    text_truncate(&contents, 0);
    const int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        file_read(descriptor, &contents);
        close(descriptor);
    }
    return text_string(&contents);
}

const char *sandbox_find(const char *pattern)
{
    static Text path;
    glob_t found = {};
    text_truncate(&path, 0);
    if (glob(pattern, 0, nullptr, &found) == 0 && found.gl_pathc == 1)
        text_add(&path, found.gl_pathv[0]);
    globfree(&found);
    return path.length > 0 ? path.bytes : nullptr;
}
