/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/aim.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "kinds/yard/format.h"

enum { ENTRY_MAX = 8 };

static bool is_among(const Step *steps, int count, Shunt shunt)
{
    for (int i = 0; i < count; i++)
        if (steps[i].move == shunt_pack(shunt))
            return true;
    return false;
}

static End end_after(End end, int by)
{
    return (End)((end + by + YARD_ENDS_MAX) % YARD_ENDS_MAX);
}

/* Turns `to` until the move is legal. False if it never is. */
static bool find_target(const Step *steps, int count, Shunt *shunt, int by)
{
    for (int turn = 0; turn < YARD_ENDS_MAX; turn++, shunt->to = end_after(shunt->to, by))
        if (is_among(steps, count, *shunt))
            return true;
    return false;
}

static Shunt find_source(const Step *steps, int count, End from, int by)
{
    Shunt shunt = {.from = from, .cars = 1};
    while (!find_target(steps, count, &shunt, 1))
        shunt.from = end_after(shunt.from, by);
    return shunt;
}

void yard_nudge(Position position, const Step *steps, int count, Nudge nudge, Move *aim)
{
    (void)position;
    Shunt shunt = shunt_unpack(*aim);
    if (!is_among(steps, count, shunt))
        shunt = find_source(steps, count, 0, 1);
    const int by = nudge == NUDGE_UP || nudge == NUDGE_LEFT || nudge == NUDGE_PREVIOUS ? -1 : 1;
    if (nudge == NUDGE_UP || nudge == NUDGE_DOWN) {
        shunt = find_source(steps, count, end_after(shunt.from, by), by);
    } else if (nudge == NUDGE_NEXT || nudge == NUDGE_PREVIOUS) {
        shunt.to = end_after(shunt.to, by);
        find_target(steps, count, &shunt, by);
    } else if (nudge != NUDGE_NONE) {
        /* The arrows move the cut itself, so which one adds cars depends on the end. */
        Shunt moved = shunt;
        moved.cars += end_is_east(shunt.from) ? -by : by;
        shunt = is_among(steps, count, moved) ? moved : shunt;
    }
    *aim = shunt_pack(shunt);
}

bool yard_type(Position position, char character, Label *entry, Label *move, Error *error)
{
    (void)position;
    if (!entry->text[0] && !isdigit((unsigned char)character))
        return REFUSE(error, "a move starts with its line's digit, as in 1e30w");
    *entry = label_printf("%s%c", entry->text, character);
    const size_t length = strlen(entry->text);
    if (length == ENTRY_MAX || (length > 2 && strchr("wWeE", character))) {
        *move = *entry;
        *entry = (Label){""};
    }
    return true;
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
