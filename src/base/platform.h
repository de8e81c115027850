/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that is beyond POSIX.1-2008. Where a system lacks a call, each does the nearest thing. */
#pragma once

#include <sys/types.h>

#include "base/text.h"

/* A locale that the system always has. */
#ifdef __APPLE__
#define PLATFORM_UTF8_LOCALE "en_US.UTF-8"
#else
#define PLATFORM_UTF8_LOCALE "C.UTF-8"
#endif

constexpr size_t PLATFORM_HUGE_PAGE = 2 << 20;

/* The cores that this process may run on. */
int platform_core_count(void);

/* Zeroed memory for munmap to free, or nullptr. `bytes` is a multiple of PLATFORM_HUGE_PAGE. */
void *platform_map_huge_pages(size_t bytes);
/* Asks malloc to keep what is freed, so that each small search need not fault its pages in. */
void platform_keep_freed_memory(void);
/* The least memory limit of the control groups that this process is in; SIZE_MAX if none has one.
 */
size_t platform_container_memory(void);

/* Renames a file, unless `to` is taken: then errno is EEXIST. `from` may be left as well. */
bool platform_rename_new(const char *from, const char *to);
/* An empty file with no name, which other programs do not inherit. -1 on failure. */
int platform_anonymous_file(void);

char **platform_environment(void);
/* From now on, descendants whose parents end become this process's children. */
void platform_adopt_orphans(void);
/* Adds a space, and then the ids of this thread's children, each followed by a space. */
void platform_list_children(Text *list);

/* From now on, this process is killed if its parent ends. */
void platform_end_with_parent(void);

/* What a running process and its descendants are doing. */
typedef struct {
    double cpu_seconds; /* so far */
    bool busy;          /* a thread has a core or waits for one, or for the disk */
} ProcessActivity;

/* Adds the family of `process` to `activity`. False if the system does not tell. */
bool platform_add_activity(pid_t process, ProcessActivity *activity);
/* The most memory that this process has held. */
size_t platform_peak_memory(void);

/* What a child and the descendants that it waited for have used. */
typedef struct {
    double cpu_seconds;
    size_t peak_memory;
} ProcessUsage;

/* Waits for a child to end. `status` may be nullptr. */
bool platform_wait_with_usage(pid_t child, int *status, ProcessUsage *usage);
