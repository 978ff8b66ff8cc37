/* The parameters that are set to ranges, as by --set k=3.., for a theorem about all their values.
 */
#pragma once

#include "cli/asking/games.h"

/* A zeroed ParameterRanges has none. */
typedef struct {
    Words least;    /* the first value of each */
    Text condition; /* the user's, and the ends of the ranges that have one; it may be empty */
    Solver *solver; /* of the game in which they are coordinates, or NULL if there are none */
} ParameterRanges;

/* `where` is the user's condition, or NULL. Free the ranges even after a failure. */
bool parameter_ranges_read(ParameterRanges *ranges, const LoadedGame *loaded, const char *where,
                           Error *error);
void parameter_ranges_free(ParameterRanges *ranges);
