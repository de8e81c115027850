/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An App from start to end, as a front end drives it. */
#pragma once

#include "app/app.h"

typedef enum {
    MODE_SCREEN,
    MODE_LINES,  /* a person at a terminal, with no full screen */
    MODE_SCRIPT, /* starts fresh, and stores nothing unasked */
} Mode;

void app_init(App *app, Mode mode);
/* Runs the configuration file, and then puts back what the user has set by hand. */
void app_configure(App *app);
void app_free(App *app);

/* Does what is due: scripts, play, analysis, saving. Returns when it next wants calling, or
 * INFINITY. Call it after every command, and whenever the worker wakes the caller. */
double app_update(App *app, double now);
/* Does a little of what can wait until a frame has been shown. Returns whether there was any. */
bool app_do_spare_work(App *app);
/* Without a screen: waits until all that was asked for has been done and said. */
void app_settle(App *app);
/* Stops whatever the player may be waiting for. Returns whether there was anything. */
bool app_interrupt(App *app);
