/* The lines of the developer's trace, which show what the planner is offered and what it decides.
 */
#pragma once

#include "planner/engines.h"

void trace_offer(Game *game, const Query *query, const Engine *engine, Estimate estimate);

/* `steps` is what the turn has taken. */
void trace_turn(Game *game, const Query *query, const Engine *engine, Reply reply, uint64_t steps);
