/* Goes through a range of heaps or tuples as quickly as the engines allow. */
#pragma once

#include "planner/schedule.h"

/* Gives the positions of the span to the visitors, in order. Those that an engine can read from a
 * table come in runs, and each of the others goes to `visit_one`, which is to ask about it. */
bool schedule_visit_range(Schedule *schedule, const Span *span, RunVisit *visit_run,
                          PositionVisit *visit_one, void *context, Error *error);

/* Solves a sample for the pattern search, as SampleSource.solve. It uses a schedule of its own,
 * which uses no patterns. */
bool solve_sample(Game *game, const Span *span, bool of_values, Words *terms, Error *error);
