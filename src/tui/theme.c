/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/theme.h"

enum { DEFAULT = -1 };
/* The terminal's own eight, in ANSI order. */
enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* One palette serves dark and light backgrounds, so nothing has to guess which it is. Inks that
 * stand on the terminal's own background are mid-tones, with a contrast of at least 3.4 against
 * both; everything else brings its own paper. */
static const struct {
    short of_256, of_8;
} palette[COLOR_COUNT] = {
    [COLOR_PLAIN] = {DEFAULT, DEFAULT},
    [COLOR_DIM] = {244, DEFAULT},
    [COLOR_ACCENT] = {32, CYAN},
    [COLOR_GOOD] = {29, GREEN},
    [COLOR_WARN] = {166, MAGENTA},
    [COLOR_BAD] = {161, RED},
    [COLOR_FESTIVAL] = {169, MAGENTA},
    [COLOR_RAIL] = {243, DEFAULT},
    [COLOR_ON_DARK] = {231, WHITE},
    [COLOR_ON_LIGHT] = {16, BLACK},
    [COLOR_ON_LIGHT_DIM] = {238, BLACK},
    [COLOR_CLOUD] = {231, WHITE},
    [COLOR_CLOUD_SHADE] = {153, WHITE},
    [COLOR_RAIN] = {117, CYAN},
    [COLOR_WET] = {25, BLUE},
    [COLOR_BUNTING] = {126, MAGENTA},
    [COLOR_LAND] = {71, GREEN},
    {107, GREEN},
    {143, GREEN},
    {179, YELLOW},
    {173, YELLOW},
    {167, RED},
    [COLOR_CAR] = {210, RED},
    {221, YELLOW},
    {114, GREEN},
    {75, CYAN},
    {183, MAGENTA},
    {215, WHITE},
    {80, RED},
    {218, YELLOW},
    {149, GREEN},
    {147, CYAN},
    {180, MAGENTA},
    {250, WHITE},
};

bool theme_start(void)
{
    return has_colors() && start_color() == OK && use_default_colors() == OK && COLORS >= 8;
}

static int number_of(Color color)
{
    return COLORS == 256 ? palette[color].of_256 : palette[color].of_8;
}

void theme_apply(Style style, bool color, attr_t *attributes, short *pair)
{
    *attributes = style.bold ? A_BOLD : A_NORMAL;
    *pair = 0;
    if (style.ink == COLOR_DIM && (!color || number_of(COLOR_DIM) == DEFAULT))
        *attributes |= A_DIM;
    if (!color && style.inverse)
        *attributes |= A_REVERSE;
    if (!color || (number_of(style.ink) == DEFAULT && number_of(style.paper) == DEFAULT))
        return;
    const int found = alloc_pair(number_of(style.ink), number_of(style.paper));
    *pair = (short)(found > 0 ? found : 0);
}
