/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starting someone else's program as a judge would, and ending it with all that it has started. */
#pragma once

#include "base/platform.h"

typedef struct {
    pid_t id;
    size_t inherited_memory; /* the system counts it towards the child's peak */
    Text strangers;          /* children that we had before, as from the shell's '> >(tee log)' */
} ChildProcess;

/* With no shell, a large stack, and `streams` as its first three descriptors. Should we be killed,
 * the system ends it soon after `cpu_seconds`. */
bool child_start(ChildProcess *child, char *const command[], const int streams[3],
                 double cpu_seconds, Error *error);
bool child_has_ended(const ChildProcess *child);
/* False if the system does not tell. */
bool child_activity(const ChildProcess *child, ProcessActivity *activity);
/* Kills what is left of it. Returns its status, as waitpid gives it. */
int child_end(ChildProcess *child, ProcessUsage *usage);
