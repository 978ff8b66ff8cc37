/* Proves a period of start positions such as (n, 1), whose other coordinates take few values.
 *
 * The tuples that share those other coordinates form a strip. If no move leads to a strip with a
 * larger number, and each strip shows a period, then those periods together describe all that play
 * can reach, and the equations can check them. */
#pragma once

#include "pattern_search/sample.h"
#include "proof/argument.h"

/* `terms` are those of the start positions. The proof stays zeroed unless one is found. The
 * function fails only if the run is to end. */
bool prove_period_of_strips(Game *game, SampleSource source, const Sequence *terms, Proof *proof,
                            Error *error);
