/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A puzzle as one word of lower-case letters and digits, for a shell, a URL or a chat. It holds
 * the whole puzzle but for its title and note. Codes must open in every later release. */
#pragma once

#include "puzzle/puzzle.h"

/* Adds the puzzle's code. False, with nothing added, if its kind has no codes. */
bool code_write(const Puzzle *puzzle, Text *text);

/* Whether a word is meant as a code, sound or not. No other name of a puzzle is like one. */
bool code_resembles(const char *word);
/* The puzzle, for the caller to free. A code that is cut or mistyped is refused with the cause.
 * Case does not matter, nor do the spaces and line ends that a wrapped line leaves in it. */
Puzzle *code_read(const char *word, Error *error);
