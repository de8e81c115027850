/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/editor.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>

#include "base/platform.h"
#include "base/process.h"

bool editor_run(const char *path, Error *error)
{
    const char *editor = getenv("VISUAL");
    if (!editor || !*editor)
        editor = getenv("EDITOR");
    if (!editor || !*editor)
        editor = "vi";
    /* By custom these variables hold shell words. The path is passed apart, so it stays a path.
     * The trap leaves it to the editor whether Ctrl-C ends it. */
    char *script = string_printf("trap : INT QUIT; %s \"$1\"", editor);
    char *own_path = string_printf("%s", path);
    char *const command[] = {(char[]){"sh"}, (char[]){"-c"}, script,
                             (char[]){"sh"}, own_path,       nullptr};
    pid_t child = 0;
    int status = 0;
    errno = posix_spawnp(&child, command[0], nullptr, nullptr, command, platform_environment());
    const bool ran = errno == 0 && process_wait(child, &status);
    const bool edited =
        ran ? status == 0 || REFUSE(error, "the editor, %s, failed", label_quoted(editor).text)
            : FAIL_ERRNO(error, editor);
    free(script);
    free(own_path);
    return edited;
}
