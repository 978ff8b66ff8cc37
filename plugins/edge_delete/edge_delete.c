/* Edge-delete (OEIS A274161): a move deletes one edge of a graph. */
#include "graphs/graph_game.h"

static const char *const move_sets[] = {"delete-edge", "delete-safe-edge", NULL};

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    /* Every safe edge is an edge, so choosing both move sets is the same as choosing the first. */
    const GraphMove move = host->move_sets & 1 ? DELETE_EDGE : DELETE_SAFE_EDGE;
    return graph_create(move, host, traits);
}

const gamesolve_plugin gamesolve_rules = {
    GRAPH_CALLBACKS,        .name = "edge_delete", .description = "Delete one edge of a graph",
    .move_sets = move_sets, .keys = graph_keys,    .create = create,
};
