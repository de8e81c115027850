/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be done to a search that is open. */
#include <string.h>

#include "app/command.h"
#include "base/number.h"
#include "screens/search/layout.h"
#include "screens/search/screen.h"

/* These commands may be typed on a page that lies over the search. */
static Lab *show_lab(App *app)
{
    while (!app_is_showing(app, &search_screen))
        app_close_screen(app);
    return app_screen_state(app, &search_screen);
}

static bool parse_count(const char *word, uint32_t *count)
{
    int number = 0;
    const bool is_number = number_parse(word, 0, INT_MAX, &number);
    *count = (uint32_t)number;
    return is_number;
}

static bool run_step(App *app, Arguments arguments, Error *error)
{
    static const char *const places[] = {[UNTIL_DEPTH] = "depth",
                                         [UNTIL_REPEAT] = "repeat",
                                         [UNTIL_GOAL] = "goal",
                                         [UNTIL_END] = "end"};
    Lab *lab = show_lab(app);
    const char *first = arguments.count > 1 ? arguments.words[1] : "1";
    const char *last = arguments.words[arguments.count - 1];
    const bool has_to = strcmp(first, "to") == 0;
    Destination destination = {has_to ? UNTIL_STEP : UNTIL_COUNT, .steps = 1};
    if (strcmp(first, "back") == 0 &&
        (arguments.count == 2 || parse_count(last, &destination.steps))) {
        lab_step_back(lab, destination.steps);
        return true;
    }
    bool is_understood = arguments.count == 1 || parse_count(last, &destination.steps);
    for (Until until = UNTIL_DEPTH; until <= UNTIL_END; until++)
        if (strcmp(last, places[until]) == 0) {
            destination.until = until;
            is_understood = true;
        }
    if (!is_understood || (arguments.count == 3 && !has_to))
        return REFUSE(error, "step takes N, back [N], to N, depth, repeat, goal or end");
    return lab_run_to(lab, app, destination, error);
}

static bool run_state(App *app, Arguments arguments, Error *error)
{
    Lab *lab = show_lab(app);
    uint32_t number = 0;
    if (arguments.count == 1)
        return lab_select_neighbour(lab, 0, error);
    if (strcmp(arguments.words[1], "parent") == 0)
        return lab_select_parent(lab, error);
    if (!parse_count(arguments.words[1], &number))
        return REFUSE(error, "state takes a state's number, or parent");
    return lab_select(lab, number, error);
}

static const char *const zooms[] = {
    [ZOOM_AUTO] = "auto", [ZOOM_IN] = "in", [ZOOM_OUT] = "out", nullptr};
static const char *const switches[] = {"on", "off", nullptr};

static bool run_zoom(App *app, Arguments arguments, Error *error)
{
    Lab *lab = show_lab(app);
    const Frame frame = app_frame(app, AT_REST);
    const int zoom = arguments.count > 1 ? choice_find(arguments.words[1], zooms, 3, error)
                     : lab_is_zoomed_out(lab, &frame) ? ZOOM_IN
                                                      : ZOOM_OUT;
    if (zoom >= 0)
        lab->zoom = (Zoom)zoom;
    return zoom >= 0;
}

static bool run_visited(App *app, Arguments arguments, Error *error)
{
    Lab *lab = show_lab(app);
    SearchChoice choice = lab->watch->lanes[lab->watch->lane_count - 1].choice;
    const int is_off = arguments.count > 1 ? choice_find(arguments.words[1], switches, 2, error)
                                           : !choice.no_visited_set;
    choice.no_visited_set = is_off > 0;
    return is_off >= 0 && lab_replace(lab, app, choice, error);
}

static void complete_steps(Completions *completions)
{
    completions_offer_all(completions, (const char *const[]){"back", "to", "depth", "repeat",
                                                             "goal", "end", nullptr});
}

static void complete_state(Completions *completions)
{
    completions_offer(completions, "parent");
}

static void complete_zooms(Completions *completions)
{
    completions_offer_all(completions, zooms);
}

static void complete_switches(Completions *completions)
{
    completions_offer_all(completions, switches);
}

static const Command rows[] = {
    {"step", "[N|back [N]|to N|depth|repeat|goal|end]",
     "step the search, or run it to the next of those", "step to 12", 0, 2,
     .keys = "d=depth r=repeat g=goal", .needs = NEEDS_GAME, .complete = complete_steps,
     .run = run_step},
    {"state", "[N|parent]", "select a state, to see its board and its way back", "state 7", 0, 1,
     .keys = "p=parent", .needs = NEEDS_GAME, .complete = complete_state, .run = run_state},
    {"zoom", "[in|out|auto]", "show the tree, or the whole search from afar", "zoom in", 0, 1,
     .keys = "z", .needs = NEEDS_GAME, .complete = complete_zooms, .run = run_zoom},
    {"visited", "[on|off]", "start the search again, with or without its visited set",
     "visited off", 0, 1, .keys = "v", .needs = NEEDS_GAME, .complete = complete_switches,
     .run = run_visited},
    {},
};

const CommandGroup search_step_commands = {"In a search", .rows = rows, .screen = &search_screen};
