/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/aim.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"

enum { ENTRY_MAX = 8 };

static bool is_among(const ViewFrame *frame, Shunt shunt)
{
    for (int i = 0; i < frame->move_count; i++)
        if (frame->moves[i].step.move == shunt_pack(shunt))
            return true;
    return false;
}

static End end_after(End end, int by)
{
    return (End)((end + by + YARD_ENDS_MAX) % YARD_ENDS_MAX);
}

/* Turns `to` until the move is legal. False if it never is. */
static bool find_target(const ViewFrame *frame, Shunt *shunt, int by)
{
    for (int turn = 0; turn < YARD_ENDS_MAX; turn++, shunt->to = end_after(shunt->to, by))
        if (is_among(frame, *shunt))
            return true;
    return false;
}

static Shunt find_source(const ViewFrame *frame, End from, int by)
{
    Shunt shunt = {.from = from, .cars = 1};
    while (!find_target(frame, &shunt, 1))
        shunt.from = end_after(shunt.from, by);
    return shunt;
}

void yard_hints(const ViewFrame *frame, Hints *hints)
{
    const YardInput *input = frame->state;
    hints->complete = input->entry.text[0];
    if (hints->complete) {
        hints_add(hints, "cancel", "cancel");
        return;
    }
    hints_add(hints, "up|down", "end");
    hints_add(hints, "left|right", "cut");
    hints_add(hints, "cycle", "target");
    hints_add(hints, "choose", "go");
}

Move yard_default_aim(const ViewFrame *frame)
{
    return shunt_pack(find_source(frame, 0, 1));
}

Response yard_act(ViewCall *call, Action action, Error *error)
{
    const ViewFrame *frame = call->frame;
    Shunt shunt = shunt_unpack(frame->aim);
    const int by =
        action == ACTION_UP || action == ACTION_LEFT || action == ACTION_CYCLE_BACK ? -1 : 1;
    if (action == ACTION_CANCEL)
        yard_arrive(call);
    if (frame->move_count == 0)
        return RESPONSE_IGNORED;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        shunt = find_source(frame, end_after(shunt.from, by), by);
    } else if (action == ACTION_CYCLE || action == ACTION_CYCLE_BACK) {
        shunt.to = end_after(shunt.to, by);
        find_target(frame, &shunt, by);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        /* The arrows move the cut itself, so which one adds cars depends on the end. */
        Shunt moved = shunt;
        moved.cars += end_is_east(shunt.from) ? -by : by;
        shunt = is_among(frame, moved) ? moved : shunt;
    } else {
        return RESPONSE_IGNORED;
    }
    view_aim(call, shunt_pack(shunt));
    return RESPONSE_DONE;
}

static bool play_entry(ViewCall *call, Error *error)
{
    YardInput *input = call->state;
    Move move = 0;
    const bool parsed = yard_parse_move(input->entry.text, &move, error);
    input->entry = (Label){""};
    if (parsed)
        view_play(call, move);
    return parsed;
}

bool yard_type(ViewCall *call, char character, Error *error)
{
    Label *entry = &((YardInput *)call->state)->entry;
    if (!entry->text[0] && !isdigit((unsigned char)character))
        return REFUSE(error, "a move starts with its line's digit, as in 1e30w");
    *entry = label_printf("%s%c", entry->text, character);
    const size_t length = strlen(entry->text);
    const bool whole = length == ENTRY_MAX || (length > 2 && strchr("wWeE", character));
    return !whole || play_entry(call, error);
}

/* An open entry takes every key, so that the letters of a move are not commands. */
Response yard_take_key(ViewCall *call, const char *key, Error *error)
{
    Label *entry = &((YardInput *)call->state)->entry;
    if (!entry->text[0])
        return RESPONSE_IGNORED;
    if (strcmp(key, "Esc") == 0)
        *entry = (Label){""};
    else if (strcmp(key, "Backspace") == 0)
        entry->text[strlen(entry->text) - 1] = '\0';
    else if (strcmp(key, "Enter") == 0)
        return response_of(play_entry(call, error));
    else if (strlen(key) == 1)
        return response_of(yard_type(call, *key, error));
    return RESPONSE_DONE;
}

void yard_arrive(ViewCall *call)
{
    *(YardInput *)call->state = (YardInput){0};
}

/* Keeps the selected target if the new end leads there too. */
static Label aim_command(const Yard *yard, const YardFrame *yard_frame, End from, int cars)
{
    const unsigned targets = yard_neighbours(yard, from);
    const End to =
        has_bit(targets, yard_frame->shunt.to) ? yard_frame->shunt.to : (End)lowest_bit(targets);
    return label_printf("aim %s", yard_name_move(shunt_pack((Shunt){from, to, cars})).text);
}

/* The nearer end that leads anywhere; or, on the car that is the cut already, the other. */
static End end_for_car(const Yard *yard, const YardFrame *yard_frame, int line, int index,
                       int length)
{
    End end = (End)(west_end(line) + (2 * index >= length));
    const int cars = end_is_east(end) ? length - index : index + 1;
    const bool is_the_cut = yard_frame->shunt.from == end && yard_frame->shunt.cars == cars;
    if (!yard_neighbours(yard, end) || (is_the_cut && yard_neighbours(yard, other_end(end))))
        end = other_end(end);
    return end;
}

static void place_on_end(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame,
                         End end, int length)
{
    const Yard *yard = layout->yard;
    const int line = end_line(end);
    const int first = yard_layout_first_slot(layout, yard_frame, line);
    const Rect train_end =
        yard_layout_slot(layout, line, end_is_east(end) ? first + length : first);
    /* An empty track is shared between its ends, unless only one of them can be meant. */
    const bool whole =
        length == 0 && !has_bit(yard_neighbours(yard, yard_frame->shunt.from), other_end(end));
    const int middle = length > 0 ? train_end.x : (layout->plan.west + layout->plan.east) / 2;
    const int left = end_is_east(end) && !whole ? middle : layout->plan.west - 1;
    const int right = end_is_east(end) || whole ? layout->plan.east + 2 : middle;
    const Rect rect = {left, train_end.y, right - left, train_end.height + 1};
    const Shunt shunt = {yard_frame->shunt.from, end, yard_frame->shunt.cars};
    if (has_bit(yard_neighbours(yard, shunt.from), end))
        canvas_hotspot(canvas, rect,
                       label_printf("move %s", yard_name_move(shunt_pack(shunt)).text));
    else if (length > 0 && yard_neighbours(yard, end))
        canvas_hotspot(canvas, rect, aim_command(yard, yard_frame, end, 1));
}

void yard_place_hotspots(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame)
{
    const Yard *yard = layout->yard;
    const Parking parking = parking_unpack(yard_frame->position);
    for (int line = 0; line < yard->lines; line++) {
        const int length = parking_train(&parking, line).length;
        place_on_end(canvas, layout, yard_frame, west_end(line), length);
        place_on_end(canvas, layout, yard_frame, other_end(west_end(line)), length);
        for (int i = 0; i < length; i++) {
            const End end = end_for_car(yard, yard_frame, line, i, length);
            if (yard_neighbours(yard, end))
                canvas_hotspot(
                    canvas,
                    yard_layout_slot(layout, line,
                                     yard_layout_first_slot(layout, yard_frame, line) + i),
                    aim_command(yard, yard_frame, end, end_is_east(end) ? length - i : i + 1));
        }
    }
}
