/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit/copy.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

void copy_start(App *app)
{
    app_init(app, MODE_LINES);
    app_configure(app);
}

const char *copy_says(const char *commands)
{
    App app;
    copy_start(&app);
    const char *said = say(&app, commands);
    app_free(&app);
    return said;
}

void copy_set_editor(const char *script)
{
    sandbox_write("editor", script);
    setenv("VISUAL", "sh editor", 1);
}

void copy_limit_files(long bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t)bytes;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}
