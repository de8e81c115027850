/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A program running on a pseudo-terminal, with libvterm keeping its screen. The screen is only
 * looked at between frames, so nothing needs to sleep. */
#pragma once

#include <sys/types.h>
#include <vterm.h>

#include "base/text.h"

typedef struct {
    int width, height;              /* 80 by 24 if zero */
    const char *const *command;     /* ends with nullptr */
    const char *const *environment; /* NAME=VALUE sets, NAME alone unsets; ends with nullptr */
    bool ignore_hangup;
} Launch;

typedef struct {
    pid_t child;
    int master;
    VTerm *vterm;
    VTermScreen *screen;
    int width, height;
    Text output; /* every byte so far */
    size_t fed;  /* how many of them the screen has had */
    Text frame;  /* the screen after the last whole frame */
    int frames;
    bool closed;
} Terminal;

void terminal_launch(Terminal *terminal, Launch launch);
/* Kills the program if it is still there. */
void terminal_close(Terminal *terminal);

void terminal_send(Terminal *terminal, const char *bytes);
void terminal_resize(Terminal *terminal, int width, int height);
/* Takes in one more frame. False if none came in time. */
bool terminal_next_frame(Terminal *terminal, double seconds);

/* Each gives up only after a time that no working program needs. */
/* Sends keys, and takes in frames until one that ended after they were sent. */
bool terminal_press(Terminal *terminal, const char *keys);
bool terminal_wait_for(Terminal *terminal, const char *text);
bool terminal_wait_while(Terminal *terminal, const char *text);
bool terminal_wait_for_output(Terminal *terminal, size_t after, const char *bytes);
/* The status from waitpid, or -1. */
int terminal_wait_exit(Terminal *terminal);

/* Finds text in the last frame. */
bool terminal_locate(const Terminal *terminal, const char *text, int *x, int *y);
