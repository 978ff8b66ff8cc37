#include "graphs/anchors.h"

#include <string.h>

/* A graph without its leaves and anchors. */
typedef struct {
    bool gone[MAX_VERTICES];   /* the leaves and the anchors */
    Vertex ties[MAX_VERTICES]; /* how many edges lead from each vertex to anchors */
    size_t free_edges;         /* how many edges join two anchors */
} Core;

static void find_core(const Graph *graph, const Vertex *degrees, const Edge *deleted, Core *core) {
    memset(core->gone, 0, graph->vertices);
    memset(core->ties, 0, graph->vertices * sizeof *core->ties);
    core->free_edges = 0;
    VEC_EACH (edge, &graph->edges)
        if (edge != deleted && (degrees[edge->from] == 1 || degrees[edge->to] == 1))
            core->gone[edge->from] = core->gone[edge->to] = true;
    VEC_EACH (edge, &graph->edges) {
        if (edge == deleted || degrees[edge->from] == 1 || degrees[edge->to] == 1) continue;
        core->free_edges += core->gone[edge->from] && core->gone[edge->to];
        core->ties[edge->from] += core->gone[edge->to];
        core->ties[edge->to] += core->gone[edge->from];
    }
}

static void add_path(Sum *sum, uint64_t vertices) {
    encode_path_or_cycle(OUTLINE_PATH, vertices, &sum->words);
    sum_end_part(sum);
}

/* Adds one connected part of the core to the sum, with new anchors for its ties. Any anchors will
 * do, so the part gets as few as it can: the first tie of each vertex goes to one anchor, the
 * second to another, and so on. */
static void add_part(GraphGame *game, const Part *part, const Core *core) {
    Graph *tied = &game->changed;
    tied->vertices = part->vertices;
    VEC_RESERVE(&tied->edges, part->edge_count);
    memcpy(tied->edges.at, part->edges, part->edge_count * sizeof *part->edges);
    tied->edges.count = part->edge_count;
    bool is_path = true;
    for (Vertex v = 0; v < part->vertices; v++) {
        is_path &= game->degrees.at[part->members[v]] == 2;
        for (Vertex tie = 0; tie < core->ties[part->members[v]]; tie++) {
            const Vertex anchor = part->vertices + 2 * tie;
            VEC_PUSH(&tied->edges, (Edge){v, anchor});
            if (anchor < tied->vertices) continue;
            VEC_PUSH(&tied->edges, (Edge){anchor, anchor + 1});
            tied->vertices += 2;
        }
    }
    if (is_path && tied->vertices > part->vertices) {
        add_path(&game->sum, (uint64_t)part->vertices + 4);
        return;
    }
    const Part whole = graph_as_part(tied);
    encode_canonical(&whole, &game->cache, &game->sum.words);
    sum_end_part(&game->sum);
}

SmallAnchors small_anchors(const GraphGame *game) {
    SmallAnchors small = {.anchors = UINT16_MAX};
    if (game->graph.vertices > SMALL_VERTICES) return small;
    const Part whole = graph_as_part(&game->graph);
    small = (SmallAnchors){small_graph_of(&whole), 0};
    for (Vertex v = 0; v < whole.vertices; v++)
        if (game->degrees.at[v] == 1) small.anchors |= small.graph.rows[v];
    return small;
}

/* Returns whether the edge is in a triangle without anchors, and deleting it makes no new leaf.
 * Then nothing falls apart. In a dense graph this holds for most edges. */
static bool changes_little(const GraphGame *game, const SmallAnchors *small, Edge edge) {
    if (small->anchors == UINT16_MAX) return false;
    const uint16_t *rows = small->graph.rows;
    return game->degrees.at[edge.from] > 2 && game->degrees.at[edge.to] > 2 &&
           !(small->anchors & (1U << edge.from | 1U << edge.to)) &&
           (rows[edge.from] & rows[edge.to] & ~small->anchors);
}

static void add_without_edge(GraphGame *game, SmallGraph graph, Edge edge) {
    graph.rows[edge.from] ^= (uint16_t)(1U << edge.to);
    graph.rows[edge.to] ^= (uint16_t)(1U << edge.from);
    encode_small_canonical(&graph, &game->cache, &game->sum.words);
    sum_end_part(&game->sum);
}

static void add_parts_between_anchors(GraphGame *game, const Edge *deleted) {
    Core core;
    Vertex *degrees = game->degrees.at;
    degrees[deleted->from]--;
    degrees[deleted->to]--;
    find_core(&game->graph, degrees, deleted, &core);
    graph_split(&game->graph, (Cut){core.gone, deleted}, &game->split);
    VEC_EACH (part, &game->split.parts) add_part(game, part, &core);
    degrees[deleted->from]++;
    degrees[deleted->to]++;
    for (size_t i = 0; i < core.free_edges; i++) add_path(&game->sum, 4);
    /* If only stars are left, the game is not over yet, and a single edge stands for them. */
    if (!game->sum.parts.count) add_path(&game->sum, 2);
}

bool put_anchored_option(GraphGame *game, const SmallAnchors *small, const Edge *deleted,
                         gamesolve_sink *out) {
    sum_clear(&game->sum);
    changes_little(game, small, *deleted) ? add_without_edge(game, small->graph, *deleted)
                                          : add_parts_between_anchors(game, deleted);
    out->worked(out, FORM_STEPS_A_VERTEX * (uint64_t)game->graph.vertices);
    return sum_put(&game->sum, out);
}
