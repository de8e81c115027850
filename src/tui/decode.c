/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/decode.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { BYTE_INTERRUPT = 0x03, BYTE_BELL = 0x07, BYTE_DELETE = 0x7F };

/* The bits of a button's number in xterm's mouse reports. */
enum { BUTTON_MASK = 0xC3, BUTTON_NONE = 3, BUTTON_MOVED = 32, BUTTON_WHEEL = 64 };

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
    {KEY_MAX, "", {"\033[1;5C"}}, /* Ctrl with an arrow, for moving by words */
    {KEY_MAX, "", {"\033[1;5D"}},
};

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
    case BYTE_ESCAPE:
        return (Label){"Esc"};
    case '\b':
    case BYTE_DELETE:
        return (Label){"Backspace"};
    default:
        return byte < ' ' ? label_printf("C-%c", byte + ('a' - 1)) : label_printf("%c", byte);
    }
}

static void set_key(Event *event, Label name, Label bytes)
{
    event->type = EVENT_KEY;
    event->name = name;
    event->bytes = bytes;
}

static void set_byte(Event *event, int byte)
{
    set_key(event, name_byte(byte), (Label){{(char)byte}});
}

static size_t decode_character(const char *bytes, size_t count, Event *event)
{
    const unsigned char first = (unsigned char)*bytes;
    if (first < 0x80) {
        if (first)
            set_byte(event, first);
        return 1;
    }
    /* Readline must be given whole characters. */
    size_t length = 1;
    for (; length < 4 && (first & 0x40) && (first << length & 0x80); length++) {
        if (length == count)
            return 0;
        if ((bytes[length] & 0xC0) != 0x80)
            return length;
    }
    const Label character = label_printf("%.*s", (int)length, bytes);
    if (utf8_next(&bytes) != UTF8_INVALID)
        set_key(event, character, character);
    return length;
}

static bool find_special_key(const char *sequence, int code, Event *event)
{
    for (size_t i = 0; i < COUNT_OF(special_keys); i++) {
        const char *const *forms = special_keys[i].forms;
        bool same = special_keys[i].code == code;
        for (size_t form = 0; form < COUNT_OF(special_keys[i].forms) && forms[form]; form++)
            same |= strcmp(sequence, forms[form]) == 0;
        if (same) {
            set_key(event, label_printf("%s", special_keys[i].name), label_printf("%s", forms[0]));
            return true;
        }
    }
    return false;
}

static void name_sequence(const char *sequence, Event *event)
{
    /* In application mode the keypad sends each character 64 higher, after Esc O. */
    if (sequence[1] == 'O' && sequence[2] > 64 && strchr("0123456789.+-*/,\r", sequence[2] - 64)) {
        set_byte(event, sequence[2] - 64);
        return;
    }
    const int code = key_defined(sequence);
    if (find_special_key(sequence, ERR, event) || find_special_key(sequence, code, event))
        return;
    if (code >= KEY_F(1) && code <= KEY_F(12))
        set_key(event, label_printf("F%d", code - KEY_F0), (Label){""});
}

static void set_mouse(Event *event, int button, Point from_one, bool released)
{
    event->at = (Point){from_one.x - 1, from_one.y - 1};
    if ((button & BUTTON_MASK) == BUTTON_WHEEL)
        event->type = EVENT_WHEEL_UP;
    else if ((button & BUTTON_MASK) == BUTTON_WHEEL + 1)
        event->type = EVENT_WHEEL_DOWN;
    else if ((button & BUTTON_MASK) == 0)
        event->type = released ? EVENT_RELEASE : button & BUTTON_MOVED ? EVENT_DRAG : EVENT_CLICK;
}

/* The older form of report: three bytes, each 32 too high, and no word of which button came up. */
static void decode_old_mouse(const char *bytes, Event *event)
{
    const int button = (unsigned char)bytes[0] - ' ';
    const Point at = {(unsigned char)bytes[1] - ' ', (unsigned char)bytes[2] - ' '};
    const bool released = (button & BUTTON_MASK) == BUTTON_NONE;
    set_mouse(event, released ? 0 : button, at, released);
}

/* Reads `count` numbers that are parted by semicolons, and returns the character after them. */
static char read_parameters(const char *at, int *numbers, int count)
{
    char *end = nullptr;
    for (int i = 0; i < count; i++, at = end + 1) {
        numbers[i] = (int)(strtoul(at, &end, 10) & 0xFFFF);
        if (end == at || (i + 1 < count && *end != ';'))
            return '\0';
    }
    return *end;
}

static void interpret_sequence(const char *sequence, Event *event)
{
    int numbers[3] = {};
    if (sequence[2] == '<') {
        const char final = read_parameters(sequence + 3, numbers, 3);
        if (final == 'M' || final == 'm')
            set_mouse(event, numbers[0], (Point){numbers[1], numbers[2]}, final == 'm');
    } else if (read_parameters(sequence + 2, numbers, 2) == 'R') {
        *event = (Event){.type = EVENT_CURSOR, .at = {numbers[1] - 1, numbers[0] - 1}};
    } else {
        name_sequence(sequence, event);
    }
}

static size_t decode_paste(const char *bytes, size_t start, size_t count, Event *event)
{
    static const char ends[] = "\033[201~";
    const char *const limit = bytes + count;
    for (const char *at = bytes + start; (at = memchr(at, BYTE_ESCAPE, (size_t)(limit - at))); at++)
        if (string_starts_with(at, ends)) {
            event->type = EVENT_PASTE;
            text_add_bytes(&event->pasted, bytes + start, (size_t)(at - bytes) - start);
            return (size_t)(at - bytes) + strlen(ends);
        }
    /* Ctrl-C is the way out of a paste whose end was lost. */
    return limit[-1] == BYTE_INTERRUPT ? count : 0;
}

/* Esc [ or Esc O, parameters, and a final character. */
static size_t decode_control_sequence(const char *bytes, size_t count, Event *event)
{
    static const char paste_begins[] = "\033[200~";
    static const char old_mouse[] = "\033[M";
    if (string_starts_with(bytes, paste_begins))
        return decode_paste(bytes, strlen(paste_begins), count, event);
    if (string_starts_with(bytes, old_mouse)) {
        if (count < strlen(old_mouse) + 3)
            return 0;
        decode_old_mouse(bytes + strlen(old_mouse), event);
        return strlen(old_mouse) + 3;
    }
    /* The Linux console's function keys have a second bracket, and rxvt's shifted ones end in $. */
    size_t last = bytes[2] == '[' ? 3 : 2;
    while (bytes[last] >= ' ' && bytes[last] < '@' && !(bytes[last] == '$' && last == 3))
        last++;
    if (last == count)
        return 0;
    if (bytes[last] < ' ' || bytes[last] >= BYTE_DELETE)
        return last; /* broken off */
    interpret_sequence(label_printf("%.*s", (int)last + 1, bytes).text, event);
    return last + 1;
}

/* A terminal's answer to another program's question, up to a bell or Esc and a backslash. */
static size_t skip_control_string(const char *bytes, size_t count)
{
    size_t end = 2;
    while ((unsigned char)bytes[end] >= ' ')
        end++;
    if (end == count || (bytes[end] == BYTE_ESCAPE && end + 1 == count))
        return 0;
    if (bytes[end] == BYTE_ESCAPE && bytes[end + 1] == '\\')
        return end + 2;
    return end + (bytes[end] == BYTE_BELL);
}

size_t decode_event(const char *bytes, size_t count, bool settled, Event *event)
{
    *event = (Event){.type = EVENT_NONE};
    if (bytes[0] != BYTE_ESCAPE)
        return decode_character(bytes, count, event);
    if (count == 1 && !settled)
        return 0;
    if (count == 1 || bytes[1] == BYTE_ESCAPE) {
        set_byte(event, BYTE_ESCAPE);
        return 1;
    }
    if (bytes[1] == '[' || bytes[1] == 'O')
        return decode_control_sequence(bytes, count, event);
    if (bytes[1] && strchr("]P_^X", bytes[1]) && !(count == 2 && settled))
        return skip_control_string(bytes, count);
    const size_t length = decode_character(bytes + 1, count - 1, event);
    event->alt = true;
    return length ? length + 1 : 0;
}
