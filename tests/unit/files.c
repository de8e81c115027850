/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is written keeps what stood at its path: modes, links, owners and readers. */
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "unit/copy.h"

static struct stat status_of(const char *path)
{
    struct stat status = {};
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
    copy_set_editor("echo oops >> \"$1\"");
    copy_says("load daily-yard\nload first-cut\nmove 0e21w\nset speed 6\nedit");
    static const char *const patterns[] = {".local", ".local/*", ".local/*/*", ".local/*/*/*",
                                           ".local/*/*/*/*"};
    glob_t made;
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        ck_assert_int_eq(glob(patterns[i], i > 0 ? GLOB_APPEND : 0, nullptr, &made), 0);
    ck_assert_uint_eq(made.gl_pathc, 15);
    for (size_t i = 0; i < made.gl_pathc; i++)
        ck_assert_msg(status_of(made.gl_pathv[i]).st_uid == owner, "%s", made.gl_pathv[i]);
    globfree(&made);
}
