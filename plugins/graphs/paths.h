/* Moves on paths and cycles of any length. Their vertices count from 0. */
#pragma once

#include "graphs/encoding.h"
#include "graphs/rules.h"

void put_path_or_cycle_options(GraphRules *rules, Component from, gamesolve_sink *out);

/* Describes the first move that leaves these parts, or with `all` every such move, each on a
 * line. */
void describe_path_or_cycle_move(GraphRules *rules, Component from, const Component *parts,
                                 size_t count, bool all, gamesolve_text *out);

/* Returns how many vertices a move takes from a cycle. */
uint64_t taken_from_cycle(GraphMove move);
