/* The usual pictures of the named families of graphs. A layout that does not belong to the graph
 * only looks poor: the edges are always the graph's own. */
#pragma once

#include "output/figures/svg.h"

/* The number of vertices of a graph such as "grid:3x4", or 0 if its family has no layout. */
uint64_t family_vertices(const char *word);

/* Where a vertex of such a graph lies. */
Point family_place(const char *word, uint64_t vertex);
