/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/edit.h"
#include "kinds/yard/format.h"
#include "kinds/yard/generator.h"
#include "kinds/yard/grading/grading.h"
#include "kinds/yard/nudge.h"
#include "kinds/yard/packing.h"
#include "kinds/yard/repair.h"
#include "kinds/yard/solving.h"
#include "kinds/yard/space.h"
#include "kinds/yard/view/view.h"

const PuzzleKind yard_kind = {
    .name = "yard",
    .proper_name = "Yard",

    .turn_word = "move",
    .first_turn = 0,
    .reversible = true,

    .space = &yard_space,
    .parse_move = yard_parse_move,
    .name_move = yard_name_move,
    .refuse_move = yard_refuse_move,

    .format = &yard_format,
    .solver = &yard_solving,
    .view = &yard_view,
    .generator = &yard_generator,
    .grading = &yard_grading,
    .packing = &yard_packing,
    .repair = yard_repair,
    .edits = yard_edits,
    .nudge = yard_nudge,
};
