/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/process.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/child.h"
#include "base/clock.h"
#include "base/file.h"

enum { OUTPUT, ERRORS, STREAMS };
enum { OUTPUT_BYTES = 1 << 20, OUTPUT_PER_INPUT_BYTE = 4, ERRORS_KEPT = 2048 };
enum { POLL_MS = 10, LAST_READS_MAX = 1024 };

constexpr double longest_gap = 0.25;
constexpr double sampling_interval = 0.02;
/* Where the system does not say whether a program waits for a core, this share of the wall time
 * counts as idle. */
constexpr double assumed_idle_share = 0.1;

typedef struct {
    Program *program;
    ChildProcess child;
    struct pollfd streams[STREAMS];
    size_t output_limit;
    double last_sample;
    Run *run;
} Monitor;

double stopwatch_read(Stopwatch *stopwatch)
{
    const double now = clock_now();
    if (stopwatch->last_read > 0)
        stopwatch->seconds += fmin(now - stopwatch->last_read, longest_gap);
    stopwatch->last_read = now;
    return stopwatch->seconds;
}

/* A file, as judges give it: a program may stat it, or never read it at all. */
static int input_file(const Text *input)
{
    const int descriptor = platform_anonymous_file();
    if (descriptor < 0 || (file_append(descriptor, input) && lseek(descriptor, 0, SEEK_SET) == 0))
        return descriptor;
    close(descriptor);
    return -1;
}

/* Returns whether anything came. A stream that has ended is no longer watched. */
static bool read_streams(struct pollfd streams[STREAMS], int milliseconds, Run *run)
{
    bool came = false;
    const bool ready = poll(streams, STREAMS, milliseconds) > 0;
    for (int i = 0; i < STREAMS && ready; i++) {
        char block[1 << 16];
        const ssize_t count = streams[i].revents ? read(streams[i].fd, block, sizeof block) : -1;
        if (count > 0)
            text_add_bytes(i == OUTPUT ? &run->output : &run->errors, block, (size_t)count);
        else if (count == 0)
            streams[i].fd = -1;
        came |= count > 0;
    }
    Text *errors = &run->errors;
    if (errors->length > ERRORS_KEPT) {
        memmove(errors->bytes, errors->bytes + errors->length - ERRORS_KEPT, ERRORS_KEPT);
        text_truncate(errors, ERRORS_KEPT);
    }
    return came;
}

static void sample(Monitor *monitor)
{
    const double now = stopwatch_read(&monitor->program->stopwatch);
    if (now - monitor->last_sample < sampling_interval)
        return;
    /* After a longer gap it was we who did not run, and the program may have been waiting for us.
     */
    const double seconds = fmin(now - monitor->last_sample, 3 * sampling_interval);
    monitor->last_sample = now;
    ProcessActivity activity;
    if (!child_activity(&monitor->child, &activity))
        monitor->run->idle_seconds += seconds * assumed_idle_share;
    else if (!activity.busy)
        monitor->run->idle_seconds += seconds;
    monitor->run->cpu_seconds = fmax(monitor->run->cpu_seconds, activity.cpu_seconds);
}

/* ENDING_EXITED stands for any end that the program came to by itself. */
static Ending watch(Monitor *monitor)
{
    const Program *program = monitor->program;
    Run *run = monitor->run;
    while (!child_has_ended(&monitor->child)) {
        if (run->output.length > monitor->output_limit)
            return ENDING_FLOODED;
        if (*program->interrupted)
            return ENDING_INTERRUPTED;
        if (run->cpu_seconds > program->timeout)
            return ENDING_TIMED_OUT;
        if (run->idle_seconds > program->timeout)
            return ENDING_IDLE;
        /* Once it has closed its output, it is about to end. */
        read_streams(monitor->streams, monitor->streams[OUTPUT].fd < 0 ? 1 : POLL_MS, run);
        sample(monitor);
    }
    return *program->interrupted ? ENDING_INTERRUPTED : ENDING_EXITED;
}

static void finish(Monitor *monitor, Ending ending)
{
    Run *run = monitor->run;
    ProcessUsage usage = {};
    int status = child_end(&monitor->child, &usage); /* macOS's macros take no const */
    for (int reads = 0; reads < LAST_READS_MAX && run->output.length <= monitor->output_limit &&
                        read_streams(monitor->streams, 0, run);)
        reads++;
    run->cpu_seconds = fmax(run->cpu_seconds, usage.cpu_seconds);
    run->peak_memory = usage.peak_memory;
    run->peak_is_bound = usage.peak_memory <= monitor->child.inherited_memory + (1 << 19);
    run->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (ending != ENDING_EXITED)
        run->ending = ending;
    else if (run->output.length > monitor->output_limit)
        run->ending = ENDING_FLOODED;
    else if (run->cpu_seconds > monitor->program->timeout)
        run->ending = ENDING_TIMED_OUT;
    else
        run->ending = WIFSIGNALED(status) ? ENDING_KILLED : ENDING_EXITED;
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

bool process_run(Program *program, const Text *input, Run *run, Error *error)
{
    *run = (Run){};
    Monitor monitor = {.program = program,
                       .output_limit = OUTPUT_BYTES + OUTPUT_PER_INPUT_BYTE * input->length,
                       .last_sample = stopwatch_read(&program->stopwatch),
                       .run = run};
    int pipes[STREAMS][2] = {{-1, -1}, {-1, -1}};
    const int source = input_file(input);
    const bool started =
        source >= 0 && file_make_pipe(pipes[OUTPUT], 0) && file_make_pipe(pipes[ERRORS], 0)
            ? child_start(&monitor.child, program->command,
                          (const int[]){source, pipes[OUTPUT][1], pipes[ERRORS][1]},
                          program->timeout, error)
            : FAIL_ERRNO(error, "cannot start the program");
    close_if_open(source);
    for (int i = 0; i < STREAMS; i++) {
        close_if_open(pipes[i][1]);
        monitor.streams[i] = (struct pollfd){.fd = pipes[i][0], .events = POLLIN};
    }
    if (started)
        finish(&monitor, watch(&monitor));
    for (int i = 0; i < STREAMS; i++)
        close_if_open(pipes[i][0]);
    return started;
}

void run_free(Run *run)
{
    text_free(&run->output);
    text_free(&run->errors);
}

bool process_wait(pid_t child, int *status)
{
    return platform_wait_with_usage(child, status, &(ProcessUsage){});
}
