/* Runs one worker of the search. worker_state.h describes a worker, and worker.c the algorithm. */
#pragma once

#include "engines/search/worker_state.h"

/* Starts on a probe, and drops any earlier one. The answer will be in the first of the `parts`. */
void worker_ask(Worker *worker, Component canonical, Probe probe);

/* Works until the team pauses, or for about `most_positions`. A worker that stops with a status
 * other than NEEDS_NOTHING makes the team pause. */
void worker_run(Worker *worker, uint64_t most_positions);

/* Frees the worker's stacks, but not its game. */
void worker_free(Worker *worker);
