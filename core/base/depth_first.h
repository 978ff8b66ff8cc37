/* An iterative depth-first search that solves nodes in post-order. The nodes are found on the way,
 * and each is an array of words.
 *
 * The search keeps no list of options for the nodes on its path, so it needs memory only for the
 * nodes themselves, and none of the C stack. The price is that most nodes are visited twice: once
 * to ask for their options, and once to be solved. */
#pragma once

#include "base/intern.h"

typedef enum {
    NODE_NEW,
    NODE_WAITING, /* on the stack, but not visited yet */
    NODE_OPEN,    /* on the path from the root: a move to it closes a cycle */
    NODE_DONE,
} NodeState;

typedef struct {
    /* The neighbours in the stack, a doubly linked list: each id plus 1, or 0. */
    InternId above, below;
    NodeState state;
} SearchNode;

/* A zeroed DepthFirst is empty. */
typedef struct {
    Intern keys;
    VEC(SearchNode) nodes;
    InternId top; /* the id of the top of the stack plus 1, or 0 */
} DepthFirst;

/* Returns the id of a node, which is added if it is new. Ids count from 0. */
InternId depth_first_node(DepthFirst *order, const uint64_t *key, size_t length);

/* Moves a node to the top of the stack, so that it is solved first, unless it is done or open.
 * Returns its state before the call. */
NodeState depth_first_require(DepthFirst *order, InternId id);

/* Returns whether the present visit to `id` has put no node on the stack, and so is the last visit
 * to it. */
static inline bool depth_first_is_ready(const DepthFirst *order, InternId id) {
    return order->top == id + 1;
}

/* A visit calls depth_first_require on the node's options, and then solves the node if
 * depth_first_is_ready. */
typedef bool NodeVisit(void *context, InternId id, Error *error);

/* Visits nodes until `root` is done. After a failure, nodes that are done stay so. */
bool depth_first_run(DepthFirst *order, InternId root, NodeVisit *visit, void *context,
                     Error *error);

void depth_first_free(DepthFirst *order);
