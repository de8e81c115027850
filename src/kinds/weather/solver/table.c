/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/solver/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

/* A cell is a score above the cloud of the best next state. Lower is better: a score is a cost, or
 * from SCORE_LOST up, a loss that comes ever earlier. */
typedef uint32_t Cell;

enum {
    POINTER_BITS = 4,
    POINTER_MASK = (1 << POINTER_BITS) - 1,
    SCORE_LOST = 1 << 24,
    /* A century's table would take 143 MB. So only the first row of each block of days is kept,
     * and one whole block, which is worked out again when another is wanted. */
    BLOCK_DAYS = 384,
};

_Static_assert((int)BLOCK_DAYS >= (int)WEATHER_CONTEST_DAYS, "a contest schedule is one block");

typedef struct {
    Cell cells[STATES];
} Row;

struct Table {
    const Weather *weather;
    const StateGraph *graph;
    Price price;
    int block_count;
    int block; /* the one in `rows` */
    Row *rows, *first_rows;
};

Table *table_new(const Weather *weather, Price price)
{
    Table *table = memory_new(1, sizeof *table);
    table->weather = weather;
    table->price = price;
    table->block_count = (weather->days + BLOCK_DAYS - 1) / BLOCK_DAYS;
    return table;
}

void table_free(Table *table)
{
    if (table)
        free(table->rows);
    free(table);
}

const Weather *table_weather(const Table *table)
{
    return table->weather;
}

static Cell lost_by(int day)
{
    return (Cell)(SCORE_LOST + WEATHER_DAYS_MAX + 1 - day) << POINTER_BITS;
}

static Cell plus(Cell cell, int cost)
{
    return cell + (cell < (Cell)SCORE_LOST << POINTER_BITS ? (Cell)cost << POINTER_BITS : 0);
}

static Cell best_next(const Table *table, const StateNode *node, const Row *tomorrow, Cell none)
{
    Cell best = none;
    for (int i = 0; i < node->next_count; i++) {
        const Cell cloud = table->graph->nodes[node->next[i]].cloud;
        const Cell cell = (tomorrow->cells[node->next[i]] & ~(Cell)POINTER_MASK) | cloud;
        const Cell via = plus(cell, (table->price == PRICE_MOVES) & (cloud != node->cloud));
        best = via < best ? via : best;
    }
    return best;
}

/* There is no `tomorrow` after the last day. */
static void fill_row(const Table *table, int day, const Row *tomorrow, Row *row)
{
    int spoiled[CLOUDS];
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++)
        spoiled[cloud] = count_bits(weather_spoiled(table->weather, day, cloud));
    const Cell stuck = lost_by(day + 1) | POINTER_MASK;
    for (int state = 0; state < STATES; state++) {
        const StateNode *node = &table->graph->nodes[state];
        if (spoiled[node->cloud] && table->price == PRICE_MOVES)
            row->cells[state] = lost_by(day);
        else
            row->cells[state] =
                plus(tomorrow ? best_next(table, node, tomorrow, stuck) : 0, spoiled[node->cloud]);
    }
}

/* Needs the next block's first row. Returns the number of days. */
static int fill_block(Table *table, int block)
{
    const int before = block * BLOCK_DAYS;
    const int days = min_int(BLOCK_DAYS, table->weather->days - before);
    const Row *tomorrow = block + 1 < table->block_count ? &table->first_rows[block + 1] : NULL;
    for (int i = days - 1; i >= 0; i--) {
        fill_row(table, before + i + 1, tomorrow, &table->rows[i]);
        tomorrow = &table->rows[i];
    }
    table->block = block;
    table->first_rows[block] = table->rows[0];
    return days;
}

Outcome table_fill(Table *table, Budget *budget)
{
    if (table->rows)
        return OUTCOME_WINS;
    const int block_rows = min_int(BLOCK_DAYS, table->weather->days);
    const size_t rows = (size_t)block_rows + (size_t)table->block_count;
    /* The table outlives this budget, so it is only weighed against it. */
    if (!budget_allows(budget, rows * sizeof(Row)))
        return OUTCOME_UNPROVED;
    table->graph = weather_states();
    table->rows = memory_new(rows, sizeof(Row));
    table->first_rows = table->rows + block_rows;
    for (int block = table->block_count - 1; block >= 0; block--)
        if (!budget_advance(budget, (uint64_t)fill_block(table, block) * STATES) && block > 0) {
            free(table->rows);
            table->rows = NULL;
            return OUTCOME_UNKNOWN;
        }
    return OUTCOME_WINS;
}

Verdict table_read(Table *table, int day, State state)
{
    if (table->block != (day - 1) / BLOCK_DAYS)
        fill_block(table, (day - 1) / BLOCK_DAYS);
    const Cell cell = table->rows[(day - 1) % BLOCK_DAYS].cells[state];
    const int score = (int)(cell >> POINTER_BITS);
    const Cloud cloud = table->graph->nodes[state].cloud;
    const Move best = wind_pack(wind_between(cloud, (Cloud)(cell & POINTER_MASK) % CLOUDS));
    if (score < SCORE_LOST)
        return (Verdict){.outcome = OUTCOME_WINS, .cost = score, .best = best};
    const int last = WEATHER_DAYS_MAX + 1 - (score - SCORE_LOST);
    return (Verdict){.outcome = OUTCOME_LOST, .lost_by = last, .best = best};
}

Position table_follow(Table *table, Position sky)
{
    const Move best = table_read(table, sky_day(sky), state_of(sky)).best;
    return sky_after(sky, cloud_blown(sky_cloud(sky), wind_unpack(best)));
}

Solver *weather_solver_new(const Puzzle *puzzle)
{
    return table_new(weather_of(puzzle), PRICE_MOVES);
}

void weather_solver_free(Solver *solver)
{
    table_free(solver);
}

Verdict weather_solve(Solver *solver, Position sky, Budget *budget)
{
    const Outcome filled = table_fill(solver, budget);
    if (filled != OUTCOME_WINS)
        return (Verdict){.outcome = filled};
    return table_read(solver, sky_day(sky), state_of(sky));
}
