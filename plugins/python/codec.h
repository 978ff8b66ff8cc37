/* Python positions as components. An int from 0 to 2^63 - 1 is a heap. Anything else is two words
 * or more of tagged bytes, which are the same for equal values. All of this needs the GIL. */
#pragma once

#include "python/interpreter.h"

#include "base/vec.h"

#include <gamesolve/plugin.h>

/* Sums that wait to be delivered. A zeroed Results is empty. */
typedef struct {
    Words words; /* for each sum its number of parts, and then each part's length and words */
    size_t count;
    VEC(uint8_t) bytes; /* work space */
    VEC(gamesolve_component) parts;
} Results;

/* Appends a position, or a list of them as their sum. Returns false if the value is neither. */
bool results_add(Results *results, PyObject *value);

/* Delivers the sums until the sink has seen enough, and empties the list. It needs no GIL. */
bool results_put(Results *results, gamesolve_sink *out);

void results_free(Results *results);

/* Decodes a component into a new reference. Returns NULL with an exception set if memory runs
 * out. */
PyObject *position_of(gamesolve_component component);

/* Returns the size of a heap, or else the number of bytes in the position's encoding. It needs no
 * GIL. */
uint64_t position_size(gamesolve_component component);
