/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/ranking.h"

#include <stdlib.h>

#include "base/memory.h"

enum { FOLLOWER = CAR_CODES - 1 }; /* in a placing, any car that is not a leader */

typedef struct ShapeMove {
    uint16_t shape, permutation;
} ShapeMove;

typedef struct PlacingMove {
    uint32_t placing;
    uint32_t permutation; /* of the followers */
} PlacingMove;

static uint32_t number_of(const Numbering *numbering, uint64_t word)
{
    return *(const uint32_t *)map_find(&numbering->numbers, word);
}

static uint32_t number_anew(Numbering *numbering, uint64_t word)
{
    const uint32_t *known = map_find(&numbering->numbers, word);
    if (known)
        return *known;
    const uint32_t number = (uint32_t)numbering->count++;
    numbering->words =
        memory_reserve(numbering->words, &numbering->capacity, numbering->count, sizeof word);
    numbering->words[number] = word;
    numbering->numbers.value_size = sizeof number;
    map_put(&numbering->numbers, word, &number);
    return number;
}

static void numbering_free(Numbering *numbering)
{
    free(numbering->words);
    map_clear(&numbering->numbers);
}

/* Numbers every order of the cars of a census, after `head`. */
static void number_orders(Numbering *numbering, Train head, uint64_t census)
{
    if (census == 0)
        number_anew(numbering, head.cars);
    for (int car = 1; car < CAR_CODES; car++)
        if (census_count(census, (Car)car) > 0)
            number_orders(numbering, train_append(head, (Car)car), census - census_of((Car)car));
}

static uint64_t count_orders(Train cars)
{
    uint64_t orders = 1;
    uint64_t census = 0;
    for (int i = 0; i < cars.length; i++) {
        census += census_of(train_car(cars, i));
        orders = orders * (uint64_t)(i + 1) / (uint64_t)census_count(census, train_car(cars, i));
    }
    return orders;
}

uint64_t yard_position_count(const Yard *yard)
{
    return (uint64_t)yard_shapes(yard, nullptr) * count_orders(position_cars(yard->puzzle.start));
}

/* Returns the placing, and sets the other cars. */
static Train split(Train cars, Car last_leader, Train *followers)
{
    Train placing = {};
    *followers = (Train){};
    for (int i = 0; i < cars.length; i++) {
        const Car car = train_car(cars, i);
        placing = train_append(placing, car > last_leader ? FOLLOWER : car);
        if (car > last_leader)
            *followers = train_append(*followers, car);
    }
    return placing;
}

/* The tables are smallest with as many placings as columns, but long rows are quicker to search. */
static Car choose_last_leader(Train cars)
{
    enum { COLUMNS_PER_PLACING = 4 };
    Car best = 0;
    uint64_t least = UINT64_MAX;
    for (int last = 0; last <= YARD_CARS_MAX; last++) {
        Train followers;
        const uint64_t placings = count_orders(split(cars, (Car)last, &followers));
        const uint64_t cost = COLUMNS_PER_PLACING * placings + count_orders(followers);
        if (cost < least && count_orders(followers) <= UINT16_MAX) {
            least = cost;
            best = (Car)last;
        }
    }
    return best;
}

static void list_shape_moves(Ranking *ranking, const Yard *yard, Numbering *permutations)
{
    size_t count = 0;
    size_t capacity = 0;
    ranking->first_moves = memory_new(ranking->shapes.count + 1, sizeof(size_t));
    for (size_t shape = 0; shape < ranking->shapes.count; shape++) {
        Step steps[STEPS_MAX];
        const int moves = yard_steps(&yard->puzzle, ranking->shapes.words[shape], steps);
        ranking->shape_moves =
            memory_reserve(ranking->shape_moves, &capacity, count + STEPS_MAX, sizeof(ShapeMove));
        for (int i = 0; i < moves; i++)
            ranking->shape_moves[count++] = (ShapeMove){
                (uint16_t)number_of(&ranking->shapes, shape_of(steps[i].position)),
                (uint16_t)number_anew(permutations, position_cars(steps[i].position).cars)};
        ranking->first_moves[shape + 1] = count;
    }
}

/* What a permutation of all the cars does to the followers among themselves. */
static Permutation among_followers(Train placing, Permutation permutation)
{
    Train numbers = {};
    Car count = 0;
    for (int i = 0; i < placing.length; i++)
        numbers = train_append(numbers, train_car(placing, i) == FOLLOWER ? ++count : 0);
    Permutation result;
    split(train_permuted(numbers, permutation), 0, &result);
    return result;
}

static void list_placing_moves(Ranking *ranking, const Numbering *permutations,
                               Numbering *of_followers)
{
    const Numbering *placings = &ranking->placings;
    PlacingMove *move = ranking->placing_moves =
        memory_new(permutations->count * placings->count + 1, sizeof *move);
    for (size_t p = 0; p < permutations->count; p++)
        for (size_t i = 0; i < placings->count; i++, move++) {
            const Train placing = train_of(placings->words[i]);
            const Permutation permutation = train_of(permutations->words[p]);
            move->placing = number_of(placings, train_permuted(placing, permutation).cars);
            move->permutation =
                number_anew(of_followers, among_followers(placing, permutation).cars);
        }
}

static void list_column_moves(Ranking *ranking, const Numbering *permutations)
{
    const Numbering *columns = &ranking->columns;
    uint16_t *move = ranking->column_moves =
        memory_new(permutations->count * columns->count + 1, sizeof *move);
    for (size_t p = 0; p < permutations->count; p++)
        for (size_t i = 0; i < columns->count; i++)
            *move++ = (uint16_t)number_of(
                columns,
                train_permuted(train_of(columns->words[i]), train_of(permutations->words[p])).cars);
}

void ranking_init(Ranking *ranking, const Yard *yard)
{
    const Train cars = position_cars(yard->puzzle.start);
    *ranking = (Ranking){.last_leader = choose_last_leader(cars)};
    Position shapes[SHAPES_MAX];
    const int shape_count = yard_shapes(yard, shapes);
    for (int i = 0; i < shape_count; i++)
        number_anew(&ranking->shapes, shapes[i]);
    Train followers;
    const Train placing = split(cars, ranking->last_leader, &followers);
    number_orders(&ranking->placings, (Train){}, train_census(placing));
    number_orders(&ranking->columns, (Train){}, train_census(followers));
    ranking->row_count = ranking->shapes.count * ranking->placings.count;

    Numbering permutations = {};
    Numbering of_followers = {};
    list_shape_moves(ranking, yard, &permutations);
    list_placing_moves(ranking, &permutations, &of_followers);
    list_column_moves(ranking, &of_followers);
    numbering_free(&permutations);
    numbering_free(&of_followers);
}

void ranking_free(Ranking *ranking)
{
    numbering_free(&ranking->shapes);
    numbering_free(&ranking->placings);
    numbering_free(&ranking->columns);
    free(ranking->first_moves);
    free(ranking->shape_moves);
    free(ranking->placing_moves);
    free(ranking->column_moves);
}

size_t ranking_rank(const Ranking *ranking, Position position)
{
    Train followers;
    const Train placing = split(position_cars(position), ranking->last_leader, &followers);
    const size_t row = number_of(&ranking->shapes, shape_of(position)) * ranking->placings.count +
                       number_of(&ranking->placings, placing.cars);
    return row * ranking->columns.count + number_of(&ranking->columns, followers.cars);
}

Position ranking_position(const Ranking *ranking, size_t rank)
{
    const size_t row = rank / ranking->columns.count;
    const Train placing = train_of(ranking->placings.words[row % ranking->placings.count]);
    const Train followers = train_of(ranking->columns.words[rank % ranking->columns.count]);
    Train cars = {};
    for (int i = 0, next = 0; i < placing.length; i++) {
        const Car car = train_car(placing, i);
        cars = train_append(cars, car == FOLLOWER ? train_car(followers, next++) : car);
    }
    return position_with_cars(ranking->shapes.words[row / ranking->placings.count], cars);
}

int ranking_moves(const Ranking *ranking, size_t row, RowMove moves[STEPS_MAX])
{
    const size_t placings = ranking->placings.count;
    const size_t shape = row / placings;
    int count = 0;
    for (size_t i = ranking->first_moves[shape]; i < ranking->first_moves[shape + 1]; i++) {
        const ShapeMove move = ranking->shape_moves[i];
        const PlacingMove within =
            ranking->placing_moves[move.permutation * placings + row % placings];
        moves[count++] =
            (RowMove){move.shape * placings + within.placing,
                      &ranking->column_moves[within.permutation * ranking->columns.count]};
    }
    return count;
}
