/* The part of count.h that multiplies in a misère quotient. */
#pragma once

#include "analysis/count/count.h"

#include <gmp.h>

/* Adds the number of lost positions to `lost`. The tally must have a monoid. */
bool count_in_monoid(const MisereTally *tally, CountRequest request, mpz_t lost, Error *error);
