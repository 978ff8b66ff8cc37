#include "graphs/strips.h"

#include "base/numbers.h"

#include <string.h>

/* A graph is thin if no more vertices than this lie at each distance from one end, on average. */
enum { WIDEST_STRIP = 8 };

#define NEIGHBOURS(other, strips, vertex)                                                          \
    for (const Vertex *other = (strips)->neighbours.at + (strips)->starts.at[vertex];              \
         (other) < (strips)->neighbours.at + (strips)->starts.at[(vertex) + 1]; (other)++)

static Outline list_neighbours(const Part *part, Strips *strips) {
    Vertices *const for_each_vertex[] = {&strips->starts, &strips->order, &strips->distance,
                                         &strips->colours, &strips->place};
    for (size_t i = 0; i < COUNT_OF(for_each_vertex); i++)
        VEC_RESERVE(for_each_vertex[i], (size_t)part->vertices + 1);
    VEC_RESERVE(&strips->neighbours, 2 * part->edge_count);
    VEC_RESERVE(&strips->edges, part->edge_count);
    Vertex *starts = strips->starts.at;
    const Outline outline = part_degrees(part, starts);
    starts[part->vertices] = 0;
    for (Vertex v = 0; v < part->vertices; v++) starts[v + 1] += starts[v];
    for (const Edge *edge = part->edges; edge < part->edges + part->edge_count; edge++) {
        strips->neighbours.at[--starts[edge->from]] = edge->to;
        strips->neighbours.at[--starts[edge->to]] = edge->from;
    }
    return outline;
}

static Vertex degree_of(const Strips *strips, Vertex vertex) {
    return strips->starts.at[vertex + 1] - strips->starts.at[vertex];
}

/* Runs a breadth-first search from `start`, which fills in `order` and `distance`. Returns a
 * farthest vertex of least degree. */
static Vertex breadth_first_from(Strips *strips, Vertex vertices, Vertex start) {
    Vertex *order = strips->order.at;
    Vertex *distance = memset(strips->distance.at, 0, vertices * sizeof(Vertex));
    order[0] = start;
    distance[start] = 1;
    for (size_t next = 0, count = 1; next < count; next++) NEIGHBOURS(other, strips, order[next])
    if (!distance[*other]) distance[order[count++] = *other] = distance[order[next]] + 1;
    Vertex end = order[vertices - 1];
    for (Vertex i = vertices; i-- > 0 && distance[order[i]] == distance[end];)
        if (degree_of(strips, order[i]) < degree_of(strips, end)) end = order[i];
    return end;
}

/* Sorts the vertices of one level of the search by colour, and numbers them. A vertex takes its
 * colour from its degree, from the places of its nearer neighbours, which are final, and from the
 * degrees of its other neighbours. */
static void place_level(Strips *strips, Vertex first, Vertex end) {
    Vertex *order = strips->order.at;
    Vertex *colours = strips->colours.at;
    for (Vertex i = first; i < end; i++) {
        const Vertex vertex = order[i];
        Vertex colour = degree_of(strips, vertex);
        NEIGHBOURS(other, strips, vertex)
        colour += (Vertex)mix_bits(strips->distance.at[*other] < strips->distance.at[vertex]
                                       ? first - strips->place.at[*other]
                                       : MAX_VERTICES + degree_of(strips, *other));
        colours[vertex] = colour;
        Vertex at = i;
        for (; at > first && colours[order[at - 1]] > colour; at--) order[at] = order[at - 1];
        order[at] = vertex;
    }
    for (Vertex i = first; i < end; i++) strips->place.at[order[i]] = i;
}

/* Appends the list of edges, with the vertices numbered level by level of the last breadth-first
 * search. */
static void encode_in_order(const Part *part, Strips *strips, Words *words) {
    const Vertex *order = strips->order.at;
    const Vertex *place = strips->place.at;
    for (Vertex first = 0, end = 0; first < part->vertices; first = end) {
        while (end < part->vertices &&
               strips->distance.at[order[end]] == strips->distance.at[order[first]])
            end++;
        place_level(strips, first, end);
    }
    Edge *edges = strips->edges.at;
    size_t count = 0;
    for (Vertex to = 0; to < part->vertices; to++) {
        const size_t first = count;
        NEIGHBOURS(other, strips, order[to]) {
            if (place[*other] > to) continue;
            size_t at = count++;
            for (; at > first && edges[at - 1].from > place[*other]; at--)
                edges[at] = edges[at - 1];
            edges[at] = (Edge){place[*other], to};
        }
    }
    encode_list(&(Part){part->vertices, count, NULL, edges}, words);
}

bool encode_strip(const Part *part, Strips *strips, Words *words) {
    const bool is_dense = part->edge_count > WIDEST_STRIP * (size_t)part->vertices;
    if (is_dense && part->vertices <= MAX_MATRIX_VERTICES) return false;
    const Outline outline = list_neighbours(part, strips);
    if (outline != OUTLINE_OTHER) {
        encode_path_or_cycle(outline, part->vertices, words);
        return true;
    }
    const Vertex far_end =
        breadth_first_from(strips, part->vertices, breadth_first_from(strips, part->vertices, 0));
    if (strips->distance.at[far_end] * WIDEST_STRIP < part->vertices) {
        if (part->vertices > MAX_MATRIX_VERTICES) encode_list(part, words);
        return part->vertices > MAX_MATRIX_VERTICES;
    }
    const size_t start = words->count;
    Words *other = &strips->other_form;
    encode_in_order(part, strips, words);
    breadth_first_from(strips, part->vertices, far_end);
    other->count = 0;
    encode_in_order(part, strips, other);
    if (memcmp(other->at, words->at + start, other->count * sizeof *other->at) < 0)
        memcpy(words->at + start, other->at, other->count * sizeof *other->at);
    return true;
}

void strips_free(Strips *strips) {
    Vertices *const lists[] = {&strips->starts,   &strips->neighbours, &strips->order,
                               &strips->distance, &strips->colours,    &strips->place};
    for (size_t i = 0; i < COUNT_OF(lists); i++) VEC_FREE(lists[i]);
    VEC_FREE(&strips->edges);
    VEC_FREE(&strips->other_form);
}
