/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_MALLOPT
#include <malloc.h>
#endif
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#include "base/number.h"

#if !HAVE_DECL_ENVIRON
extern char **environ;
#endif

int platform_core_count(void)
{
#if defined HAVE_SCHED_GETAFFINITY && defined CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

/* Large tables are read at random, so on small pages they mostly wait for address translation. */
void *platform_map_huge_pages(size_t bytes)
{
    char *mapped = mmap(nullptr, bytes + PLATFORM_HUGE_PAGE, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapped == MAP_FAILED)
        return nullptr;
    const size_t lead = -(uintptr_t)mapped % PLATFORM_HUGE_PAGE;
    if (lead > 0)
        munmap(mapped, lead);
    munmap(mapped + lead + bytes, PLATFORM_HUGE_PAGE - lead);
#ifdef MADV_HUGEPAGE
    madvise(mapped + lead, bytes, MADV_HUGEPAGE);
#endif
    return mapped + lead;
}

void platform_keep_freed_memory(void)
{
#ifdef HAVE_MALLOPT
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

/* Adds nothing if the system has no such file. */
static void read_system_file(const char *path, Text *text)
{
    FILE *file = fopen(path, "r");
    text_add(text, "");
    char block[BUFSIZ];
    while (file && !feof(file) && !ferror(file))
        text_add_bytes(text, block, fread(block, 1, sizeof block, file));
    if (file)
        fclose(file);
}

/* A limit holds for all the groups below its own, so each one up to the root counts. */
static size_t group_memory(const char *root, char *group, const char *file_name)
{
    size_t least = SIZE_MAX;
    for (char *end = strchr(group, '\0'); end; end = strrchr(group, '/')) {
        *end = '\0';
        char *path = string_printf("%s%s/%s", root, group, file_name);
        Text value = {};
        read_system_file(path, &value);
        const unsigned long long limit = strtoull(value.bytes, nullptr, 10); /* 0 for "max" */
        if (limit > 0 && limit < least)
            least = (size_t)limit;
        text_free(&value);
        free(path);
    }
    return least;
}

size_t platform_container_memory(void)
{
    Text groups = {};
    read_system_file("/proc/self/cgroup", &groups);
    size_t least = SIZE_MAX;
    char *rest = nullptr;
    for (char *row = strtok_r(groups.bytes, "\n", &rest); row;
         row = strtok_r(nullptr, "\n", &rest)) {
        size_t limit = SIZE_MAX;
        if (string_starts_with(row, "0::"))
            limit = group_memory("/sys/fs/cgroup", strrchr(row, ':') + 1, "memory.max");
        else if (strstr(row, ":memory:"))
            limit = group_memory("/sys/fs/cgroup/memory", strrchr(row, ':') + 1,
                                 "memory.limit_in_bytes");
        least = min_size(limit, least);
    }
    text_free(&groups);
    return least;
}

/* Some file systems cannot rename without replacing, and others have no links. */
bool platform_rename_new(const char *from, const char *to)
{
#ifdef HAVE_RENAMEAT2
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return true;
    if (errno == EEXIST)
        return false;
#endif
    return link(from, to) == 0;
}

int platform_anonymous_file(void)
{
#ifdef HAVE_MEMFD_CREATE
    return memfd_create("input", MFD_CLOEXEC);
#else
    FILE *file = tmpfile();
    if (!file)
        return -1;
    const int descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);
    fclose(file);
    return descriptor;
#endif
}

char **platform_environment(void)
{
    return environ;
}

void platform_adopt_orphans(void)
{
#ifdef PR_SET_CHILD_SUBREAPER
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void platform_list_children(Text *list)
{
    text_add(list, " ");
    read_system_file("/proc/thread-self/children", list);
}

void platform_end_with_parent(void)
{
#ifdef PR_SET_PDEATHSIG
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

/* The state of a process or thread, as a letter, or 0. Adds its CPU time and its dead children's.
 */
static char read_status(const char *folder, double *cpu_seconds)
{
    enum { FIRST_TIME = 14, LAST_TIME = 17 }; /* fields, as proc(5) counts them */
    char *path = string_printf("%s/stat", folder);
    Text status = {};
    read_system_file(path, &status);
    char *at = strrchr(status.bytes, ')'); /* after the name, which may hold anything */
    char state = 0;
    if (at && strlen(at) > 2) {
        state = at[2];
        at += 3;
    }
    for (int field = 4; state && field <= LAST_TIME; field++) {
        const double ticks = (double)strtoll(at, &at, 10);
        *cpu_seconds += field >= FIRST_TIME ? ticks / (double)sysconf(_SC_CLK_TCK) : 0;
    }
    text_free(&status);
    free(path);
    return state;
}

static void add_thread_activity(const char *folder, ProcessActivity *activity)
{
    const char state = read_status(folder, &(double){});
    activity->busy |= state == 'R' || state == 'D';
    char *path = string_printf("%s/children", folder);
    Text children = {};
    read_system_file(path, &children);
    char *rest = children.bytes;
    for (pid_t child = 0; (child = (pid_t)strtol(rest, &rest, 10)) > 0;)
        platform_add_activity(child, activity);
    text_free(&children);
    free(path);
}

bool platform_add_activity(pid_t process, ProcessActivity *activity)
{
    const Label folder = label_printf("/proc/%ld", (long)process);
    /* Without the lists of children, a shell that waits for a solver would seem idle. */
    DIR *threads = access("/proc/thread-self/children", R_OK) == 0
                       ? opendir(label_printf("%s/task", folder.text).text)
                       : nullptr;
    if (!threads)
        return false;
    read_status(folder.text, &activity->cpu_seconds);
    for (const struct dirent *thread = nullptr; (thread = readdir(threads));)
        if (thread->d_name[0] != '.')
            add_thread_activity(label_printf("%s/task/%s", folder.text, thread->d_name).text,
                                activity);
    closedir(threads);
    return true;
}

static size_t peak_memory_of(const struct rusage *used)
{
#ifdef __APPLE__
    return (size_t)used->ru_maxrss;
#else
    return (size_t)used->ru_maxrss * 1024;
#endif
}

size_t platform_peak_memory(void)
{
    struct rusage used = {};
    getrusage(RUSAGE_SELF, &used);
    return peak_memory_of(&used);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

bool platform_wait_with_usage(pid_t child, int *status, ProcessUsage *usage)
{
    struct rusage used;
    while (wait4(child, status, 0, &used) < 0)
        if (errno != EINTR)
            return false;
    usage->cpu_seconds = seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
    usage->peak_memory = peak_memory_of(&used);
    return true;
}
