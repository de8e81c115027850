/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/platform.h"

enum { OUTPUT, ERRORS, STREAMS };
enum { ERRORS_KEPT = 2048 };

/* A file, as judges give it: a program may stat it, or never read it at all. */
static int input_file(const Text *input)
{
    const int descriptor = platform_anonymous_file();
    if (descriptor < 0 || (file_append(descriptor, input) && lseek(descriptor, 0, SEEK_SET) == 0))
        return descriptor;
    close(descriptor);
    return -1;
}

/* In a process group of its own, so that all it starts can be ended with it. */
static int spawn(pid_t *child, char *const command[], int input, int output, int errors)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int failure =
        posix_spawnp(child, command[0], &files, &attributes, command, platform_environment());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

/* Leaves the child unreaped, so that its group's number cannot pass to a stranger. */
static bool has_ended(pid_t child, Run *run)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
        return false;
    run->ending = info.si_code == CLD_EXITED ? ENDING_EXITED : ENDING_KILLED;
    run->code = info.si_status;
    return true;
}

/* Returns whether any output came. A stream that has ended is no longer watched. */
static bool read_streams(struct pollfd streams[STREAMS], int milliseconds, Run *run)
{
    bool came = false;
    const bool ready = poll(streams, STREAMS, milliseconds) > 0;
    for (int i = 0; i < STREAMS && ready; i++) {
        char block[BUFSIZ];
        const ssize_t count = streams[i].revents ? read(streams[i].fd, block, sizeof block) : -1;
        if (count > 0)
            text_add_bytes(i == OUTPUT ? &run->output : &run->errors, block, (size_t)count);
        else if (streams[i].revents)
            streams[i].fd = -1;
        came |= i == OUTPUT && count > 0;
    }
    Text *errors = &run->errors;
    if (errors->length > ERRORS_KEPT) {
        memmove(errors->bytes, errors->bytes + errors->length - ERRORS_KEPT, ERRORS_KEPT);
        text_truncate(errors, ERRORS_KEPT);
    }
    return came;
}

static void watch(pid_t child, struct pollfd streams[STREAMS], double deadline,
                  const volatile sig_atomic_t *interrupted, Run *run)
{
    for (bool ended = false;; ended = ended || has_ended(child, run)) {
        const bool more = read_streams(streams, ended ? 0 : 1, run);
        if (run->output.length > PROCESS_OUTPUT_MAX)
            run->ending = ENDING_FLOODED;
        else if (*interrupted)
            run->ending = ENDING_INTERRUPTED;
        else if (!ended && clock_now() > deadline)
            run->ending = ENDING_TIMED_OUT;
        else if (!ended || more)
            continue;
        return;
    }
}

/* Descendants that left the group have become our children, since we are their subreaper. Those in
 * `spared` are none of theirs: a shell can hand a program children, as in '> >(tee log)'. */
static bool end_orphans(const Text *spared)
{
    Text list = {0};
    platform_list_children(&list);
    bool any = false;
    char *rest = list.bytes;
    for (pid_t orphan = 0; (orphan = (pid_t)strtol(rest, &rest, 10)) > 0;)
        if (!strstr(spared->bytes, label_printf(" %d ", orphan).text))
            any |= kill(orphan, SIGKILL) == 0 && process_wait(orphan, NULL);
    text_free(&list);
    return any;
}

static void end_family(pid_t child, const Text *spared)
{
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    process_wait(child, NULL);
    while (end_orphans(spared))
        continue;
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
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

bool process_run(char *const command[], const Text *input, double timeout,
                 const volatile sig_atomic_t *interrupted, Run *run, Error *error)
{
    *run = (Run){0};
    platform_adopt_orphans();
    Text earlier_children = {0};
    platform_list_children(&earlier_children);
    int pipes[STREAMS][2] = {{-1, -1}, {-1, -1}};
    const int source = input_file(input);
    const bool ready =
        source >= 0 && file_make_pipe(pipes[OUTPUT], 0) && file_make_pipe(pipes[ERRORS], 0);
    const double start = clock_now();
    pid_t child = 0;
    const int failure =
        ready ? spawn(&child, command, source, pipes[OUTPUT][1], pipes[ERRORS][1]) : errno;
    close_if_open(source);
    struct pollfd streams[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        close_if_open(pipes[i][1]);
        streams[i] = (struct pollfd){.fd = pipes[i][0], .events = POLLIN};
    }
    if (child > 0 && !failure) {
        watch(child, streams, start + timeout, interrupted, run);
        run->seconds = clock_now() - start;
        end_family(child, &earlier_children);
    }
    text_free(&earlier_children);
    for (int i = 0; i < STREAMS; i++)
        close_if_open(pipes[i][0]);
    return !failure || complain(command[0], failure, error);
}

bool process_wait(pid_t child, int *status)
{
    pid_t ended = 0;
    RETRY(ended, waitpid(child, status, 0));
    return ended == child;
}
