/* Games in which no edge may go that isolates a vertex, or in which that ends the whole game.
 *
 * There a leaf's edge stays, so its neighbour, an anchor, can never be isolated. What happens to
 * one edge of an anchor then makes no difference to another, and the graph falls apart at its
 * anchors. An edge between two anchors plays like the path with 4 vertices. */
#pragma once

#include "graphs/graph_game.h"

/* The loaded graph, and a bit for each of its anchors. All bits are set if it is not small. */
typedef struct {
    SmallGraph graph;
    uint16_t anchors;
} SmallAnchors;

SmallAnchors small_anchors(const GraphGame *game);

/* Delivers the option in which an edge of the loaded graph is gone, both of whose ends have other
 * edges. Its parts are canonical, and their sum has the option's game tree. */
bool put_anchored_option(GraphGame *game, const SmallAnchors *small, const Edge *deleted,
                         gamesolve_sink *out);
