#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"

/* A file, as judges give it: a program may stat it, or never read it at all. */
static int input_file(const Text *input)
{
    const int descriptor = memfd_create("input", MFD_CLOEXEC);
    if (descriptor < 0 || (file_append(descriptor, input) && lseek(descriptor, 0, SEEK_SET) == 0))
        return descriptor;
    close(descriptor);
    return -1;
}

/* In a process group of its own, so that all it starts can be ended with it. */
static int spawn(pid_t *child, char *const command[], int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int failure = posix_spawnp(child, command[0], &files, &attributes, command, environ);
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

/* Returns whether anything came. At the end of the output, stops watching it. */
static bool read_output(struct pollfd *output, int milliseconds, Text *text)
{
    char block[BUFSIZ];
    if (poll(output, 1, milliseconds) <= 0)
        return false;
    const ssize_t count = read(output->fd, block, sizeof block);
    if (count > 0)
        text_add_bytes(text, block, (size_t)count);
    else
        output->fd = -1;
    return count > 0;
}

static void watch(pid_t child, int descriptor, double deadline,
                  const volatile sig_atomic_t *interrupted, Run *run)
{
    struct pollfd output = {.fd = descriptor, .events = POLLIN};
    for (bool ended = false;; ended = ended || has_ended(child, run)) {
        const bool more = read_output(&output, ended ? 0 : 1, &run->output);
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

/* Descendants that left the group have become our children, since we are their subreaper. */
static bool end_orphans(void)
{
    const Label path = label_printf("/proc/self/task/%ld/children", (long)getpid());
    const int descriptor = open(path.text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    Text list = {0};
    file_read(descriptor, &list);
    close(descriptor);
    bool any = false;
    char *rest = list.bytes;
    for (pid_t orphan = 0; rest && (orphan = (pid_t)strtol(rest, &rest, 10)) > 0;)
        any |= kill(orphan, SIGKILL) == 0 && TEMP_FAILURE_RETRY(waitpid(orphan, NULL, 0)) > 0;
    text_free(&list);
    return any;
}

bool process_run(char *const command[], const Text *input, double timeout,
                 const volatile sig_atomic_t *interrupted, Run *run, Error *error)
{
    *run = (Run){0};
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    int output[2];
    if (pipe2(output, O_CLOEXEC) != 0)
        return FAIL_ERRNO(error, command[0]);
    const int source = input_file(input);
    const double start = clock_now();
    pid_t child = 0;
    const int failure = source < 0 ? errno : spawn(&child, command, source, output[1]);
    if (source >= 0)
        close(source);
    close(output[1]);
    if (child > 0 && !failure) {
        watch(child, output[0], start + timeout, interrupted, run);
        run->seconds = clock_now() - start;
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(child, NULL, 0));
        while (end_orphans())
            continue;
    }
    close(output[0]);
    errno = failure;
    return !failure || FAIL_ERRNO(error, command[0]);
}

bool process_edit(const char *path, Error *error)
{
    const char *editor = getenv("VISUAL");
    if (!editor || !*editor)
        editor = getenv("EDITOR");
    if (!editor || !*editor)
        editor = "vi";
    /* By custom these variables hold shell words. The path is passed apart, so it stays a path. */
    char *script = string_printf("%s \"$1\"", editor);
    char *own_path = string_printf("%s", path);
    char *const command[] = {(char[]){"sh"}, (char[]){"-c"}, script,
                             (char[]){"sh"}, own_path,       NULL};
    pid_t child = 0;
    int status = 0;
    errno = posix_spawnp(&child, command[0], NULL, NULL, command, environ);
    const bool ran = errno == 0 && TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child;
    const bool edited =
        ran ? status == 0 || REFUSE(error, "the editor, %s, failed", label_quoted(editor).text)
            : FAIL_ERRNO(error, editor);
    free(script);
    free(own_path);
    return edited;
}
