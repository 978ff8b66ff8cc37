/* A graph as an adjacency matrix of bitsets. Finding the parts after some vertices are deleted then
 * costs time only for the vertices that remain. */
#pragma once

#include "graphs/small_graph.h"

/* A zeroed BitRows holds no graph. */
typedef struct {
    Vertex vertices;
    size_t edges;
    size_t width; /* the words in a row; 0 if the graph is too large or too sparse for a matrix */
    Words words;
} BitRows;

void bit_rows_load(BitRows *rows, const Graph *graph);

/* The vertices that a move deletes. */
typedef struct {
    Edge ends;            /* both ends are deleted */
    bool with_neighbours; /* the neighbours of the first end are deleted too */
} Taken;

/* Finds the parts that remain, as graph_split does. Unless `small` is NULL, small parts may be
 * appended to it instead of going to `split`, where that is cheaper. rows->width must not be 0. */
void bit_rows_split(const BitRows *rows, Taken taken, SmallGraphs *small, Split *split);
