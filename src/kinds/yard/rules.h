/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of Organize Your Train.
 *
 * Every move is a coupling followed by a cut. Join the two trains that an exchange line connects
 * into one, as if the lines were a single track, and then part it somewhere else. Whether cars
 * end up reversed follows from which ends face each other.
 *
 * A line may have room for only so many cars, and its goal may be open: a `*` in it stands for any
 * cars or none. With both, a yard can be Inglenook Sidings. */
#pragma once

#include "kinds/yard/train.h"
#include "puzzle/puzzle.h"

enum {
    YARD_LINES_MAX = 5,
    YARD_ENDS_MAX = 2 * YARD_LINES_MAX,
    YARD_LINKS_MAX = 2 * YARD_LINES_MAX * (YARD_LINES_MAX - 1),
    YARD_CARS_MAX = TRAIN_CARS_MAX,

    YARD_CONTEST_LINES = 4,
    YARD_CONTEST_CARS = 10,
    YARD_CONTEST_PAR = 6,
};

/* Twice the line's number, plus one for the east end. */
typedef uint8_t End;

/* An exchange line. */
typedef struct {
    End a, b;
} Link;

typedef struct {
    Puzzle puzzle;
    Position goal; /* the cars that the goal names, which are all of them unless a line is open */
    int lines, link_count;
    uint8_t rooms[YARD_LINES_MAX];       /* the most cars that each line takes; 0 for no limit */
    uint8_t open_lines;                  /* a bit for each line whose goal has a `*` */
    uint8_t before_star[YARD_LINES_MAX]; /* how many of its named cars stand west of the `*` */
    Link links[YARD_LINKS_MAX];          /* sorted, each with a < b */
    char letters[CAR_CODES + 1];         /* of each kind of car, from index 1 */
    bool written_backwards; /* each link as b then a, which tests other people's readers */
} Yard;

/* A position, unpacked: each line's train as it is met from each end. */
typedef struct {
    Train from[YARD_ENDS_MAX];
} Parking;

/* A move, unpacked. */
typedef struct {
    End from, to;
    int cars;
} Shunt;

/* What the goal asks of one line, west to east. If it is not open, all its cars are in `west`. */
typedef struct {
    Train west, east;
    bool open; /* any cars may stand between the two */
} LineGoal;

extern const PuzzleKind yard_kind;

static inline const Yard *yard_of(const Puzzle *puzzle)
{
    return (const Yard *)puzzle;
}

/* The most cars that the line can hold, whether or not it has a room. */
static inline int yard_room(const Yard *yard, int line)
{
    return yard->rooms[line] ? yard->rooms[line] : YARD_CARS_MAX;
}

static inline End west_end(int line)
{
    return (End)(2 * line);
}

static inline End other_end(End end)
{
    return end ^ 1U;
}

static inline int end_line(End end)
{
    return end / 2;
}

static inline bool end_is_east(End end)
{
    return end % 2;
}

static inline bool link_touches(Link link, End end)
{
    return link.a == end || link.b == end;
}

/* Cars that cross it arrive in the opposite order, read west to east. */
static inline bool link_reverses(Link link)
{
    return end_is_east(link.a) == end_is_east(link.b);
}

/* A line's train, west to east. */
static inline Train parking_train(const Parking *parking, int line)
{
    return parking->from[west_end(line)];
}

/* Member by member: GCC would copy a whole Train through the stack, and stall on it. */
static inline void parking_set(Parking *parking, End end, Train train)
{
    parking->from[end].cars = train.cars;
    parking->from[other_end(end)].cars = train_reversed(train).cars;
    parking->from[end].length = parking->from[other_end(end)].length = train.length;
}

/* The two trains of a link as one, from the far end of a's line to the far end of b's. */
static inline Train parking_couple(const Parking *parking, Link link)
{
    return train_join(parking->from[other_end(link.a)], parking->from[link.b]);
}

/* Parts a coupled train, leaving its first `kept` cars on a's line and the rest on b's. */
static inline void parking_cut(Parking *parking, Link link, Train coupled, int kept)
{
    parking_set(parking, other_end(link.a), train_head(coupled, kept));
    parking_set(parking, link.b, train_tail(coupled, kept));
}

/* The cars that the goal of an end's line names there, as they are met from that end. */
static inline Train line_goal_from(LineGoal goal, End end)
{
    return end_is_east(end) ? train_reversed(goal.open ? goal.east : goal.west) : goal.west;
}

Position parking_pack(const Parking *parking);
Parking parking_unpack(Position position);
/* All the cars, line after line. */
Train position_cars(Position position);
/* As many other cars in their places. */
Position position_with_cars(Position position, Train cars);
/* The line of the car that is `index` among them. */
int position_line_of(Position position, int index);

Move shunt_pack(Shunt shunt);
Shunt shunt_unpack(Move move);

/* A yard with no exchange lines and no cars. */
Yard *yard_new(int lines);
/* The number of the link between two ends, in either order, or -1. */
int yard_find_link(const Yard *yard, End a, End b);
/* Does nothing if the link is there. The ends must be of different lines. */
void yard_add_link(Yard *yard, End a, End b);
void yard_remove_link(Yard *yard, int link);
/* The ends that `end` leads to, as a bit for each. */
unsigned yard_neighbours(const Yard *yard, End end);

bool yard_has_rooms(const Yard *yard);
/* Whether it has neither rooms nor open goals, as in the contest. */
bool yard_is_plain(const Yard *yard);

LineGoal yard_line_goal(const Yard *yard, int line);
bool line_goal_is_met(LineGoal goal, Train train);
/* The cars that the goal does not name. */
Train yard_spares(const Yard *yard);
/* The places that the open lines have for those. */
int yard_open_places(const Yard *yard);
/* The most cars that the start or the goal has on a line. */
int yard_cars_to_fit(const Yard *yard, int line);
/* The exchange lines that reverse cars, as a bit for each. */
uint64_t yard_reversing_links(const Yard *yard);

/* The legal moves. */
int yard_steps(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX]);
/* The same, and among them those that would overfill a line, each with its `violation`. */
int yard_tries(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX]);
bool yard_is_goal(const Puzzle *puzzle, Position position);
