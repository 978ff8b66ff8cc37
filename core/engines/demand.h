/* What the engines know of a run before its first question: the user's options, and a summary of
 * the positions that are going to be asked about. Engines use the summary to size their tables, to
 * choose between a table and a search, and to refuse too much before the work starts. */
#pragma once

#include "game/question.h"

/* The values of --engine. */
typedef enum {
    ENGINE_AUTO,
    ENGINE_TABLES,     /* the fast engines, but no answer from a proved period or pattern */
    ENGINE_RETROGRADE, /* only the reference */
} EngineChoice;

/* Zeroed options are the defaults. */
typedef struct {
    EngineChoice engine;
    bool has_bound;
    uint64_t bound;
    uint64_t period_limit; /* how far to seek a period for heaps that are too large to tabulate */
    bool has_timeout;      /* the user has said how long to wait, which lifts the standard budget */
    /* Or NULL. Solvers whose games differ only in the values of their parameters may share these.
     */
    struct ParameterTheorems *theorems;
} SolverOptions;

/* A zeroed Demand announces nothing. */
typedef struct {
    double count;                     /* the number of positions */
    uint64_t corner[MAX_COORDINATES]; /* the largest value of each coordinate among their parts */
    uint64_t largest_summed;          /* the largest heap that is part of a sum */
    bool has_numbers; /* some part is a heap or a tuple, so `corner` has a meaning */
    bool has_sums;
    bool open;               /* a range has no end */
    bool in_order;           /* the positions are one range of heaps, asked in ascending order */
    bool values, remoteness; /* whether values and remoteness are wanted, besides the outcomes */
    bool totals_only;        /* only totals over ranges are wanted */
    bool runs_only; /* only the value of each position is wanted, in the order of its range */
    /* Advice on how to ask for outcomes alone, such as "use --of outcome"; NULL if there is no way.
     */
    const char *without_values;
} Demand;

/* Adds `count` positions, none of which has a larger number than `largest`. */
void demand_add(Demand *demand, Game *game, Position largest, double count);

/* Adds the positions that one word of the command line stands for. */
void demand_add_question(Demand *demand, Game *game, const Question *question);

/* How many heaps or tuples there are from the smallest up to a corner. */
double positions_up_to(const Game *game, const uint64_t *corner);

/* Whether the demand is for a few large positions, from which play may reach only few others. A
 * table of everything below them may then be far more work than a search. */
bool demand_is_for_few(const Demand *demand, const Game *game);
