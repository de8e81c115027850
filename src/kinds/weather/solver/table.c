/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/solver/table.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/solver/quick.h"

/* A century's table would take 143 MB. So only the first row of each block of days is kept, and one
 * whole block, which is worked out again when another is wanted. */
constexpr int BLOCK_DAYS = 384;

static_assert(BLOCK_DAYS >= WEATHER_CONTEST_DAYS, "a contest schedule is one block");

/* A cost is set only for a state that could last to the end of an empty calendar. Any from
 * COST_LOST up is a loss. */
typedef struct {
    int costs[STATES];
} Row;

struct Table {
    const Weather *weather;
    const StateGraph *graph;
    Price price;
    int last_lost_day; /* its row and those before it are not set */
    int block_count;
    int block; /* the one in `rows` */
    Row *rows, *first_rows;
};

Table *table_new(const Weather *weather, Price price)
{
    Table *table = memory_new(1, sizeof *table);
    table->weather = weather;
    table->graph = weather_states();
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

int table_last_lost_day(const Table *table)
{
    return table->last_lost_day;
}

static int move_price(const Table *table, const StateNode *from, const StateNode *to)
{
    return table->price == PRICE_MOVES && from->cloud != to->cloud;
}

static int rain_price(const Table *table, int day, Cloud cloud)
{
    const Areas spoiled = weather_spoiled(table->weather, day, cloud);
    return !spoiled ? 0 : table->price == PRICE_MOVES ? COST_LOST : count_bits(spoiled);
}

/* For the last few days, when even a move to a doomed state may see the schedule out. Returns
 * COST_LOST or more if every state is lost. */
static int fill_late_row(const Table *table, int day, const Row *tomorrow, Row *row)
{
    const StateNode *nodes = table->graph->nodes;
    const int days_left = table->weather->days - day;
    int rain[CLOUDS];
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++)
        rain[cloud] = rain_price(table, day, cloud);
    int least = COST_LOST;
    for (int state = 0; state < STATES; state++) {
        const StateNode *node = &nodes[state];
        int best = days_left == 0 ? 0 : COST_LOST;
        for (int i = 0; i < node->next_count && days_left > 0; i++)
            best = min_int(best, tomorrow->costs[node->next[i]] +
                                     move_price(table, node, &nodes[node->next[i]]));
        row->costs[state] = min_int(best + rain[node->cloud], COST_LOST);
        least = min_int(least, row->costs[state]);
    }
    return least;
}

/* The same for all other days, where only the states that last for ever count. */
static int fill_row(const Table *table, int day, const Row *restrict tomorrow, Row *restrict row)
{
    const int move = table->price == PRICE_MOVES;
    int least = COST_LOST;
    const LastingState *lasting = table->graph->lasting;
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++) {
        const LastingState *end = table->graph->lasting_ends[cloud];
        const int rain = rain_price(table, day, cloud);
        for (; lasting < end && rain == COST_LOST; lasting++)
            row->costs[lasting->state] = COST_LOST;
        for (; lasting < end; lasting++) {
            int best = tomorrow->costs[lasting->next[0]] + (move & lasting->must_move);
            for (int i = 1; i < lasting->next_count; i++)
                best = min_int(best, tomorrow->costs[lasting->next[i]] + move);
            row->costs[lasting->state] = best + rain;
            least = min_int(least, best);
        }
    }
    return least;
}

/* Needs the next block's first row. Stops at a day on which all is lost, since then so it is on
 * every day before. Returns the number of days that it took. */
static int fill_block(Table *table, int block)
{
    const int before = block * BLOCK_DAYS;
    const int last = min_int(before + BLOCK_DAYS, table->weather->days);
    const Row *tomorrow = &table->first_rows[block + 1]; /* not read on the last day */
    table->block = block;
    for (int day = last; day > before; day--) {
        Row *row = &table->rows[day - before - 1];
        const bool is_late = table->weather->days - (day + 1) <= DOOMED_LASTS_MAX;
        if ((is_late ? fill_late_row : fill_row)(table, day, tomorrow, row) >= COST_LOST) {
            table->last_lost_day = day;
            return last - day + 1;
        }
        tomorrow = row;
    }
    table->first_rows[block] = *tomorrow;
    return last - before;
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
    table->rows = memory_unset(rows, sizeof(Row));
    table->first_rows = table->rows + block_rows;
    for (int block = table->block_count - 1; block >= 0 && !table->last_lost_day; block--)
        if (!budget_advance(budget, (uint64_t)fill_block(table, block) * LASTING_STATES) &&
            block > 0) {
            free(table->rows);
            table->rows = nullptr;
            table->last_lost_day = 0;
            return outcome_of_limit(budget);
        }
    return OUTCOME_WINS;
}

int table_cost(Table *table, int day, State state)
{
    if (day <= table->last_lost_day ||
        day + table->graph->nodes[state].lasts < table->weather->days)
        return COST_LOST;
    if (table->block != (day - 1) / BLOCK_DAYS)
        fill_block(table, (day - 1) / BLOCK_DAYS);
    return min_int(table->rows[(day - 1) % BLOCK_DAYS].costs[state], COST_LOST);
}

static Cloud best_cloud(Table *table, int day, State state)
{
    const StateNode *node = &table->graph->nodes[state];
    int best = COST_LOST * CLOUDS;
    for (int i = 0; i < node->next_count; i++) {
        const StateNode *next = &table->graph->nodes[node->next[i]];
        const int cost = table_cost(table, day + 1, node->next[i]) + move_price(table, node, next);
        best = min_int(best, cost * CLOUDS + next->cloud);
    }
    return best % CLOUDS;
}

Position table_follow(Table *table, Position sky)
{
    return sky_after(sky, best_cloud(table, sky_day(sky), state_of(sky)));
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
    Table *table = solver;
    const Outcome filled = table_fill(table, budget);
    if (filled != OUTCOME_WINS)
        return (Verdict){.outcome = filled};
    const int day = sky_day(sky);
    const State state = state_of(sky);
    const int cost = table_cost(table, day, state);
    if (cost == COST_LOST)
        return weather_hold_out(table->weather, sky, budget);
    const Cloud to = day < table->weather->days ? best_cloud(table, day, state) : sky_cloud(sky);
    return (Verdict){
        .outcome = OUTCOME_WINS, .cost = cost, .best = wind_pack(wind_between(sky_cloud(sky), to))};
}
