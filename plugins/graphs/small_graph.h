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

/* What small_graph_encode has found out about a graph. */
typedef struct {
    Outline outline; /* nothing else is set for a path or a cycle */
    bool is_settled; /* the matrix is canonical; `rank` and `place` are valid if it is not */
    uint32_t degrees[SMALL_VERTICES];
    uint32_t rank[SMALL_VERTICES]; /* how many vertices have a lower colour */
    Vertex place[SMALL_VERTICES];  /* a numbering by rank, and then by the old number */
} SmallOrder;

/* Converts a part, which must have at most SMALL_VERTICES vertices. */
SmallGraph small_graph_of(const Part *part);

/* Lists the graph's edges into `edges`, which needs room for every pair of vertices. */
Part small_graph_as_part(const SmallGraph *graph, Edge *edges);

/* Unless the graph is a path or a cycle, appends its matrix. The matrix is canonical if
 * order->is_settled, and otherwise numbered by order->place. */
void small_graph_encode(const SmallGraph *graph, SmallOrder *order, Words *words);
