/* The interface that a kind of puzzle implements. All above this layer works through it. */
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "base/rows.h"
#include "base/text.h"
#include "jobs/budget.h"
#include "search/engine.h"
#include "search/space.h"

typedef struct PuzzleKind PuzzleKind;

/* The first member of each kind's own struct, which is one block with no other pointers.
 * Once a puzzle is in use only its title and note change, so searches leave those alone. */
struct Puzzle {
    const PuzzleKind *kind;
    size_t size; /* of the whole block */
    Position start;
    char *title, *note; /* owned; either may be NULL */
};

typedef enum {
    OUTCOME_UNKNOWN, /* not asked yet, or cancelled */
    OUTCOME_WINS,
    OUTCOME_LOST,
    OUTCOME_UNPROVED, /* the search ran out of memory */
} Outcome;

/* The truth about one position. */
typedef struct {
    Outcome outcome;
    int cost;    /* WINS: the least that the rest can cost. TOO_BIG: a proven lower bound on it */
    int lost_by; /* LOST: the first turn that no plan gets through; 0 if play can go on for ever */
    Move best;   /* WINS, short of the goal: a move that keeps to `cost` */
} Verdict;

/* What a solver remembers between questions about one puzzle. Each kind defines its own. */
typedef void Solver;

/* Why a position is what it is. {0} is an empty Explanation. */
typedef struct {
    Outcome outcome;
    Text text;      /* a few sentences, one to a line */
    void *reasons;  /* the same facts as one block, for the kind's view to mark on the board */
    Puzzle *remedy; /* the nearest puzzle that can be won, if one was found */
} Explanation;

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;

enum { GENERATOR_OPTIONS_MAX = 4, PARAM_UNSET = -1, HEADER_FIELDS_MAX = 2 };

/* A number that the generator can be given, such as --days. */
typedef struct {
    const char *name, *help;
    int low, high;
} GeneratorOption;

typedef struct {
    Level level;
    bool impossible;
    int options[GENERATOR_OPTIONS_MAX];
} GeneratorParams;

/* The command that changes one thing in a puzzle. */
typedef struct {
    const char *name, *usage, *help, *example;
    /* Returns a changed copy, and says what changed. */
    Puzzle *(*apply)(const Puzzle *puzzle, const char *first, const char *second, Text *said,
                     Error *error);
} Toggle;

typedef enum { TRIAL_TINY, TRIAL_SMALL, TRIAL_MEDIUM, TRIAL_LARGEST } TrialSize;

enum { SHRINK_CANDIDATES_MAX = 64 };

/* One page of the puzzles that `simplify` has to offer, of which there may be thousands. */
typedef struct {
    int skip; /* how many to pass over */
    int count;
    bool closed; /* the page is full */
    Puzzle *puzzles[SHRINK_CANDIDATES_MAX];
} ShrinkCandidates;

/* Every Puzzle that a hook returns is the caller's to free. */
struct PuzzleKind {
    const char *name;        /* as it is typed */
    const char *proper_name; /* as it is shown */
    const char *turn_word;   /* what a move takes: a day, or just a move */

    /* Rules. */
    Space space;
    /* Reads one move, with no regard to any position. */
    bool (*parse_move)(const char *word, Move *move, Error *error);
    Label (*name_move)(Move move);
    /* Says why a move that parses is not legal here. */
    void (*refuse_move)(const Puzzle *puzzle, Position position, Move move, Text *reason);

    /* Format. A data set's first row has `header_fields` numbers, which `read` is given. */
    int header_fields;
    const char *closing_row;
    Puzzle *(*read)(Rows *rows, const int header[HEADER_FIELDS_MAX], Error *error);
    void (*write)(const Puzzle *puzzle, Text *text);
    Label (*measure)(const Puzzle *puzzle); /* its size, in a few words */

    /* Solver. */
    Algorithm textbook; /* with ALGORITHM_BFS and ALGORITHM_BEST, the searches that apply */
    const char *method; /* how ALGORITHM_BEST works, in a clause */
    /* What a judge wants, for a verdict that wins or is lost. */
    int (*contest_answer)(Verdict verdict);
    /* The quickest way to a verdict on the start, filled in only as far as `contest_answer` needs.
     */
    Verdict (*solve_quickly)(const Puzzle *puzzle, Budget *budget);
    Solver *(*solver_new)(const Puzzle *puzzle); /* borrows the puzzle */
    void (*solver_free)(Solver *solver);
    /* Once a position wins, so do those along its best moves, with no more search. */
    Verdict (*solve)(Solver *solver, Position position, Budget *budget);
    /* Optional: a quicker way to judge the positions after all legal moves. It sets no `best`, and
     * leaves alone the verdicts that it cannot afford. */
    void (*evaluate_moves)(Solver *solver, Position position, Budget *budget,
                           Verdict verdicts[STEPS_MAX]);
    /* Explains the last of `count` positions, which are a line of play from the start. */
    void (*explain)(Solver *solver, const Position *line, size_t count, Budget *budget,
                    Explanation *explanation);

    /* Making puzzles. */
    GeneratorOption options[GENERATOR_OPTIONS_MAX];
    Puzzle *(*generate)(const GeneratorParams *params, Random *random, Budget *budget,
                        Error *error);
    Toggle toggle;

    /* Testing other people's solvers. */
    /* A puzzle that keeps the contest's promises, and is likely to catch out a solver. */
    Puzzle *(*trial)(TrialSize size, Random *random);
    /* Offers each puzzle that is one step simpler and still keeps them, the boldest first. */
    void (*simplify)(const Puzzle *puzzle, ShrinkCandidates *offer);
};

/* A zeroed block of `size` bytes that starts with a Puzzle. */
void *puzzle_new(const PuzzleKind *kind, size_t size) __attribute__((returns_nonnull));
void *puzzle_copy(const Puzzle *puzzle) __attribute__((returns_nonnull));
void puzzle_free(Puzzle *puzzle);
/* Either may be NULL. */
void puzzle_entitle(Puzzle *puzzle, const char *title, const char *note);
/* The same for the same puzzle, whatever its title and however it was typed. */
uint64_t puzzle_fingerprint(const Puzzle *puzzle);

bool puzzle_is_goal(const Puzzle *puzzle, Position position);
int puzzle_legal_steps(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX]);
/* The one way in for a move. Refuses an illegal one, with the reason. */
bool puzzle_play(const Puzzle *puzzle, Position position, Move move, Step *step, Error *error);
/* Where a move that is known to be legal leads. */
Step puzzle_follow(const Puzzle *puzzle, Position position, Move move);
/* Adds the moves' names, each after a space. */
void puzzle_write_plan(const Puzzle *puzzle, const Plan *plan, Text *text);

/* Judges `position`, and if it wins adds the best moves from there to the goal. */
Verdict puzzle_plan(const Puzzle *puzzle, Solver *solver, Position position, Budget *budget,
                    Plan *plan);

void explanation_free(Explanation *explanation);
/* Takes the puzzle over, to keep or to free. */
void shrink_candidates_add(ShrinkCandidates *offer, Puzzle *puzzle);
