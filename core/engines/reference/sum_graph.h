/* A walk over whole positions. A node's key is the sorted ids of its unfinished parts. */
#pragma once

#include "base/depth_first.h"
#include "engines/part_index.h"

/* Two nodes stand for many positions, and are done from the start. */
enum { NODE_OVER, NODE_OUTSIDE };

typedef struct {
    PartIndex parts;
    DepthFirst order;
    Words children;
    Words own, options, key;
    uint64_t meter;
} SumGraph;

/* It borrows the game. With `canonical` it uses the plugin's canonical forms, which the reference
 * must not. */
void sum_graph_start(SumGraph *sums, Game *game, Bound bound, bool canonical);
void sum_graph_free(SumGraph *sums);

static inline size_t sum_graph_nodes(const SumGraph *sums) {
    return sums->order.nodes.count;
}

/* Until a move has led past the bound, that may be widened. */
static inline bool sum_graph_met_bound(const SumGraph *sums) {
    return sums->parts.met_bound;
}

/* Widens the bound and returns true, unless a move has already led past the present one. */
static inline bool sum_graph_widen(SumGraph *sums, Bound bound) {
    if (sum_graph_met_bound(sums)) return false;
    sums->parts.bound = bound;
    return true;
}

/* These may add nodes. The second replaces `children` by the nodes that the moves lead to, and
 * stops at the end of a budget. */
bool sum_graph_node(SumGraph *sums, Position position, InternId *id, Error *error);
bool sum_graph_children(SumGraph *sums, InternId id, Error *error);
