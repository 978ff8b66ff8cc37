/* The choice of a filler for a table. fillers.c is the only place that lists the fillers. */
#pragma once

#include "tables/fill.h"

/* Returns the first filler that suits the table and is not banned, a forced one before all others.
 * If `after` is not NULL, only the fillers that follow it are considered. The last filler suits
 * every table, and cannot be banned. */
const Filler *filler_choose(Fill *fill, const Filler *after);

bool filler_exists(const char *name);
