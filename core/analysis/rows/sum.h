/* The exact sum of a formula over the positions that a filter keeps. Where the formula is linear
 * and the game has a proved pattern, hardly any position is visited. */
#pragma once

#include "analysis/rows/summary.h"
#include "base/big.h"

typedef struct {
    Summary rows; /* the positions that were visited */
    RowFormula term;
    bool may_use_patterns;
    mpz_t total; /* the sum over the positions that a pattern has covered */
} RowSum;

/* Close the sum even after a failure. It points into itself, so it must not be moved. */
bool row_sum_open(RowSum *sum, const char *term, Filter *filter, Error *error);
void row_sum_close(RowSum *sum);

/* Adds the positions of a word. */
bool row_sum_add(RowSum *sum, const Question *question, Error *error);

/* Appends the sum, or unless `modulus` is 0 its remainder. */
void row_sum_print(const RowSum *sum, uint64_t modulus, Text *text);
