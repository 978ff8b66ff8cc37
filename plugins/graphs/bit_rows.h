/* A graph as a row of bits for each vertex. Cutting vertices out of it costs only what remains. */
#pragma once

#include "graphs/small_graph.h"

/* A zeroed one holds no graph. */
typedef struct {
    Vertex vertices;
    size_t edges;
    size_t width; /* the words of a row; 0 for a graph that is better off with its edges */
    Words words;
} BitRows;

void bit_rows_load(BitRows *rows, const Graph *graph);

typedef struct {
    Edge ends;            /* both go */
    bool with_neighbours; /* of the first */
} Taken;

/* As graph_split. Unless `small` is NULL, it gets small parts in place of `split`, where that is
 * cheaper. */
void bit_rows_split(const BitRows *rows, Taken taken, SmallGraphs *small, Split *split);
