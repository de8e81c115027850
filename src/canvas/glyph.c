/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "canvas/glyph.h"

#include "base/memory.h"

typedef struct {
    const wchar_t *glyphs;
    wchar_t stand_in;
} StandIn;

/* Every symbol that is drawn on a canvas that is not rich has a row here, but for braille. */
static const StandIn ascii_stand_ins[] = {
    {L"─═╌", '-'},
    {L"│▏║╎", '|'},
    {L"━", '='},
    {L"┃█▉▊▋▌▍▎▀▄", '#'},
    {L"┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋┯┷┱┲┹┺┠┨┡┩✓", '+'},
    {L"╱", '/'},
    {L"╲", '\\'},
    {L"╳", 'X'},
    {L"·", '.'},
    {L"★●", '*'},
    {L"░▒", ':'},
    {L"▓", '%'},
    {L"◆", '@'},
    {L"✕×", 'x'},
    {L"▸▶→", '>'},
    {L"◀←", '<'},
    {L"↑▲", '^'},
    {L"↓▼", 'v'},
    {L"…", '~'},
    {L"○☆", 'o'},
};

/* The first of each row is in those fonts. */
static const wchar_t *const console_groups[] = {
    L"─━╌", L"│┃▏╎",  L"┌╭┏┲", L"┐╮┓┱", L"└╰┗┺", L"┘╯┛┹", L"├┣┠┡", L"┤┫┨┩", L"┬┳┯", L"┴┻┷",
    L"┼╋",  L"█▉▊▋▌", L"░",    L"▒▓",   L"·",    L"×✕",   L"←",    L"↑",    L"→",   L"↓",
};

static wchar_t find_in_ascii(wchar_t glyph, wchar_t otherwise)
{
    for (size_t i = 0; i < COUNT_OF(ascii_stand_ins); i++)
        if (wcschr(ascii_stand_ins[i].glyphs, glyph))
            return ascii_stand_ins[i].stand_in;
    return otherwise;
}

wchar_t glyph_in_ascii(wchar_t glyph)
{
    return glyph < 0x80 ? glyph : find_in_ascii(glyph, '?');
}

wchar_t glyph_on_console(wchar_t glyph)
{
    if (glyph < 0x80)
        return glyph;
    for (size_t i = 0; i < COUNT_OF(console_groups); i++)
        if (wcschr(console_groups[i], glyph))
            return console_groups[i][0];
    return find_in_ascii(glyph, glyph);
}
