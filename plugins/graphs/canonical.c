/* Canonical labelling by colour refinement, with nauty as the fallback.
 *
 * Colouring each vertex by the colours around it soon tells all vertices of most graphs apart, or
 * all but twins, whose order makes no difference. Only the other graphs go to the cache and then to
 * nauty. Every step merely chooses a numbering of the vertices, so a hash collision can cost time
 * but cannot change the graph. */
#include "graphs/canonical.h"

#include "base/intern.h"
#include "graphs/labelling.h"

#include <string.h>

enum { CACHE_SLOTS = 2048, CACHED_LENGTH = 8 };

typedef struct CachedForm {
    uint64_t labelled[CACHED_LENGTH], canonical[CACHED_LENGTH];
} CachedForm;

static uint32_t scramble(uint32_t bits) {
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU + 1;
    return bits ^ bits >> 13;
}

static uint32_t vertex_hash(Vertex vertex) {
    return scramble(scramble(vertex + 1));
}

void hash_neighbours(const Part *part, uint32_t *hashes) {
    memset(hashes, 0, part->vertices * sizeof *hashes);
    for (size_t i = 0; i < part->edge_count; i++) {
        const Edge edge = part->edges[i];
        hashes[edge.from] += vertex_hash(edge.to);
        hashes[edge.to] += vertex_hash(edge.from);
    }
}

bool likely_twins(const uint32_t *hashes, Vertex a, Vertex b) {
    return hashes[a] == hashes[b] || hashes[a] + vertex_hash(a) == hashes[b] + vertex_hash(b);
}

static void refine(const Part *part, uint32_t *colours) {
    uint32_t shown[MAX_MATRIX_VERTICES];
    for (Vertex v = 0; v < part->vertices; v++) shown[v] = scramble(colours[v]);
    for (size_t i = 0; i < part->edge_count; i++) {
        const Edge edge = part->edges[i];
        colours[edge.from] += shown[edge.to];
        colours[edge.to] += shown[edge.from];
    }
}

/* Sets the rank of each vertex to the number of vertices with a lower colour. Returns the number of
 * pairs that tie. */
static size_t rank_colours(const uint32_t *colours, Vertex vertices, uint32_t *rank) {
    size_t ties = (size_t)vertices * (vertices - 1) / 2;
    for (Vertex v = 0; v < vertices; v++) {
        uint32_t lower = 0;
        for (Vertex u = 0; u < vertices; u++) lower += colours[u] < colours[v];
        rank[v] = lower;
        ties -= lower;
    }
    return ties;
}

/* Refines the colours until that breaks no more ties, and returns the number of pairs that still
 * tie. Ranking costs more than refining, so the rounds between two rankings grow. In a dense graph
 * one round is mostly enough. */
static size_t rank_vertices(const Part *part, uint32_t *colours, uint32_t *rank) {
    size_t ties = SIZE_MAX;
    const bool is_dense = part->edge_count >= 2 * (size_t)part->vertices;
    for (unsigned rounds = is_dense ? 1 : 2;; rounds += rounds / 2) {
        for (unsigned i = 0; i < rounds; i++) refine(part, colours);
        const size_t before = ties;
        ties = rank_colours(colours, part->vertices, rank);
        if (ties == 0 || ties >= before) return ties;
    }
}

/* Numbers the vertices by rank, and says whether all that tie are twins. */
static bool break_ties(const Part *part, const uint32_t *rank, Vertex *place) {
    uint32_t hashes[MAX_MATRIX_VERTICES];
    Vertex first[MAX_MATRIX_VERTICES];
    Vertex taken[MAX_MATRIX_VERTICES];
    hash_neighbours(part, hashes);
    memset(taken, 0, part->vertices * sizeof *taken);
    bool twins = true;
    for (Vertex v = 0; v < part->vertices; v++) {
        if (!taken[rank[v]]) first[rank[v]] = v;
        place[v] = rank[v] + taken[rank[v]]++;
        twins = twins && likely_twins(hashes, first[rank[v]], v);
    }
    return twins;
}

static CachedForm *cache_slot(FormCache *cache, const uint64_t *form, size_t length) {
    if (length > CACHED_LENGTH) return NULL;
    if (!cache->slots) cache->slots = NEW_ARRAY(CachedForm, CACHE_SLOTS);
    return &cache->slots[hash_words(form, length) % CACHE_SLOTS];
}

/* `words` ends, from `start` on, with the part's matrix under the numbering `place`. This function
 * replaces that matrix by the canonical form, from the cache or from nauty. */
static void settle_by_nauty(const Part *part, const uint32_t *rank, Vertex *place, FormCache *cache,
                            Words *words, size_t start) {
    /* The header fixes the length, so equal words are equal graphs. */
    const size_t bytes = (words->count - start) * sizeof *words->at;
    CachedForm *slot = cache_slot(cache, words->at + start, words->count - start);
    if (slot && memcmp(slot->labelled, words->at + start, bytes) == 0) {
        memcpy(words->at + start, slot->canonical, bytes);
        return;
    }
    if (slot) memcpy(slot->labelled, words->at + start, bytes);
    label_canonically(part, rank, place);
    words->count = start;
    encode_matrix(part, place, words);
    if (slot) memcpy(slot->canonical, words->at + start, bytes);
}

/* Appends the canonical matrix of a part. On entry `colours` holds the degrees. */
static void encode_by_colours(const Part *part, uint32_t *colours, FormCache *cache, Words *words) {
    uint32_t rank[MAX_MATRIX_VERTICES];
    Vertex place[MAX_MATRIX_VERTICES];
    if (rank_vertices(part, colours, rank) == 0) {
        encode_matrix(part, rank, words);
        return;
    }
    const size_t start = words->count;
    const bool settled = break_ties(part, rank, place);
    encode_matrix(part, place, words);
    if (settled || part->vertices > MAX_LABELLED_VERTICES) return;
    settle_by_nauty(part, rank, place, cache, words, start);
}

static uint64_t sparseness(const uint32_t *degrees, Vertex vertices) {
    uint32_t total = 0;
    for (Vertex v = 0; v < vertices; v++)
        total += (uint32_t)(SPARSE_WEIGHT / (float)(degrees[v] * degrees[v] + 1));
    return total / (vertices + 1);
}

void encode_small_canonical(const SmallGraph *graph, FormCache *cache, Words *words) {
    const size_t start = words->count;
    SmallOrder order;
    small_graph_encode(graph, &order, words);
    if (order.outline != OUTLINE_OTHER) {
        encode_path_or_cycle(order.outline, graph->vertices, words);
        return;
    }
    if (!order.is_settled) {
        Edge edges[SMALL_VERTICES * SMALL_VERTICES / 2];
        const Part part = small_graph_as_part(graph, edges);
        settle_by_nauty(&part, order.rank, order.place, cache, words, start);
    }
    words->at[start] |= header_word(FORM_PATH, 0, 0, sparseness(order.degrees, graph->vertices));
}

void encode_canonical(const Part *part, FormCache *cache, Words *words) {
    if (part->vertices <= SMALL_VERTICES) {
        const SmallGraph small = small_graph_of(part);
        encode_small_canonical(&small, cache, words);
        return;
    }
    uint32_t degrees[MAX_MATRIX_VERTICES];
    if (part->vertices > MAX_LABELLED_VERTICES && encode_strip(part, &cache->strips, words)) return;
    const Outline outline = part_degrees(part, degrees);
    if (outline != OUTLINE_OTHER) {
        encode_path_or_cycle(outline, part->vertices, words);
        return;
    }
    const size_t start = words->count;
    const uint64_t weight = sparseness(degrees, part->vertices);
    encode_by_colours(part, degrees, cache, words);
    words->at[start] |= header_word(FORM_PATH, 0, 0, weight);
}

void form_cache_free(FormCache *cache) {
    memory_free(cache->slots);
    cache->slots = NULL;
    strips_free(&cache->strips);
}
