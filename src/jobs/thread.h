/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <pthread.h>

/* Starts a thread that takes no signals. If the system refuses, the caller does without. */
bool thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument);
