/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/colors.h"

#include "base/number.h"

enum { SHADES = 4 };

/* Each colour takes black ink, and stands out from both a black and a white background. */
#define HUE(basic, a, b, c, d) \
    {MAKE_COLOR(a, basic), MAKE_COLOR(b, basic), MAKE_COLOR(c, basic), MAKE_COLOR(d, basic)}
static const Color hues[YARD_LINES_MAX][SHADES] = {
    HUE(BASIC_YELLOW, 208, 214, 220, 221),  HUE(BASIC_GREEN, 35, 41, 77, 114),
    HUE(BASIC_MAGENTA, 135, 171, 177, 183), HUE(BASIC_CYAN, 38, 45, 81, 117),
    HUE(BASIC_RED, 197, 203, 210, 217),
};

static const Color rainbow[YARD_CARS_MAX] = {
    MAKE_COLOR(203, BASIC_RED),     MAKE_COLOR(209, BASIC_RED),     MAKE_COLOR(214, BASIC_YELLOW),
    MAKE_COLOR(220, BASIC_YELLOW),  MAKE_COLOR(148, BASIC_GREEN),   MAKE_COLOR(77, BASIC_GREEN),
    MAKE_COLOR(43, BASIC_CYAN),     MAKE_COLOR(45, BASIC_CYAN),     MAKE_COLOR(75, BASIC_CYAN),
    MAKE_COLOR(141, BASIC_MAGENTA), MAKE_COLOR(177, BASIC_MAGENTA), MAKE_COLOR(212, BASIC_MAGENTA),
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
        const int index = train_find(train, car);
        if (index >= 0 && train.length == position_cars(yard->goal).length) {
            look.color = rainbow[index * YARD_CARS_MAX / train.length];
            look.wagon = (Wagon)(index % WAGON_FLAT);
        } else if (index >= 0) {
            const int shade = index * SHADES / max_int(train.length, SHADES - 1);
            look.color = look.wagon == WAGON_FLAT ? hues[hue][shade] : (Color)COLOR_SEVERAL;
            look.wagon = (Wagon)hue;
        }
        hue += train.length > 0;
    }
    return look;
}
