/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random keys, clicks and resizes. MONKEY_EVENTS and MONKEY_SEED make the run longer, or another.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "screen/player.h"

enum { ROUNDS = 4, BURST = 25 };

static const char *const keys[] = {
    UP,        DOWN,     LEFT,       RIGHT,       HOME,         END,     PAGE_DOWN, "\033[5~",
    "\033[3~", "\033[Z", "\033[15~", "\033[1;5C", "\033[99;9X", "\r",    "\r",      "\r",
    "\r",      "\t",     "\177",     "\033\033",  "\033b",      "\033p", "\033<",   "\022",
    "\023",    "\027",   "\031",     "\037",      "\001",       "\013",  "\014",    "\026",
    "\030",    "\u96E8", "\u0301",   "\xFF",      "\xE9",
};

/* With no slash and no tilde, no file outside the sandbox can be named. */
static const char characters[] = "LfmhjklurRvTxtsSC +-ebwcnpo?::.<0123456789ewadiygz'\"\\#";

static const char *const commands[] = {
    ":load five-roads\r",
    ":load carnival\r",
    ":load first-cut\r",
    ":load fair-week\r",
    ":load single-track\r",
    ":load short-headshunt\r",
    ":room 1 2\r",
    ":search best\r",
    ":festival 3 6\r",
    ":pencil 4 N NE E\r",
    ":link 0e 1e\r",
    ":new yard --lines 5 --cars 12 --links 40 --par 2\r",
    ":new weather --days 400 --count 2\r",
    ":search bfs\r",
    ":search idastar --paused\r",
    ":race astar\r",
    ":step 30\r",
    ":lesson meet-in-the-middle\r",
    ":export picture --force picture\r",
    ":edit\r",
    ":calendar\r",
    ":filter\r",
    ":endless yard\r",
    ":load daily-inglenook\r",
    ":set ascii on\r",
    ":set ascii off\r",
    ":set color off\r",
    ":set color on\r",
    ":show\r",
    ":save --force game\r",
    ":load game\r",
    ":evaluate all\r",
    ":\t\t",
};

static const char *const pastes[] = {"2 0\r-\r-\r-\r-\r", "1\r0000000000000000", "nonsense"};

static long setting(const char *name, long fallback)
{
    const char *value = getenv(name);
    return value ? strtol(value, nullptr, 10) : fallback;
}

static void add_mouse_report(Random *random, Text *burst)
{
    /* Presses, drags and a release, and the wheel. */
    static const char *const reports[][2] = {{"0", "M"},  {"0", "M"}, {"0", "M"},  {"32", "M"},
                                             {"32", "M"}, {"0", "m"}, {"64", "M"}, {"65", "M"}};
    const char *const *report = reports[random_below(random, COUNT_OF(reports))];
    const int x = random_between(random, 1, player.width);
    text_printf(burst, "\033[<%s;%d;%d%s", report[0], x, random_between(random, 1, player.height),
                report[1]);
}

static void add_event(Random *random, Text *burst)
{
    const int kind = random_below(random, 100);
    if (kind < 55) {
        text_add_bytes(burst, &characters[random_below(random, sizeof characters - 1)], 1);
    } else if (kind < 85) {
        text_add(burst, keys[random_below(random, COUNT_OF(keys))]);
    } else if (kind < 96) {
        add_mouse_report(random, burst);
    } else if (kind < 99 && random_chance(random, 15)) {
        text_printf(burst, PASTE("%s"), pastes[random_below(random, COUNT_OF(pastes))]);
    } else if (kind < 99) {
        text_add(burst, commands[random_below(random, COUNT_OF(commands))]);
    } else {
        const bool tiny = random_chance(random, 10);
        const int width = random_between(random, tiny ? 1 : 80, tiny ? 90 : 170);
        terminal_resize(&player, width, random_between(random, tiny ? 1 : 23, tiny ? 25 : 50));
    }
}

static void start(int round)
{
    sandbox_write("config/rainyard/config", "set memory 8M\n");
    sandbox_write("inputrc", round % 2 ? "set editing-mode vi\n" : "");
    launch((Launch){.command = LIST(PROGRAM),
                    .environment = LIST("INPUTRC=inputrc", "EDITOR=true", "TMPDIR=.")});
}

/* The program must still answer: whatever it was doing, these keys end in a new message. */
static void check_alive(int mark)
{
    const Label text = label_printf("'alive%d'", mark);
    const size_t from = player.fed;
    terminal_resize(&player, 100, 30);
    bool answered = false;
    /* If the editor has the terminal just then, Ctrl-C makes the system drop what was typed. */
    for (int tries = 0; tries < 2 && !answered && !player.closed; tries++) {
        terminal_send(&player, label_printf("  " ESC ESC " :\003:alive%d\r", mark).text);
        answered = terminal_wait_for(&player, text.text);
    }
    /* Random keys may spell 'quit'. */
    if (!answered && player.closed && terminal_wait_exit(&player) == 0)
        return;
    ck_assert_msg(answered, "no answer:\n%s\n%.6000s", screen(),
                  player.output.bytes + (player.closed ? player.fed : from));
}

LOOP_TEST(no_input_crashes_or_hangs_it, ROUNDS)
{
    Random random = {(uint64_t)setting("MONKEY_SEED", 1) * ROUNDS + _i};
    start(_i);
    for (long events = 0; events < setting("MONKEY_EVENTS", 4000) / ROUNDS;) {
        for (int burst = 0; burst < 10; burst++) {
            Text bytes = {};
            for (int i = 0; i < BURST; i++, events++)
                add_event(&random, &bytes);
            terminal_send(&player, text_string(&bytes));
            text_free(&bytes);
            terminal_next_frame(&player, 0.05);
        }
        check_alive((int)events);
        if (player.closed)
            start(_i);
        text_truncate(&player.output,
                      player.fed == player.output.length ? player.fed = 0 : player.output.length);
    }
    quit();
}
