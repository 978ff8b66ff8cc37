/* The reference for the shortest play: a search of whole positions, breadth first. */
#include "engines/reference/stages.h"
#include "engines/reference/sum_graph.h"

typedef struct {
    SumGraph sums;
    Words seen; /* for each node: the last search that has reached it */
    Words queue;
    uint64_t search; /* the number of the present search, so that `seen` is never cleared */
} BreadthFirst;

static void *create_search(const EngineHost *host, Bound bound) {
    BreadthFirst *self = NEW(BreadthFirst);
    sum_graph_start(&self->sums, host->game, bound, !host_allows_reference_only(host));
    return self;
}

static bool widen(void *memo, Bound bound) {
    return sum_graph_widen(&((BreadthFirst *)memo)->sums, bound);
}

static void reach(BreadthFirst *self, uint64_t node) {
    words_pad(&self->seen, sum_graph_nodes(&self->sums));
    if (self->seen.at[node] != self->search) VEC_PUSH(&self->queue, node);
    self->seen.at[node] = self->search;
}

/* Visits the positions level by level until the game is over. A position past the bound might end
 * the game, so the answer is left open if such a position comes at an earlier level. */
static bool ask(void *memo, const Query *query, Answer *answer, Error *error) {
    BreadthFirst *self = memo;
    InternId root = 0;
    if (!sum_graph_node(&self->sums, query->position, &root, error)) return false;
    self->search++;
    self->queue.count = 0;
    reach(self, root);
    answer->shortest = 0;
    for (size_t next = 0; self->seen.at[NODE_OVER] != self->search; answer->shortest++) {
        answer->left_open = self->seen.at[NODE_OUTSIDE] == self->search;
        if (answer->left_open || next == self->queue.count) {
            answer->shortest = NO_REMOTENESS;
            return true;
        }
        for (const size_t end = self->queue.count;
             next < end && self->seen.at[NODE_OVER] != self->search; next++) {
            if (!sum_graph_children(&self->sums, (InternId)self->queue.at[next], error))
                return false;
            VEC_EACH (child, &self->sums.children) reach(self, *child);
        }
    }
    answer->left_open = false;
    return true;
}

static void free_search(void *memo) {
    BreadthFirst *self = memo;
    sum_graph_free(&self->sums);
    VEC_FREE(&self->seen);
    VEC_FREE(&self->queue);
    memory_free(self);
}

const MemoKind breadth_first_kind = {
    .asks = ASKS(ASK_SHORTEST),
    .method = "shortest play: a search of whole positions, breadth first",
    .reason = "play may be endless or the end is near",
    .create = create_search,
    .widen = widen,
    .ask = ask,
    .free = free_search,
};
