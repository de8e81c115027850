/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The view's state: what the player has begun to do. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/view.h"

typedef struct {
    Label entry;  /* a move that is being typed, or the ends of a rail */
    bool laying;  /* a rail */
    bool holding; /* the pointer has picked up the selected cars */
} YardInput;

/* Whether keys go to the entry. */
static inline bool input_is_open(const ViewFrame *frame)
{
    const YardInput *input = frame->state;
    return input->laying || input->entry.text[0];
}

/* nullptr if the move cannot even be tried, for want of cars or of an exchange line. */
static inline const Step *input_step(const ViewFrame *frame, Shunt shunt)
{
    for (int i = 0; i < frame->move_count; i++)
        if (frame->moves[i].step.move == shunt_pack(shunt))
            return &frame->moves[i].step;
    return nullptr;
}

static inline bool input_is_legal(const ViewFrame *frame, Shunt shunt)
{
    const Step *step = input_step(frame, shunt);
    return step && !step->violation;
}
