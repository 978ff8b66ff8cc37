/* A depth-first walk over nodes that are found on the way, each an array of words.
 *
 * It keeps no list of options for the nodes on its path, so it needs memory only for the nodes
 * themselves, and none of the C stack. The price is that most nodes are visited twice. */
#pragma once

#include "base/intern.h"

typedef enum {
    NODE_NEW,
    NODE_WAITING,
    NODE_OPEN, /* on the path from the root: a move to it closes a cycle */
    NODE_DONE,
} NodeState;

typedef struct {
    InternId above, below; /* neighbours on the stack, each plus 1 */
    NodeState state;
} SearchNode;

/* A zeroed DepthFirst is empty. */
typedef struct {
    Intern keys;
    VEC(SearchNode) nodes;
    InternId top; /* plus 1 */
} DepthFirst;

/* The id of a node, which is added if it is new. Ids count from 0. */
InternId depth_first_node(DepthFirst *order, const uint64_t *key, size_t length);

/* Asks for a node to be done first, unless it is done or open. Returns its state before. */
NodeState depth_first_require(DepthFirst *order, InternId id);

/* Whether this visit has asked for no node, and so is the last one to `id`. */
static inline bool depth_first_is_ready(const DepthFirst *order, InternId id) {
    return order->top == id + 1;
}

/* Calls depth_first_require on the node's options, and solves the node if depth_first_is_ready
 * then. */
typedef bool NodeVisit(void *context, InternId id, Error *error);

/* Visits nodes until `root` is done. After a failure, nodes that are done stay so. */
bool depth_first_run(DepthFirst *order, InternId root, NodeVisit *visit, void *context,
                     Error *error);

void depth_first_free(DepthFirst *order);
