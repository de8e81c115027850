/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A row of up to twelve cars in one word: four bits a car, the first car lowest. */
#pragma once

#include <stdint.h>

enum { CAR_BITS = 4, CAR_CODES = 1 << CAR_BITS, TRAIN_CARS_MAX = 12 };

/* A kind of car, from 1. Zero is no car, which lets a word tell its own length. */
typedef uint8_t Car;

typedef struct {
    uint64_t cars;
    int length;
} Train;

static inline Car train_car(Train train, int index)
{
    return (Car)(train.cars >> index * CAR_BITS & (CAR_CODES - 1));
}

static inline Train train_of(uint64_t cars)
{
    return (Train){cars, cars ? (64 + CAR_BITS - 1 - __builtin_clzll(cars)) / CAR_BITS : 0};
}

/* The first `count` cars. */
static inline Train train_head(Train train, int count)
{
    return (Train){train.cars & ((UINT64_C(1) << count * CAR_BITS) - 1), count};
}

/* All but the first `count` cars. */
static inline Train train_tail(Train train, int count)
{
    return (Train){train.cars >> count * CAR_BITS, train.length - count};
}

static inline Train train_join(Train head, Train tail)
{
    return (Train){head.cars | tail.cars << head.length * CAR_BITS, head.length + tail.length};
}

static inline Train train_append(Train train, Car car)
{
    return train_join(train, (Train){car, 1});
}

static inline Train train_reversed(Train train)
{
    const uint64_t low_halves = UINT64_C(0x0F0F0F0F0F0F0F0F);
    const uint64_t bytes = __builtin_bswap64(train.cars);
    const uint64_t cars = (bytes & low_halves) << CAR_BITS | (bytes >> CAR_BITS & low_halves);
    /* Two shifts, since an empty train would need one of a full 64 bits. */
    return (Train){cars >> CAR_BITS >> (60 - train.length * CAR_BITS), train.length};
}

/* The index of the first such car, or -1. */
static inline int train_find(Train train, Car car)
{
    const uint64_t ones = UINT64_C(0x111111111111);
    const uint64_t differences = train.cars ^ car * ones;
    /* Only a zero borrows, so the lowest of these bits is right. */
    const uint64_t zeros = (differences - ones) & ~differences & ones << (CAR_BITS - 1);
    return zeros ? __builtin_ctzll(zeros) / CAR_BITS : -1;
}

/* How many cars, from the first on, are the wanted ones. */
static inline int train_cars_in_place(Train train, Train wanted)
{
    const uint64_t past_wanted = UINT64_C(1) << wanted.length * CAR_BITS;
    return __builtin_ctzll((train.cars ^ wanted.cars) | past_wanted) / CAR_BITS;
}

static inline uint64_t census_of(Car car)
{
    return UINT64_C(1) << car * CAR_BITS;
}

/* Counts the cars of each kind, in four bits a kind. Equal for trains with the same cars. */
static inline uint64_t train_census(Train train)
{
    uint64_t census = 0;
    for (int i = 0; i < train.length; i++)
        census += census_of(train_car(train, i));
    return census;
}

static inline int census_count(uint64_t census, Car car)
{
    return (int)(census >> car * CAR_BITS & (CAR_CODES - 1));
}

/* The cars of a census, kind by kind. */
static inline Train census_cars(uint64_t census)
{
    Train cars = {};
    for (Car car = 1; census != 0; car++)
        for (; census_count(census, car) > 0; census -= census_of(car))
            cars = train_append(cars, car);
    return cars;
}

/* The cars that `some` has more of than `others`. */
static inline uint64_t census_excess(uint64_t some, uint64_t others)
{
    uint64_t excess = 0;
    for (int car = 1; car < CAR_CODES; car++)
        for (int n = census_count(others, (Car)car); n < census_count(some, (Car)car); n++)
            excess += census_of((Car)car);
    return excess;
}
