/* The period of a game's values or outcomes: proved, observed or none. */
#pragma once

#include "planner/solver.h"

typedef enum { PERIOD_NONE, PERIOD_OBSERVED, PERIOD_PROVED } PeriodStatus;

typedef enum { OF_GRUNDY, OF_OUTCOME, OF_DEFAULT } Measure;

/* The names are in the order of the enums, and end with NULL. */
extern const char *const PERIOD_STATUS_NAMES[];
extern const char *const MEASURE_NAMES[];

/* By default a pattern is one of the values, where the game has them. */
static inline Measure measure_for(const Game *game, Measure asked) {
    return asked != OF_DEFAULT ? asked : game_values_add(game) ? OF_GRUNDY : OF_OUTCOME;
}

enum { DEFAULT_PERIOD_LIMIT = 100000 };

typedef struct {
    Measure of;
    uint64_t limit;    /* the last number to look at */
    bool limit_stated; /* the user gave the limit; otherwise a budget may end the search sooner */
} PeriodRequest;

/* The result of `period`: a Periodicity, with its status and all that is needed to tell its
 * proof. */
typedef struct {
    PeriodStatus status;
    Measure of;
    Periodicity periodicity;
    const char *variable; /* the name of the number that counts the terms */
    uint64_t first, checked_to;
    SeriesEnd end;
    uint64_t budget; /* the steps that were allowed, if a budget has ended the search */
    Proof proof;
    bool through_values;   /* the proof is about the values, from which the outcomes follow */
    bool skips_last_moves; /* those values leave out the moves that lose by ending misère play */
    bool through_opening;  /* as in Series; then the one move takes `opening_take` */
    uint64_t opening_take;
    Text take_name;       /* the name of the amount taken, for ProofContext */
    const char *obstacle; /* why an observed pattern is not proved */

    /* If there is a period without a saltus, the player to move loses the numbers whose residue
     * modulo the period is in `residues`. The `exceptions`, all below the preperiod, have the
     * opposite outcome to their residue class. */
    Words residues, exceptions;
    Words cycle; /* the terms of one period from the preperiod, if that is short */
} Period;

/* Seeks a period. At a timeout the function still succeeds with what was seen, and
 * period_was_in_time then reports the timeout. Free the result even after a failure. */
bool period_find(Solver *solver, PeriodRequest request, Period *period, Error *error);
bool period_was_in_time(const Period *period, Error *error);

/* Seeks a period in the given terms, without trying to prove it. `obstacle` says why there is no
 * proof. */
bool period_observe(const Game *game, const Sequence *terms, const char *obstacle, Period *period,
                    Error *error);

void period_free(Period *period);

/* Fails with the reason if the game has no Grundy values. */
bool require_grundy_values(const Game *game, Error *error);
