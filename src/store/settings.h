/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `set` changes. */
#pragma once

#include "base/text.h"

enum { SPEED_MIN = 1, SPEED_MAX = 7 };

typedef struct {
    bool ascii, color, evaluation, motion, mouse, warn;
    int speed;
    size_t memory;
} Settings;

typedef enum { SETTING_SWITCH, SETTING_SPEED, SETTING_SIZE } SettingType;

typedef struct {
    const char *name, *help;
    SettingType type;
    size_t offset;
} Setting;

enum { SETTING_COUNT = 8 };

extern const Setting setting_table[SETTING_COUNT];

Settings settings_default(void);
const Setting *setting_named(const char *name, Error *error);
bool setting_change(Settings *settings, const Setting *setting, const char *value, Error *error);
Label setting_value(const Settings *settings, const Setting *setting);
/* The same, exactly, and as setting_change takes it. */
Label setting_argument(const Settings *settings, const Setting *setting);
/* Values to offer, ending with nullptr. */
const char *const *setting_choices(const Setting *setting);

/* Days a second, at the chosen speed. */
double settings_pace(const Settings *settings);
