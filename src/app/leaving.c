/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/leaving.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

static const char usual_folder[] = "~/rainyard-unsaved";

static bool rescue(App *app, const char *folder, Error *error)
{
    const Store *store = &app->session.store;
    char *path = file_expand_home(folder);
    const bool rescued = store_rescue(store, path, error);
    if (rescued)
        text_printf(&app->parting_words,
                    "Some work could not be saved (%s). It is in %s: 'load' opens each game.",
                    store->unsaved_cause, path);
    free(path);
    return rescued;
}

bool leaving_quit(App *app, const char *folder, Error *error)
{
    session_commit(&app->session);
    if (session_is_unsaved(&app->session)) {
        if (!folder && !app_confirm(app,
                                    "Some work is not saved (%s). Put it in %s, and quit? Or say "
                                    "no: 'quit FOLDER' puts it elsewhere, and 'quit --force' "
                                    "gives it up.",
                                    app->session.store.unsaved_cause, usual_folder))
            return true;
        if (!rescue(app, folder ? folder : usual_folder, error)) {
            error_prefix(error, "try 'quit FOLDER' or 'quit --force', since ");
            return false;
        }
    }
    app->quitting = true;
    return true;
}

static bool rescue_unasked(App *app)
{
    Error ignored;
    char *temporary = file_temporary_path("rainyard-XXXXXX");
    const bool rescued = rescue(app, usual_folder, &ignored) ||
                         (mkdtemp(temporary) && rescue(app, temporary, &ignored));
    free(temporary);
    return rescued;
}

bool leaving_finish(App *app)
{
    session_commit(&app->session);
    if (!session_is_unsaved(&app->session) || app->parting_words.length > 0 ||
        (!app->gives_up_unsaved && rescue_unasked(app)))
        return true;
    text_printf(&app->parting_words, "Some work could not be saved (%s), and is lost.",
                app->session.store.unsaved_cause);
    return false;
}
