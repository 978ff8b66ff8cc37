/* Canonical labelling of small graphs by colour refinement and individualisation, with one vertex
 * in each lane of a vector. */
#include "graphs/small_graph.h"

#include "base/machine.h"
#include "base/numbers.h"

#include <assert.h>
#include <string.h>

/* Lanes are compared by the sign of a difference, since compilers make poor code of a comparison
 * that is wider than the processor's vectors. So no colour has the top bit. */
typedef uint16_t Lanes __attribute__((vector_size(2 * SMALL_VERTICES)));
typedef int16_t SignedLanes __attribute__((vector_size(2 * SMALL_VERTICES)));

#define WHERE_NEGATIVE(lanes) ((Lanes)((SignedLanes)(lanes) >> 15))

enum { NO_COLOUR = INT16_MAX, COLOUR_MASK = NO_COLOUR / 2 };

static const Lanes NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const Lanes OWN_BITS = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                               0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};

typedef struct {
    Lanes rows, absent;
    Lanes neighbours[SMALL_VERTICES]; /* each vertex's neighbours, as lanes of all ones */
    Lanes colours, rank, place;
    Lanes unlike; /* not 0 at some vertex of each open colour: one that more than twins share */
} Colouring;

SmallGraph small_graph_of(const Part *part) {
    assert(part->vertices <= SMALL_VERTICES);
    SmallGraph graph = {part->vertices, {0}};
    for (const Edge *edge = part->edges; edge < part->edges + part->edge_count; edge++) {
        graph.rows[edge->from] |= (uint16_t)(1U << edge->to);
        graph.rows[edge->to] |= (uint16_t)(1U << edge->from);
    }
    return graph;
}

Part small_graph_as_part(const SmallGraph *graph, Edge *edges) {
    Part part = {graph->vertices, 0, NULL, edges};
    for (Vertex v = 0; v < graph->vertices; v++)
        for (unsigned ends = graph->rows[v] & ((1U << v) - 1); ends; ends &= ends - 1)
            edges[part.edge_count++] = (Edge){(Vertex)__builtin_ctz(ends), v};
    return part;
}

SPECIALISED bool has_any(const Lanes *lanes) {
    uint64_t words[4];
    memcpy(words, lanes, sizeof words);
    return words[0] | words[1] | words[2] | words[3];
}

/* Returns the sum of the lanes, which must fit in 16 bits. */
SPECIALISED unsigned sum_of(const Lanes *lanes) {
    uint64_t words[4];
    memcpy(words, lanes, sizeof words);
    return (unsigned)((words[0] + words[1] + words[2] + words[3]) * 0x0001000100010001U >> 48);
}

SPECIALISED void widen(const Lanes *lanes, uint32_t *numbers) {
    for (size_t v = 0; v < SMALL_VERTICES; v++) numbers[v] = (*lanes)[v];
}

/* Starts with the degrees as the colours. Here and below, `most` is a constant that is at least the
 * number of vertices. */
SPECIALISED void start_colouring(const SmallGraph *graph, Colouring *state, size_t most) {
    memcpy(&state->rows, graph->rows, sizeof state->rows);
    state->absent = ~WHERE_NEGATIVE(NUMBERS - (uint16_t)graph->vertices);
    state->colours = (Lanes){0};
    for (size_t u = 0; u < most; u++) {
        state->neighbours[u] = WHERE_NEGATIVE(state->rows << (15 - u));
        state->colours -= state->neighbours[u];
    }
}

SPECIALISED void refine(Colouring *state, size_t most) {
    Lanes shown = state->colours * 0x9E37 + 0x2C1B;
    shown = (shown ^ shown >> 7) * 0x6D2B;
    shown ^= shown >> 9;
    Lanes colours = state->colours;
    for (size_t u = 0; u < most; u++) colours += state->neighbours[u] & shown[u];
    state->colours = (colours & COLOUR_MASK) | (state->absent & NO_COLOUR);
}

/* Ranks the vertices by colour, and returns whether all vertices that tie are twins. */
SPECIALISED bool rank_colours(Colouring *state, size_t most) {
    const Lanes colours = state->colours;
    Lanes rank = {0};
    Lanes ties_before = {0};
    Lanes differences = {0};
    for (size_t u = 0; u < most; u++) {
        const Lanes ties =
            WHERE_NEGATIVE((colours ^ colours[u]) - 1) & WHERE_NEGATIVE((uint16_t)u - NUMBERS);
        rank -= WHERE_NEGATIVE(colours[u] - colours);
        ties_before -= ties;
        differences |= ties & (state->rows ^ state->rows[u]) & ~(OWN_BITS | OWN_BITS[u]);
    }
    state->rank = rank;
    state->place = rank + ties_before;
    state->unlike = differences;
    return !has_any(&differences);
}

/* Refines until that breaks no more ties. Returns as rank_colours does. */
SPECIALISED bool rank_vertices(Colouring *state, size_t most) {
    for (unsigned before = 0;;) {
        refine(state, most);
        refine(state, most);
        if (rank_colours(state, most)) return true;
        const unsigned apart = sum_of(&state->rank);
        if (apart <= before) return false;
        before = apart;
    }
}

SPECIALISED Unsigned128 matrix_in_order(const Colouring *state, size_t most) {
    Lanes rows = {0};
    for (size_t u = 0; u < most; u++)
        rows |= state->neighbours[u] & (uint16_t)(1U << state->place[u]);
    Unsigned128 matrix = 0;
    for (size_t v = 0; v < most; v++) {
        const unsigned place = state->place[v];
        const uint64_t row = rows[v] & ((1U << place) - 1);
        const unsigned start = place * (place - 1) / 2;
        matrix |= most <= ONE_WORD_VERTICES ? row << start : (Unsigned128)row << start;
    }
    return matrix;
}

SPECIALISED uint16_t least_open_colour(const Colouring *state, size_t most) {
    uint16_t least = NO_COLOUR;
    for (size_t v = 0; v < most; v++)
        if (state->unlike[v] && state->colours[v] < least) least = state->colours[v];
    return least;
}

/* Searches by individualisation and refinement: it gives each vertex of one open colour its own
 * colour in turn, and refines, until only twins tie. The least of the resulting matrices is
 * canonical. Returns false if the search takes more than MOST_TRIES, which does not depend on the
 * labelling either. */
SPECIALISED bool find_least_matrix(Colouring *state, Unsigned128 *least, size_t most) {
    enum { MOST_TRIES = 24, APART = 0x15A3 };
    Lanes tries[MOST_TRIES];
    size_t count = 0;
    *least = ~(Unsigned128)0;
    for (size_t next = 0, is_open = true;; is_open = !rank_vertices(state, most)) {
        if (is_open) {
            const uint16_t colour = least_open_colour(state, most);
            for (size_t v = 0; v < most; v++) {
                if (state->colours[v] != colour) continue;
                if (count == MOST_TRIES) return false;
                tries[count++] =
                    state->colours ^ (WHERE_NEGATIVE((NUMBERS ^ (uint16_t)v) - 1) & APART);
            }
        } else {
            const Unsigned128 matrix = matrix_in_order(state, most);
            if (matrix < *least) *least = matrix;
        }
        if (next == count) return true;
        state->colours = tries[next++];
    }
}

SPECIALISED void encode_within(const SmallGraph *graph, SmallOrder *order, Words *words,
                               size_t most) {
    Colouring state;
    start_colouring(graph, &state, most);
    const unsigned edges = sum_of(&state.colours) / 2;
    const Lanes forks = WHERE_NEGATIVE(2 - state.colours);
    order->outline = has_any(&forks)           ? OUTLINE_OTHER
                     : edges < graph->vertices ? OUTLINE_PATH
                                               : OUTLINE_CYCLE;
    if (order->outline != OUTLINE_OTHER) return;
    widen(&state.colours, order->degrees);
    order->is_settled = rank_vertices(&state, most);
    Unsigned128 matrix = matrix_in_order(&state, most);
    if (!order->is_settled) {
        widen(&state.rank, order->rank);
        widen(&state.place, order->place);
        Unsigned128 least = 0;
        order->is_settled = find_least_matrix(&state, &least, most);
        if (order->is_settled) matrix = least;
    }
    VEC_PUSH(words, header_word(FORM_MATRIX, graph->vertices, edges, 0));
    VEC_PUSH(words, (uint64_t)matrix);
    if (graph->vertices > ONE_WORD_VERTICES) VEC_PUSH(words, (uint64_t)(matrix >> 64));
}

SPECIALISED void encode_any(const SmallGraph *graph, SmallOrder *order, Words *words) {
    graph->vertices <= SMALL_VERTICES / 2 ? encode_within(graph, order, words, SMALL_VERTICES / 2)
                                          : encode_within(graph, order, words, SMALL_VERTICES);
}

WITH_AVX2 static void encode_with_avx2(const SmallGraph *graph, SmallOrder *order, Words *words) {
    encode_any(graph, order, words);
}

void small_graph_encode(const SmallGraph *graph, SmallOrder *order, Words *words) {
    machine_has_avx2() ? encode_with_avx2(graph, order, words) : encode_any(graph, order, words);
}
