/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/engine.h"

#include <stdlib.h>

#include "base/memory.h"
#include "search/visited.h"

const char *const algorithm_names[ALGORITHM_COUNT] = {"best", "dfs", "bfs", "bidirectional"};

/* The visited table doubles as the queue: nodes from `next` on are not expanded yet. */
typedef struct {
    Visited visited;
    Levels levels;
    uint32_t next, level_end;
    int depth; /* of the level being expanded; -1 before the first */
} Frontier;

typedef struct {
    uint32_t node;
    int depth;
} Pending;

struct Engine {
    Algorithm algorithm;
    const Space *space;
    const Puzzle *puzzle;
    Budget *budget;

    SearchStatus status;
    SearchCounts counts;
    Frontier sides[SIDE_COUNT];
    Pending *stack; /* depth-first search's */
    size_t stack_height, stack_capacity;

    Expansion expansion;
    uint32_t expanded_node;
    uint32_t found[SIDE_COUNT]; /* the goal, or where the sides meet */
};

static void push(Engine *engine, Pending pending)
{
    engine->stack = memory_reserve(engine->stack, &engine->stack_capacity, engine->stack_height + 1,
                                   sizeof pending);
    engine->stack[engine->stack_height++] = pending;
}

static uint32_t store(Engine *engine, Side side, Visit visit, int depth)
{
    const uint32_t node = visited_add(&engine->sides[side].visited, visit);
    if (node == NO_NODE) {
        engine->status = SEARCH_OUT_OF_MEMORY;
        return NO_NODE;
    }
    Levels *levels = &engine->sides[side].levels;
    if ((size_t)depth == levels->depths) {
        levels->states = memory_reserve(levels->states, &levels->capacity, levels->depths + 1,
                                        sizeof *levels->states);
        levels->states[levels->depths++] = 0;
    }
    levels->states[depth]++;
    engine->counts.stored++;
    return node;
}

Engine *engine_new(Algorithm algorithm, const Space *space, const Puzzle *puzzle, Position start,
                   Budget *budget)
{
    Engine *engine = memory_new(1, sizeof *engine);
    engine->algorithm = algorithm;
    engine->space = space;
    engine->puzzle = puzzle;
    engine->budget = budget;
    engine->expansion.position = start;
    engine->expanded_node = NO_NODE;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        engine->sides[side] =
            (Frontier){.visited = {.identity = space->identity, .budget = budget}, .depth = -1};
        engine->found[side] = NO_NODE;
    }
    store(engine, SIDE_START, (Visit){.position = start, .parent = NO_NODE}, 0);
    if (algorithm == ALGORITHM_BIDIRECTIONAL)
        store(engine, SIDE_GOAL, (Visit){.position = space->goal(puzzle), .parent = NO_NODE}, 0);
    if (algorithm == ALGORITHM_DFS)
        push(engine, (Pending){0});
    if (engine->status == SEARCH_RUNNING && space->is_goal(puzzle, start)) {
        engine->found[SIDE_START] = 0;
        engine->status = SEARCH_FOUND;
    }
    return engine;
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        visited_free(&engine->sides[side].visited);
        free(engine->sides[side].levels.states);
    }
    free(engine->stack);
    free(engine);
}

static bool take_deepest(Engine *engine)
{
    if (engine->stack_height == 0)
        return false;
    const Pending top = engine->stack[--engine->stack_height];
    engine->expansion.backed_up = top.node ? engine->expansion.depth + 1 - top.depth : 0;
    engine->expansion.depth = top.depth;
    engine->expanded_node = top.node;
    return true;
}

static uint32_t waiting(const Frontier *frontier)
{
    return frontier->visited.visits.count - frontier->next;
}

/* Takes the oldest state. Between levels, bidirectional search turns to the smaller side. */
static bool take_oldest(Engine *engine)
{
    Side side = engine->expansion.side;
    Frontier *sides = engine->sides;
    if (sides[side].next == sides[side].level_end) {
        if (engine->algorithm == ALGORITHM_BIDIRECTIONAL)
            side =
                waiting(&sides[SIDE_GOAL]) < waiting(&sides[SIDE_START]) ? SIDE_GOAL : SIDE_START;
        if (waiting(&sides[side]) == 0 || engine->found[SIDE_START] != NO_NODE)
            return false;
        sides[side].level_end = sides[side].visited.visits.count;
        sides[side].depth++;
        if (!engine->space->has_free_moves)
            engine->budget->bound = sides[SIDE_START].depth + sides[SIDE_GOAL].depth + 2;
    }
    engine->expansion.side = side;
    engine->expansion.depth = sides[side].depth;
    engine->expanded_node = sides[side].next++;
    return true;
}

/* With free moves, breadth-first search must finish the level to know the cheapest goal. */
static void reach_goal(Engine *engine, uint32_t node)
{
    const Visited *visited = &engine->sides[SIDE_START].visited;
    uint32_t *best = &engine->found[SIDE_START];
    if (*best == NO_NODE || visited_at(visited, node)->cost < visited_at(visited, *best)->cost)
        *best = node;
    if (engine->algorithm != ALGORITHM_BFS || !engine->space->has_free_moves)
        engine->status = SEARCH_FOUND;
}

static Fate meet_other_side(Engine *engine, uint32_t node, Position position)
{
    const Side side = engine->expansion.side;
    const Side other = side == SIDE_START ? SIDE_GOAL : SIDE_START;
    const uint32_t twin = visited_find(&engine->sides[other].visited, position);
    if (twin == NO_NODE)
        return FATE_NEW;
    engine->found[side] = node;
    engine->found[other] = twin;
    engine->status = SEARCH_FOUND;
    return FATE_MEETS;
}

static Fate visit_child(Engine *engine, const Step *step)
{
    engine->counts.generated++;
    if (step->violation) {
        engine->counts.cut++;
        return FATE_CUT;
    }
    const Side side = engine->expansion.side;
    const Visited *visited = &engine->sides[side].visited;
    const uint16_t cost = (uint16_t)(visited_at(visited, engine->expanded_node)->cost + step->cost);
    const Visit visit = {step->position, engine->expanded_node, step->move, cost};
    Fate fate = FATE_NEW;
    uint32_t node = visited_find(visited, step->position);
    if (node == NO_NODE) {
        node = store(engine, side, visit, engine->expansion.depth + 1);
        if (node == NO_NODE)
            return FATE_NEW;
    } else {
        engine->counts.seen_before++;
        if (engine->algorithm != ALGORITHM_BFS || cost >= visited_at(visited, node)->cost)
            return FATE_SEEN;
        *visited_at(visited, node) = visit;
        fate = FATE_CHEAPER;
    }
    if (engine->algorithm == ALGORITHM_BIDIRECTIONAL)
        return meet_other_side(engine, node, step->position);
    if (!engine->space->is_goal(engine->puzzle, step->position))
        return fate;
    reach_goal(engine, node);
    return FATE_GOAL;
}

static void expand(Engine *engine)
{
    Expansion *expansion = &engine->expansion;
    const Visited *visited = &engine->sides[expansion->side].visited;
    const uint32_t first_new = visited->visits.count;
    expansion->position = visited_at(visited, engine->expanded_node)->position;
    const int count =
        engine->space->steps(engine->puzzle, expansion->position, expansion->children);
    int child = 0;
    for (; child < count && engine->status == SEARCH_RUNNING; child++)
        expansion->fates[child] = visit_child(engine, &expansion->children[child]);
    expansion->child_count = child;
    engine->counts.expanded++;
    /* In reverse, so that the first child is taken first. */
    if (engine->algorithm == ALGORITHM_DFS)
        for (uint32_t node = visited->visits.count; node > first_new; node--)
            push(engine, (Pending){node - 1, expansion->depth + 1});
}

SearchStatus engine_step(Engine *engine)
{
    if (engine->status != SEARCH_RUNNING)
        return engine->status;
    if (engine->algorithm == ALGORITHM_DFS ? take_deepest(engine) : take_oldest(engine))
        expand(engine);
    else
        engine->status = engine->found[SIDE_START] == NO_NODE ? SEARCH_EXHAUSTED : SEARCH_FOUND;
    return engine->status;
}

SearchStatus engine_run(Engine *engine)
{
    enum { STEPS_BETWEEN_REPORTS = 256 };
    uint64_t reported = 0;
    bool wanted = true;
    do {
        for (int i = 0; i < STEPS_BETWEEN_REPORTS && engine->status == SEARCH_RUNNING; i++)
            engine_step(engine);
        wanted = budget_advance(engine->budget, engine->counts.stored - reported);
        reported = engine->counts.stored;
    } while (wanted && engine->status == SEARCH_RUNNING);
    return engine->status;
}

SearchStatus engine_status(const Engine *engine)
{
    return engine->status;
}

SearchCounts engine_counts(const Engine *engine)
{
    return engine->counts;
}

const Expansion *engine_expansion(const Engine *engine)
{
    return &engine->expansion;
}

const Levels *engine_levels(const Engine *engine, Side side)
{
    return &engine->sides[side].levels;
}

/* Parent pointers give the moves last to first, so they are turned round afterwards. */
static void read_back(const Visited *visited, uint32_t node, Plan *plan)
{
    size_t first = plan->count;
    while (node != NO_NODE && visited_at(visited, node)->parent != NO_NODE) {
        plan_add(plan, visited_at(visited, node)->move);
        node = visited_at(visited, node)->parent;
    }
    for (size_t end = plan->count; first + 1 < end; first++, end--) {
        const Move move = plan->moves[first];
        plan->moves[first] = plan->moves[end - 1];
        plan->moves[end - 1] = move;
    }
}

void engine_trail(const Engine *engine, Plan *trail)
{
    read_back(&engine->sides[engine->expansion.side].visited, engine->expanded_node, trail);
}

void engine_plan(const Engine *engine, Plan *plan)
{
    read_back(&engine->sides[SIDE_START].visited, engine->found[SIDE_START], plan);
    const Visited *visited = &engine->sides[SIDE_GOAL].visited;
    for (uint32_t node = engine->found[SIDE_GOAL]; node != NO_NODE;) {
        const Visit *visit = visited_at(visited, node);
        node = visit->parent;
        if (node != NO_NODE)
            plan_add(plan, space_move_between(engine->space, engine->puzzle, visit->position,
                                              visited_at(visited, node)->position));
    }
}

size_t engine_meeting_depth(const Engine *engine)
{
    Plan plan = {0};
    read_back(&engine->sides[SIDE_START].visited, engine->found[SIDE_START], &plan);
    const size_t depth = plan.count;
    plan_free(&plan);
    return depth;
}
