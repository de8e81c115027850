/* What one search may spend, and how it is getting on. The search's thread owns it; any thread
 * may touch the atomic fields. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EFFORT_DEFAULT_MEMORY ((size_t)1 << 30)

typedef struct Effort {
    size_t memory_limit;
    size_t memory_used, memory_peak;
    _Atomic uint64_t states; /* stored so far */
    atomic_int bound;        /* the answer is at least this */
    atomic_bool cancelled;
    struct Effort *whole; /* if this is a share: it can cancel, and roughly counts the states */
    void (*on_progress)(const struct Effort *effort); /* optional; called often */
} Effort;

/* Counts `states` more. Returns false once the search should stop. */
bool effort_advance(Effort *effort, uint64_t states);

/* Whether `bytes` more are within the limit. If so, they count towards the peak. */
bool effort_allows(Effort *effort, size_t bytes);
/* Zeroed memory, or NULL if it would pass the limit. Give it back with the same size. */
void *effort_take(Effort *effort, size_t bytes);
void effort_give_back(Effort *effort, void *block, size_t bytes);
