/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The home screen and the calendar. */
#include <stdlib.h>

#include "app/command.h"
#include "app/open.h"
#include "app/words.h"
#include "base/date.h"
#include "base/number.h"
#include "command/script.h"
#include "screens/home/calendar.h"
#include "screens/home/home.h"
#include "screens/home/listing.h"
#include "session/progress.h"

/* Rows count through the open file, and then the collection. */
static Item item_in_row(const Session *session, int row)
{
    const size_t in_file = session->file.count;
    const size_t index = (size_t)clamp_int(row, 1, (int)(in_file + session->collection.count)) - 1;
    return index < in_file ? (Item){.type = ITEM_DATA_SET, .index = index}
                           : (Item){.type = ITEM_COLLECTED, .index = index - in_file};
}

/* Someone who asks for the puzzles has done with the lesson, whose end shows them. */
static bool leave_lesson(App *app)
{
    const bool leaves =
        app->session.lesson_sandbox && app->front.has_screen && app->origin != FROM_SCRIPT;
    if (leaves)
        script_close_all(app);
    return leaves;
}

static bool run_list(App *app, Arguments arguments, Error *error)
{
    Session *session = &app->session;
    int row = 0;
    if (app->front.has_screen && !session->game)
        return REFUSE(error, "'list' needs a puzzle; 'load' or 'new' opens one");
    if (!command_count(arguments, 0, &row, error))
        return false;
    if (leave_lesson(app))
        return true;
    store_load(&session->store);
    const size_t wanted = arguments.count > 1 ? (size_t)row : session->index;
    if (!app->front.has_screen || wanted >= session->file.count)
        open_read_on(app, app->front.has_screen ? wanted : SIZE_MAX);
    if (!app->front.has_screen)
        listing_write(session, &app->output);
    else if (arguments.count > 1)
        home_open_at(app, item_in_row(session, row));
    else
        home_open(app);
    return true;
}

static bool run_filter(App *app, Arguments arguments, Error *)
{
    if (leave_lesson(app))
        return true;
    char *filter = words_join(arguments, 1);
    home_filter(app, filter);
    free(filter);
    return true;
}

static bool run_calendar(App *app, Arguments arguments, Error *error)
{
    SeriesPuzzle daily;
    int day = progress_daily_is_open(&app->session, &daily) ? daily.day : date_today();
    const char *word = arguments.count > 1 ? arguments.words[1] : nullptr;
    if (word && !date_parse(word, &day) && !date_parse(label_printf("%s-01", word).text, &day))
        return REFUSE(error, "expected a month or a day such as %s, found %s",
                      date_label(date_today()).text, label_quoted(word).text);
    store_load(&app->session.store);
    calendar_open(app, day);
    return true;
}

/* The one that is named, or else the one that is selected on the home screen. */
static const OwnPuzzle *find_own(const App *app, Arguments arguments, Error *error)
{
    const OwnPuzzles *own = &app->session.store.own;
    const Item *item = app_is_showing(app, &home_screen) ? home_selected(app) : nullptr;
    const size_t number = arguments.count > 1 ? own_puzzles_parse_name(arguments.words[1])
                          : item && item->type == ITEM_OWN ? item->index + 1
                                                           : 0;
    if (number > 0 && number <= own->count && !own->all[number - 1].removed)
        return &own->all[number - 1];
    error_set(error, ERROR_REFUSED, "%s one of your own puzzles, which %s shows",
              app->origin == FROM_KEY ? "select" : "name", app_key(app, "list").text);
    return nullptr;
}

static bool run_remove(App *app, Arguments arguments, Error *error)
{
    if (!app->session.store.enabled)
        return REFUSE(error, "a script stores nothing, so it cannot remove a puzzle");
    OwnPuzzles *own = &app->session.store.own;
    const OwnPuzzle *puzzle = find_own(app, arguments, error);
    if (!puzzle)
        return false;
    const Label name = own_puzzles_name(own, puzzle);
    if (app_is_guarded(app) && !app_confirm(app, "Let the script remove %s?", name.text))
        return true;
    own_puzzles_remove(own, puzzle->fingerprint);
    app_say(app, "Removed from your puzzles. 'load %s' brings it back.", name.text);
    return true;
}

static const Command rows[] = {
    {"list", "[ROW]", "show the home screen, with all the puzzles", "list", 0, 1, .keys = "o",
     .run = run_list},
    {"filter", "[TEXT]", "find a puzzle by a part of its name", "filter wye", 0, ANY_NUMBER,
     .keys = "/", .needs = NEEDS_SCREEN, .run = run_filter},
    {"calendar", "[DATE]", "show your streak, and the dailies of a month", "calendar 2027-03", 0, 1,
     .run = run_calendar},
    {"remove", "[NAME]", "take a puzzle off the list of your own", "remove mine-3", 0, 1,
     .keys = "Delete", .run = run_remove},
    {},
};

const CommandGroup home_commands = {"Choosing a puzzle", .rows = rows};

static bool run_deal(App *app, Arguments, Error *error)
{
    const PuzzleGroup *group = group_series_after(nullptr);
    while (group && !group->series->deal)
        group = group_series_after(group);
    if (group)
        app_run_next(app, "new %s", group->series->deal);
    return group || REFUSE(error, "no kind of puzzle here is dealt");
}

static bool run_select(App *app, Arguments arguments, Error *error)
{
    int row = 0;
    if (!command_count(arguments, 0, &row, error))
        return false;
    home_select(app, (size_t)max_int(row, 1) - 1);
    return true;
}

static const Command screen_rows[] = {
    {"deal", "", "play a fresh deal", .keys = "d", .needs = NEEDS_SCREEN, .run = run_deal},
    {"select", "ROW", "select a row, as a click does", "select 2", 1, 1, .needs = NEEDS_SCREEN,
     .run = run_select},
    {},
};

const CommandGroup home_screen_commands = {"The home screen", .rows = screen_rows,
                                           .screen = &home_screen};
