/* The reference: retrograde analysis from nothing but the plugin's moves. It answers every question
 * about a position of any game, cycles included, so it is the engine of last resort. It is also the
 * oracle that the tests hold every other engine to, and is kept simple for that reason. */
#include "engines/engine.h"

#include "engines/reference/stages.h"
#include "engines/reference/wins.h"
#include "engines/sizes.h"

#include <assert.h>

static const MemoKind *const KINDS[] = {&value_memo_kind, &position_graph_kind, &genus_kind,
                                        &breadth_first_kind};

typedef struct {
    const EngineHost *host;
    Stages searches[COUNT_OF(KINDS)];
} ReferenceEngine;

static void *create(EngineHost *host) {
    ReferenceEngine *self = NEW(ReferenceEngine);
    self->host = host;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        self->searches[i] = (Stages){.host = host, .kind = KINDS[i]};
    return self;
}

static bool suits(const EngineHost *host, const Query *query) {
    (void)host, (void)query;
    return true;
}

/* Whether the misère algebra competes for the question. If so, `*largest` is raised to its largest
 * heap. */
static bool algebra_competes(const EngineHost *host, const Query *query, uint64_t *largest) {
    return (query->ask == ASK_GENUS || (query->ask == ASK_OUTCOME && !host->facts.values_add)) &&
           is_sum_for_algebra(host, query->position, largest);
}

/* A doubtful prospect limits the search to a budget. So a sum is judged by the positions below it
 * only where the algebra may answer instead. */
static Estimate estimate(void *state, const Query *query) {
    const EngineHost *host = ((const ReferenceEngine *)state)->host;
    if (query->ask == ASK_WINS) return win_finder_estimate(query->wins, false);
    if (!algebra_competes(host, query, &(uint64_t){0}))
        return estimate_for_search(host->game, query->position, false);
    const bool is_doubtful = sum_looks_too_large(host, query->position);
    return (Estimate){.prospect = is_doubtful ? PROSPECT_DOUBTFUL : PROSPECT_LIKELY};
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    ReferenceEngine *self = state;
    if (query->ask == ASK_WINS) return reply_for(find_wins_by_listing(query->wins, error), error);
    uint64_t largest = 0;
    if (algebra_competes(self->host, query, &largest) && host_splits_heaps(self->host) &&
        largest / 4 > MAX_OPTIONS) {
        error_set(error, ERROR_SIZE,
                  "a search cannot start, since a heap has more options than the limit of %d",
                  MAX_OPTIONS);
        return REPLY_FAILED;
    }
    Stages *search = self->searches;
    while (!(search->kind->asks & ASKS(query->ask))) search++;
    assert(search < self->searches + COUNT_OF(KINDS));
    return stages_answer(search, query, answer, error);
}

static bool prepare(void *state, bool *serves_all, Error *error) {
    enum { BYTES_A_POSITION = 64 };
    const EngineHost *host = ((const ReferenceEngine *)state)->host;
    *serves_all = true;
    return !host_allows_reference_only(host) || !host->demand.has_numbers ||
           memory_require(host->demand.count * BYTES_A_POSITION, "the plain retrograde engine",
                          error);
}

static void explain(const void *state, Text *text) {
    const ReferenceEngine *self = state;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) stages_explain(&self->searches[i], text);
}

static void free_state(void *state) {
    ReferenceEngine *self = state;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) stages_free(&self->searches[i]);
    memory_free(self);
}

const Engine reference_engine = {
    .name = "reference",
    .asks = ASKS(ASK_PART_VALUE) | ASKS(ASK_OUTCOME) | ASKS(ASK_REMOTENESS) | ASKS(ASK_SHORTEST) |
            ASKS(ASK_QUICK_LOSS) | ASKS(ASK_ENDLESS) | ASKS(ASK_GENUS) | ASKS(ASK_WINS),
    .is_reference = true,
    .create = create,
    .suits = suits,
    .estimate = estimate,
    .answer = answer_query,
    .prepare = prepare,
    .explain = explain,
    .free = free_state,
};
