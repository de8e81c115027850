/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/practice.h"

#include "app/open.h"
#include "app/play.h"
#include "session/practice.h"

/* The full screen always has a game. */

void app_begin_practice(App *app)
{
    app_leave_game(app);
    session_begin_practice(&app->session);
    if (app->session.game)
        app_enter_game(app);
    else if (app->front.has_screen)
        open_entry(app, &app->session.collection, 0);
    app->verdict_owed = false;
}

void app_end_practice(App *app)
{
    app_leave_game(app);
    session_end_practice(&app->session);
    if (app->session.game)
        app_enter_game(app);
    else if (app->front.has_screen)
        open_last(app);
    app->verdict_owed = false;
}
