/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/aim.h"

#include "base/memory.h"
#include "base/number.h"

static End end_after(End end, int by)
{
    return (End)((end + by + YARD_ENDS_MAX) % YARD_ENDS_MAX);
}

/* Goes on to the next target that has room for a car, and takes as many of the cars as fit. False
 * if there is none. */
static bool next_target(const ViewFrame *frame, Shunt *shunt, int by)
{
    for (int turn = 0; turn < YARD_ENDS_MAX; turn++) {
        shunt->to = end_after(shunt->to, by);
        for (int cars = shunt->cars; cars > 0; cars--)
            if (input_is_legal(frame, (Shunt){shunt->from, shunt->to, cars})) {
                shunt->cars = cars;
                return true;
            }
    }
    return false;
}

/* One car from the first end, from `from` on, that can send any. Its target is the first after
 * `after`. In a yard that is jammed solid, it is a move that will be refused. */
static Shunt find_source(const ViewFrame *frame, End from, int by, End after)
{
    for (int turn = 0; turn < YARD_ENDS_MAX; turn++, from = end_after(from, by)) {
        Shunt shunt = {from, after, 1};
        if (next_target(frame, &shunt, 1))
            return shunt;
    }
    return shunt_unpack(frame->moves[0].step.move);
}

/* Cars that have come to a fork are there to be sent on. Otherwise the work is with those that were
 * left behind, if there are any. */
Move yard_default_aim(const ViewFrame *frame)
{
    if (frame->depth == 0)
        return shunt_pack(find_source(frame, 0, 1, YARD_ENDS_MAX - 1));
    const Yard *yard = yard_of(frame->puzzle);
    const Shunt last = shunt_unpack(frame->line[frame->depth].move);
    const bool at_fork =
        count_bits(yard_neighbours(yard, last.to)) > count_bits(yard_neighbours(yard, last.from));
    const Shunt choices[] = {
        {last.to, last.from, at_fork},
        {last.from, last.to, 1},
        {other_end(last.to), last.from, 1},
        {last.to, last.from, 1},
    };
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        Shunt shunt = choices[i];
        if (next_target(frame, &shunt, 1))
            return shunt_pack(shunt);
    }
    return frame->moves[0].step.move;
}

Response yard_act(ViewCall *call, Action action, Error *)
{
    const ViewFrame *frame = call->frame;
    Shunt shunt = shunt_unpack(frame->aim);
    const int by =
        action == ACTION_UP || action == ACTION_LEFT || action == ACTION_CYCLE_BACK ? -1 : 1;
    if (action == ACTION_CANCEL)
        *(YardInput *)call->state = (YardInput){};
    if (frame->move_count == 0)
        return RESPONSE_IGNORED;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        shunt = find_source(frame, end_after(shunt.from, by), by, YARD_ENDS_MAX - 1);
    } else if (action == ACTION_CYCLE || action == ACTION_CYCLE_BACK) {
        next_target(frame, &shunt, by);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        /* The arrows move the cut itself, so which one adds cars depends on the end. */
        Shunt moved = shunt;
        moved.cars += end_is_east(shunt.from) ? -by : by;
        /* More cars than the target can take may fit another. */
        Shunt elsewhere = moved;
        for (int turn = 0; turn < YARD_ENDS_MAX && !input_is_legal(frame, elsewhere); turn++)
            elsewhere.to = end_after(elsewhere.to, 1);
        shunt = input_step(frame, elsewhere) ? elsewhere : shunt;
    } else {
        return RESPONSE_IGNORED;
    }
    view_aim(call, shunt_pack(shunt));
    return RESPONSE_DONE;
}
