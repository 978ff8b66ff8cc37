#include "graphs/named_graph.h"

#include "base/intern.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *left, const void *right) {
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    uint32_t a_number = UINT32_MAX;
    uint32_t b_number = UINT32_MAX;
    name_as_number(a, &a_number);
    name_as_number(b, &b_number);
    return a_number != b_number ? (a_number < b_number ? -1 : 1) : strcmp(a, b);
}

static void collect_names(const Links *links, Strings *names) {
    VEC(const char *) all = {0};
    VEC_EACH (link, links) {
        VEC_PUSH(&all, link->from);
        if (link->to) VEC_PUSH(&all, link->to);
    }
    if (all.count) qsort(all.at, all.count, sizeof *all.at, compare_names);
    for (size_t i = 0; i < all.count; i++)
        if (i == 0 || !string_equal(all.at[i - 1], all.at[i]))
            VEC_PUSH(names, string_copy(all.at[i]));
    VEC_FREE(&all);
}

static Vertex vertex_named(const Strings *names, const char *name) {
    char *const *found = bsearch(&name, names->at, names->count, sizeof *names->at, compare_names);
    return (Vertex)(found - names->at);
}

/* The edges that have been read so far. */
typedef struct {
    Intern pairs;
    /* For each edge, the ends that it was listed from: 1 the lower, 2 the higher. */
    Words listed_from;
    const Link *first_reversal; /* the first link that repeats an edge from its other end */
    size_t reversals;
} Listed;

static bool refuse_link(const Link *link, const char *fault, Error *error) {
    error_set(error, ERROR_INPUT, "the edge %s-%s %s", link->from, link->to, fault);
    return link->line && FAIL_WITHIN(error, "line %zu: ", link->line);
}

static bool add_edge(NamedGraph *named, const Link *link, Listed *listed, Error *error) {
    const Edge edge = {vertex_named(&named->names, link->from),
                       vertex_named(&named->names, link->to)};
    if (edge.from == edge.to) return refuse_link(link, "is a loop", error);
    const uint64_t pair = pair_index(edge.from, edge.to);
    const uint64_t direction = edge.from < edge.to ? 1 : 2;
    const InternId id = intern_add(&listed->pairs, &pair, 1);
    words_pad(&listed->listed_from, (size_t)id + 1);
    uint64_t *before = &listed->listed_from.at[id];
    if (*before & direction || (*before && !link->line))
        return refuse_link(link, "is repeated; give each edge once, in either direction", error);
    if (!*before) {
        VEC_PUSH(&named->graph.edges, edge);
    } else if (!listed->reversals++) {
        listed->first_reversal = link;
    }
    *before |= direction;
    return true;
}

bool named_graph_from_links(NamedGraph *named, const Links *links, Error *error) {
    collect_names(links, &named->names);
    named->graph.vertices = (Vertex)named->names.count;
    Listed listed = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < links->count; i++)
        ok = !links->at[i].to || add_edge(named, &links->at[i], &listed, error);
    if (ok && listed.first_reversal && listed.reversals < named->graph.edges.count)
        ok = refuse_link(listed.first_reversal,
                         "is repeated; give each edge once, or every edge in both directions",
                         error);
    intern_free(&listed.pairs);
    VEC_FREE(&listed.listed_from);
    return ok;
}

void named_graph_number(NamedGraph *named) {
    for (Vertex v = 0; v < named->graph.vertices; v++)
        VEC_PUSH(&named->names, string_format("%u", v));
}

static Outline outline_of_large(const Part *part) {
    if (part->vertices <= MAX_MATRIX_VERTICES) return OUTLINE_OTHER;
    uint32_t *degrees = NEW_ARRAY(uint32_t, part->vertices);
    const Outline outline = part_degrees(part, degrees);
    memory_free(degrees);
    return outline;
}

bool named_graph_add_sum(const NamedGraph *named, Sum *sum, Error *error) {
    Split split = {0};
    graph_split(&named->graph, (Cut){0}, &split);
    bool ok = true;
    for (size_t i = 0; ok && i < split.parts.count; i++) {
        const Part *part = &split.parts.at[i];
        const Outline outline = outline_of_large(part);
        if (outline != OUTLINE_OTHER) {
            encode_path_or_cycle(outline, part->vertices, &sum->words);
        } else if ((ok = check_graph_size(part->vertices, part->edge_count, error))) {
            encode_named(part, (const char *const *)named->names.at, &sum->words);
        }
        sum_end_part(sum);
    }
    split_free(&split);
    return ok;
}

void named_graph_free(NamedGraph *named) {
    VEC_FREE(&named->graph.edges);
    strings_free(&named->names);
    *named = (NamedGraph){0};
}
