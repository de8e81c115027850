/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes pictures of the real program.
 *
 * usage: record WIDTH HEIGHT dark|light COMMAND... < SCRIPT
 *
 *   keys TEXT      types it; \r, \t and \e are Enter, Tab and Esc
 *   wait SECONDS   lets the program run
 *   still FILE     writes a PNG; give an absolute path
 *   film           writes all that follows to standard output, as a GIF
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "record/film.h"
#include "record/picture.h"
#include "support/sandbox.h"

constexpr double frame_seconds = 0.05;

typedef struct {
    Terminal terminal;
    bool light;
    Film film;
    int filmed; /* the terminal's frame that the film has last */
} Studio;

static void let_run(Studio *studio, double seconds)
{
    const double end = clock_now() + seconds;
    for (double tick = clock_now(); clock_now() < end;) {
        tick += frame_seconds;
        while (terminal_next_frame(&studio->terminal, tick - clock_now()))
            continue;
        if (studio->film.file && studio->filmed != studio->terminal.frames) {
            const double now = clock_now();
            gdImagePtr picture = picture_of(&studio->terminal, studio->light);
            film_add(&studio->film, picture, now);
            gdImageDestroy(picture);
            studio->filmed = studio->terminal.frames;
        }
    }
}

static void type_keys(Studio *studio, const char *keys)
{
    Text bytes = {};
    for (; *keys; keys++) {
        const bool escaped = *keys == '\\' && keys[1];
        keys += escaped;
        text_add_bytes(&bytes,
                       !escaped       ? keys
                       : *keys == 'r' ? "\r"
                       : *keys == 't' ? "\t"
                                      : "\033",
                       1);
    }
    terminal_send(&studio->terminal, text_string(&bytes));
    text_free(&bytes);
}

static void take_still(const Studio *studio, const char *path)
{
    gdImagePtr image = picture_of(&studio->terminal, studio->light);
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    gdImagePng(image, file);
    fclose(file);
    gdImageDestroy(image);
}

int main(int argc, char **argv)
{
    if (argc < 5) {
        fputs("usage: record WIDTH HEIGHT dark|light COMMAND... < SCRIPT\n", stderr);
        return EXIT_FAILURE;
    }
    Studio studio = {.light = strcmp(argv[3], "light") == 0};
    sandbox_enter(); /* so that it starts fresh, and leaves your games alone */
    terminal_launch(&studio.terminal, (Launch){.width = (int)strtol(argv[1], nullptr, 10),
                                               .height = (int)strtol(argv[2], nullptr, 10),
                                               .command = (const char *const *)argv + 4});
    const bool started = terminal_next_frame(&studio.terminal, 10);
    char line[1024];
    while (started && fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        const char *operand = line + strcspn(line, " ") + (strchr(line, ' ') != nullptr);
        if (string_starts_with(line, "keys "))
            type_keys(&studio, operand);
        else if (string_starts_with(line, "wait "))
            let_run(&studio, strtod(operand, nullptr));
        else if (string_starts_with(line, "still "))
            take_still(&studio, operand);
        else if (strcmp(line, "film") == 0)
            studio.film.file = stdout;
    }
    film_end(&studio.film, clock_now());
    terminal_close(&studio.terminal);
    sandbox_leave();
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
}
