/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/home.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/next.h"
#include "app/open.h"
#include "base/date.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "screens/home/pars.h"
#include "screens/home/preview.h"
#include "screens/home/rows.h"
#include "screens/title.h"
#include "session/progress.h"

enum {
    TOP_MENU_WIDTH = 32,
    MENU_WIDTH = 42,
    WIDE_MENU_WIDTH = 56,
    WIDE_SCREEN = 110,
    FILTER_BYTES_MAX = 200
};

typedef struct {
    Menu menu;
    size_t row;
    bool filtering;      /* keys are letters of the filter */
    bool came_down;      /* into this folder, so that going back leads up and not to the board */
    uint64_t sources;    /* a hash of what the menu was filled from */
    size_t unknown_pars; /* in the collection, when the filter was last applied */
    Preview preview;
} Home;

static const Item top_folder = {.type = ITEM_HOME};

static const Item *selected(const Home *home)
{
    return home->row < home->menu.count ? &home->menu.items[home->row] : nullptr;
}

static uint64_t hash_sources(const Session *session)
{
    return hash_mix(hash_mix((uint64_t)date_today()) + session->file.count) +
           session->store.own.changes;
}

static void select_row(Home *home, size_t row)
{
    home->row = row < home->menu.count ? row : home->menu.count - (home->menu.count > 0);
}

static void refill(Home *home, const Session *session, size_t row)
{
    home->menu.today = date_today();
    home->sources = hash_sources(session);
    menu_fill(&home->menu, session);
    select_row(home, row);
}

static void show_folder(Home *home, const Session *session, Item folder, Item item)
{
    home->menu.folder = folder;
    home->filtering = false;
    text_truncate(&home->menu.filter, 0);
    refill(home, session, 0);
    home->row = menu_find(&home->menu, item, 0);
}

/* Selects the open puzzle if that is there, and else the first of a group that is not won. */
static void go_down(Home *home, const Session *session, Item folder)
{
    Item own_folder;
    Item item = item_of_game(session, &own_folder);
    if (folder.type == ITEM_GROUP && !item_equals(folder, own_folder))
        item =
            (Item){.type = ITEM_COLLECTED, .index = progress_in_group(session, folder.group).next};
    show_folder(home, session, folder, item);
    home->came_down = true;
}

static Response choose(Home *home, App *app, Item item, Error *error)
{
    Session *session = &app->session;
    switch (item.type) {
    case ITEM_GO_ON:
        app_show_board(app);
        if (next_is_due(session))
            app_run_next(app, "next");
        break;
    case ITEM_DAILY:
        return response_of(open_daily(app, item.group, item.day, error));
    case ITEM_CALENDAR:
        app_run_next(app, "calendar");
        break;
    case ITEM_ENDLESS:
        return response_of(open_endless(app, item.group, false, error));
    case ITEM_DEAL:
        app_run_next(app, "new %s", item.group->series->deal);
        break;
    case ITEM_COLLECTED:
    case ITEM_DATA_SET:
        open_entry(app, item.type == ITEM_COLLECTED ? &session->collection : &session->file,
                   item.index);
        break;
    case ITEM_LESSON:
        app_run_next(app, "lesson %s", item_name(session, item).text);
        break;
    case ITEM_OWN:
        return response_of(open_own(app, &session->store.own.all[item.index], error));
    case ITEM_CODE:
        return response_of(open_code(app, text_string(&home->menu.filter), error));
    default:
        go_down(home, session, item);
    }
    return RESPONSE_DONE;
}

static void draw_filter(const Home *home, Canvas *canvas, Rect rect)
{
    const char *filter = text_string(&home->menu.filter);
    while (utf8_width(filter) > rect.width - 4)
        utf8_next(&filter);
    const int x = canvas_text(canvas, rect.x + 1, rect.y, BOLD(COLOR_ACCENT), "/");
    canvas->caret = (Point){canvas_text(canvas, x, rect.y, PLAIN, filter), rect.y};
    if (home->menu.guessed || home->menu.count == 0)
        canvas_text(canvas, rect.x + 1, rect.y + 1, DIM,
                    home->menu.guessed ? "Nothing matches. Did you mean:" : "Nothing matches.");
}

static void draw(const void *state, Canvas *canvas, Rect rect, const Frame *frame)
{
    const Home *home = state;
    const Session *session = frame->session;
    Label room;
    title_draw(canvas, "rainyard", item_title(session, menu_folder(&home->menu), &room),
               date_in_words(home->menu.today).text);
    const bool is_top = home->menu.folder.type == ITEM_HOME && !home->filtering;
    const int width = rect.width >= WIDE_SCREEN ? WIDE_MENU_WIDTH
                      : is_top                  ? TOP_MENU_WIDTH
                                                : MENU_WIDTH;
    Rect rows = {rect.x, rect.y, width, rect.height};
    if (home->filtering) {
        draw_filter(home, canvas, (Rect){rows.x, rows.y + 1, rows.width, 2});
        rows.y += 2;
        rows.height -= 2;
    }
    rows_draw(canvas, rows, session, &home->menu, home->row);
    canvas->page_size = rows.height - 2;
    preview_draw(&home->preview, canvas,
                 (Rect){rect.x + width + 2, rect.y + 1, rect.width - width - 2, rect.height - 1},
                 session);
}

static void add_hints(const void *state, const Frame *, Hints *hints)
{
    const Home *home = state;
    const Item *item = selected(home);
    const PuzzleGroup *group = item && item->group ? item->group : home->menu.folder.group;
    hints_add(hints, "up|down", "choose");
    hints_add(hints, "choose",
              item && (item_is_folder(*item) || item->type == ITEM_CALENDAR) ? "open" : "play");
    if (home->filtering) {
        hints_add(hints, "cancel", "clear the filter");
        return;
    }
    if (group && group->series && group->series->deal)
        hints_add(hints, "deal", "fresh deal");
    if (item && item->type == ITEM_OWN)
        hints_add(hints, "remove", "remove");
    hints_add(hints, "filter", "filter");
    if (home->menu.folder.type != ITEM_HOME && !home->came_down)
        hints_add(hints, "left", "home");
    hints_add(hints, "cancel", "back");
    hints_add(hints, "quit", "quit");
}

static size_t next_section(const Home *home, const Session *session, bool forward)
{
    const size_t count = home->menu.count;
    size_t row = home->row;
    do
        row = (row + (forward ? 1 : count - 1)) % count;
    while (row != 0 && !menu_heading(&home->menu, session, row));
    return row;
}

static Response scroll(Home *home, App *app, Action action)
{
    int row = (int)home->row;
    const Response response =
        scroll_by_action(&row, action == ACTION_PLAY ? ACTION_PAGE_DOWN : action,
                         (ScrollRange){(int)home->menu.count - 1, app_scroll_range(app).page});
    home->row = (size_t)row;
    return response;
}

static Response act(void *state, App *app, Action action, Error *error)
{
    Home *home = state;
    const Session *session = &app->session;
    const Item folder = home->menu.folder;
    const Item *item = selected(home);
    const bool goes_up = action == ACTION_LEFT || (action == ACTION_CANCEL && home->came_down);
    if (action == ACTION_CANCEL && home->filtering)
        show_folder(home, session, folder, item ? *item : top_folder);
    else if (goes_up && folder.type != ITEM_HOME)
        show_folder(home, session, top_folder, folder);
    else if (!item)
        return RESPONSE_IGNORED;
    else if (action == ACTION_CHOOSE || (action == ACTION_RIGHT && item_is_folder(*item)))
        return choose(home, app, *item, error);
    else if (action == ACTION_CYCLE || action == ACTION_CYCLE_BACK)
        home->row = next_section(home, session, action == ACTION_CYCLE);
    else
        return scroll(home, app, action);
    return RESPONSE_DONE;
}

static void drop_last_letter(Text *text)
{
    size_t length = text->length - 1;
    while (length > 0 && (text->bytes[length] & 0xC0) == 0x80)
        length--;
    text_truncate(text, length);
}

/* The hint line ends with these two on every screen. */
static bool is_always_offered(const App *app, const char *key)
{
    return !isalnum((unsigned char)*key) && (strcmp(key, app_key(app, "help").text) == 0 ||
                                             strcmp(key, app_key(app, "prompt").text) == 0);
}

static Response take_key(void *state, App *app, const char *key, Error *)
{
    Home *home = state;
    Text *filter = &home->menu.filter;
    const char *letter = strcmp(key, "Space") == 0 ? " " : key;
    const char *rest = letter;
    if (!home->filtering || !*rest || is_always_offered(app, key))
        return RESPONSE_IGNORED;
    utf8_next(&rest);
    if (strcmp(key, "Backspace") == 0 && filter->length == 0)
        home->filtering = false;
    else if (strcmp(key, "Backspace") == 0)
        drop_last_letter(filter);
    else if (strcmp(key, "C-u") == 0)
        text_truncate(filter, 0);
    else if (*rest)
        return RESPONSE_IGNORED;
    else if (filter->length < FILTER_BYTES_MAX)
        text_add(filter, letter);
    refill(home, &app->session, 0);
    return RESPONSE_DONE;
}

static double update(void *state, App *app, double)
{
    Home *home = state;
    Session *session = &app->session;
    if (home->sources != hash_sources(session)) {
        refill(home, session, home->row);
        preview_clear(&home->preview);
    }
    /* The filter finds a puzzle as impossible only once that is known. */
    const size_t unknown_pars = home->filtering ? pars_find_collection(session) : 0;
    if (home->filtering && unknown_pars != home->unknown_pars)
        refill(home, session, home->row);
    home->unknown_pars = unknown_pars;
    if (selected(home))
        preview_update(&home->preview, session, *selected(home), home->menu.today);
    else
        preview_clear(&home->preview);
    pars_find_near(session, &home->menu, home->row);
    return INFINITY;
}

static void close_home(void *state, App *)
{
    Home *home = state;
    preview_clear(&home->preview);
    menu_free(&home->menu);
    free(home);
}

const Screen home_screen = {
    .name = "list",
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .take_key = take_key,
    .update = update,
    .close = close_home,
};

static Home *open_folder(App *app, Item folder, Item item)
{
    Home *home = memory_new(1, sizeof *home);
    show_folder(home, &app->session, folder, item);
    app_open_screen(app, &home_screen, home);
    return home;
}

static void come_back_from_lesson(App *app)
{
    Home *home = open_folder(app, (Item){.type = ITEM_LESSONS}, top_folder);
    select_row(home, app->session.chosen_lesson);
    home->came_down = true;
    app->session.chosen_lesson = 0;
}

/* Someone who works through a file wants its data sets at once. */
void home_open(App *app)
{
    const Session *session = &app->session;
    Item folder;
    const Item item = item_of_game(session, &folder);
    if (session->chosen_lesson > 0 && !session->lesson_sandbox)
        come_back_from_lesson(app);
    else if (folder.type == ITEM_FILE && !app_is_open(app, &home_screen))
        open_folder(app, folder, item);
    else if (!progress_has_begun(session) || (folder.type == ITEM_HOME && next_is_due(session)))
        open_folder(app, top_folder, (Item){.type = ITEM_GO_ON});
    else
        open_folder(app, top_folder, folder.type == ITEM_HOME ? item : folder);
}

void home_open_at(App *app, Item item)
{
    const PuzzleGroup *group = group_of(item_entry(&app->session, item)->puzzle);
    open_folder(app,
                item.type == ITEM_DATA_SET ? (Item){.type = ITEM_FILE}
                                           : (Item){.type = ITEM_GROUP, .group = group},
                item);
}

void home_filter(App *app, const char *filter)
{
    Home *home = app_is_showing(app, &home_screen) ? app_screen_state(app, &home_screen)
                                                   : open_folder(app, top_folder, top_folder);
    home->filtering = true;
    text_truncate(&home->menu.filter, 0);
    text_add(&home->menu.filter, filter);
    refill(home, &app->session, 0);
}

void home_select(App *app, size_t row)
{
    select_row(app_screen_state(app, &home_screen), row);
}

const Item *home_selected(const App *app)
{
    return selected(app_screen_state(app, &home_screen));
}
