/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inglenook Sidings of any size, and fresh deals of their cars. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/generator.h"

/* Line 0 is the headshunt, and the rest are its sidings. The train is to fill line 1. */
typedef struct {
    int lines;
    uint8_t rooms[YARD_LINES_MAX];
    int cars;
} Inglenook;

typedef struct {
    Inglenook layout;
    Level level;
    int par; /* which overrules the level; or PARAM_UNSET */
    bool impossible;
} DealRequest;

extern const Inglenook inglenook_classic, inglenook_mini;

/* Reads "inglenook", "mini" or rooms such as "6-4-4/4". `cars` may be PARAM_UNSET. */
bool inglenook_parse(const char *word, int cars, Inglenook *layout, Error *error);
/* Its cars fill the sidings from the first on, in order, so it is won already. */
Yard *inglenook_new(const Inglenook *layout);

/* As in "5-3-3/3 with 8 cars". */
Label inglenook_name(const Inglenook *layout);

/* The cars in a random order, filling the sidings from the first on. */
Puzzle *inglenook_deal(const DealRequest *request, Random *random, Budget *budget, Error *error);
/* Of a deal that was made for the request. */
Level inglenook_level(const DealRequest *request, const Puzzle *deal, Budget *budget);
