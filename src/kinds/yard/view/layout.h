/* The yard's picture: tracks, rails, cars and goals. */
#pragma once

#include "kinds/yard/explain.h"
#include "kinds/yard/view/rails.h"

/* Where everything lies. */
typedef struct {
    const Yard *yard;
    RailPlan plan;
    bool all_rails; /* else each end lists the ends that it leads to */
    int list_width;
    bool large;
    int car_width;
    int first_x; /* of the first slot for a car */
    int slots;
    int home_slot; /* where a train starts; the slots before it are for cars that arrive */
} Depot;

/* What the picture shows. */
typedef struct {
    Position position;
    bool has_move;
    Shunt shunt; /* selected, or under way */
    bool moving;
    double share;               /* of the way, while it is moving */
    const YardReasons *reasons; /* or NULL */
} Traffic;

Depot depot_lay_out(Rect rect, const Yard *yard, const Traffic *traffic);
/* Tracks alone, for a space too small for rails. */
Depot depot_lay_out_bare(Rect rect, const Yard *yard, bool with_goals);
void depot_draw(Canvas *canvas, const Depot *depot, const Traffic *traffic);

/* The cells of a car in a slot. */
Rect depot_slot(const Depot *depot, int line, int slot);
/* The slot of a line's first car: further east than usual when arriving cars need the room. */
int depot_first_slot(const Depot *depot, const Traffic *traffic, int line);

typedef enum { LIVERY_STANDING, LIVERY_WESTBOUND, LIVERY_EASTBOUND, LIVERY_GHOST } Livery;

/* `at` is the car's west end, on its track. */
void depot_draw_car(Canvas *canvas, const Depot *depot, Point at, Car car, Livery livery);
/* The cars of a move that is under way, and the two trains that it changes. */
void depot_draw_run(Canvas *canvas, const Depot *depot, const Traffic *traffic);
