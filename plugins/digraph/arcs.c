#include "digraph/arcs.h"

#include "graph_files/graph6.h"
#include "graph_files/graph_file.h"

static void link_vertices(Arcs *arcs, const Links *links) {
    Words ends = {0};
    VEC_EACH (link, links) {
        const uint64_t from = intern_add_text(&arcs->names, link->from, &arcs->key);
        if (!link->to) continue;
        const uint64_t to = intern_add_text(&arcs->names, link->to, &arcs->key);
        words_append(&ends, (uint64_t[]){from, to}, 2);
        if (link->direction == LINK_BOTH_WAYS && from != to)
            words_append(&ends, (uint64_t[]){to, from}, 2);
    }
    words_pad(&arcs->starts, intern_count(&arcs->names) + 1);
    words_pad(&arcs->targets, ends.count / 2);
    uint64_t *starts = arcs->starts.at;
    for (size_t i = 0; i < ends.count; i += 2) starts[ends.at[i]]++;
    for (size_t vertex = 1; vertex < arcs->starts.count; vertex++)
        starts[vertex] += starts[vertex - 1];
    for (size_t i = ends.count; i > 0; i -= 2)
        arcs->targets.at[--starts[ends.at[i - 2]]] = ends.at[i - 1];
    VEC_FREE(&ends);
}

static bool links_from_graph6(const Strings *lines, Links *links, Error *error) {
    Graph graph = {0};
    bool read = true;
    for (size_t i = 0; read && i < lines->count; i++) {
        if (!*lines->at[i]) continue;
        read =
            (links->count ? FAIL_INPUT(error, "a second graph starts here, but the game needs one")
                          : graph6_decode(lines->at[i], &graph, error)) ||
            FAIL_WITHIN(error, "line %zu: ", i + 1);
        for (Vertex vertex = 0; read && vertex < graph.vertices; vertex++)
            links_add_numbered(links, vertex, NULL, i + 1);
        for (size_t j = 0; read && j < graph.edges.count; j++) {
            links_add_numbered(links, graph.edges.at[j].from, &(uint64_t){graph.edges.at[j].to},
                               i + 1);
            if (!is_digraph6(lines->at[i])) VEC_LAST(links).direction = LINK_BOTH_WAYS;
        }
    }
    VEC_FREE(&graph.edges);
    return read;
}

static bool check_directions(const Links *links, Error *error) {
    VEC_EACH (link, links)
        if (link->to && link->direction == LINK_UNSTATED)
            return FAIL_INPUT(error,
                              "line %zu: the edge could lead one way or both; give the graph "
                              "edgedefault=\"directed\" or \"undirected\"",
                              link->line);
    return links->count || FAIL_INPUT(error, "it holds no graph");
}

bool arcs_read(Arcs *arcs, const gamesolve_host *host, const char *path, Error *error) {
    GraphFile file = {0};
    const bool read = graph_file_read(&file, host, path, error) &&
                      ((links_from_graph6(&file.graph6, &file.links, error) &&
                        check_directions(&file.links, error)) ||
                       FAIL_WITHIN(error, "%s: ", path));
    if (read) link_vertices(arcs, &file.links);
    graph_file_free(&file);
    return read;
}

void arcs_free(Arcs *arcs) {
    intern_free(&arcs->names);
    VEC_FREE(&arcs->starts);
    VEC_FREE(&arcs->targets);
    VEC_FREE(&arcs->key);
}

bool arcs_find(Arcs *arcs, const char *name, uint64_t *vertex) {
    InternId id = 0;
    const bool found = intern_find_text(&arcs->names, name, &arcs->key, &id);
    *vertex = id;
    return found;
}

const char *arcs_name(const Arcs *arcs, uint64_t vertex) {
    return (const char *)intern_key(&arcs->names, (InternId)vertex, &(size_t){0});
}
