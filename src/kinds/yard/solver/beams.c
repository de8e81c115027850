/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/beams.h"

#include "jobs/parallel.h"

enum { WIDTH_PER_THREAD = 32 };

typedef struct {
    Beams *beams;
    BeamRequest request;
    const Budget *budget;
    char *memory;
    Way ways[SIDE_COUNT];
} BeamPair;

void beams_init(Beams *beams, Query *query, const Tokens *tokens)
{
    beams->query = query;
    beams->tokens = tokens;
    beams->has_estimators = false;
}

static void search_sides(void *context, int part, int parts)
{
    BeamPair *pair = context;
    Beams *beams = pair->beams;
    for (int side = part; side < SIDE_COUNT; side += parts) {
        Estimator *estimator = &beams->estimators[side];
        if (!beams->has_estimators)
            estimator_init(estimator, beams->query->group, beams->tokens, other_side((Side)side));
        BeamRequest request = pair->request;
        request.guide = &estimator->guide;
        request.root = beams->tokens->roots[side];
        char *memory = pair->memory + (size_t)side * beam_bytes(&request);
        Way *way = &pair->ways[side];
        way->moves = beam_search(&request, memory, pair->budget, way->positions);
    }
}

bool beams_run(Beams *beams, size_t width, Budget *budget)
{
    Query *query = beams->query;
    BeamPair pair = {.beams = beams,
                     .request = {.links = query->group->links,
                                 .link_count = query->group->link_count,
                                 .width = width,
                                 .most_moves = query->bounds.beat - 1},
                     .budget = budget};
    const size_t bytes = SIDE_COUNT * beam_bytes(&pair.request);
    pair.memory = budget_take(budget, bytes);
    if (!pair.memory)
        return false;
    parallel_parts(search_sides, &pair, width < WIDTH_PER_THREAD ? 1 : SIDE_COUNT);
    beams->has_estimators = true;
    budget_give_back(budget, pair.memory, bytes);

    /* If only one beam had the time to finish, the way would depend on timing. */
    if (!budget_advance(budget, 0))
        return false;
    way_reverse(&pair.ways[SIDE_GOAL]);
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        if (pair.ways[side].moves > 0)
            query_offer(query, &pair.ways[side]);
    return true;
}
