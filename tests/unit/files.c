/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is written keeps what stood at its path: modes, links, owners and readers. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "unit/copy.h"

static struct stat status_of(const char *path)
{
    struct stat status = {0};
    ck_assert_msg(path && lstat(path, &status) == 0, "no %s", path);
    return status;
}

static void save_to(const char *path)
{
    char *commands = string_printf("load first-cut\nsave --force %s", path);
    assert_contains(copy_says(commands), "Wrote");
    free(commands);
}

TEST(a_replaced_file_keeps_its_mode)
{
    sandbox_write("private", "old");
    chmod("private", 0600);
    save_to("private");
    ck_assert_int_eq(status_of("private").st_mode & 0777, 0600);
}

TEST(a_hard_link_and_a_dangling_symbolic_link_are_kept)
{
    sandbox_write("one", "old");
    ck_assert(link("one", "two") == 0 && symlink("target", "pointer") == 0);
    save_to("two");
    save_to("pointer");
    assert_contains(sandbox_read("one"), "rainyard game");
    assert_contains(sandbox_read("target"), "rainyard game");
    ck_assert(S_ISLNK(status_of("pointer").st_mode));
}

TEST(a_fifo_is_written_to)
{
    char start[9] = "";
    ck_assert(mkfifo("fifo", 0600) == 0);
    const int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    save_to("fifo");
    ck_assert(read(reader, start, sizeof start - 1) > 0 && S_ISFIFO(status_of("fifo").st_mode));
    ck_assert_str_eq(start, "rainyard");
}

TEST(a_log_that_a_descriptor_appends_to_is_not_emptied)
{
    sandbox_write("log", "earlier\n");
    save_to(label_printf("/dev/fd/%d", open("log", O_WRONLY | O_APPEND)).text);
    assert_contains(sandbox_read("log"), "earlier\nrainyard game");
}

TEST(a_name_may_be_as_long_as_the_system_allows)
{
    char *name = string_printf("%0250d", 0);
    save_to(name);
    save_to(name);
    assert_contains(sandbox_read(name), "rainyard game");
    free(name);
}

/* As root, the home is given to another user first. */
TEST(all_that_is_made_in_a_home_belongs_to_its_owner)
{
    const uid_t owner = getuid() == 0 ? 12345 : getuid();
    ck_assert(chown(".", owner, (gid_t)-1) == 0);
    unsetenv("XDG_STATE_HOME");
    copy_says("load first-cut\nmove 0e21w\nset speed 6");
    static const char *const made[] = {".local",
                                       ".local/state",
                                       ".local/state/rainyard",
                                       ".local/state/rainyard/lock",
                                       ".local/state/rainyard/last-1",
                                       ".local/state/rainyard/records-1",
                                       ".local/state/rainyard/games",
                                       ".local/state/rainyard/games/*"};
    for (size_t i = 0; i < sizeof made / sizeof *made; i++)
        ck_assert_msg(status_of(sandbox_find(made[i])).st_uid == owner, "%s", made[i]);
}
