/* The lines of the developer's trace, which show what the planner is offered and what it decides.
 */
#pragma once

#include "planner/engines.h"

/* Traces the estimate that an engine has given. */
void trace_offer(Game *game, const Query *query, const Engine *engine, Estimate estimate);

/* Traces an engine's reply, and the steps that its turn has taken. */
void trace_turn(Game *game, const Query *query, const Engine *engine, Reply reply, uint64_t steps);
