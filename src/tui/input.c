/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/input.h"

#include <curses.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum {
    ESCAPE = 0x1B,
    DELETE = 0x7F,
    CODE_PASTE_BEGINS = KEY_MAX + 1000, /* clear of the codes that terminfo's own extras get */
    CODE_PASTE_ENDS,
    CODE_KEYPAD, /* plus the character */
    CHARACTER_PATIENCE_MS = 50,
    PASTE_PATIENCE_MS = 1000,
    PASTE_BYTES_MAX = 64 << 20,
    MOUSE_QUEUE = 16,
};

static const char paste_ends[] = "\033[201~";

/* Terminals do not always send what their terminfo says, so the usual forms are known as well. */
static const struct {
    int code;
    const char *name;
    const char *forms[4]; /* readline is given the first */
} special_keys[] = {
    {KEY_UP, "Up", {"\033[A", "\033OA"}},
    {KEY_DOWN, "Down", {"\033[B", "\033OB"}},
    {KEY_RIGHT, "Right", {"\033[C", "\033OC"}},
    {KEY_LEFT, "Left", {"\033[D", "\033OD"}},
    {KEY_HOME, "Home", {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {KEY_END, "End", {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {KEY_DC, "Delete", {"\033[3~"}},
    {KEY_PPAGE, "PgUp", {"\033[5~"}},
    {KEY_NPAGE, "PgDn", {"\033[6~"}},
    {KEY_BTAB, "BackTab", {"\033[Z"}},
    {CODE_PASTE_BEGINS - 1, "", {"\033[1;5C"}}, /* Ctrl with an arrow, for moving by words */
    {CODE_PASTE_BEGINS - 2, "", {"\033[1;5D"}},
};

static struct {
    MEVENT events[MOUSE_QUEUE];
    int count;
} mouse;

static void redefine(const char *sequence, int code)
{
    define_key(sequence, 0);
    define_key(sequence, code);
}

void input_start(void)
{
    for (size_t i = 0; i < COUNT_OF(special_keys); i++)
        for (size_t form = 0; form < COUNT_OF(special_keys[i].forms) && special_keys[i].forms[form];
             form++)
            redefine(special_keys[i].forms[form], special_keys[i].code);
    /* In application mode the keypad sends each character 64 higher, after Esc O. */
    for (const char *key = "0123456789.+-*/,\r"; *key; key++)
        redefine(label_printf("\033O%c", *key + 64).text, CODE_KEYPAD + *key);
    redefine("\033[200~", CODE_PASTE_BEGINS);
    redefine(paste_ends, CODE_PASTE_ENDS);
}

static int read_code(int milliseconds)
{
    timeout(milliseconds);
    return getch();
}

static bool ends_paste(const Text *text)
{
    const size_t length = strlen(paste_ends);
    return text->length >= length &&
           memcmp(text->bytes + text->length - length, paste_ends, length) == 0;
}

static void read_paste(Event *event)
{
    event->type = EVENT_PASTE;
    for (int code = 0; (code = read_code(PASTE_PATIENCE_MS)) != ERR && code != CODE_PASTE_ENDS;) {
        if (code <= 0xFF && event->pasted.length < PASTE_BYTES_MAX)
            text_add_bytes(&event->pasted, (const char[]){(char)code}, 1);
        /* The end marker may have been split by more than the escape delay. */
        if (ends_paste(&event->pasted)) {
            text_truncate(&event->pasted, event->pasted.length - strlen(paste_ends));
            return;
        }
    }
}

/* Readline must be given whole characters. */
static bool read_character(int first, Event *event)
{
    char *bytes = event->bytes.text;
    bytes[0] = (char)first;
    for (int count = 1; count < 4 && first << count & 0x80; count++) {
        const int next = read_code(CHARACTER_PATIENCE_MS);
        if ((next & ~0x3F) != 0x80) {
            if (next != ERR)
                ungetch(next);
            return false;
        }
        bytes[count] = (char)next;
    }
    const char *at = bytes;
    event->name = event->bytes;
    return utf8_next(&at) != UTF8_INVALID;
}

static Label name_byte(int byte)
{
    switch (byte) {
    case '\r':
    case '\n':
        return (Label){"Enter"};
    case '\t':
        return (Label){"Tab"};
    case ' ':
        return (Label){"Space"};
    case ESCAPE:
        return (Label){"Esc"};
    case '\b':
    case DELETE:
        return (Label){"Backspace"};
    default:
        return byte < ' ' ? label_printf("C-%c", byte + ('a' - 1)) : label_printf("%c", byte);
    }
}

static bool decode_key(int code, Event *event)
{
    code = code == KEY_ENTER       ? '\r'
           : code == KEY_BACKSPACE ? DELETE
           : code >= CODE_KEYPAD   ? code - CODE_KEYPAD
                                   : code;
    if (code < 0x80) {
        event->name = name_byte(code);
        event->bytes = (Label){{(char)code}};
        return code != 0;
    }
    if (code <= 0xFF)
        return read_character(code, event);
    if (code >= KEY_F(1) && code <= KEY_F(12)) {
        event->name = label_printf("F%d", code - KEY_F0);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(special_keys); i++)
        if (special_keys[i].code == code) {
            event->name = label_printf("%s", special_keys[i].name);
            event->bytes = label_printf("%s", special_keys[i].forms[0]);
            return true;
        }
    return false;
}

/* Esc alone; Alt with a key; or a sequence that nobody knows, whose letters must not be played. */
static bool decode_escape(Event *event)
{
    int next = read_code(0);
    if (next == '[' || next == 'O') {
        do
            next = read_code(0);
        while (next >= ' ' && next < '@');
        return false;
    }
    event->alt = next != ERR && next != ESCAPE && (next <= 0xFF || next == KEY_BACKSPACE);
    if (!event->alt && next != ERR)
        ungetch(next);
    return decode_key(event->alt ? next : ESCAPE, event);
}

static bool take_mouse_event(Event *event)
{
    const MEVENT *report = &mouse.events[--mouse.count];
    event->at = (Point){report->x, report->y};
    event->type = report->bstate & BUTTON4_PRESSED   ? EVENT_WHEEL_UP
                  : report->bstate & BUTTON5_PRESSED ? EVENT_WHEEL_DOWN
                                                     : EVENT_CLICK;
    return event->type != EVENT_CLICK || (report->bstate & BUTTON1_PRESSED);
}

bool input_next(Event *event)
{
    for (;;) {
        *event = (Event){.type = EVENT_KEY};
        if (mouse.count > 0) {
            if (take_mouse_event(event))
                return true;
            continue;
        }
        const int code = read_code(0);
        if (code == ERR)
            return false;
        /* Reports that arrive together come newest first, so they are stacked. */
        while (code == KEY_MOUSE && mouse.count < MOUSE_QUEUE &&
               getmouse(&mouse.events[mouse.count]) == OK)
            mouse.count++;
        if (code == CODE_PASTE_BEGINS)
            read_paste(event);
        if (code == CODE_PASTE_BEGINS ||
            (code == ESCAPE ? decode_escape(event) : decode_key(code, event)))
            return true;
    }
}
