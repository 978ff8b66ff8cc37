/* Simple graphs as edge lists, and their connected parts. */
#pragma once

#include "base/error.h"
#include "graph_files/numbered_graph.h"

#include <stdbool.h>

/* The limits on one connected graph that is neither a path nor a cycle. Past MAX_MATRIX_VERTICES, a
 * graph may have only MAX_EDGES_A_VERTEX edges for each vertex. */
enum { MAX_MATRIX_VERTICES = 512, MAX_VERTICES = 10000, MAX_EDGES_A_VERTEX = 8 };

/* A view of a connected graph. Its vertex i is members[i] in the graph that it was cut from, and
 * the members ascend. */
typedef struct {
    Vertex vertices;
    size_t edge_count;
    Vertex *members;
    Edge *edges;
} Part;

/* What a move takes away. */
typedef struct {
    const bool *gone; /* a flag for each vertex; NULL if all stay */
    const Edge *edge; /* points into the graph's list; NULL if all stay */
} Cut;

/* The parts of a graph, in the order of their first vertices. A zeroed Split is ready for use. */
typedef struct {
    VEC(Part) parts;
    Vertices members, owner, place;
    Edges kept, edges;
} Split;

/* Finds the parts that remain after the cut. They are valid until the next call. */
void graph_split(const Graph *graph, Cut cut, Split *split);
void split_free(Split *split);

typedef enum { OUTLINE_PATH, OUTLINE_CYCLE, OUTLINE_OTHER } Outline;

/* Fills in the degree of each vertex, and returns whether the part is a path, a cycle or
 * neither. */
Outline part_degrees(const Part *part, uint32_t *degrees);

/* Returns a view of the whole of a connected graph, without `members`. */
static inline Part graph_as_part(const Graph *graph) {
    return (Part){graph->vertices, graph->edges.count, NULL, graph->edges.at};
}

static inline bool check_graph_size(uint64_t vertices, uint64_t edges, Error *error) {
    return vertices <= MAX_MATRIX_VERTICES ||
           (vertices <= MAX_VERTICES && edges <= MAX_EDGES_A_VERTEX * vertices) ||
           FAIL(error, ERROR_SIZE,
                "the graph is past the limit of %d vertices in one component, or %d with at most "
                "%d times as many edges; only paths and "
                "cycles may be larger",
                MAX_MATRIX_VERTICES, MAX_VERTICES, MAX_EDGES_A_VERTEX);
}
