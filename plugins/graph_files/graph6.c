#include "graph_files/graph6.h"

#include "graph_files/links.h"

#include <inttypes.h>
#include <string.h>

/* Each character is FIRST_CODE plus six bits, of which the first is the highest. */
enum { FIRST_CODE = '?', LAST_CODE = '~' };

const char *graph6_without_header(const char *text) {
    static const char *const headers[] = {">>graph6<<", ">>sparse6<<", ">>digraph6<<"};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (string_starts(text, headers[i])) return text + strlen(headers[i]);
    return text;
}

static size_t alphabet_span(const char *text) {
    size_t length = 0;
    while (text[length] >= FIRST_CODE && text[length] <= LAST_CODE) length++;
    return length;
}

/* Reads the number of vertices. Returns the rest of the text, or NULL if the text ends within the
 * number. */
static const char *read_vertex_count(const char *text, uint64_t *count) {
    const size_t marks = text[0] != LAST_CODE ? 0 : text[1] != LAST_CODE ? 1 : 2;
    const size_t digits = marks ? 3 * marks : 1;
    text += marks;
    *count = 0;
    for (size_t i = 0; i < digits; i++, text++) {
        if (!*text) return NULL;
        *count = *count << 6 | (uint64_t)(*text - FIRST_CODE);
    }
    return text;
}

static bool bit_at(const char *bits, uint64_t index) {
    return (bits[index / 6] - FIRST_CODE) >> (5 - index % 6) & 1;
}

static bool check_characters(const char *text, Error *error) {
    if (*text == ';')
        return FAIL_INPUT(error, "it is incremental sparse6; convert the file with nauty-copyg -s");
    if (!*text) return FAIL_INPUT(error, "it is empty");
    const size_t start = *text == ':' || is_digraph6(text);
    const size_t end = start + alphabet_span(text + start);
    return !text[end] || FAIL_INPUT(error, "character %zu is not one of ? to ~", end + 1);
}

/* Decodes the edges of sparse6. Each item is a bit that moves on to the next vertex, and then a
 * number: a later vertex to move to, or the other end of an edge. The padding is set bits, which
 * move past the last vertex. */
static bool decode_sparse(const char *bits, Graph *graph, Error *error) {
    uint64_t width = 0;
    while ((uint64_t)1 << width < graph->vertices) width++;
    const uint64_t end = 6 * strlen(bits);
    uint64_t vertex = 0;
    for (uint64_t index = 0; index + 1 + width <= end;) {
        vertex += bit_at(bits, index++);
        uint64_t other = 0;
        for (uint64_t i = 0; i < width; i++) other = other << 1 | bit_at(bits, index++);
        if (other > vertex) {
            vertex = other;
        } else if (vertex < graph->vertices) {
            VEC_PUSH(&graph->edges, (Edge){(Vertex)other, (Vertex)vertex});
        }
        if (vertex < graph->vertices || end - index < 6) continue;
        for (; index < end; index++)
            if (!bit_at(bits, index)) return FAIL_INPUT(error, "it goes on after its last vertex");
    }
    return check_vertex_count(graph->vertices, graph->edges.count, error);
}

/* graph6 holds the upper triangle of the adjacency matrix column by column, and digraph6 all of the
 * matrix row by row. */
static void decode_matrix(const char *bits, bool is_directed, Graph *graph) {
    uint64_t index = 0;
    for (Vertex outer = 0; outer < graph->vertices; outer++)
        for (Vertex inner = 0; inner < (is_directed ? graph->vertices : outer); inner++)
            if (bit_at(bits, index++))
                VEC_PUSH(&graph->edges, is_directed ? (Edge){outer, inner} : (Edge){inner, outer});
}

static bool decode(const char *text, Graph *graph, Error *error) {
    if (!check_characters(text, error)) return false;
    uint64_t vertices = 0;
    const char *bits = read_vertex_count(text + (*text == ':' || is_digraph6(text)), &vertices);
    if (!bits) return FAIL_INPUT(error, "it ends within the number of vertices");
    if (vertices > UINT32_MAX) return FAIL_INPUT(error, "its number of vertices is damaged");
    graph->vertices = (Vertex)vertices;
    graph->edges.count = 0;
    if (*text == ':') return decode_sparse(bits, graph, error);
    const uint64_t pairs = is_digraph6(text) ? vertices * vertices
                           : vertices        ? vertices * (vertices - 1) / 2
                                             : 0;
    const uint64_t length = (pairs + 5) / 6;
    if (strlen(bits) != length) {
        return FAIL_INPUT(error, "%" PRIu64 " vertices take %" PRIu64 " characters, but it has %zu",
                          vertices, length + (uint64_t)(bits - text), strlen(text));
    }
    for (uint64_t index = pairs; index < 6 * length; index++)
        if (bit_at(bits, index)) return FAIL_INPUT(error, "its last character has stray bits");
    decode_matrix(bits, is_digraph6(text), graph);
    return true;
}

bool graph6_decode(const char *text, Graph *graph, Error *error) {
    return decode(text, graph, error) || FAIL_WITHIN(error, "'%.60s' is not valid %s: ", text,
                                                     *text == ':'        ? "sparse6"
                                                     : is_digraph6(text) ? "digraph6"
                                                                         : "graph6");
}
