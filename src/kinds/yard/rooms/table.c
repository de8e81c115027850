/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/table.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/goal_list.h"
#include "kinds/yard/rooms/ranking.h"

/* A cell is 0 until its position is reached. Tight yards can take more moves than a byte counts,
 * so marks go round. That still tells a nearer neighbour from a farther one. */
enum { MARKS = UINT8_MAX };

enum { SLICE_WORK = 1 << 16 }; /* about the cells that are touched between looks at the budget */

struct DistanceTable {
    Yard yard;
    Ranking ranking;
    Budget memory;
    uint8_t *cells;

    pthread_mutex_t lock;   /* for the cells, and all below */
    uint8_t *rows_pending;  /* for each row, a bit for cells to expand at even and at odd depths */
    uint16_t *columns;      /* those of one row's cells to expand */
    size_t depth, next_row; /* all positions up to `depth` are marked */
    uint64_t *counts;       /* for each distance up to `depth`, and the next so far */
    size_t count_capacity;
    size_t newest_row; /* the last to gain a cell */
};

static uint8_t mark_of(size_t distance)
{
    return (uint8_t)(1 + distance % MARKS);
}

static uint8_t pending_bit(size_t distance)
{
    return (uint8_t)(1 + distance % 2);
}

static size_t cell_count(const DistanceTable *table)
{
    return table->ranking.row_count * table->ranking.columns.count;
}

static uint8_t mark_at(const DistanceTable *table, Position position)
{
    return table->cells[ranking_rank(&table->ranking, position)];
}

static bool is_full(const DistanceTable *table)
{
    return table->counts[table->depth] == 0;
}

static void note_reached(DistanceTable *table, size_t row, size_t distance, size_t count)
{
    table->rows_pending[row] |= pending_bit(distance);
    table->counts[distance] += count;
    table->newest_row = row;
}

static void start_count(DistanceTable *table, size_t distance)
{
    table->counts =
        memory_reserve(table->counts, &table->count_capacity, distance + 1, sizeof(uint64_t));
    table->counts[distance] = 0;
}

static void mark_goals(DistanceTable *table)
{
    size_t count = 0;
    Position *goals = yard_all_goals(&table->yard, &count);
    for (size_t i = 0; i < count; i++) {
        const size_t rank = ranking_rank(&table->ranking, goals[i]);
        table->cells[rank] = mark_of(0);
        note_reached(table, rank / table->ranking.columns.count, 0, 1);
    }
    free(goals);
}

DistanceTable *distances_new(const Yard *yard)
{
    DistanceTable *table = memory_new(1, sizeof *table);
    table->yard = *yard;
    table->memory.memory_limit = SIZE_MAX;
    pthread_mutex_init(&table->lock, nullptr);
    ranking_init(&table->ranking, yard);
    table->cells = budget_take(&table->memory, cell_count(table));
    if (!table->cells) {
        distances_free(table);
        return nullptr;
    }
    table->rows_pending = memory_new(table->ranking.row_count, 1);
    table->columns = memory_new(table->ranking.columns.count, sizeof(uint16_t));
    start_count(table, 0);
    start_count(table, 1);
    mark_goals(table);
    return table;
}

void distances_free(DistanceTable *table)
{
    budget_give_back(&table->memory, table->cells, cell_count(table));
    ranking_free(&table->ranking);
    pthread_mutex_destroy(&table->lock);
    free(table->rows_pending);
    free(table->columns);
    free(table->counts);
    free(table);
}

const Yard *distances_yard(const DistanceTable *table)
{
    return &table->yard;
}

/* Marks the unmarked neighbours of a row's cells at `depth`. Returns the work that it took. */
static size_t expand_row(DistanceTable *table, size_t row)
{
    const size_t width = table->ranking.columns.count;
    const uint8_t *cells = &table->cells[row * width];
    uint16_t *columns = table->columns;
    size_t count = 0;
    for (const uint8_t *at = cells;
         (at = memchr(at, mark_of(table->depth), (size_t)(cells + width - at))); at++)
        columns[count++] = (uint16_t)(at - cells);

    const uint8_t mark = mark_of(table->depth + 1);
    RowMove moves[STEPS_MAX];
    const int move_count = ranking_moves(&table->ranking, row, moves);
    for (const RowMove *move = moves; move < moves + move_count; move++) {
        uint8_t *targets = &table->cells[move->row * width];
        const uint16_t *moved = move->columns;
        size_t reached = 0;
        /* No branch, since whether a cell is new cannot be predicted. */
        for (size_t i = 0; i < count; i++) {
            uint8_t *cell = &targets[moved[columns[i]]];
            const bool fresh = *cell == 0;
            *cell |= (uint8_t)(fresh * mark);
            reached += fresh;
        }
        if (reached > 0)
            note_reached(table, move->row, table->depth + 1, reached);
    }
    return count * (size_t)move_count;
}

/* Searches on for a short while. Returns the positions that it reached. */
static uint64_t search_slice(DistanceTable *table)
{
    const uint8_t bit = pending_bit(table->depth);
    const uint64_t before = table->counts[table->depth + 1];
    for (size_t work = 0; work < SLICE_WORK && table->next_row < table->ranking.row_count; work++) {
        const size_t row = table->next_row++;
        if (table->rows_pending[row] & bit) {
            table->rows_pending[row] ^= bit;
            work += expand_row(table, row);
        }
    }
    const uint64_t reached = table->counts[table->depth + 1] - before;
    if (table->next_row == table->ranking.row_count) {
        table->next_row = 0;
        start_count(table, ++table->depth + 1);
    }
    return reached;
}

/* Searches until `cell` is marked, or to depth `most`. Returns false if the budget stops it first.
 * The lock is held before and after, but let go in between so that others' questions get in. */
static bool search_until(DistanceTable *table, const uint8_t *cell, int most, Budget *budget)
{
    for (bool go_on = true; !*cell && !is_full(table) && table->depth < (size_t)most;) {
        if (!go_on)
            return false;
        const uint64_t reached = search_slice(table);
        if (!*cell)
            budget->bound = max_int(budget->bound, (int)table->depth + 1);
        pthread_mutex_unlock(&table->lock);
        go_on = budget_advance(budget, reached);
        pthread_mutex_lock(&table->lock);
    }
    return true;
}

static Step best_step(const DistanceTable *table, Position position)
{
    const uint8_t nearer = mark_of((size_t)mark_at(table, position) - 1 + MARKS - 1);
    Step steps[STEPS_MAX];
    yard_steps(&table->yard.puzzle, position, steps);
    const Step *step = steps;
    while (mark_at(table, step->position) != nearer)
        step++;
    return *step;
}

/* Of a position that is marked. */
static int distance_of(const DistanceTable *table, Position position, uint8_t mark)
{
    if (table->depth + 1 < MARKS)
        return mark - 1;
    int moves = 0;
    for (; !yard_is_goal(&table->yard.puzzle, position); moves++)
        position = best_step(table, position).position;
    return moves;
}

bool distances_knows(DistanceTable *table, Position position)
{
    pthread_mutex_lock(&table->lock);
    const bool known = is_full(table) || mark_at(table, position);
    pthread_mutex_unlock(&table->lock);
    return known;
}

Verdict distances_solve_within(DistanceTable *table, Position position, int most, Budget *budget)
{
    const uint8_t *cell = &table->cells[ranking_rank(&table->ranking, position)];
    Verdict verdict = {.outcome = OUTCOME_LOST};
    pthread_mutex_lock(&table->lock);
    if (!search_until(table, cell, most, budget))
        verdict = (Verdict){.outcome = outcome_of_limit(budget), .cost = (int)table->depth + 1};
    else if (*cell)
        verdict = (Verdict){.outcome = OUTCOME_WINS, .cost = distance_of(table, position, *cell)};
    pthread_mutex_unlock(&table->lock);
    return verdict;
}

Verdict distances_solve(DistanceTable *table, Position position, Budget *budget)
{
    return distances_solve_within(table, position, INT_MAX, budget);
}

Step distances_best_step(DistanceTable *table, Position position)
{
    pthread_mutex_lock(&table->lock);
    const Step step = best_step(table, position);
    pthread_mutex_unlock(&table->lock);
    return step;
}

static Position find_farthest(const DistanceTable *table)
{
    const size_t distance = table->depth - 1;
    for (size_t rank = table->newest_row * table->ranking.columns.count;; rank++) {
        const Position position = ranking_position(&table->ranking, rank);
        if (table->cells[rank] == mark_of(distance) &&
            distance_of(table, position, table->cells[rank]) == (int)distance)
            return position;
    }
}

bool distances_summarize(DistanceTable *table, Budget *budget, TableSummary *summary)
{
    pthread_mutex_lock(&table->lock);
    const bool full = search_until(table, &(uint8_t){}, INT_MAX, budget);
    if (full)
        *summary =
            (TableSummary){table->depth, table->counts, table->depth ? find_farthest(table) : 0};
    pthread_mutex_unlock(&table->lock);
    return full;
}
