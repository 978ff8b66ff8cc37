/* Most graphs that a search meets have few vertices. One vector then holds a number for each, so
 * their canonical forms (see canonical.c) take no loop over edges and almost no branch. */
#pragma once

#include "graphs/encoding.h"

enum { SMALL_VERTICES = 16 };

/* A connected graph. Bit u of rows[v] is the edge u-v, and the rows past the last vertex are 0. */
typedef struct {
    Vertex vertices;
    uint16_t rows[SMALL_VERTICES];
} SmallGraph;

typedef VEC(SmallGraph) SmallGraphs;

typedef struct {
    Outline outline; /* nothing else is set for a path or a cycle */
    bool is_settled; /* the matrix is canonical; only if not are `rank` and `place` set */
    uint32_t degrees[SMALL_VERTICES];
    uint32_t rank[SMALL_VERTICES]; /* how many vertices have a lower colour */
    Vertex place[SMALL_VERTICES];  /* by rank, and then by number */
} SmallOrder;

/* The part must have at most SMALL_VERTICES. */
SmallGraph small_graph_of(const Part *part);

/* `edges` needs room for every pair. */
Part small_graph_as_part(const SmallGraph *graph, Edge *edges);

/* Unless the graph is a path or a cycle, appends its matrix: canonical, or else by `place`. */
void small_graph_encode(const SmallGraph *graph, SmallOrder *order, Words *words);
