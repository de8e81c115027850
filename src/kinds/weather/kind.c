/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/edit.h"
#include "kinds/weather/format.h"
#include "kinds/weather/generator.h"
#include "kinds/weather/grading/grading.h"
#include "kinds/weather/nudge.h"
#include "kinds/weather/packing.h"
#include "kinds/weather/repair.h"
#include "kinds/weather/solving.h"
#include "kinds/weather/space.h"
#include "kinds/weather/view/view.h"

const PuzzleKind weather_kind = {
    .name = "weather",
    .proper_name = "Weather",

    .turn_word = "day",
    .first_turn = 1,
    .reversible = false,

    .space = &weather_space,
    .parse_move = weather_parse_move,
    .name_move = weather_name_move,
    .refuse_move = weather_refuse_move,

    .format = &weather_format,
    .solver = &weather_solving,
    .view = &weather_view,
    .generator = &weather_generator,
    .grading = &weather_grading,
    .packing = &weather_packing,
    .repair = weather_repair,
    .edits = weather_edits,
    .nudge = weather_nudge,
};
