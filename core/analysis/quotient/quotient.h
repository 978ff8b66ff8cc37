/* A game's misère quotient, as far as it can be verified. */
#pragma once

#include "misere_algebra/quotient.h"

enum { DEFAULT_QUOTIENT_LIMIT = 1000 };

/* The size of the P-portion: how many elements of the quotient are lost. */
uint64_t quotient_p_size(const Quotient *quotient);
