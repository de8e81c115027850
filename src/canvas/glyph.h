/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stand-ins for the glyphs that a terminal cannot show. */
#pragma once

#include <wchar.h>

/* '?' for one that has no stand-in. */
wchar_t glyph_in_ascii(wchar_t glyph);
/* Letters pass. Symbols become ones that every common console font has. */
wchar_t glyph_on_console(wchar_t glyph);
