/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files as people save them, and files that must be refused. Every way in is tested on these. */
#pragma once

typedef struct {
    const char *text;
    const char *clean; /* what `export puzzle` must give; nullptr if it is refused */
    const char *cause; /* of a refusal: ":LINE: " and the message */
} Sample;

enum { SAMPLE_COUNT = 65 };

extern const Sample samples[SAMPLE_COUNT];
