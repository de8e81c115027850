#include "game/crew.h"

#include <pthread.h>
#include <sched.h>

#include "base/number.h"

enum { THREADS_MAX = 8, QUICK_MEMORY = 32 << 20 };

typedef struct {
    Method method;
    Puzzle *const *puzzles;
    Solution *solutions;
    size_t count;
    atomic_size_t next;
} Crew;

static void *work(void *argument)
{
    Crew *crew = argument;
    Effort effort = {.memory_limit = crew->method.memory_limit};
    for (size_t i = crew->next++; i < crew->count; i = crew->next++) {
        const Puzzle *puzzle = crew->puzzles[i];
        const Solution solution = solution_find(puzzle, puzzle->start, crew->method.algorithm,
                                                crew->method.want_plan, &effort);
        if (solution.verdict.outcome != OUTCOME_TOO_BIG)
            crew->solutions[i] = solution;
    }
    return NULL;
}

void crew_solve(Method method, Puzzle *const *puzzles, Solution *solutions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        solutions[i] = (Solution){0};
    cpu_set_t cores;
    if (count < 2 || sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) < 2)
        return;
    const int threads = min_int(CPU_COUNT(&cores), THREADS_MAX);
    method.memory_limit /= (size_t)threads;
    if (method.memory_limit > QUICK_MEMORY)
        method.memory_limit = QUICK_MEMORY;

    Crew crew = {.method = method, .puzzles = puzzles, .solutions = solutions, .count = count};
    pthread_t helpers[THREADS_MAX];
    int started = 0;
    while (started + 1 < threads && pthread_create(&helpers[started], NULL, work, &crew) == 0)
        started++;
    work(&crew);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
