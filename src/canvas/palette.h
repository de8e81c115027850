/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Colours. One palette serves dark and light backgrounds, so nothing has to guess which it is. */
#pragma once

#include <stdint.h>

/* The terminal's own eight, in ANSI order, after its default. */
typedef enum {
    BASIC_DEFAULT,
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE,
} BasicColor;

/* One of xterm's colours 16 to 255, with the one to show on a terminal that has only eight. */
typedef uint16_t Color;

#define MAKE_COLOR(xterm, basic) ((xterm) << 4 | (basic))

/* Mid-tones, with a contrast of at least 3.4 against both a black and a white background. Any other
 * ink must bring its own paper. A kind of puzzle makes the colours of its pictures itself. */
enum {
    COLOR_PLAIN = 0, /* the terminal's own ink, or paper */
    COLOR_DIM = MAKE_COLOR(244, BASIC_DEFAULT),
    COLOR_FRAME = MAKE_COLOR(243, BASIC_DEFAULT),
    COLOR_ACCENT = MAKE_COLOR(32, BASIC_CYAN),
    COLOR_GOOD = MAKE_COLOR(29, BASIC_GREEN),
    COLOR_WARN = MAKE_COLOR(166, BASIC_MAGENTA),
    COLOR_BAD = MAKE_COLOR(161, BASIC_RED),
};

/* Inks for coloured paper. */
enum {
    COLOR_ON_DARK = MAKE_COLOR(231, BASIC_WHITE),
    COLOR_ON_LIGHT = MAKE_COLOR(16, BASIC_BLACK),
    COLOR_ON_LIGHT_DIM = MAKE_COLOR(238, BASIC_BLACK),
};

/* Its number on a terminal with 256 colours, or on one with eight; -1 for the default. */
static inline int color_of_256(Color color)
{
    return color == COLOR_PLAIN ? -1 : color >> 4;
}

static inline int color_of_8(Color color)
{
    return (color & 0xF) - BASIC_BLACK;
}
