/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The state of the search screen, and what keys and commands do to it. */
#pragma once

#include "app/app.h"
#include "screens/search/snapshot.h"

typedef enum { ZOOM_AUTO, ZOOM_IN, ZOOM_OUT } Zoom;

/* What a front end with no full screen has yet to be told. */
typedef enum { NEWS_NONE, NEWS_STEP, NEWS_SELECTION } News;

/* The solver's verdict on the selected state. */
typedef struct {
    bool asked;
    Position position;
    Verdict verdict;
    Job *job;
} Truth;

typedef struct {
    Watch *watch;
    int from_depth; /* of the game's position, where the search starts */
    Label goal;     /* its name, if only one state is a goal; else empty */
    TreeId chosen;  /* NO_NODE while the selection follows the search */
    Zoom zoom;
    Truth truth;
    News news;
    bool opened_paused; /* then a script goes on, to step it */
    bool unattended;    /* nobody has paused or stepped it, so its plan is played at the end */
} Lab;

/* Searches from the game's position. The choices must have been checked. */
Lab *lab_new(App *app, const SearchChoice *choices, int count, bool paused);
void lab_free(Lab *lab, App *app);
/* Whether a script that steps it is waiting. Its captions are about this search and no other. */
bool lab_is_in_lesson(const Lab *lab, const UiState *ui);
bool lab_check_replaceable(const Lab *lab, const App *app, Error *error);
/* Starts afresh, with another search in the last lane. Refuses one that has no meaning here. */
bool lab_replace(Lab *lab, App *app, SearchChoice choice, Error *error);
double lab_update(Lab *lab, App *app, double now);

/* Each pauses. */
bool lab_run_to(Lab *lab, App *app, Destination destination, Error *error);
void lab_step_back(Lab *lab, uint32_t steps);
bool lab_select(Lab *lab, uint32_t number, Error *error);
bool lab_select_parent(Lab *lab, Error *error);
/* By number; at either end it stays. */
bool lab_select_neighbour(Lab *lab, int by, Error *error);

bool lab_has_plan(const Lab *lab);
/* Closes the screen, and plays the plan on the board. */
void lab_play_plan(Lab *lab, App *app);

/* One for each lane. */
void lab_take_snapshots(const Lab *lab, Snapshot lanes[LANES_MAX]);
Verdict lab_truth(const Lab *lab, const Snapshot *snapshot);
