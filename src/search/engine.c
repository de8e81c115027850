/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/engine.h"

#include <stdlib.h>

#include "base/memory.h"

struct Engine {
    SearchObserver observer;
    Search *search;
    Expansion expansion;
    Levels levels[SIDE_COUNT];
};

static bool note_try(SearchObserver *observer, const Child *child, NodeIndex id, Fate fate)
{
    Engine *engine = (Engine *)observer;
    Expansion *expansion = &engine->expansion;
    if (fate != FATE_ROOT) {
        expansion->children[expansion->child_count] = engine->search->steps[expansion->child_count];
        expansion->fates[expansion->child_count++] = fate;
    }
    if (id == NO_NODE || child->known != NO_NODE)
        return true;
    Levels *levels = &engine->levels[child->node.side];
    if (child->node.depth == levels->depths) {
        levels->states = memory_reserve(levels->states, &levels->capacity, levels->depths + 1,
                                        sizeof *levels->states);
        levels->states[levels->depths++] = 0;
    }
    levels->states[child->node.depth]++;
    return true;
}

Engine *engine_new(Algorithm algorithm, const Space *space, const Puzzle *puzzle, Position start,
                   Budget *budget)
{
    Engine *engine = memory_new(1, sizeof *engine);
    engine->observer.tried = note_try;
    engine->expansion.position = start;
    engine->search =
        search_new((SearchProblem){strategy_of(algorithm), space, puzzle, start, false}, budget,
                   &engine->observer);
    return engine;
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        free(engine->levels[side].states);
    search_free(engine->search);
    free(engine);
}

SearchStatus engine_step(Engine *engine)
{
    Search *search = engine->search;
    Expansion *expansion = &engine->expansion;
    if (search->status != SEARCH_RUNNING)
        return search->status;
    expansion->child_count = 0;
    search_step(search);
    const SearchNode *node = search_node(search, search->current);
    if (search->problem.strategy->frontier == FRONTIER_STACK && node->depth > 0)
        expansion->backed_up = expansion->depth + 1 - (int)node->depth;
    expansion->position = node->position;
    expansion->side = (Side)node->side;
    expansion->depth = (int)node->depth;
    return search->status;
}

const Search *engine_search(const Engine *engine)
{
    return engine->search;
}

SearchStatus engine_status(const Engine *engine)
{
    return engine->search->status;
}

const Expansion *engine_expansion(const Engine *engine)
{
    return &engine->expansion;
}

const Levels *engine_levels(const Engine *engine, Side side)
{
    return &engine->levels[side];
}

void engine_trail(const Engine *engine, Plan *trail)
{
    if (engine->search->current != NO_NODE)
        search_path(engine->search, engine->search->current, trail);
}

size_t engine_meeting_depth(const Engine *engine)
{
    const Search *search = engine->search;
    return search->status == SEARCH_FOUND ? search_node(search, search->found[SIDE_START])->depth
                                          : 0;
}
