/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/input.h"

#include <limits.h>

#include "base/number.h"
#include "kinds/weather/format.h"
#include "kinds/weather/view/amend.h"
#include "kinds/weather/view/mode.h"
#include "kinds/weather/view/pencil.h"
#include "kinds/weather/view/planner.h"

enum { WEEK = 7 };

void weather_add_hints(const ViewFrame *frame, Hints *hints)
{
    const WeatherMode mode = weather_input(frame).mode;
    if (mode != MODE_MOVING) {
        (mode == MODE_PENCILLING ? pencil_add_hints : amend_add_hints)(frame, hints);
        hints->complete = frame->explanation->text.length == 0;
        return;
    }
    if (frame->original)
        hints_add(hints, "amend", "cancel one");
    if (frame->move_count == 0)
        return;
    if (pencil_can_follow(frame))
        hints_add(hints, "follow", "play marks");
    hints_add(hints, "left|up|down|right", "aim");
    hints_add(hints, "choose", "go");
    if (!frame->original)
        hints_add(hints, "type .", "stay");
    if (planner_is_wanted(frame))
        hints_add(hints, "planner", "plan");
}

/* To stay, so that a run of Enters never moves the cloud. But a first Enter must not be refused. */
Move weather_default_aim(const ViewFrame *frame)
{
    const Move stay = wind_pack((Wind){});
    for (int i = 0; i < frame->move_count && frame->depth == 0; i++)
        if (frame->moves[i].step.move == stay && frame->moves[i].step.violation)
            return frame->moves[0].step.move;
    return stay;
}

/* If the move is refused the aim stays on it, and so the map shows what the refusal speaks of. */
static void try_move(ViewCall *call, Move move)
{
    view_aim(call, move);
    view_play(call, move);
}

/* The aim keeps to the cloud's row and column, so a turn starts again from the cloud. */
static Response aim(ViewCall *call, Action action)
{
    const ViewFrame *frame = call->frame;
    const Wind now = wind_unpack(frame->aim);
    Wind wind = {};
    if (frame->move_count == 0)
        return RESPONSE_IGNORED;
    if (action == ACTION_CHOOSE) {
        try_move(call, frame->aim);
        return RESPONSE_DONE;
    }
    if (action == ACTION_UP || action == ACTION_DOWN)
        wind.south = now.south + (action == ACTION_UP ? -1 : 1);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        wind.east = now.east + (action == ACTION_LEFT ? -1 : 1);
    else
        return RESPONSE_IGNORED;
    view_aim(call, wind_pack(cloud_blown(sky_cloud(frame->position), wind) >= 0 ? wind : now));
    return RESPONSE_DONE;
}

static int days_to_shift(Action action)
{
    switch (action) {
    case ACTION_FIRST:
        return -WEATHER_DAYS_MAX;
    case ACTION_PAGE_UP:
        return -WEEK;
    case ACTION_LEFT:
    case ACTION_WHEEL_UP:
        return -1;
    case ACTION_RIGHT:
    case ACTION_WHEEL_DOWN:
        return 1;
    case ACTION_PAGE_DOWN:
        return WEEK;
    case ACTION_LAST:
        return WEATHER_DAYS_MAX;
    default:
        return 0;
    }
}

/* The past can be amended, but not pencilled. */
static void shift_cursor(ViewCall *call, int days)
{
    WeatherInput *input = &weather_state(call)->input;
    const int first = input->mode == MODE_PENCILLING ? sky_day(call->frame->position) + 1 : 1;
    input->day = clamp_int(input->day + days, first, weather_of(call->frame->puzzle)->days);
    if (input->mode == MODE_AMENDING)
        amend_settle(call);
}

Response weather_act(ViewCall *call, Action action, Error *error)
{
    const WeatherMode mode = weather_input(call->frame).mode;
    const bool is_page = action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN;
    if (mode == MODE_MOVING)
        return aim(call, action);
    if (is_page && call->frame->explanation->text.length > 0)
        return RESPONSE_IGNORED;
    if (action == ACTION_CANCEL)
        weather_state(call)->input.mode = MODE_MOVING;
    else if (days_to_shift(action))
        shift_cursor(call, days_to_shift(action));
    else
        return (mode == MODE_PENCILLING ? pencil_act : amend_act)(call, action, error);
    return RESPONSE_DONE;
}

bool weather_type(ViewCall *call, char character, Error *error)
{
    WeatherInput *input = &weather_state(call)->input;
    const Cloud from = sky_cloud(call->frame->position);
    const Cloud to = character == '.' ? from : cloud_of_key(character);
    /* With the pencil, 0 leaves a day open. */
    if (input->mode == MODE_PENCILLING && !call->frame->has_aim && (to >= 0 || character == '0'))
        return pencil_type(call, character, error);
    if (to < 0)
        return REFUSE(error, "1 to 9 move the cloud, as on a keypad; %s",
                      pencil_offer(call->frame).text);
    if (wind_is_diagonal(wind_between(from, to)))
        return REFUSE(error, "the cloud moves straight, never diagonally; %s",
                      pencil_offer(call->frame).text);
    input->mode = MODE_MOVING;
    try_move(call, wind_pack(wind_between(from, to)));
    return true;
}

void weather_arrive(ViewCall *call)
{
    WeatherInput *input = &weather_state(call)->input;
    const bool is_last_day =
        sky_day(call->frame->position) == weather_of(call->frame->puzzle)->days;
    if (call->frame->won || (is_last_day && input->mode == MODE_PENCILLING))
        input->mode = MODE_MOVING;
    shift_cursor(call, 0);
    marks_arrive(&weather_state(call)->history, call->frame->position);
}

const ViewCommand weather_commands[] = {
    {"planner", "", "take up the pencil, or lay it down", .keys = "Tab", .for_keys = true,
     .run = pencil_run_planner},
    {"pencil", "DAY PLACE...", "mark where the cloud should be, from a day on", "pencil 5 NW N NE",
     2, INT_MAX, .run = pencil_run_pencil},
    {"erase", "[DAY [LAST]|all]", "rub out pencil marks", "erase 5 9", 0, 2, .keys = "Delete",
     .run = pencil_run_erase},
    {"follow", "", "play the pencil marks, up to the first open day", .keys = "f",
     .run = pencil_run_follow},
    {"amend", "[DAY]", "add and cancel festivals by key and mouse, or stop", "amend 5", 0, 1,
     .keys = "m", .for_keys = true, .run = amend_run},
    {},
};
