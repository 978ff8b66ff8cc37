/* Finds connected components by union-find, and renumbers the vertices and edges of each. */
#include "graphs/graph.h"

#include <string.h>

static void keep_edges(const Graph *graph, Cut cut, Edges *kept) {
    VEC_RESERVE(kept, graph->edges.count);
    size_t count = 0;
    for (size_t i = 0; i < graph->edges.count; i++) {
        const Edge *edge = &graph->edges.at[i];
        kept->at[count] = *edge;
        count += edge != cut.edge && !(cut.gone && (cut.gone[edge->from] | cut.gone[edge->to]));
    }
    kept->count = count;
}

static Vertex root_of(Vertex *parent, Vertex vertex) {
    Vertex root = parent[vertex];
    while (parent[root] != root) {
        parent[vertex] = parent[root];
        vertex = root;
        root = parent[root];
    }
    return root;
}

/* Runs union-find over the edges. A parent never has a higher number than its child. */
static void join_ends(const Edges *edges, Vertex vertices, Vertex *parent) {
    for (Vertex v = 0; v < vertices; v++) parent[v] = v;
    for (size_t i = 0; i < edges->count; i++) {
        const Vertex a = root_of(parent, edges->at[i].from);
        const Vertex b = root_of(parent, edges->at[i].to);
        if (a != b) parent[a > b ? a : b] = a > b ? b : a;
    }
}

/* Turns each vertex's parent into the index of its part, and counts what each part holds. */
static void number_parts(Vertex vertices, const bool *gone, Split *split) {
    Vertex *owner = split->owner.at;
    split->parts.count = 0;
    for (Vertex v = 0; v < vertices; v++) {
        if (gone && gone[v]) continue;
        if (owner[v] == v) {
            owner[v] = (Vertex)split->parts.count;
            VEC_PUSH(&split->parts, (Part){0});
        } else {
            owner[v] = owner[owner[v]];
        }
        split->place.at[v] = split->parts.at[owner[v]].vertices++;
    }
    if (split->parts.count < 2) return;
    VEC_EACH (edge, &split->kept) split->parts.at[owner[edge->from]].edge_count++;
}

static void distribute_edges(Split *split) {
    const Vertex *place = split->place.at;
    const Edge *kept = split->kept.at;
    const size_t count = split->kept.count;
    /* Most moves leave one part, and then no edge has to wait for the count of the one before. */
    if (split->parts.count == 1) {
        Part *whole = split->parts.at;
        for (size_t i = 0; i < count; i++)
            whole->edges[i] = (Edge){place[kept[i].from], place[kept[i].to]};
        whole->edge_count = count;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Part *part = &split->parts.at[split->owner.at[kept[i].from]];
        part->edges[part->edge_count++] = (Edge){place[kept[i].from], place[kept[i].to]};
    }
}

void graph_split(const Graph *graph, Cut cut, Split *split) {
    VEC_RESERVE(&split->members, graph->vertices);
    VEC_RESERVE(&split->owner, graph->vertices);
    VEC_RESERVE(&split->place, graph->vertices);
    VEC_RESERVE(&split->edges, graph->edges.count);
    keep_edges(graph, cut, &split->kept);
    join_ends(&split->kept, graph->vertices, split->owner.at);
    number_parts(graph->vertices, cut.gone, split);

    Vertex *members = split->members.at;
    Edge *edges = split->edges.at;
    VEC_EACH (part, &split->parts) {
        part->members = members;
        part->edges = edges;
        members += part->vertices;
        edges += part->edge_count;
        part->edge_count = 0;
    }
    const Vertex *owner = split->owner.at;
    const Vertex *place = split->place.at;
    for (Vertex v = 0; v < graph->vertices; v++)
        if (!cut.gone || !cut.gone[v]) split->parts.at[owner[v]].members[place[v]] = v;
    distribute_edges(split);
}

void split_free(Split *split) {
    VEC_FREE(&split->parts);
    VEC_FREE(&split->members);
    VEC_FREE(&split->owner);
    VEC_FREE(&split->place);
    VEC_FREE(&split->kept);
    VEC_FREE(&split->edges);
}

Outline part_degrees(const Part *part, uint32_t *degrees) {
    memset(degrees, 0, part->vertices * sizeof *degrees);
    for (size_t i = 0; i < part->edge_count; i++) {
        degrees[part->edges[i].from]++;
        degrees[part->edges[i].to]++;
    }
    for (Vertex v = 0; v < part->vertices; v++)
        if (degrees[v] > 2) return OUTLINE_OTHER;
    return part->edge_count < part->vertices ? OUTLINE_PATH : OUTLINE_CYCLE;
}
