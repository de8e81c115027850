/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moving through the open game, with all that the board has to forget or to show for it. */
#pragma once

#include "app/app.h"

/* While a line plays: the time from one move to the next, and how much of it shows the move. */
double play_seconds_a_move(const Session *session);
constexpr double PLAY_SHARE_IN_MOTION = 0.85;

/* Moves the cursor, with motion if it is one step. Stops play, and abandons the task. */
void app_go(App *app, Node *node);
/* Adds a solver's plan after the cursor, shows the board, and plays it. */
void app_play_plan(App *app, const Plan *plan);
void app_start_playing(App *app);
/* Plays the moves that are due. Returns when the next one is, or INFINITY. */
double app_update_play(App *app, double now);

/* Call this before another game is opened. It closes every screen but the board. */
void app_leave_game(App *app);
/* Call one of these after. The second is for an edit, and keeps the view's state. */
void app_enter_game(App *app);
void app_enter_edited_game(App *app);
/* Goes on in a changed puzzle, which `edit` takes over, and says `what` has changed. */
void app_edit_game(App *app, Puzzle *changed, void (*edit)(Session *session, Puzzle *changed),
                   const char *what);
