/* The reference for the genus: a depth-first search of every whole position that play can reach, in
 * which the genus of each follows from those of its options. */
#pragma once

#include "engines/reference/sum_graph.h"
#include "game/genus.h"
#include "game/value.h"

typedef struct GenusSearch GenusSearch;

/* The arguments are those of sum_graph_start. */
GenusSearch *genus_search_new(Game *game, Bound bound, bool canonical);

/* Accepts NULL. */
void genus_search_free(GenusSearch *search);

/* Replaces `genus` by that of the position, which is empty if play can reach a cycle or the bound.
 * At the end of a budget, what is solved is kept. */
bool genus_search(GenusSearch *search, Position position, Genus *genus, Error *error);

SumGraph *genus_search_sums(GenusSearch *search);
