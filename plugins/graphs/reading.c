#include "graphs/reading.h"

#include "graph_files/graph6.h"
#include "graph_files/graph_file.h"
#include "graphs/encoding.h"

bool deliver_graph(Delivery *delivery, const NamedGraph *named, const char *label, Error *error) {
    sum_clear(delivery->sum);
    if (!named_graph_add_sum(named, delivery->sum, error)) return false;
    if (label) delivery->out->label(delivery->out, label);
    delivery->stopped = !sum_put(delivery->sum, delivery->out);
    return true;
}

static bool check_simple(const Graph *graph, Error *error) {
    Words pairs = {0};
    VEC_EACH (edge, &graph->edges)
        if (edge->from != edge->to) VEC_PUSH(&pairs, pair_index(edge->from, edge->to));
    const size_t proper = pairs.count;
    words_make_set(&pairs);
    const size_t distinct = pairs.count;
    VEC_FREE(&pairs);
    if (proper < graph->edges.count) return FAIL_INPUT(error, "the sparse6 has a loop");
    return distinct == proper || FAIL_INPUT(error, "the sparse6 repeats an edge");
}

bool deliver_graph6(Delivery *delivery, const char *text, const char *label, Error *error) {
    if (is_digraph6(text))
        return FAIL_INPUT(error, "'%.60s' is digraph6, which only the config digraph reads", text);
    NamedGraph named = {0};
    bool ok = graph6_decode(text, &named.graph, error) &&
              (*text != ':' || check_simple(&named.graph, error) ||
               FAIL_WITHIN(error, "'%.60s': ", text));
    if (ok) {
        named_graph_number(&named);
        ok = deliver_graph(delivery, &named, label, error);
    }
    named_graph_free(&named);
    return ok;
}

static bool deliver_graph6_lines(Delivery *delivery, const Strings *lines, Error *error) {
    for (size_t i = 0; i < lines->count && !delivery->stopped; i++) {
        const char *line = lines->at[i];
        if (!*line) continue;
        char *label = string_format("%s%s", *line == ':' ? "" : "g6:", line);
        const bool ok = deliver_graph6(delivery, line, label, error);
        memory_free(label);
        if (!ok) return FAIL_WITHIN(error, "line %zu: ", i + 1);
    }
    return true;
}

bool deliver_links(Delivery *delivery, const Links *links, const char *label, Error *error) {
    NamedGraph named = {0};
    const bool ok = named_graph_from_links(&named, links, error) &&
                    deliver_graph(delivery, &named, label, error);
    named_graph_free(&named);
    return ok;
}

bool deliver_file(Delivery *delivery, const char *path, const char *label, Error *error) {
    GraphFile file = {0};
    const bool ok = graph_file_read(&file, delivery->host, path, error) &&
                    ((file.graph6.count ? deliver_graph6_lines(delivery, &file.graph6, error)
                                        : deliver_links(delivery, &file.links, label, error)) ||
                     FAIL_WITHIN(error, "%s: ", path));
    graph_file_free(&file);
    return ok;
}
