/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#include "base/clock.h"
#include "base/memory.h"
#include "base/utf8.h"

constexpr double patience = 20;
static const char frame_ends[] = "\033[?2026l";

static void apply_environment(const char *const *entries)
{
    for (; entries && *entries; entries++) {
        const char *equals = strchr(*entries, '=');
        if (equals)
            setenv(label_printf("%.*s", (int)(equals - *entries), *entries).text, equals + 1, 1);
        else
            unsetenv(*entries);
    }
}

static void become(Launch launch, int slave)
{
    static const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,
                                  SIGTSTP, SIGTTIN, SIGTTOU, SIGXFSZ};
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* a program that hangs must not outlive its test */
#endif
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(slave, standard);
    apply_environment((const char *const[]){"TERM=xterm-256color", "LC_ALL=C.UTF-8",
                                            "INPUTRC=/dev/null", "NO_COLOR", "VISUAL", "ENV",
                                            nullptr});
    setenv("LSAN_OPTIONS",
           "suppressions=" SOURCE_DIR "/tests/support/known-leaks:print_suppressions=0", 1);
    apply_environment(launch.environment);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        signal(signals[i], signals[i] == SIGHUP && launch.ignore_hangup ? SIG_IGN : SIG_DFL);
    execvp(launch.command[0], (char *const *)launch.command);
    _exit(127);
}

void terminal_launch(Terminal *terminal, Launch launch)
{
    *terminal = (Terminal){.width = launch.width ? launch.width : 80,
                           .height = launch.height ? launch.height : 24};
    const struct winsize size = {.ws_row = terminal->height, .ws_col = terminal->width};
    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal->master < 0 || grantpt(terminal->master) != 0 || unlockpt(terminal->master) != 0)
        abort();
    fcntl(terminal->master, F_SETFD, FD_CLOEXEC);
    const int slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (slave < 0 || ioctl(slave, TIOCSWINSZ, &size) != 0)
        abort();
    terminal->child = fork();
    if (terminal->child < 0)
        abort();
    if (terminal->child == 0)
        become(launch, slave);
    close(slave);
    fcntl(terminal->master, F_SETFL, O_NONBLOCK);
    terminal->vterm = vterm_new(terminal->height, terminal->width);
    vterm_set_utf8(terminal->vterm, 1);
    terminal->screen = vterm_obtain_screen(terminal->vterm);
    vterm_screen_enable_altscreen(terminal->screen, 1);
    vterm_screen_reset(terminal->screen, 1);
    text_add(&terminal->output, "");
}

void terminal_close(Terminal *terminal)
{
    if (terminal->child > 0) {
        kill(terminal->child, SIGKILL);
        waitpid(terminal->child, nullptr, 0);
    }
    if (terminal->master >= 0)
        close(terminal->master);
    vterm_free(terminal->vterm);
    text_free(&terminal->output);
    text_free(&terminal->frame);
    *terminal = (Terminal){};
}

/* False if nothing came by the deadline, or ever will. */
static bool read_more(Terminal *terminal, double deadline)
{
    struct pollfd source = {.fd = terminal->master, .events = POLLIN};
    if (terminal->closed || poll(&source, 1, clock_milliseconds_until(deadline)) <= 0)
        return false;
    char block[4096];
    const ssize_t count = read(terminal->master, block, sizeof block);
    terminal->closed = count <= 0;
    for (ssize_t i = 0; i < count; i++)
        if (block[i]) /* old terminals are padded with zeros */
            text_add_bytes(&terminal->output, &block[i], 1);
    return count > 0;
}

void terminal_send(Terminal *terminal, const char *bytes)
{
    const double deadline = clock_now() + patience;
    for (size_t left = strlen(bytes); left > 0 && !terminal->closed && clock_now() < deadline;) {
        struct pollfd both = {.fd = terminal->master, .events = POLLIN | POLLOUT};
        poll(&both, 1, clock_milliseconds_until(deadline));
        read_more(terminal, 0);
        const ssize_t count = write(terminal->master, bytes, left);
        bytes += count > 0 ? count : 0;
        left -= count > 0 ? (size_t)count : 0;
    }
}

void terminal_resize(Terminal *terminal, int width, int height)
{
    if (width == terminal->width && height == terminal->height)
        return; /* the program would not be told */
    terminal->width = width;
    terminal->height = height;
    /* A new screen: what was on the old one says nothing about the program. */
    vterm_screen_reset(terminal->screen, 1);
    vterm_set_size(terminal->vterm, height, width);
    text_truncate(&terminal->frame, 0);
    ioctl(terminal->master, TIOCSWINSZ, &(struct winsize){.ws_row = height, .ws_col = width});
}

static void take_snapshot(Terminal *terminal)
{
    Text *frame = &terminal->frame;
    text_truncate(frame, 0);
    for (int y = 0; y < terminal->height; y++) {
        size_t end = frame->length;
        for (int x = 0; x < terminal->width; x++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(terminal->screen, (VTermPos){y, x}, &cell);
            if (cell.chars[0] != UINT32_MAX)
                utf8_add(frame, cell.chars[0] ? (wchar_t)cell.chars[0] : L' ');
            if (cell.chars[0] > ' ')
                end = frame->length;
        }
        text_truncate(frame, end);
        text_add(frame, "\n");
    }
    terminal->frames++;
}

/* As a real terminal does, when it is asked where its cursor is. */
static void answer_queries(Terminal *terminal)
{
    char answer[64] = "";
    if (vterm_output_read(terminal->vterm, answer, sizeof answer - 1) > 0 && terminal->master >= 0)
        terminal_send(terminal, answer);
}

bool terminal_next_frame(Terminal *terminal, double seconds)
{
    const double deadline = clock_now() + seconds;
    const char *end = nullptr;
    while (!(end = strstr(terminal->output.bytes + terminal->fed, frame_ends)))
        if (!read_more(terminal, deadline))
            return false;
    const size_t count =
        (size_t)(end - terminal->output.bytes) + strlen(frame_ends) - terminal->fed;
    vterm_input_write(terminal->vterm, terminal->output.bytes + terminal->fed, count);
    terminal->fed += count;
    answer_queries(terminal);
    take_snapshot(terminal);
    return true;
}

static bool wait_until(Terminal *terminal, const char *text, bool present)
{
    const double deadline = clock_now() + patience;
    while ((strstr(text_string(&terminal->frame), text) != nullptr) != present)
        if (clock_now() > deadline || !terminal_next_frame(terminal, deadline - clock_now()))
            return false;
    return true;
}

bool terminal_press(Terminal *terminal, const char *keys)
{
    while (read_more(terminal, 0))
        continue;
    const size_t before = terminal->output.length;
    terminal_send(terminal, keys);
    while (terminal->fed <= before)
        if (!terminal_next_frame(terminal, patience))
            return false;
    return true;
}

bool terminal_wait_for(Terminal *terminal, const char *text)
{
    return wait_until(terminal, text, true);
}

bool terminal_wait_while(Terminal *terminal, const char *text)
{
    return wait_until(terminal, text, false);
}

bool terminal_wait_for_output(Terminal *terminal, size_t after, const char *bytes)
{
    const double deadline = clock_now() + patience;
    while (!strstr(terminal->output.bytes + after, bytes))
        if (!read_more(terminal, deadline))
            return false;
    return true;
}

int terminal_wait_exit(Terminal *terminal)
{
    const double deadline = clock_now() + patience;
    while (terminal->master >= 0 && read_more(terminal, deadline))
        continue;
    int status = -1;
    if ((terminal->closed || terminal->master < 0) && waitpid(terminal->child, &status, 0) > 0)
        terminal->child = 0;
    return status;
}

bool terminal_locate(const Terminal *terminal, const char *text, int *x, int *y)
{
    const char *frame = text_string(&terminal->frame);
    const char *found = strstr(frame, text);
    *x = *y = 0;
    for (const char *at = frame; found && at < found;) {
        const wchar_t character = utf8_next(&at);
        *x = character == '\n' ? 0 : *x + utf8_columns(character);
        *y += character == '\n';
    }
    return found != nullptr;
}
