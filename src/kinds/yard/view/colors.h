/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A car's look tells where it belongs. Each line that has a goal has a type of wagon and a hue, in
 * shades that grow lighter from west to east. Where the goal is a single train, its cars are of all
 * types, and make a rainbow. */
#pragma once

#include "kinds/yard/rules.h"
#include "kinds/yard/view/stock.h"

/* For a car that the goal does not name. */
CarLook spare_look(char letter);
CarLook car_look(const Yard *yard, Car car);
