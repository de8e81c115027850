/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "tui/paint.h"
#include "tui/theme.h"

/* Last, since it makes macros of everyday words. */
#include <term.h>

enum { ESCAPE_DELAY_MS = 100, SIDE_MAX = 1000 };

constexpr double answer_seconds = 0.25;

static const char paste_on[] = "\033[?2004h";
static const char paste_off[] = "\033[?2004l";
/* Buttons, then dragging too, reported in the form that has room for wide screens. */
static const char mouse_on[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char mouse_off[] = "\033[?1006l\033[?1002l\033[?1000l";

static struct {
    SCREEN *screen;
    struct termios shell_modes;
    Text farewell; /* undoes all that we send; made early, since memory may be gone by then */
    bool taken, mouse, asked;
    bool has_color, has_unicode, has_mouse, is_console;
    double answer_due;
} terminal;

static bool refuse(const char *cause, Error *error)
{
    return FAIL(error,
                "the explorer needs a full-screen terminal, and %s; 'rainyard solve' and 'rainyard "
                "run' need none",
                cause);
}

static bool refuse_unknown(const char *name, Error *error)
{
    char *cause = string_printf("TERM=%.24s is unknown here: install its terminfo entry, or try "
                                "'TERM=xterm-256color rainyard'",
                                name);
    refuse(cause, error);
    free(cause);
    return false;
}

bool terminal_check(bool piped, Error *error)
{
    if (!piped && !isatty(STDIN_FILENO))
        return refuse("standard input is not one", error);
    if (!isatty(STDOUT_FILENO))
        return refuse("standard output is not one", error);
    const char *name = getenv("TERM");
    if (!name || !*name)
        return refuse("TERM is not set", error);
    int status = 0;
    if (setupterm(name, STDOUT_FILENO, &status) != OK)
        return refuse_unknown(name, error);
    const bool capable = tigetstr("cup") != nullptr;
    del_curterm(cur_term);
    return capable || refuse(label_printf("TERM=%.20s cannot move the cursor", name).text, error);
}

static const char *capability(const char *name)
{
    const char *sequence = tigetstr(name);
    return sequence ? sequence : "";
}

static int add_to_farewell(int byte)
{
    if (byte)
        text_add_bytes(&terminal.farewell, (const char[]){(char)byte}, 1);
    return byte;
}

static void prepare_farewell(void)
{
    static const char *const names[] = {"sgr0", "cnorm", "rmcup"};
    text_printf(&terminal.farewell, "%s%s", paste_off, terminal.has_mouse ? mouse_off : "");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        tputs(capability(names[i]), 1, add_to_farewell);
}

void terminal_abandon(void)
{
    if (!terminal.taken)
        return;
    paint_send(text_string(&terminal.farewell));
    if (terminal_is_ours())
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &terminal.shell_modes);
}

/* Terminals set up for East Asian text give such characters two columns; no locale tells of it. */
static void ask_about_widths(void)
{
    terminal.asked = true;
    if (strcmp(capability("u7"), "\033[6n") != 0)
        return;
    refresh();
    paint_send("\033[2;1H─\033[6n");
    terminal.answer_due = clock_now() + answer_seconds;
    terminal_refit();
}

double terminal_answer_due(void)
{
    return terminal.answer_due;
}

void terminal_take_cursor(Point cursor)
{
    /* On the first row, it is F3 with Shift or the like. */
    if (cursor.y != 1 || terminal.answer_due <= 0)
        return;
    terminal.answer_due = 0;
    terminal.has_unicode = cursor.x == 1;
    if (!terminal.has_unicode)
        terminal_refit();
}

bool terminal_start(Error *error)
{
    /* The size is the terminal's to tell, whatever LINES and COLUMNS say. */
    use_env(FALSE);
    use_tioctl(TRUE);
    tcgetattr(STDIN_FILENO, &terminal.shell_modes);
    terminal.screen = newterm(nullptr, stdout, stdin);
    if (!terminal.screen)
        return refuse("ncurses cannot start", error);
    raw();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    typeahead(-1); /* or a frame is left half painted when a key is waiting */
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    terminal.has_color = theme_start();
    terminal.has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    terminal.is_console = string_starts_with(termname(), "linux");
    terminal.has_mouse = *capability("kmous") && !terminal.is_console;
    prepare_farewell();
    terminal.taken = true;
    paint_send(paste_on);
    terminal_refit();
    return true;
}

void terminal_stop(void)
{
    terminal_release();
    delscreen(terminal.screen);
    paint_forget();
    text_free(&terminal.farewell);
}

bool terminal_is_ours(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground <= 0 || foreground == getpgrp();
}

static void set_mouse(bool wanted)
{
    if (terminal.has_mouse && wanted != terminal.mouse)
        paint_send(wanted ? mouse_on : mouse_off);
    terminal.mouse = wanted;
}

void terminal_release(void)
{
    if (terminal.taken && terminal_is_ours()) {
        set_mouse(false);
        paint_send(paste_off);
        endwin();
    } else {
        terminal_abandon();
    }
    terminal.taken = false;
}

void terminal_take(void)
{
    terminal_release();
    reset_prog_mode();
    terminal.taken = true;
    paint_send(paste_on);
    terminal_refit();
}

void terminal_refit(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min_int(size.ws_row, SIDE_MAX), min_int(size.ws_col, SIDE_MAX));
    clearok(curscr, TRUE);
    paint_forget();
}

void terminal_prepare(Canvas *canvas, const Settings *settings)
{
    set_mouse(settings->mouse);
    canvas->ascii = settings->ascii || !terminal.has_unicode;
    if (!canvas->ascii && !terminal.asked)
        ask_about_widths();
    canvas->console = terminal.is_console;
    canvas->color = settings->color && terminal.has_color;
    canvas_reset(canvas, COLS, LINES);
}

static void add_base64(Text *text, const unsigned char *bytes, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < count; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < count ? bytes[i] : 0);
        for (size_t i = 0; i < 4; i++)
            text_add_bytes(text, at + i <= count ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

void terminal_copy(const char *text)
{
    if (terminal.is_console)
        return; /* it has no clipboard, and would print the request */
    Text request = {};
    text_add(&request, "\033]52;c;");
    add_base64(&request, (const unsigned char *)text, strlen(text));
    text_add(&request, "\a");
    paint_send(request.bytes);
    text_free(&request);
}
