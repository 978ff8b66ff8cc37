/* The usual names of the two columns that hold the ends of the edges. */
#pragma once

#include <stdbool.h>

enum { END_NAME_PAIRS = 13 };

/* Each pair names the start of an edge, and then its end. The first pair, `source` and `target`,
 * is the one that settles any doubt. */
extern const char *const END_NAMES[END_NAME_PAIRS][2];

/* Returns whether two cells are one of the pairs in END_NAMES. */
bool names_ends(const char *first, const char *second);
