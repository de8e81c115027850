#include "search/crew.h"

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
        crew->effort->states += share.states;
    }
    return NULL;
}

void crew_run(Chore chore, void *context, size_t count, Effort *effort)
{
    cpu_set_t cores;
    const int threads = sched_getaffinity(0, sizeof cores, &cores) == 0
                            ? min_int(CPU_COUNT(&cores), THREADS_MAX)
                            : 1;
    const size_t share = effort->memory_limit / (size_t)threads;
    Crew crew = {chore,  context,        count, share < SHARE_MAX ? share : SHARE_MAX,
                 effort, pthread_self(), 0};
    pthread_t helpers[THREADS_MAX];
    int started = 0;
    while (started + 1 < threads && (size_t)started + 1 < count &&
           pthread_create(&helpers[started], NULL, work, &crew) == 0)
        started++;
    work(&crew);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
