/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "formats/saved.h"
#include "jobs/parallel.h"
#include "store/older_game.h"

enum { LOG_ROUNDS, LOG_RECORDS, LOG_OWN, LOG_COUNT };

typedef struct {
    Store *store;
    bool sound[LOG_COUNT];
    Error errors[LOG_COUNT];
} Loading;

static void load_part(void *context, int part, int parts)
{
    Loading *loading = context;
    Store *store = loading->store;
    for (int log = part; log < LOG_COUNT; log += parts) {
        Error *error = &loading->errors[log];
        loading->sound[log] = log == LOG_ROUNDS    ? rounds_load(&store->rounds, error)
                              : log == LOG_RECORDS ? records_load(&store->records, error)
                                                   : own_puzzles_load(&store->own, error);
    }
}

static void load_logs(Store *store, int threads)
{
    if (!store->enabled)
        return;
    Loading loading = {.store = store};
    parallel_parts(load_part, &loading, threads);
    for (int log = 0; log < LOG_COUNT; log++)
        if (!loading.sound[log])
            store_notify(store, "%s.", loading.errors[log].message);
}

void store_init(Store *store, bool enabled)
{
    *store = (Store){.enabled = enabled};
    records_init(&store->records);
    rounds_init(&store->rounds);
    own_puzzles_init(&store->own);
    preferences_init(&store->preferences);
    Error error;
    if (enabled && !preferences_load(&store->preferences, &error))
        store_notify(store, "%s.", error.message);
    load_logs(store, 2); /* after years of play, they take most of the time to start */
}

void store_free(Store *store)
{
    for (size_t i = 0; i < store->journal_count; i++) {
        journal_free(store->journals[i]);
        free(store->journals[i]);
    }
    free(store->journals);
    records_free(&store->records);
    rounds_free(&store->rounds);
    own_puzzles_free(&store->own);
    preferences_free(&store->preferences);
    text_free(&store->notice);
    free(store->unsaved_cause);
}

void store_notify(Store *store, const char *format, ...)
{
    if (store->notice.length > 0)
        text_add(&store->notice, " ");
    va_list values;
    va_start(values, format);
    text_vprintf(&store->notice, format, values);
    va_end(values);
}

void store_load(Store *store)
{
    load_logs(store, 1);
}

Journal *store_add_game(Store *store, Game *game)
{
    if (!store->enabled)
        return nullptr;
    Journal *journal = memory_new(1, sizeof *journal);
    journal_init(journal, game);
    store->journals = memory_reserve(store->journals, &store->journal_capacity,
                                     store->journal_count + 1, sizeof(Journal *));
    return store->journals[store->journal_count++] = journal;
}

static void note_failure(Store *store, const Error *error)
{
    if (!store->unsaved_cause)
        store_notify(store, "Your games are not being saved (%s). Play goes on.", error->message);
    free(store->unsaved_cause);
    store->unsaved_cause = memory_string(error->message);
}

static void save_game(Store *store, Journal *journal,
                      bool save(Journal *journal, Text *notice, Error *error))
{
    Error error;
    Text damage = {};
    if (!save(journal, &damage, &error))
        note_failure(store, &error);
    if (damage.length > 0)
        store_notify(store, "%s", text_string(&damage));
    text_free(&damage);
}

void store_resume(Store *store, Journal *journal)
{
    save_game(store, journal, journal_open);
    save_game(store, journal, older_game_merge);
}

static void save_logs(Store *store)
{
    AppendLog *const logs[] = {&store->records.log, &store->records.par_log, &store->rounds.log,
                               &store->own.log, &store->preferences.log};
    Error error;
    for (size_t i = 0; i < COUNT_OF(logs); i++)
        if (!store->enabled)
            append_log_free(logs[i]);
        else if (!append_log_save(logs[i], &error))
            note_failure(store, &error);
}

void store_save(Store *store, Journal *current)
{
    const bool was_unsaved = store_is_unsaved(store);
    if (current)
        save_game(store, current, journal_commit);
    for (size_t i = 0; was_unsaved && i < store->journal_count; i++)
        if (store->journals[i] != current && journal_has_unsaved_work(store->journals[i]))
            save_game(store, store->journals[i], journal_commit);
    save_logs(store);
    if (was_unsaved && !store_is_unsaved(store)) {
        free(store->unsaved_cause);
        store->unsaved_cause = nullptr;
    }
}

/* Only to have opened a daily is no work. */
static bool has_unsaved_round(const Store *store, const Game *game)
{
    const Text *unsaved = &store->rounds.log.unsaved;
    return unsaved->length > 0 && records_find(&store->records, game->fingerprint) &&
           strstr(text_string(unsaved), label_printf("%016" PRIx64, game->fingerprint).text);
}

bool store_is_unsaved(const Store *store)
{
    if (!store->unsaved_cause)
        return false;
    for (size_t i = store->journal_count; i > 0; i--)
        if (journal_has_unsaved_work(store->journals[i - 1]) ||
            has_unsaved_round(store, store->journals[i - 1]->game))
            return true;
    return store->records.log.unsaved.length > 0 || store->own.log.unsaved.length > 0 ||
           store->preferences.log.unsaved.length > 0;
}

uint64_t store_player_id(void)
{
    char *folder = file_state_path("");
    const uint64_t id = hash_string(getuid(), folder);
    free(folder);
    return id;
}

/* Frees the text. */
static bool rescue_text(const char *folder, const char *name, const char *suffix, Text *text,
                        Error *error)
{
    char *stem = string_printf("%s/%s", folder, name);
    char *path =
        file_make_parents(stem, error) ? file_write_numbered(stem, suffix, text, error) : nullptr;
    const bool written = path != nullptr;
    free(path);
    free(stem);
    text_free(text);
    return written;
}

/* A game whose record or listing is unsaved is written too: loading it brings those back. */
static bool needs_rescue(const Store *store, const Journal *journal)
{
    const Label name = label_printf("%016" PRIx64, journal->game->fingerprint);
    return journal_has_unsaved_work(journal) || has_unsaved_round(store, journal->game) ||
           strstr(text_string(&store->records.log.unsaved), name.text) ||
           strstr(text_string(&store->own.log.unsaved), name.text);
}

bool store_rescue(const Store *store, const char *folder, Error *error)
{
    Text text = {};
    for (size_t i = 0; i < store->journal_count; i++) {
        const Game *game = store->journals[i]->game;
        if (!needs_rescue(store, store->journals[i]))
            continue;
        saved_write_for(game, store_player_id(), &text);
        if (!rescue_text(folder, game->puzzle->kind->name, ".game", &text, error))
            return false;
    }
    if (store->preferences.log.unsaved.length == 0)
        return true;
    preferences_write_script(&store->preferences, &text);
    return rescue_text(folder, "settings", ".txt", &text, error);
}
