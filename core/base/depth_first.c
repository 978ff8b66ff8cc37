#include "base/depth_first.h"

InternId depth_first_node(DepthFirst *order, const uint64_t *key, size_t length) {
    const InternId id = intern_add(&order->keys, key, length);
    if (id == order->nodes.count) VEC_PUSH(&order->nodes, (SearchNode){0});
    return id;
}

static void remove_from_stack(DepthFirst *order, InternId id, NodeState state) {
    SearchNode *node = &order->nodes.at[id];
    if (node->below) order->nodes.at[node->below - 1].above = node->above;
    if (node->above) {
        order->nodes.at[node->above - 1].below = node->below;
    } else {
        order->top = node->below;
    }
    *node = (SearchNode){.state = state};
}

NodeState depth_first_require(DepthFirst *order, InternId id) {
    const NodeState state = order->nodes.at[id].state;
    if (state == NODE_DONE || state == NODE_OPEN) return state;
    if (state == NODE_WAITING) remove_from_stack(order, id, NODE_NEW);
    order->nodes.at[id] = (SearchNode){.below = order->top, .state = NODE_WAITING};
    if (order->top) order->nodes.at[order->top - 1].above = id + 1;
    order->top = id + 1;
    return state;
}

bool depth_first_run(DepthFirst *order, InternId root, NodeVisit *visit, void *context,
                     Error *error) {
    depth_first_require(order, root);
    while (order->top) {
        const InternId id = order->top - 1;
        order->nodes.at[id].state = NODE_OPEN;
        if (!visit(context, id, error)) {
            while (order->top) remove_from_stack(order, order->top - 1, NODE_NEW);
            return false;
        }
        if (depth_first_is_ready(order, id)) remove_from_stack(order, id, NODE_DONE);
    }
    return true;
}

void depth_first_free(DepthFirst *order) {
    intern_free(&order->keys);
    VEC_FREE(&order->nodes);
    order->top = 0;
}
