/* Sums a linear term over a range from a proved period or automaton. The filter's condition may be
 * anything that automata decide. The numbers have no bound here, so no term overflows. */
#pragma once

#include "analysis/rows/filter.h"
#include "base/big.h"

/* Whether the term is linear and automata can decide the filter's condition. */
bool sum_is_linear(const RowFormula *term, const Filter *filter);

/* Adds to `total` the sum over a range of heaps or tuples, or declines. sum_is_linear must hold. */
bool sum_by_pattern(const RowFormula *term, Filter *filter, const Span *span, mpz_t total,
                    Error *error);
