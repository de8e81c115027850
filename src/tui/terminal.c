/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/number.h"
#include "tui/theme.h"

/* Last, since it makes macros of everyday words. */
#include <term.h>

enum { ESCAPE_DELAY_MS = 25, SIDE_MAX = 1000 };

static const char paste_on[] = "\033[?2004h";
static const char paste_off[] = "\033[?2004l";
/* A terminal that knows these shows a frame all at once. Others ignore them. */
static const char frame_begins[] = "\033[?2026h";
static const char frame_ends[] = "\033[?2026l";

static struct {
    SCREEN *screen;
    bool has_color, has_unicode, mouse;
    Canvas shown; /* only its cells, caret and looks */
    bool stale;
} terminal;

static void send(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static bool refuse(const char *cause, Error *error)
{
    return FAIL(error,
                "the explorer needs a full-screen terminal, and %s; 'rainyard solve' and 'rainyard "
                "run' need none",
                cause);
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
        return refuse(label_printf("TERM=%.20s is unknown", name).text, error);
    const bool capable = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return capable || refuse(label_printf("TERM=%.20s cannot move the cursor", name).text, error);
}

bool terminal_start(Error *error)
{
    /* The size is the terminal's to tell, whatever LINES and COLUMNS say. */
    use_env(FALSE);
    use_tioctl(TRUE);
    terminal.screen = newterm(NULL, stdout, stdin);
    if (!terminal.screen)
        return refuse("ncurses cannot start", error);
    raw();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1); /* or a frame is left half painted when a key is waiting */
    set_escdelay(ESCAPE_DELAY_MS);
    mouseinterval(0);
    terminal.has_color = theme_start();
    terminal.has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    send(paste_on);
    terminal_refit();
    return true;
}

void terminal_stop(void)
{
    terminal_lend(true);
    delscreen(terminal.screen);
    canvas_free(&terminal.shown);
}

void terminal_lend(bool lent)
{
    if (lent) {
        send(paste_off);
        endwin();
    } else {
        reset_prog_mode();
        send(paste_on);
        terminal_refit();
    }
}

void terminal_refit(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min_int(size.ws_row, SIDE_MAX), min_int(size.ws_col, SIDE_MAX));
    clearok(curscr, TRUE);
    terminal.stale = true;
}

void terminal_prepare(Canvas *canvas, const Settings *settings)
{
    if (settings->mouse != terminal.mouse) {
        terminal.mouse = settings->mouse;
        mousemask(terminal.mouse ? BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED : 0, NULL);
        terminal.stale = true;
    }
    canvas->ascii = settings->ascii || !terminal.has_unicode;
    canvas->color = settings->color && terminal.has_color;
    canvas_reset(canvas, COLS, LINES);
}

static bool same_style(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold && a.inverse == b.inverse;
}

static void put_cell(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_at(canvas, x, y);
    attr_t attributes = A_NORMAL;
    short pair = 0;
    theme_apply(cell->style, canvas->color, &attributes, &pair);
    cchar_t character;
    setcchar(&character, (wchar_t[]){canvas_glyph(canvas, cell), cell->accent, 0}, attributes, pair,
             NULL);
    mvadd_wch(y, x, &character);
}

/* Returns whether the row differs from the one that is shown. */
static bool update_row(const Canvas *canvas, int y)
{
    const Cell *row = canvas_at(canvas, 0, y);
    Cell *shown = &terminal.shown.cells[(size_t)y * (size_t)canvas->width];
    bool changed = terminal.stale;
    for (int x = 0; x < canvas->width && !changed; x++)
        changed = row[x].glyph != shown[x].glyph || row[x].accent != shown[x].accent ||
                  !same_style(row[x].style, shown[x].style);
    for (int x = 0; x < canvas->width && changed; x++) {
        shown[x] = row[x];
        if (row[x].glyph)
            put_cell(canvas, x, y);
    }
    return changed;
}

void terminal_show(const Canvas *canvas)
{
    Canvas *shown = &terminal.shown;
    terminal.stale |= shown->ascii != canvas->ascii || shown->color != canvas->color;
    if (terminal.stale)
        canvas_reset(shown, canvas->width, canvas->height);
    bool changed = shown->caret.x != canvas->caret.x || shown->caret.y != canvas->caret.y;
    for (int y = 0; y < canvas->height; y++)
        changed |= update_row(canvas, y);
    if (!changed)
        return;
    shown->ascii = canvas->ascii;
    shown->color = canvas->color;
    shown->caret = canvas->caret;
    terminal.stale = false;

    const bool has_caret = canvas->caret.x >= 0;
    send(frame_begins);
    move(has_caret ? canvas->caret.y : LINES - 1, has_caret ? canvas->caret.x : 0);
    refresh();
    curs_set(has_caret);
    send(frame_ends);
}
