/* The graph of whole positions, which the reference's searches build as they go. A node's key is
 * the sorted ids of its unfinished parts. */
#pragma once

#include "base/depth_first.h"
#include "engines/part_index.h"

/* NODE_OVER stands for every position in which the game is over, and NODE_OUTSIDE for every
 * position past the bound. Both nodes are done from the start. */
enum { NODE_OVER, NODE_OUTSIDE };

typedef struct {
    PartIndex parts;
    DepthFirst order;
    Words children;          /* the result of sum_graph_children */
    Words own, options, key; /* scratch space */
    uint64_t meter;
} SumGraph;

/* The graph borrows the game. With `canonical` it uses the plugin's canonical forms, which it must
 * not do where it serves as the oracle for those forms. */
void sum_graph_start(SumGraph *sums, Game *game, Bound bound, bool canonical);
void sum_graph_free(SumGraph *sums);

static inline size_t sum_graph_nodes(const SumGraph *sums) {
    return sums->order.nodes.count;
}

/* Whether a move has led past the bound. Until one has, the bound may be widened. */
static inline bool sum_graph_met_bound(const SumGraph *sums) {
    return sums->parts.met_bound;
}

/* Widens the bound and returns true, unless a move has already led past the present one. */
static inline bool sum_graph_widen(SumGraph *sums, Bound bound) {
    if (sum_graph_met_bound(sums)) return false;
    sums->parts.bound = bound;
    return true;
}

/* Finds the node of a position, and adds it if it is new. */
bool sum_graph_node(SumGraph *sums, Position position, InternId *id, Error *error);
/* Replaces `children` by the nodes that the moves of a node lead to, and adds those that are new.
 * Fails at the end of a budget. */
bool sum_graph_children(SumGraph *sums, InternId id, Error *error);
