#include "command/open.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "catalog/collection.h"
#include "screens/list.h"

void open_shelf(App *app, Shelf *shelf, size_t index)
{
    app_leave_game(app);
    app->order = (Order){0};
    session_open_file(&app->session, shelf, index);
    app_enter_game(app);
    Shelf *file = &app->session.file;
    if (file->count > 1 && app->mode != MODE_SCRIPT)
        app_say(app, "Data set %zu of %s.", index + 1, label_count(file->count).text);
    if (file->remark.length > 0)
        session_notify(&app->session, text_string(&file->remark));
}

void open_row(App *app, size_t row)
{
    size_t index = 0;
    Shelf *shelf = list_locate(&app->session, row, &index);
    app_leave_game(app);
    session_open(&app->session, shelf, index);
    app_enter_game(app);
}

bool open_address(App *app, const char *word, Error *error)
{
    Address address;
    if (!address_parse(&address, word, &app->session.collection, error))
        return false;
    if (!address.path) {
        open_row(app, app->session.file.count + address.number - 1);
        return true;
    }
    Shelf shelf = {0};
    const bool read = strcmp(address.path, "-") == 0
                          ? shelf_read_descriptor(&shelf, "<stdin>", STDIN_FILENO, error)
                          : shelf_read_file(&shelf, address.path, error);
    const bool found = read && address_check(&address, shelf.count, error);
    if (found)
        open_shelf(app, &shelf, address.number > 0 ? address.number - 1 : 0);
    shelf_free(&shelf);
    free(address.path);
    return found;
}

bool open_last(App *app)
{
    if (app->session.game)
        return true;
    const bool resumed = session_resume(&app->session);
    if (resumed)
        app_enter_game(app);
    else
        open_row(app, 0);
    return resumed;
}
