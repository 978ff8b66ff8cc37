/* Learns a short condition that tells two sets of examples apart.
 *
 * The method is sequential covering: find a conjunction, set aside the examples that it covers, and
 * repeat. Small examples that are left over are listed one by one. Either set can be the one that
 * is covered, and the shortest text wins, by the principle of the minimum description length. */
#pragma once

#include "pattern_search/formulas/vocabulary.h"

enum { LONGEST_FORMULA = 300 }; /* in characters */

/* Appends a condition that holds at all `wanted` examples and at no `barred` one. Neither set is
 * empty. Returns false if none of at most `longest` characters is found. */
bool condition_learn(const Vocabulary *vocabulary, const Words *wanted, const Words *barred,
                     size_t longest, Text *text);

/* Appends a conjunction that holds at no `barred` example, and takes the examples at which it fails
 * out of `wanted`. Returns false if there is none. */
bool condition_learn_part(const Vocabulary *vocabulary, Words *wanted, const Words *barred,
                          Text *text);
