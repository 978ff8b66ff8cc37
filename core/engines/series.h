/* A series is the sequence of the values, or of the outcomes, of the positions that the numbers 0,
 * 1, 2, ... stand for. It is what `period` looks at. */
#pragma once

#include "proof/checker.h"

/* Why a series ends where it does. */
typedef enum {
    SERIES_COMPLETE, /* it has reached the limit, or its period is proved */
    SERIES_UNKNOWN,  /* the next outcome depends on positions past the bound */
    SERIES_BUDGET,
    SERIES_TOO_LARGE, /* the positions have grown too large to go on without a stated limit */
    SERIES_TIMEOUT,
} SeriesEnd;

typedef struct {
    /* The terms are valid until the next question to the solver. A draw, or a missing value, is
     * VALUE_NONE. With a proof they hold the preperiod and a period, and may reach past
     * `checked_to`. */
    Sequence terms;
    uint64_t checked_to;
    SeriesEnd end;
    uint64_t budget;         /* the steps that were allowed, for SERIES_BUDGET */
    Periodicity periodicity; /* of the terms; it is set only if `proof` has an argument */
    Proof proof;
    bool through_values; /* the terms are outcomes, and the proof is about the values behind them */
    bool through_opening; /* the proof is about the heaps that the start positions lead to */
    bool ends_at_bound;   /* the stated --bound has ended the terms */
    /* Without a proof: why no argument can apply, as a clause. It is NULL if an argument was tried.
     */
    const char *obstacle;
} Series;

/* Takes a series of outcomes that can be read without end, and whose proof is about their values.
 * Finds the period of the outcomes themselves, and has it checked. */
bool series_derive_outcomes(Series *series, Error *error);

/* Returns whether an error only ends the terms, so that what was seen can still be told. If so, it
 * notes the cause in the series. */
bool series_ends_with(Series *series, const Error *error);
