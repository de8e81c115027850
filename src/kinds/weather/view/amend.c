/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/view/amend.h"

#include "base/number.h"
#include "kinds/weather/view/mode.h"

/* `way` is 1 or -1. */
static void step_area(ViewCall *call, int way)
{
    WeatherInput *input = &weather_state(call)->input;
    const Areas areas = amendable_areas(call->frame, input->day);
    do
        input->area = (input->area + way + AREAS) % AREAS;
    while (areas && !has_bit(areas, input->area));
}

void amend_settle(ViewCall *call)
{
    const WeatherInput *input = &weather_state(call)->input;
    const Areas areas = amendable_areas(call->frame, input->day);
    if (areas && !has_bit(areas, input->area))
        step_area(call, 1);
}

Response amend_act(ViewCall *call, Action action, Error *error)
{
    const WeatherInput *input = &weather_state(call)->input;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        step_area(call, action == ACTION_UP ? -1 : 1);
        return RESPONSE_DONE;
    }
    if (action != ACTION_CHOOSE && action != ACTION_PLAY)
        return RESPONSE_IGNORED;
    if (!has_bit(amendable_areas(call->frame, input->day), input->area))
        return response_of(REFUSE(error, "day %d has no festival to cancel", input->day));
    text_printf(&call->command, "festival %d %d", input->day, input->area + 1);
    return RESPONSE_DONE;
}

void amend_add_hints(const ViewFrame *frame, Hints *hints)
{
    const WeatherInput input = weather_input(frame);
    const bool is_held = has_bit(weather_of(frame->puzzle)->festivals[input.day], input.area);
    hints_add(hints, "left|right", "day");
    hints_add(hints, "up|down", frame->original ? "festival" : "area");
    if (has_bit(amendable_areas(frame, input.day), input.area))
        hints_add(hints, "choose", is_held ? "cancel it" : frame->original ? "restore it" : "add");
    hints_add(hints, "amend", "done");
    hints_add(hints, "undo", "undo");
    hints_add(hints, "why", "why");
}

bool amend_run(ViewCall *call, Arguments arguments, Error *error)
{
    WeatherInput *input = &weather_state(call)->input;
    const int days = weather_of(call->frame->puzzle)->days;
    int day = input->mode == MODE_PENCILLING ? input->day : sky_day(call->frame->position);
    if (arguments.count > 1 && !number_parse(arguments.words[1], 1, days, &day))
        return REFUSE(error, "give a day from 1 to %d", days);
    if (arguments.count == 1 && input->mode == MODE_AMENDING) {
        input->mode = MODE_MOVING;
        return true;
    }
    while (arguments.count == 1 && day < days && !amendable_areas(call->frame, day))
        day++;
    *input = (WeatherInput){.mode = MODE_AMENDING, .day = day};
    amend_settle(call);
    return true;
}
