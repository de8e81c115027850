/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/lesson_sandbox.h"

#include "app/open.h"
#include "app/play.h"
#include "session/lesson_sandbox.h"

/* The full screen always has a game. */

void app_enter_lesson_sandbox(App *app)
{
    app_leave_game(app);
    session_enter_lesson_sandbox(&app->session);
    if (app->session.game)
        app_enter_game(app);
    else if (app->front.has_screen)
        open_entry(app, &app->session.collection, 0);
    app->verdict_owed = false;
}

void app_leave_lesson_sandbox(App *app)
{
    app_leave_game(app);
    session_leave_lesson_sandbox(&app->session);
    if (app->session.game)
        app_enter_game(app);
    else if (app->front.has_screen)
        open_last(app);
    app->verdict_owed = false;
}
