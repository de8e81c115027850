/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dijkstra's search from both ends, over half moves.
 *
 * A half move pays a toll of 1, less the worth of the token that it makes or plus the worth of
 * the one that it breaks: 0, 1 or 2. Worths cancel along a path, so every way of n moves pays
 * 2 * (n - lacking), and the cheapest is the shortest. But moves that make progress are free,
 * and the search runs far ahead along them.
 *
 * Only couplings are stored, so the sides meet half a move early, and on fewer entries. */
#include "kinds/yard/solver/bidirectional.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "jobs/block_array.h"
#include "kinds/yard/solver/coupling.h"
#include "kinds/yard/solver/coupling_table.h"

enum {
    HALF_MOVE_TOLL_MAX = 2,
    TOLLS = COUPLING_NO_TOLL,
    RECENT_BITS = 12,
    /* Couplings wait in a batch while their slots are fetched. */
    BATCH_READY = 96,
    BATCH_MAX = BATCH_READY + (YARD_CARS_MAX + 1) * YARD_LINKS_MAX,
};

typedef struct {
    Key key;
    uint32_t parent; /* its place among the couplings of `parent_toll` */
    uint8_t parent_toll;
    uint8_t link;
    uint8_t joint; /* cutting here gives back the position that it was made from */
    uint8_t toll;
} Coupling;

typedef struct {
    BlockArray by_toll[TOLLS];
    int done;     /* every position with this toll or less has been coupled in every way */
    int top_toll; /* no pile above this is in use */
    /* Many couplings cut to the same position, mostly close together in time. */
    Position recent[1 << RECENT_BITS];
} Front;

/* Couplings that are still to be cut at the current toll. */
typedef struct {
    const BlockArray *array;
    uint32_t next, end;
} Span;

typedef struct {
    Budget *budget;
    Tokens tokens;
    Couplers couplers;
    CouplingTable tables[YARD_LINKS_MAX];
    Front fronts[SIDE_COUNT];
    Side side; /* the one that is growing */
    Span *spans;
    size_t span_count, span_capacity;

    int enough_toll; /* a way this cheap is known to be the best */
    int best_toll;
    bool met;
    Side meeting_side;
    Coupling meeting;

    bool out_of_memory, cancelled;
    int batch_size;
    Coupling batch[BATCH_MAX];
} Search;

/* A token's worth to the side that is growing: the goal's side wants the start's tokens. */
static int worth(const Search *search, Token token, int already)
{
    return search->tokens.worth[token][already] * (search->side == SIDE_START ? 1 : -1);
}

/* Adds each coupling of a position to the batch. `origin` has the position's toll and parent, and
 * the link that it came by, which is never worth taking twice in a row. */
static void couple_every_way(Search *search, const Parking *parking, const Tally *tally,
                             Coupling origin)
{
    const Couplers *couplers = &search->couplers;
    Key around[LINE_PAIRS];
    for (int i = 0; i < couplers->others_count; i++)
        around[i] = key_around(&couplers->others[i], parking);
    Coupling *next = &search->batch[search->batch_size];
    for (int i = 0; i < couplers->link_count; i++) {
        const Link link = couplers->links[i];
        const Train coupled = parking_couple(parking, link);
        const Token made = tokens_at_joint(&search->tokens, parking, link);
        const int toll = origin.toll + 1 - worth(search, made, tally->of[made]);
        const Key key = key_make(around[couplers->others_of[i]], coupled);
        coupling_table_prefetch(&search->tables[i], key);
        *next = origin;
        next->key = key;
        next->link = (uint8_t)i;
        next->joint = (uint8_t)parking->from[link.a].length;
        next->toll = (uint8_t)toll;
        next += (i != origin.link) & (coupled.length > 0) & (toll < search->best_toll - 1);
    }
    search->batch_size = (int)(next - search->batch);
}

static bool is_repeat(Front *front, Position position)
{
    Position *slot = &front->recent[hash_to_bits(position, RECENT_BITS)];
    const bool repeat = *slot == position;
    *slot = position;
    return repeat;
}

/* Goes on from each cut of a stored coupling that brings its toll to exactly `toll`. */
static void cut_at_toll(Search *search, const Coupling *coupling, uint32_t place, int toll)
{
    Token broken[YARD_CARS_MAX + 1];
    Tally tally =
        key_tally(&search->couplers, coupling->link, coupling->key, &search->tokens, broken);
    unsigned cuts = 0;
    for (int kept = 0; kept <= key_coupled_cars(coupling->key); kept++) {
        const int lost = worth(search, broken[kept], tally.of[broken[kept]] - 1);
        cuts |= (unsigned)(coupling->toll + 1 + lost == toll) << kept;
    }
    cuts &= ~(1U << coupling->joint);
    if (!cuts)
        return;

    Parking parking;
    const Train coupled = key_open(&search->couplers, coupling->link, coupling->key, &parking);
    const Coupling origin = {.parent = place,
                             .parent_toll = coupling->toll,
                             .link = coupling->link,
                             .toll = (uint8_t)toll};
    for (; cuts; cuts &= cuts - 1) {
        const int kept = lowest_bit(cuts);
        parking_cut(&parking, search->couplers.links[coupling->link], coupled, kept);
        if (is_repeat(&search->fronts[search->side], parking_pack(&parking)))
            continue;
        tally.of[broken[kept]]--;
        couple_every_way(search, &parking, &tally, origin);
        tally.of[broken[kept]]++;
    }
}

/* Every way that pays this toll or less has been seen, once the growing side has done `more`. */
static int toll_covered(const Search *search, int more)
{
    return search->fronts[SIDE_START].done + search->fronts[SIDE_GOAL].done + more + 1;
}

/* All ways pay an even toll, so the next cheaper one would pay two less. */
static bool is_proved(const Search *search, int more)
{
    return search->best_toll <= search->enough_toll ||
           search->best_toll - 2 <= toll_covered(search, more);
}

static bool should_stop(const Search *search)
{
    return search->out_of_memory || search->cancelled || is_proved(search, 0);
}

static bool post(Search *search, const Coupling *coupling, bool keep)
{
    CouplingTable *table = &search->tables[coupling->link];
    if (table->room == 0 && !coupling_table_grow(table, search->budget))
        search->out_of_memory = true;
    if (search->out_of_memory)
        return false;
    const Posting posting =
        coupling_table_post(table, coupling->key, search->side, coupling->toll, keep);
    if (posting.other_toll != COUPLING_NO_TOLL &&
        coupling->toll + posting.other_toll < search->best_toll) {
        search->best_toll = coupling->toll + posting.other_toll;
        search->met = true;
        search->meeting = *coupling;
        search->meeting_side = search->side;
    }
    if (!posting.improved || !keep)
        return false;
    BlockArray *array = &search->fronts[search->side].by_toll[coupling->toll];
    Coupling *stored = block_array_push(array, sizeof *stored, search->budget);
    if (stored)
        *stored = *coupling;
    else
        search->out_of_memory = true;
    return stored != NULL;
}

/* Couplings dearer than `keep_up_to` are only tried against the other side. */
static void post_batch(Search *search, int keep_up_to)
{
    uint64_t stored = 0;
    for (int i = 0; i < search->batch_size; i++)
        stored += post(search, &search->batch[i], search->batch[i].toll <= keep_up_to);
    search->batch_size = 0;
    search->cancelled = !budget_advance(search->budget, stored);
}

static void push_span(Search *search, Span span)
{
    if (span.next == span.end)
        return;
    search->spans =
        memory_reserve(search->spans, &search->span_capacity, search->span_count + 1, sizeof span);
    search->spans[search->span_count++] = span;
}

/* Takes the growing side through its next toll. Couplings that free half moves add on the way are
 * cut first: the sides meet at the far end of such a run, so this finds a meeting sooner. */
static void advance(Search *search)
{
    Front *front = &search->fronts[search->side];
    const int toll = front->done + 1;
    front->top_toll = toll + HALF_MOVE_TOLL_MAX;
    for (int from = toll; from >= max_int(0, toll - HALF_MOVE_TOLL_MAX); from--)
        push_span(search, (Span){&front->by_toll[from], 0, front->by_toll[from].count});
    while (search->span_count > 0) {
        Span *span = &search->spans[search->span_count - 1];
        for (; span->next < span->end && search->batch_size < BATCH_READY; span->next++)
            cut_at_toll(search, block_array_at(span->array, span->next, sizeof(Coupling)),
                        span->next, toll);
        search->span_count -= span->next == span->end;

        const BlockArray *level = &front->by_toll[toll];
        const uint32_t before = level->count;
        /* If this is the last toll, nothing dearer will ever be cut or met. */
        post_batch(search, is_proved(search, 1) ? toll : TOLLS);
        if (should_stop(search))
            return;
        push_span(search, (Span){level, before, level->count});
    }
    front->done = toll;
}

static uint64_t work_ahead(const Front *front)
{
    uint64_t couplings = 0;
    for (int toll = max_int(0, front->done + 1 - HALF_MOVE_TOLL_MAX); toll <= front->done + 1;
         toll++)
        couplings += front->by_toll[toll].count;
    return couplings;
}

static int moves_for_toll(const Search *search, int toll)
{
    return toll / 2 + search->tokens.lacking;
}

static int toll_for_moves(const Search *search, int moves)
{
    return 2 * (moves - search->tokens.lacking);
}

static int moves_proved(const Search *search)
{
    return moves_for_toll(search, max_int(search->enough_toll, toll_covered(search, 0) + 2));
}

static void plant(Search *search, Side side, Position root, const Tally *tally)
{
    const Parking parking = parking_unpack(root);
    search->side = side;
    search->fronts[side].top_toll = HALF_MOVE_TOLL_MAX;
    couple_every_way(search, &parking, tally,
                     (Coupling){.parent_toll = COUPLING_NO_TOLL, .link = YARD_LINKS_MAX});
    post_batch(search, TOLLS);
}

static void run(Search *search, Position start, Position goal)
{
    plant(search, SIDE_START, start, &search->tokens.start);
    plant(search, SIDE_GOAL, goal, &search->tokens.goal);
    while (!should_stop(search)) {
        const Front *fronts = search->fronts;
        search->budget->bound = moves_proved(search);
        search->side = work_ahead(&fronts[SIDE_GOAL]) < work_ahead(&fronts[SIDE_START])
                           ? SIDE_GOAL
                           : SIDE_START;
        if (fronts[search->side].done + 1 + HALF_MOVE_TOLL_MAX < TOLLS)
            advance(search);
        else
            search->out_of_memory = true;
    }
}

/* Adds the positions from a coupling back to its side's root, along the parent pointers. */
static int read_back(const Search *search, Side side, const Coupling *coupling, Position *positions)
{
    for (int count = 1;; count++) {
        Parking parking;
        const Train coupled = key_open(&search->couplers, coupling->link, coupling->key, &parking);
        parking_cut(&parking, search->couplers.links[coupling->link], coupled, coupling->joint);
        *positions++ = parking_pack(&parking);
        if (coupling->parent_toll == COUPLING_NO_TOLL)
            return count;
        coupling = block_array_at(&search->fronts[side].by_toll[coupling->parent_toll],
                                  coupling->parent, sizeof *coupling);
    }
}

static void read_way(const Search *search, Way *way)
{
    /* The ledger knows only the toll of the meeting's twin, which tells the pile to look in. */
    const Coupling *meeting = &search->meeting;
    const Side other = search->meeting_side == SIDE_START ? SIDE_GOAL : SIDE_START;
    const BlockArray *array = &search->fronts[other].by_toll[search->best_toll - meeting->toll];
    const Coupling *twin = NULL;
    uint32_t place = 0;
    do
        twin = block_array_at(array, place++, sizeof *twin);
    while (twin->key != meeting->key || twin->link != meeting->link);

    Position back[YARD_WAY_MAX];
    const int count = read_back(search, SIDE_START, other == SIDE_START ? twin : meeting, back);
    for (int i = 0; i < count; i++)
        way->positions[i] = back[count - 1 - i];
    read_back(search, SIDE_GOAL, other == SIDE_GOAL ? twin : meeting, way->positions + count);
    way->moves = moves_for_toll(search, search->best_toll);
}

static void survey(Search *search, const Group *group, Position start, Position goal)
{
    End entries[YARD_LINES_MAX];
    for (int line = 0; line < YARD_LINES_MAX; line++)
        entries[line] = west_end(line);
    for (int i = 0; i < group->line_count; i++)
        entries[end_line(group->entries[i])] = group->entries[i];
    tokens_init(&search->tokens, entries, group->directed, start, goal);
    couplers_init(&search->couplers, group, entries);
    for (int i = 0; i < group->link_count; i++)
        search->out_of_memory |= !coupling_table_grow(&search->tables[i], search->budget);
}

static void search_free(Search *search)
{
    for (int i = 0; i < search->couplers.link_count; i++)
        coupling_table_free(&search->tables[i], search->budget);
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        for (int toll = 0; toll <= search->fronts[side].top_toll; toll++)
            block_array_free(&search->fronts[side].by_toll[toll], sizeof(Coupling), search->budget);
    free(search->spans);
    free(search);
}

Outcome yard_search_both_ways(const Group *group, Position start, Position goal, Bounds bounds,
                              Budget *budget, Way *way)
{
    Search *search = memory_new(1, sizeof *search);
    search->budget = budget;
    search->fronts[SIDE_START].done = search->fronts[SIDE_GOAL].done = -1;
    survey(search, group, start, goal);
    search->enough_toll = toll_for_moves(search, max_int(1, bounds.at_least));
    search->best_toll = toll_for_moves(search, bounds.beat);
    if (!should_stop(search))
        run(search, start, goal);

    Outcome outcome = OUTCOME_UNKNOWN;
    if (is_proved(search, 0)) {
        outcome = search->met ? OUTCOME_WINS : OUTCOME_LOST;
        if (search->met)
            read_way(search, way);
    } else {
        outcome = outcome_of_limit(budget);
        way->moves = moves_proved(search);
    }
    search_free(search);
    return outcome;
}
