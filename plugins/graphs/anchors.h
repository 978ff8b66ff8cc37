/* A reduction for edge-deletion games in which isolating a vertex is forbidden, or ends the whole
 * game.
 *
 * In such a game a leaf's edge stays, so the leaf's neighbour, an anchor, can never be isolated.
 * What happens to one edge of an anchor then makes no difference to another, and the graph falls
 * apart at its anchors into a sum. An edge between two anchors plays like the path with 4
 * vertices. */
#pragma once

#include "graphs/graph_game.h"

/* The loaded graph as a SmallGraph, and a bit for each of its anchors. If the graph is not small,
 * only `anchors` is set, to all ones. */
typedef struct {
    SmallGraph graph;
    uint16_t anchors;
} SmallAnchors;

SmallAnchors small_anchors(const GraphGame *game);

/* Delivers the option that deletes an edge of the loaded graph. Both ends of the edge must have
 * other edges. The parts are canonical, and their sum has the same game tree as the option. */
bool put_anchored_option(GraphGame *game, const SmallAnchors *small, const Edge *deleted,
                         gamesolve_sink *out);
