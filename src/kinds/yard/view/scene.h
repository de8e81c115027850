/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a yard's picture shows at one moment, and where each car stands in it. */
#pragma once

#include "kinds/yard/reasons.h"
#include "kinds/yard/view/colors.h"
#include "kinds/yard/view/layout.h"
#include "kinds/yard/view/stock.h"

typedef struct {
    const Yard *yard;
    const YardLayout *layout;
    Position position;
    int route; /* the link that the points are set for, or -1 */

    Shunt shunt; /* selected, or under way; it has no cars if there is none */
    bool fits;   /* the selected cars have room at their target */
    bool moving;
    double share; /* of the way, while it is moving */

    uint64_t laid;  /* a bit for each link that the player has added in a repair */
    bool laying;    /* every end shows its name */
    End chosen_end; /* while laying; or NO_END */

    unsigned counts; /* a bit for each number of cars that the locomotive can come out with */
    const YardReasons *reasons; /* or nullptr */
} YardScene;

/* Where a row of cars stands on its line. */
typedef struct {
    int x;     /* of its west end */
    int pitch; /* the width of each */
} Stand;

/* A yard at rest, with nothing selected and no layout yet. */
YardScene yard_scene(const Yard *yard, Position position);

/* Against the buffer if the line has one, and otherwise in the middle. Cars are drawn shorter if
 * they would not fit. */
Stand stand_of(const YardLayout *layout, int line, int cars);
/* The same for a line's train, which leaves room for the selected cars to arrive. */
Stand scene_stand(const YardScene *scene, int line);
/* The cells of the car that is `index` from the west. */
Rect stand_car(const YardLayout *layout, int line, Stand stand, int index);

CarLook scene_look(const YardScene *scene, Car car, CarState state);
