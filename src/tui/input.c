/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/input.h"

#include <curses.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "command/keys.h"
#include "tui/decode.h"
#include "tui/terminal.h"

enum {
    BLOCK_BYTES = 1 << 16,
    PENDING_BYTES_MAX = 64 << 20,
    BURST_GAP_MS = 5,   /* no one types this fast */
    PASTE_GAP_MS = 250, /* a long paste comes in packets */
    GRID_DIGITS = 16,
};

/* An Esc that was taken for the key may still turn out to have begun a sequence. */
constexpr double late_sequence_seconds = 2;

static struct {
    Text bytes;
    size_t taken;
    double lone_escape_at;
} input;

static const char *pending(void)
{
    return text_string(&input.bytes) + input.taken;
}

static size_t pending_count(void)
{
    return input.bytes.length - input.taken;
}

static bool read_more(int milliseconds)
{
    static char block[BLOCK_BYTES];
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&source, 1, milliseconds) <= 0 || !terminal_is_ours())
        return false;
    const ssize_t count = read(STDIN_FILENO, block, sizeof block);
    if (count <= 0)
        return false;
    /* The middle of a huge paste is dropped, but not the mark at its end. */
    if (pending_count() > PENDING_BYTES_MAX)
        text_truncate(&input.bytes, input.taken + PENDING_BYTES_MAX);
    text_add_bytes(&input.bytes, block, (size_t)count);
    return true;
}

/* Whether there are several rows, one of them nothing but several numbers, as in any data set; or
 * just a day of a schedule. Any other lone row of digits may be moves. */
static bool looks_like_data(const char *text)
{
    if (*text == ':' || strchr(text, BYTE_ESCAPE))
        return false;
    for (const char *row = text; *row; row += strcspn(row, "\r\n"), row += strspn(row, "\r\n")) {
        row += strspn(row, " \t");
        const size_t length = strspn(row, "0123456789 \t");
        const size_t first = strspn(row, "0123456789");
        const bool alone = row == text && !row[length + strspn(row + length, "\r\n")];
        const bool several = first + strspn(row + first, " \t") < length;
        const bool is_day = length >= GRID_DIGITS && strspn(row, "01 \t") == length;
        if (strchr("\r\n", row[length]) && (alone ? is_day : several || length >= GRID_DIGITS))
            return true;
    }
    return false;
}

/* Without bracketed paste, only its speed and its look tell a data set or a code from keys. */
static bool take_unmarked_paste(Event *event)
{
    const char first = *pending();
    if (first == BYTE_ESCAPE || (pending_count() == 1 && !strchr("#0123456789", first)))
        return false;
    while (pending_count() < BLOCK_BYTES && read_more(BURST_GAP_MS))
        continue;
    if (!looks_like_data(pending()) && !keys_is_puzzle_row(pending()))
        return false;
    while (read_more(PASTE_GAP_MS))
        continue;
    *event = (Event){.type = EVENT_PASTE};
    text_add_bytes(&event->pasted, pending(), pending_count());
    input.taken = input.bytes.length;
    return true;
}

/* Starts the buffer afresh with what has come. */
static bool refill(void)
{
    text_truncate(&input.bytes, 0);
    text_add_bytes(&input.bytes, (const char[]){BYTE_ESCAPE}, 1);
    input.taken = 1;
    if (!read_more(0))
        return false;
    if (clock_now() < input.lone_escape_at + late_sequence_seconds && strchr("[O", *pending()))
        input.taken = 0;
    input.lone_escape_at = 0;
    return true;
}

static bool decode_next(Event *event)
{
    size_t length = 0;
    while (!(length = decode_event(pending(), pending_count(), false, event))) {
        const bool may_be_a_key = *pending() == BYTE_ESCAPE && pending_count() <= 2;
        if (read_more(may_be_a_key ? get_escdelay() : 0))
            continue;
        length = decode_event(pending(), pending_count(), true, event);
        if (length == 1)
            input.lone_escape_at = clock_now();
        break;
    }
    input.taken += length;
    return length > 0;
}

bool input_next(Event *event)
{
    for (bool after_answer = false;; after_answer = event->type == EVENT_CURSOR) {
        const bool fresh = pending_count() == 0;
        if (fresh && !refill())
            return false;
        if ((fresh || after_answer) && take_unmarked_paste(event))
            return true;
        if (!decode_next(event))
            return false;
        if (event->type == EVENT_CURSOR)
            terminal_take_cursor(event->at);
        else if (event->type != EVENT_NONE)
            return true;
    }
}

void input_await_answer(void)
{
    while (terminal_answer_due() > clock_now() && !strstr(pending(), "\033[2;") &&
           read_more(clock_milliseconds_until(terminal_answer_due())))
        continue;
}

void input_stop(void)
{
    input_await_answer();
    text_free(&input.bytes);
    input.taken = 0;
}
