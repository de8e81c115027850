/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/child.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"

enum { STACK_BYTES = 256 << 20, CLASSIC_SIGNALS = 32 };

/* What the child tells its parent: once before exec, and again if that fails. */
typedef struct {
    int failure;
    size_t memory;
} StartReport;

/* A new string. execvp would do this, but it hands a file that is not a program to the shell. */
static char *find_program(const char *name)
{
    if (strchr(name, '/'))
        return string_printf("%s", name);
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/usr/bin:/bin";; at++) {
        const int length = (int)strcspn(at, ":");
        char *path = string_printf("%.*s%s%s", length, at, length ? "/" : "./", name);
        if (access(path, X_OK) == 0)
            return path;
        free(path);
        at += length;
        if (!*at)
            return string_printf("%s", "");
    }
}

static rlim_t lesser(rlim_t a, rlim_t b)
{
    return a < b ? a : b;
}

static void set_limits(double cpu_seconds)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < STACK_BYTES) {
        limit.rlim_cur = lesser(STACK_BYTES, limit.rlim_max);
        setrlimit(RLIMIT_STACK, &limit);
    }
    if (getrlimit(RLIMIT_CPU, &limit) == 0) {
        limit.rlim_max = lesser((rlim_t)cpu_seconds + 3, limit.rlim_max);
        limit.rlim_cur = lesser((rlim_t)cpu_seconds + 2, limit.rlim_max);
        setrlimit(RLIMIT_CPU, &limit);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* shrinking a crash repeats it many times */
}

/* In a process group of its own, so that all it starts can be ended with it. */
[[noreturn]] static void become(const char *path, char *const command[], const int streams[3],
                                int reports)
{
    setpgid(0, 0);
    platform_end_with_parent();
    for (int number = 1; number < CLASSIC_SIGNALS; number++)
        if (number != SIGHUP) /* which nohup has turned off for the child as well */
            signal(number, SIG_DFL);
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    StartReport report = {.memory = platform_peak_memory()};
    if (write(reports, &report, sizeof report) > 0)
        execv(path, command);
    report.failure = errno;
    _exit(write(reports, &report, sizeof report) > 0 ? 127 : 126);
}

static bool complain(const char *program, int failure, Error *error)
{
    if (failure == ENOENT && !strchr(program, '/') && access(program, F_OK) == 0)
        return FAIL(error, "%s is not on the PATH; try ./%s", program, program);
    return FAIL(
        error,
        "%s: %s. There is no shell: name a compiled program, or an interpreter and its script",
        program, strerror(failure));
}

bool child_start(ChildProcess *child, char *const command[], const int streams[3],
                 double cpu_seconds, Error *error)
{
    int reports[2];
    if (!file_make_pipe(reports, 0))
        return FAIL_ERRNO(error, "cannot start the program");
    *child = (ChildProcess){};
    platform_adopt_orphans();
    platform_list_children(&child->strangers);
    char *path = find_program(command[0]);
    child->id = fork();
    if (child->id == 0) {
        set_limits(cpu_seconds);
        become(path, command, streams, reports[1]);
    }
    const bool forked = child->id > 0 || FAIL_ERRNO(error, "cannot start the program");
    free(path);
    close(reports[1]);
    StartReport report = {};
    for (ssize_t count = 1; count > 0;)
        RETRY(count, read(reports[0], &report, sizeof report));
    close(reports[0]);
    child->inherited_memory = report.memory;
    if (!forked)
        text_free(&child->strangers);
    else if (report.failure)
        child_end(child, &(ProcessUsage){});
    return forked && (!report.failure || complain(command[0], report.failure, error));
}

/* Leaves the child unreaped, so that its group's number cannot pass to a stranger. */
bool child_has_ended(const ChildProcess *child)
{
    siginfo_t info = {};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid != 0;
}

/* The next in a list of our children that is the child, or an orphan of its family; else 0. */
static pid_t next_relative(const ChildProcess *child, char **list)
{
    for (pid_t id = 0; (id = (pid_t)strtol(*list, list, 10)) > 0;)
        if (!strstr(child->strangers.bytes, label_printf(" %ld ", (long)id).text))
            return id;
    return 0;
}

bool child_activity(const ChildProcess *child, ProcessActivity *activity)
{
    Text list = {};
    platform_list_children(&list);
    *activity = (ProcessActivity){};
    bool known = false;
    char *rest = list.bytes;
    for (pid_t id = 0; (id = next_relative(child, &rest)) > 0;)
        known |= platform_add_activity(id, activity);
    text_free(&list);
    return known;
}

static bool end_orphans(const ChildProcess *child)
{
    Text list = {};
    platform_list_children(&list);
    bool any = false;
    char *rest = list.bytes;
    for (pid_t id = 0; (id = next_relative(child, &rest)) > 0;)
        any |= kill(id, SIGKILL) == 0 && platform_wait_with_usage(id, nullptr, &(ProcessUsage){});
    text_free(&list);
    return any;
}

int child_end(ChildProcess *child, ProcessUsage *usage)
{
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL);
    int status = 0;
    platform_wait_with_usage(child->id, &status, usage);
    while (end_orphans(child))
        continue;
    text_free(&child->strangers);
    return status;
}
