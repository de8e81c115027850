/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/colors.h"

#include "base/number.h"

enum { SHADES = 4 };

/* Each takes black ink, and stands out from both a black and a white background. */
static const struct {
    uint8_t shades[SHADES];
    BasicColor basic;
} hues[YARD_LINES_MAX] = {
    {{208, 214, 220, 221}, BASIC_YELLOW},  {{35, 41, 77, 114}, BASIC_GREEN},
    {{135, 171, 177, 183}, BASIC_MAGENTA}, {{38, 45, 81, 117}, BASIC_CYAN},
    {{197, 203, 210, 217}, BASIC_RED},
};

enum {
    COLOR_SPARE = MAKE_COLOR(248, BASIC_WHITE),
    COLOR_SEVERAL = MAKE_COLOR(180, BASIC_WHITE), /* the goal has the letter on several lines */
};

CarLook spare_look(char letter)
{
    return (CarLook){letter, COLOR_SPARE, WAGON_FLAT, CAR_STANDING};
}

CarLook car_look(const Yard *yard, Car car)
{
    const Parking goal = parking_unpack(yard->goal);
    CarLook look = spare_look(yard->letters[car]);
    for (int line = 0, hue = 0; line < yard->lines; line++) {
        const Train train = parking_train(&goal, line);
        int index = 0;
        while (index < train.length && train_car(train, index) != car)
            index++;
        if (index < train.length) {
            const int shade = index * SHADES / max_int(train.length, SHADES - 1);
            look.color = look.wagon == WAGON_FLAT
                             ? (Color)MAKE_COLOR(hues[hue].shades[shade], hues[hue].basic)
                             : COLOR_SEVERAL;
            look.wagon = (Wagon)hue;
        }
        hue += train.length > 0;
    }
    return look;
}
