#include "graphs/bit_rows.h"

#include <assert.h>

#include "base/bits.h"
#include "base/machine.h"

enum { MOST_WIDTH = MAX_MATRIX_VERTICES / 64 };

typedef struct {
    uint64_t words[MOST_WIDTH];
} VertexSet;

void bit_rows_load(BitRows *rows, const Graph *graph) {
    const size_t width = (graph->vertices + 63) / 64;
    rows->vertices = graph->vertices;
    rows->edges = graph->edges.count;
    rows->width =
        width <= MOST_WIDTH && (width - 1) * graph->vertices * 2 <= graph->edges.count ? width : 0;
    if (!rows->width) return;
    rows->words.count = 0;
    words_pad(&rows->words, width * graph->vertices);
    VEC_EACH (edge, &graph->edges) {
        bits_set(rows->words.at + edge->from * width, edge->to);
        bits_set(rows->words.at + edge->to * width, edge->from);
    }
}

/* Returns the lowest member, or 64 * width if the set is empty. */
SPECIALISED size_t first_member(const VertexSet *set, size_t width) {
    for (size_t i = 0; i < width; i++)
        if (set->words[i]) return 64 * i + (size_t)__builtin_ctzll(set->words[i]);
    return 64 * width;
}

/* Removes from `rest` the connected part that holds its first vertex, and returns that part. The
 * search is a flood fill on bitsets. */
SPECIALISED VertexSet take_part(const BitRows *rows, VertexSet *rest, size_t width) {
    VertexSet part = *rest;
    VertexSet waiting = {0};
    size_t vertex = first_member(rest, width);
    rest->words[vertex / 64] &= rest->words[vertex / 64] - 1;
    while (vertex < 64 * width && first_member(rest, width) < 64 * width) {
        for (size_t i = 0; i < width; i++) {
            const uint64_t found = rest->words[i] & rows->words.at[vertex * width + i];
            waiting.words[i] |= found;
            rest->words[i] ^= found;
        }
        vertex = first_member(&waiting, width);
        if (vertex < 64 * width) waiting.words[vertex / 64] &= waiting.words[vertex / 64] - 1;
    }
    for (size_t i = 0; i < width; i++) part.words[i] ^= rest->words[i];
    return part;
}

/* Lists the members and the edges of a part, which has only its pointers so far. */
SPECIALISED void list_part(const BitRows *rows, VertexSet set, size_t width, Part *part) {
    Vertex place[MAX_MATRIX_VERTICES];
    VertexSet earlier = {0};
    Edge *edge = part->edges;
    Vertex count = 0;
    for (size_t word = 0; word < width; word++) {
        for (uint64_t bits = set.words[word]; bits; bits &= bits - 1) {
            const size_t vertex = 64 * word + (size_t)__builtin_ctzll(bits);
            for (size_t i = 0; i <= word; i++)
                for (uint64_t ends = rows->words.at[vertex * width + i] & earlier.words[i]; ends;
                     ends &= ends - 1)
                    *edge++ = (Edge){place[64 * i + (size_t)__builtin_ctzll(ends)], count};
            earlier.words[word] |= bits & (0 - bits);
            part->members[count] = (Vertex)vertex;
            place[vertex] = count++;
        }
    }
    part->vertices = count;
    part->edge_count = (size_t)(edge - part->edges);
}

SPECIALISED VertexSet set_without(const BitRows *rows, Taken taken, size_t width) {
    const Edge ends = taken.ends;
    VertexSet rest = {0};
    for (size_t i = 0; i < width; i++) {
        rest.words[i] = UINT64_MAX >> (i + 1 < width ? 0 : 64 * width - rows->vertices);
        if (taken.with_neighbours) rest.words[i] &= ~rows->words.at[ends.from * width + i];
        if (ends.from / 64 == i) rest.words[i] &= ~(UINT64_C(1) << ends.from % 64);
        if (ends.to / 64 == i) rest.words[i] &= ~(UINT64_C(1) << ends.to % 64);
    }
    return rest;
}

/* Appends a part to `small` if it has few enough vertices, and returns whether it did. The rows
 * must be one word each. This pays only with an instruction that packs bits (PEXT); without one,
 * listing the edges is as fast. */
#ifdef __x86_64__
WITH_AVX2 static inline bool add_if_small(const BitRows *rows, uint64_t set, SmallGraphs *small) {
    if (__builtin_popcountll(set) > SMALL_VERTICES) return false;
    VEC_PUSH(small, (SmallGraph){0});
    SmallGraph *graph = &VEC_LAST(small);
    Vertex count = 0;
    for (uint64_t bits = set; bits; bits &= bits - 1)
        graph->rows[count++] =
            (uint16_t)__builtin_ia32_pext_di(rows->words.at[__builtin_ctzll(bits)], set);
    graph->vertices = count;
    return true;
}
#else
static bool add_if_small(const BitRows *rows, uint64_t set, SmallGraphs *small) {
    (void)rows, (void)set, (void)small;
    return false;
}
#endif

SPECIALISED void split_rows(const BitRows *rows, Taken taken, size_t width, SmallGraphs *small,
                            Split *split) {
    VertexSet rest = set_without(rows, taken, width);
    split->parts.count = 0;
    Part part = {.members = split->members.at, .edges = split->edges.at};
    while (first_member(&rest, width) < 64 * width) {
        const VertexSet set = take_part(rows, &rest, width);
        if (small && add_if_small(rows, set.words[0], small)) continue;
        list_part(rows, set, width, &part);
        VEC_PUSH(&split->parts, part);
        part.members += part.vertices;
        part.edges += part.edge_count;
    }
}

WITH_AVX2 static void split_with_avx2(const BitRows *rows, Taken taken, SmallGraphs *small,
                                      Split *split) {
    rows->width == 1 ? split_rows(rows, taken, 1, small, split)
                     : split_rows(rows, taken, rows->width, NULL, split);
}

void bit_rows_split(const BitRows *rows, Taken taken, SmallGraphs *small, Split *split) {
    assert(rows->width != 0);
    VEC_RESERVE(&split->members, rows->vertices);
    VEC_RESERVE(&split->edges, rows->edges + 1);
    machine_has_avx2() ? split_with_avx2(rows, taken, small, split)
                       : split_rows(rows, taken, rows->width, NULL, split);
}
