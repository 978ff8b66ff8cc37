/* The members of a game's set, listed as far as the table needs them. */
#pragma once

#include "tables/fill.h"

/* A zeroed Takes has listed nothing. */
typedef struct {
    Words list;   /* ascending */
    uint64_t end; /* every member below this is listed */
} Takes;

/* Lists every member that a heap below `end` can take. Each listing starts again from the smallest
 * member, so this function lists at least TAKES_AHEAD further, unless the plugin cannot go that
 * far. */
bool takes_reach(Takes *takes, const Fill *fill, uint64_t end, Error *error);

enum { TAKES_AHEAD = 1 << 14 };

/* The smallest heap that has a move, as far as the list shows. */
uint64_t takes_first_mover(const Takes *takes, const Fill *fill);
