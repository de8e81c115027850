/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Several copies of the program on one state folder lose no move. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/open.h"
#include "base/file.h"
#include "base/memory.h"
#include "session/revising.h"
#include "store/lock.h"
#include "store/stored_game.h"
#include "unit/copy.h"

enum { COPIES = 3 };

/* What a thousand undo and redo steps leave, so that the next copy to read the file shortens it. */
static void bloat(const char *path)
{
    Text lines = {};
    for (int i = 0; i < 1500; i++)
        text_add(&lines, i ? "\nat start start" : "at start start");
    StateLock lock;
    Error error;
    if (state_lock(&lock, &error))
        file_append_line(path, text_string(&lines), &error);
    state_unlock(&lock);
    text_free(&lines);
}

static Node *any_node(const Tree *tree, Random *random)
{
    Node *node = tree->root;
    for (int skip = random_below(random, (int)tree->size); skip > 0; skip--)
        node = tree_walk(node);
    return node;
}

static NodeId play_anywhere(Session *session, Random *random)
{
    Game *game = session->game;
    Node *from = any_node(&game->tree, random);
    Step steps[STEPS_MAX];
    const int count = puzzle_legal_steps(game->puzzle, from->position, steps);
    Move move = steps[random_below(random, count)].move;
    Error error;
    tree_go(&game->tree,
            game_extend(game, from, &(Plan){.moves = &move, .count = 1}, false, &error));
    session_commit(session);
    return game->tree.cursor->id;
}

static void open_the_wye(App *app)
{
    Error error;
    ck_assert(open_ref(app, "the-wye", &error));
    ck_assert_str_eq(text_string(&app->session.store.notice), "");
}

/* The model: the moves that have been played, and not pruned since by a copy that had them. */
typedef struct {
    NodeId ids[1000];
    size_t count;
} Owed;

static void forget(Owed *owed, const Branch *branch)
{
    for (size_t i = 0; i < branch->count; i++)
        for (size_t k = 0; k < owed->count; k++)
            if (owed->ids[k] == branch->nodes[i]->id)
                owed->ids[k] = ROOT_ID;
}

static void check_owed(const Owed *owed, const char *path, uint64_t fingerprint)
{
    StoredGame stored;
    Error error;
    ck_assert(stored_game_read(&stored, path, (Sought){.fingerprint = fingerprint}, &error));
    ck_assert_msg(stored.condition <= CONDITION_OUTWORN, "%s", stored.fault.message);
    for (size_t i = 0; i < owed->count; i++) {
        const Node *node = tree_find(&stored.game->tree, owed->ids[i]);
        if (!node || node->pruned)
            ck_abort_msg("move %zu is lost", i);
    }
    stored_game_free(&stored);
}

static void prune_anywhere(Session *session, Random *random, Owed *owed)
{
    Tree *tree = &session->game->tree;
    tree_go(tree, any_node(tree, random));
    if (!tree->cursor->parent)
        return;
    session_prune(session);
    forget(owed, &session_to_undo(session)->branch);
}

static void undo_prune(Session *session, Owed *owed)
{
    tree_go(&session->game->tree, session->game->tree.root);
    const Revision *prune = session_to_undo(session);
    if (!prune)
        return;
    for (size_t i = 0; i < prune->branch.count && owed->count < COUNT_OF(owed->ids) / 2; i++)
        owed->ids[owed->count++] = prune->branch.nodes[i]->id;
    session_undo(session);
}

LOOP_TEST(any_order_of_play_prune_compaction_and_reopening_loses_no_move, 8)
{
    static App apps[COPIES];
    Random random = {(uint64_t)_i};
    Owed owed = {};
    for (int i = 0; i < COPIES; i++) {
        copy_start(&apps[i]);
        open_the_wye(&apps[i]);
    }
    char *path = memory_string(sandbox_find(ONLY_GAME));
    for (int step = 0; step < 200; step++) {
        App *app = &apps[random_below(&random, COPIES)];
        const int choice = random_below(&random, 20);
        if (choice < 11) {
            owed.ids[owed.count++] = play_anywhere(&app->session, &random);
        } else if (choice < 14) {
            prune_anywhere(&app->session, &random, &owed);
        } else if (choice < 15) {
            undo_prune(&app->session, &owed);
        } else if (choice < 17) {
            bloat(path);
        } else if (choice < 19) {
            open_the_wye(app);
        } else {
            /* Whatever a copy does on its way out is lost to a kill. */
            app->session.current->journal = nullptr;
            app_free(app);
            copy_start(app);
            open_the_wye(app);
        }
        session_commit(&app->session);
        check_owed(&owed, path, app->session.game->fingerprint);
    }
    for (int i = 0; i < COPIES; i++)
        app_free(&apps[i]);
    free(path);
}

/* Plays and compacts until it is killed, and reports each move that it takes to be saved. */
static void play_until_killed(const char *path, uint64_t seed, int reports)
{
    App app;
    Random random = {seed};
    Error error;
    copy_start(&app);
    open_ref(&app, "the-wye", &error);
    for (;;) {
        const NodeId id = play_anywhere(&app.session, &random);
        if (!session_is_unsaved(&app.session) && write(reports, &id, sizeof id) < 0)
            _exit(1);
        if (random_chance(&random, 20))
            bloat(path);
        poll(nullptr, 0, 1);
    }
}

static pid_t start_player(const char *path, uint64_t seed, const int reports[2])
{
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        close(reports[0]);
        play_until_killed(path, seed, reports[1]);
    }
    return child;
}

static void kill_player(pid_t child)
{
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
}

TEST(copies_that_run_at_once_and_are_killed_lose_no_move)
{
    copy_says("load the-wye");
    char *path = memory_string(sandbox_find(ONLY_GAME));
    int reports[2];
    pid_t players[COPIES];
    Owed owed = {};
    ck_assert(file_make_pipe(reports, 0));
    for (size_t i = 0; i < COPIES; i++)
        players[i] = start_player(path, i, reports);
    while (owed.count < 400) {
        ck_assert(read(reports[0], &owed.ids[owed.count++], sizeof(NodeId)) == sizeof(NodeId));
        if (owed.count % 40 == 0) {
            kill_player(players[owed.count % COPIES]);
            players[owed.count % COPIES] = start_player(path, owed.count, reports);
        }
    }
    for (int i = 0; i < COPIES; i++)
        kill_player(players[i]);
    App app;
    copy_start(&app);
    say(&app, "load the-wye");
    check_owed(&owed, path, app.session.game->fingerprint);
    app_free(&app);
    free(path);
}

TEST(a_copy_that_comes_back_to_pruned_and_compacted_moves_keeps_them)
{
    App one;
    copy_start(&one);
    say(&one, "load corner-tour\nmove N1 W1");
    char *path = memory_string(sandbox_find(ONLY_GAME));
    copy_says("load corner-tour\ngoto 1\nprune");
    bloat(path);
    copy_says("load corner-tour");
    assert_lacks(sandbox_read(path), "N1");
    say(&one, "move E2");
    app_free(&one);
    const char *said = copy_says("load corner-tour\ntree");
    assert_contains(said, "start N1 W1 E2 (here)");
    assert_lacks(said, "damaged");
    free(path);
}

TEST(nothing_is_written_while_another_copy_has_the_lock)
{
    App app;
    copy_start(&app);
    say(&app, "load corner-tour");
    int locked[2];
    ck_assert(file_make_pipe(locked, 0));
    const pid_t holder = fork();
    if (holder == 0) {
        StateLock lock;
        Error error;
        if (state_lock(&lock, &error) && write(locked[1], "", 1) == 1)
            poll(nullptr, 0, 60000);
        _exit(0);
    }
    ck_assert(read(locked[0], &(char){}, 1) == 1);
    const bool told = strstr(say(&app, "move N1"), "another copy of rainyard holds it") != nullptr;
    const bool written = strstr(sandbox_read(sandbox_find(ONLY_GAME)), "N1") != nullptr;
    kill_player(holder);
    ck_assert(told && !written && session_is_unsaved(&app.session));
    app_settle(&app);
    ck_assert(!session_is_unsaved(&app.session));
    assert_contains(sandbox_read(sandbox_find(ONLY_GAME)), "N1");
    app_free(&app);
}

static bool disk_fails;

/* Stands in for the C library's, in every unit test. */
int fsync(int) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    errno = EIO;
    return disk_fails ? -1 : 0;
}

TEST(a_shortened_file_replaces_the_old_one_only_once_it_is_on_the_disk)
{
    copy_says("load corner-tour\nmove N1");
    bloat(sandbox_find(ONLY_GAME));
    disk_fails = true;
    assert_contains(copy_says("load corner-tour"), "not being saved");
    ck_assert_int_gt(strlen(sandbox_read(sandbox_find(ONLY_GAME))), 10000);
    disk_fails = false;
    copy_says("load corner-tour");
    ck_assert_int_lt(strlen(sandbox_read(sandbox_find(ONLY_GAME))), 1000);
}
