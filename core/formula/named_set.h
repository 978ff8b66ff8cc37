/* The endless sets of numbers that have names. Each starts at 1 or above. */
#pragma once

#include "base/vec.h"

typedef enum {
    SET_PRIMES,
    SET_PRIME_POWERS, /* with 1 */
    SET_SQUARES,
    SET_CUBES,
    SET_TRIANGULAR,
    SET_FIBONACCI,
    SET_FACTORIALS,
    SET_LUCAS,  /* 1, 2, 3, 4, 7, 11, ... */
    SET_POWERS, /* with 1 */
} SetName;

/* A named set, whose members are listed on demand. Set `name`, and for SET_POWERS a base of at
 * least 2, and zero the rest. Free `members` when done. */
typedef struct {
    SetName name;
    uint64_t base;
    Words members; /* all the members up to `listed_to`, ascending */
    uint64_t listed_to;
} NamedSet;

/* named_set_list and named_set_grow fail if the prime sieve does, and then leave the set as it was.
 * The caller reports this message. */
#define NAMED_SET_FAULT "out of memory: primesieve could not list the primes"
/* Lists the members up to `most`, which is below 2^63. */
bool named_set_list(NamedSet *set, uint64_t most);
/* Lists a further stretch, about doubling the list's reach, so that a caller who may stop early
 * never pays for the whole. */
bool named_set_grow(NamedSet *set);

/* Returns whether a number is a member. Only a set that grows exponentially is listed for this. */
bool named_set_has(NamedSet *set, uint64_t number);

/* Sets classes[k % modulus] for every member k. It may set a few more classes. */
void named_set_classes(const NamedSet *set, uint64_t modulus, bool *classes);
