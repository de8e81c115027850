/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/options.h"
#include "jobs/budget.h"

const Setting setting_table[SETTING_COUNT] = {
    {"ascii", "draw with 7-bit characters only", SETTING_SWITCH, offsetof(Settings, ascii)},
    {"color", "draw in colour", SETTING_SWITCH, offsetof(Settings, color)},
    {"evaluation", "open each puzzle with evaluation on", SETTING_SWITCH,
     offsetof(Settings, evaluation)},
    {"memory", "the most that one search may use", SETTING_SIZE, offsetof(Settings, memory)},
    {"motion", "animate moves", SETTING_SWITCH, offsetof(Settings, motion)},
    {"mouse", "take clicks; off lets the terminal select text", SETTING_SWITCH,
     offsetof(Settings, mouse)},
    {"speed", "of play, from 1 to 7: a year in ten seconds", SETTING_SPEED,
     offsetof(Settings, speed)},
    {"warn", "say 'Dead end' as soon as a game is lost", SETTING_SWITCH, offsetof(Settings, warn)},
};

Settings settings_default(void)
{
    const char *no_color = getenv("NO_COLOR");
    return (Settings){.color = !no_color || !*no_color,
                      .motion = true,
                      .mouse = true,
                      .speed = 3,
                      .memory = budget_default_memory()};
}

const Setting *setting_named(const char *name, Error *error)
{
    const char *names[SETTING_COUNT];
    for (int i = 0; i < SETTING_COUNT; i++)
        names[i] = setting_table[i].name;
    const int found =
        choice_find(strcmp(name, "colour") == 0 ? "color" : name, names, SETTING_COUNT, error);
    return found < 0 ? nullptr : &setting_table[found];
}

const char *const *setting_choices(const Setting *setting)
{
    static const char *const switches[] = {"off", "on", nullptr};
    static const char *const speeds[] = {"1", "2", "3", "4", "5", "6", "7", nullptr};
    static const char *const sizes[] = {"256M", "1G", "4G", nullptr};
    return setting->type == SETTING_SWITCH  ? switches
           : setting->type == SETTING_SPEED ? speeds
                                            : sizes;
}

bool setting_change(Settings *settings, const Setting *setting, const char *value, Error *error)
{
    void *field = (char *)settings + setting->offset;
    if (setting->type == SETTING_SIZE)
        return number_parse_bytes(value, field) ||
               REFUSE(error, "expected a size such as 512M or 2G, found %s",
                      label_quoted(value).text);
    if (setting->type == SETTING_SPEED)
        return number_parse(value, SPEED_MIN, SPEED_MAX, field) ||
               REFUSE(error, "expected a speed from %d to %d, found %s", SPEED_MIN, SPEED_MAX,
                      label_quoted(value).text);
    const int choice = choice_find(value, setting_choices(setting), 2, error);
    if (choice >= 0)
        *(bool *)field = choice;
    return choice >= 0;
}

Label setting_value(const Settings *settings, const Setting *setting)
{
    const void *field = (const char *)settings + setting->offset;
    if (setting->type == SETTING_SIZE)
        return label_bytes(*(const size_t *)field);
    if (setting->type == SETTING_SPEED)
        return label_printf("%d", *(const int *)field);
    return label_printf("%s", setting_choices(setting)[*(const bool *)field]);
}

Label setting_argument(const Settings *settings, const Setting *setting)
{
    const void *field = (const char *)settings + setting->offset;
    return setting->type == SETTING_SIZE ? label_printf("%zuK", *(const size_t *)field / 1024)
                                         : setting_value(settings, setting);
}

double settings_pace(const Settings *settings)
{
    static const double paces[SPEED_MAX + 1] = {0, 0.5, 1, 2, 4, 8, 16, 40};
    return paces[settings->speed];
}
