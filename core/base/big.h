/* Integers of any size, by GMP. */
#pragma once

#include "base/numbers.h"
#include "base/text.h"

#include <gmp.h>

/* Does as mpz_init, and makes GMP's memory count against the limit from then on. */
void big_init(mpz_t number);

void big_add_product(mpz_t sum, const mpz_t number, Signed128 factor);
void big_add(mpz_t sum, Signed128 number);

/* Converts a number that is not negative. Returns false if it passes 128 bits. */
bool big_narrow(const mpz_t number, Unsigned128 *narrow);

void text_add_big(Text *text, const mpz_t number);
