/* A depth-first search solves each node from its options, unless the node can reach a cycle that is
 * not solved yet. The moves of such nodes are collected, and retrograde analysis (distance.h)
 * settles them after the search. */
#include "engines/reference/position_graph.h"

#include "engines/reference/distance.h"

/* Bits of a node's flags. An unsettled node lies on or above a cycle that is not yet solved. */
enum { CYCLE_FLAG = 1, BOUND_FLAG = 2, UNSETTLED_FLAG = 4 };

struct PositionGraph {
    SumGraph sums;
    VEC(Distances) distances;
    VEC(uint8_t) flags;
    Words edges; /* the moves of the unsettled nodes */
};

static void add_new_nodes(PositionGraph *graph) {
    while (graph->distances.count < sum_graph_nodes(&graph->sums)) {
        VEC_PUSH(&graph->distances, UNDECIDED);
        VEC_PUSH(&graph->flags, 0);
    }
}

PositionGraph *position_graph_new(Game *game, Bound bound, bool canonical) {
    PositionGraph *graph = NEW(PositionGraph);
    sum_graph_start(&graph->sums, game, bound, canonical);
    add_new_nodes(graph);
    graph->distances.at[NODE_OVER] =
        game->misere ? (Distances){{0, 0}, {NEVER, NEVER}} : (Distances){{NEVER, NEVER}, {0, 0}};
    graph->distances.at[NODE_OUTSIDE] = (Distances){{NEVER, 0}, {NEVER, 0}};
    graph->flags.at[NODE_OUTSIDE] = BOUND_FLAG;
    return graph;
}

void position_graph_free(PositionGraph *graph) {
    if (!graph) return;
    sum_graph_free(&graph->sums);
    VEC_FREE(&graph->distances);
    VEC_FREE(&graph->flags);
    VEC_FREE(&graph->edges);
    memory_free(graph);
}

static void solve_node(PositionGraph *graph, InternId id) {
    Distances distances = BEFORE_OPTIONS;
    uint8_t flags = 0;
    VEC_EACH (child, &graph->sums.children) {
        flags |= graph->sums.order.nodes.at[*child].state == NODE_OPEN ? CYCLE_FLAG | UNSETTLED_FLAG
                                                                       : graph->flags.at[*child];
        distances_add_option(&distances, &graph->distances.at[*child]);
    }
    graph->flags.at[id] = flags;
    if (flags & UNSETTLED_FLAG) {
        VEC_EACH (child, &graph->sums.children)
            VEC_PUSH(&graph->edges, edge_between(id, (InternId)*child));
    } else {
        graph->distances.at[id] = distances;
    }
}

static bool visit(void *context, InternId id, Error *error) {
    PositionGraph *graph = context;
    if (!sum_graph_children(&graph->sums, id, error)) return false;
    add_new_nodes(graph);
    VEC_EACH (child, &graph->sums.children)
        depth_first_require(&graph->sums.order, (InternId)*child);
    if (depth_first_is_ready(&graph->sums.order, id)) solve_node(graph, id);
    return true;
}

/* Clears the unsettled nodes' flag once retrograde analysis has `solved` them. After a failure they
 * lack some of their moves, so they are reset, to be searched again. */
static void close_cycles(PositionGraph *graph, bool solved) {
    VEC_EACH (edge, &graph->edges) {
        const InternId id = (InternId)*edge;
        graph->flags.at[id] = solved ? CYCLE_FLAG : 0;
        if (solved) continue;
        graph->sums.order.nodes.at[id].state = NODE_NEW;
        graph->distances.at[id] = UNDECIDED;
    }
    VEC_FREE(&graph->edges);
}

static Verdict verdict_of(const PositionGraph *graph, InternId id) {
    const Distances *distances = &graph->distances.at[id];
    const uint32_t hopeful_loss = distances->loss[READING_HOPEFUL];
    Verdict verdict = {.remoteness = NO_REMOTENESS,
                       .within = NO_REMOTENESS,
                       .soonest_loss = hopeful_loss == NEVER ? NO_REMOTENESS : hopeful_loss,
                       .cyclic = graph->flags.at[id] & CYCLE_FLAG,
                       .endless = graph->flags.at[id] & (CYCLE_FLAG | BOUND_FLAG)};
    const bool won = distances->win[READING_SURE] != NEVER;
    const uint32_t *moves = won ? distances->win : distances->loss;
    if (moves[READING_SURE] == NEVER) {
        const bool drawn = distances->win[READING_HOPEFUL] == NEVER && hopeful_loss == NEVER;
        verdict.outcome = drawn ? OUTCOME_D : OUTCOME_U;
        return verdict;
    }
    verdict.outcome = won ? OUTCOME_N : OUTCOME_P;
    verdict.within = moves[READING_SURE];
    if (moves[READING_SURE] == moves[READING_HOPEFUL]) verdict.remoteness = verdict.within;
    return verdict;
}

bool position_graph_solve(PositionGraph *graph, Position position, Verdict *verdict, Error *error) {
    InternId root = 0;
    if (!sum_graph_node(&graph->sums, position, &root, error)) return false;
    add_new_nodes(graph);
    const bool solved =
        depth_first_run(&graph->sums.order, root, visit, graph, error) &&
        (!graph->edges.count || distances_settle(graph->distances.at, &graph->edges, error));
    close_cycles(graph, solved);
    *verdict = verdict_of(graph, root);
    return solved;
}

SumGraph *position_graph_sums(PositionGraph *graph) {
    return &graph->sums;
}
