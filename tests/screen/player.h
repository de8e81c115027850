/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing the real program through a terminal. Each test has one, and may start more. */
#pragma once

#include "support/sandbox.h"
#include "support/suite.h"
#include "support/terminal.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, nullptr})

#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define HOME "\033OH"
#define END "\033OF"
#define PAGE_DOWN "\033[6~"
#define ESC "\033"
#define PASTE(text) "\033[200~" text "\033[201~"

extern Terminal player;

/* Starts the program, and waits for its first frame. Unless the test waits for it to end, it is
 * made to quit at the next launch or at the end of the test, and must exit cleanly. */
void launch(Launch how);
/* On a puzzle, or on none if it is nullptr. Motion is off unless the test has a configuration. */
void play(const char *puzzle);
/* Quits by key, and checks that the exit is clean. */
void quit(void);

/* An interactive sh with the prompt "shell> ", in which $PROGRAM is the program. */
void start_shell(void);
/* Sends keys, and waits for bytes that are no frame, such as a shell's. */
#define type(keys, output) type_at(__FILE__, __LINE__, keys, output)
void type_at(const char *file, int line, const char *keys, const char *output);

/* Sends keys, and waits for a frame drawn after them that shows some text, or no longer does. */
#define press(keys, text) press_at(__FILE__, __LINE__, keys, text, true)
#define press_until_gone(keys, text) press_at(__FILE__, __LINE__, keys, text, false)
#define see(text) press("", text)
void press_at(const char *file, int line, const char *keys, const char *text, bool present);

/* Waits for a spell in which the program draws nothing and uses no CPU. */
void wait_until_asleep(void);

/* The report for a click `right` and `down` of where some text starts. */
const char *click_near(const char *text, int right, int down);
const char *screen(void);
/* A yard that takes seconds, and all of a gibibyte, in the file "hard". */
void write_hard_yard(void);
