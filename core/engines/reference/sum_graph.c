#include "engines/reference/sum_graph.h"

#include "base/tuning.h"
#include "base/watch.h"

void sum_graph_start(SumGraph *sums, Game *game, Bound bound, bool canonical) {
    const uint64_t no_part = UINT64_MAX;
    *sums = (SumGraph){.parts = {.game = game, .bound = bound, .canonical = canonical}};
    depth_first_node(&sums->order, &no_part, 0);
    depth_first_node(&sums->order, &no_part, 1);
    VEC_EACH (node, &sums->order.nodes) node->state = NODE_DONE;
}

void sum_graph_free(SumGraph *sums) {
    parts_free(&sums->parts);
    depth_first_free(&sums->order);
    VEC_FREE(&sums->children);
    VEC_FREE(&sums->own);
    VEC_FREE(&sums->options);
    VEC_FREE(&sums->key);
}

/* Returns the node of the parts in `key`, and normalises `key` on the way. */
static InternId node_of_key(SumGraph *sums) {
    const PartStatus status = parts_normalise(&sums->parts, &sums->key);
    sums->parts.met_bound |= status == PART_OUTSIDE;
    if (status == PART_PLAYABLE)
        return depth_first_node(&sums->order, sums->key.at, sums->key.count);
    return status == PART_OUTSIDE ? NODE_OUTSIDE : NODE_OVER;
}

bool sum_graph_node(SumGraph *sums, Position position, InternId *id, Error *error) {
    if (!parts_number_all(&sums->parts, position, &sums->key, error)) return false;
    *id = node_of_key(sums);
    return true;
}

/* Appends the nodes that the moves in the index-th of the `own` parts lead to. */
static bool add_children(SumGraph *sums, size_t index, Error *error) {
    const Words *own = &sums->own;
    const Words *options = &sums->options;
    if (!parts_options(&sums->parts, (InternId)own->at[index], own->count > 1, &sums->options,
                       error))
        return false;
    for (size_t at = 0; at < options->count; at += 1 + options->at[at]) {
        parts_replace(own, index, options->at + at, &sums->key);
        const InternId child = node_of_key(sums);
        VEC_PUSH(&sums->children, child);
        if (!watch_spend(&sums->meter, SUM_CHILD_STEPS + SUM_PART_STEPS * own->count,
                         (Progress){"positions", sum_graph_nodes(sums), 0}, error))
            return false;
    }
    return true;
}

bool sum_graph_children(SumGraph *sums, InternId id, Error *error) {
    size_t length = 0;
    const uint64_t *key = intern_key(&sums->order.keys, id, &length);
    steps_add(SUM_NODE_STEPS);
    sums->own.count = sums->children.count = 0;
    words_append(&sums->own, key, length);
    for (size_t i = 0; i < length; i++)
        if ((i == 0 || sums->own.at[i - 1] != sums->own.at[i]) && !add_children(sums, i, error))
            return false;
    return true;
}
