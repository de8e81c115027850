#include "jobs/parallel.h"

#include <pthread.h>
#include <sched.h>

#include "base/number.h"

/* A share holds the deepest contest yards that are known. More would only make a try that fails
 * dearer. */
enum { THREADS_MAX = 8, SHARE_MAX = 256 << 20 };

typedef struct {
    Chore chore;
    void *context;
    size_t count, memory_share;
    Effort *effort;
    pthread_t caller;
    atomic_size_t next;
} Crew;

static void *work(void *argument)
{
    Crew *crew = argument;
    for (size_t i = crew->next++; i < crew->count && !crew->effort->cancelled; i = crew->next++) {
        Effort share = {.memory_limit = crew->memory_share, .whole = crew->effort};
        if (pthread_equal(pthread_self(), crew->caller))
            share.on_progress = crew->effort->on_progress;
        crew->chore(crew->context, i, &share);
    }
    return NULL;
}

size_t crew_size(size_t count)
{
    cpu_set_t cores;
    if (count < 2 || sched_getaffinity(0, sizeof cores, &cores) != 0)
        return 1;
    const size_t threads = (size_t)min_int(CPU_COUNT(&cores), THREADS_MAX);
    return count < threads ? count : threads;
}

void crew_run(Chore chore, void *context, size_t count, Effort *effort)
{
    const size_t threads = crew_size(count);
    const size_t share = effort->memory_limit / threads;
    Crew crew = {.chore = chore,
                 .context = context,
                 .count = count,
                 .memory_share = share < SHARE_MAX ? share : SHARE_MAX,
                 .effort = effort,
                 .caller = pthread_self()};
    pthread_t helpers[THREADS_MAX];
    size_t started = 0;
    while (started + 1 < threads && pthread_create(&helpers[started], NULL, work, &crew) == 0)
        started++;
    work(&crew);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
