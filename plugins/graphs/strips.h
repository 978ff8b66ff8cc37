/* Nearly canonical forms for long thin graphs, in linear time. Colour refinement would take a round
 * for each step of their length.
 *
 * The vertices are numbered in breadth-first order from a pseudo-peripheral vertex, much as in the
 * Cuthill-McKee ordering. That is done from both ends of the graph, and the lesser list of edges is
 * the form. */
#pragma once

#include "graphs/encoding.h"

/* Work space. A zeroed Strips is ready for use. */
typedef struct {
    Vertices starts, neighbours; /* adjacency lists, one after another */
    Vertices order, distance, colours, place;
    Edges edges;
    Words other_form;
} Strips;

/* If the part is long and thin, or too large for a matrix, appends a path, a cycle or a list that
 * is isomorphic to it. Isomorphic parts mostly give the same words. Returns whether it has appended
 * anything. */
bool encode_strip(const Part *part, Strips *strips, Words *words);

void strips_free(Strips *strips);
