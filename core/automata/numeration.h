/* Numeration systems: ways to write numbers as words of digits. The weights of the places start
 * with 1 and `second`, and each further weight is `times` the last plus `plus` times the one
 * before. A number is written greedily, the leading digit first, after any number of zeros. */
#pragma once

#include "base/numbers.h"

typedef struct {
    const char *name;
    unsigned digits;
    unsigned second, times, plus;
} Numeration;

enum { MOST_PLACES = 100 };

/* The bases 2 to 10, then those of Fibonacci and Pell, and the Ostrowski numeration of the bronze
 * ratio. */
extern const Numeration NUMERATIONS[];
enum {
    NUMERATION_COUNT = 12,
    FIBONACCI_NUMERATION = 9,
    PELL_NUMERATION = 10,
    BRONZE_NUMERATION = 11
};

static inline const Numeration *numeration_of_base(unsigned base) {
    return &NUMERATIONS[base - 2];
}

/* Whether a 0 must follow the largest digit. */
static inline bool numeration_has_gaps(const Numeration *numeration) {
    return numeration->plus != 0;
}

/* The weight that the recurrence would put before the first. It is also the number of ways, 0 or 1,
 * in which a numeral can end right after the largest digit. */
static inline unsigned numeration_weight_before(const Numeration *numeration) {
    return numeration->second - numeration->times;
}

/* Enough places for the sum of a few numbers of 64 bits. */
typedef struct {
    size_t count;
    Unsigned128 weights[MOST_PLACES];
} Places;

Places numeration_places(const Numeration *numeration);

/* Writes a digit for each place. digits[0] is the least significant. */
void places_write(const Places *places, Unsigned128 number, uint8_t *digits);
