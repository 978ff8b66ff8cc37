/* The shortest play, in which both players help to end the game. The lengths of the parts of a sum
 * add up, or under `ends = game` the least of them counts. So a depth-first search with a memo for
 * each component is enough, where the reference has to go through whole positions. The engine
 * declines at a cycle, and at a move that a bound might exclude. */
#include "engines/engine.h"

#include "base/depth_first.h"
#include "base/tuning.h"
#include "base/watch.h"
#include "engines/part_index.h"
#include "engines/sizes.h"

/* Lengths stop growing here, where they no longer fit the numbers of a formula. */
#define TOO_LONG (UINT64_C(1) << 63)

typedef struct {
    const EngineHost *host;
    PartIndex parts;
    DepthFirst order; /* the node of a part has the id of that part */
    Words lengths;    /* of the shortest play from each part */
    Words options, sum;
    bool stuck; /* the search has met a cycle or the bound */
    uint64_t meter;
} ShortestMemo;

static bool suits(const EngineHost *host, const Query *query) {
    (void)query;
    return !host_allows_reference_only(host) && !host->options.has_bound;
}

static void *create(EngineHost *host) {
    ShortestMemo *self = NEW(ShortestMemo);
    *self = (ShortestMemo){.host = host,
                           .parts = {.game = host->game,
                                     .bound = {host->facts.highest_rise, UINT64_MAX, false},
                                     .canonical = true}};
    return self;
}

static void add_new_parts(ShortestMemo *self) {
    for (uint64_t id = self->lengths.count; id < self->parts.parts.count; id++) {
        depth_first_node(&self->order, &id, 1);
        VEC_PUSH(&self->lengths, 0);
        if (self->parts.parts.at[id].status != PART_PLAYABLE)
            self->order.nodes.at[id].state = NODE_DONE;
    }
}

static uint64_t length_of_sum(const ShortestMemo *self, const uint64_t *ids, size_t count) {
    uint64_t total = 0;
    uint64_t least = count ? TOO_LONG : 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t length = self->lengths.at[ids[i]];
        total = length < TOO_LONG - total ? total + length : TOO_LONG;
        least = min_u64(least, length);
    }
    return self->host->game->ends == ENDS_GAME ? least : total;
}

static bool ends_the_game(const ShortestMemo *self, const uint64_t *ids, size_t count) {
    size_t finished = 0;
    for (size_t i = 0; i < count; i++)
        finished += self->parts.parts.at[ids[i]].status == PART_FINISHED;
    return finished == count || (finished && self->host->game->ends == ENDS_GAME);
}

static bool visit(void *context, InternId id, Error *error) {
    ShortestMemo *self = context;
    const Words *options = &self->options;
    if (!parts_options(&self->parts, id, false, &self->options, error) ||
        !watch_spend(&self->meter, SHORTEST_PART_STEPS + SHORTEST_OPTION_STEPS * options->count,
                     (Progress){"positions", self->lengths.count, 0}, error))
        return false;
    add_new_parts(self);
    self->lengths.at[id] = 1;
    for (size_t at = 0; at < options->count; at += 1 + options->at[at])
        if (ends_the_game(self, options->at + at + 1, options->at[at])) return true;
    uint64_t least = TOO_LONG - 1;
    self->stuck = self->parts.met_bound;
    for (size_t at = 0; at < options->count; at += 1 + options->at[at]) {
        for (size_t i = 1; i <= options->at[at]; i++)
            self->stuck |=
                depth_first_require(&self->order, (InternId)options->at[at + i]) == NODE_OPEN;
        least = min_u64(least, length_of_sum(self, options->at + at + 1, options->at[at]));
    }
    self->lengths.at[id] = least + 1;
    return !self->stuck || FAIL(error, ERROR_DECLINED, "play may be endless");
}

static Estimate estimate(void *state, const Query *query) {
    const ShortestMemo *self = state;
    if (self->stuck) return NO_PROSPECT;
    /* A breadth-first search finds an end that is near at once, however long other plays are. */
    const EngineHost *host = self->host;
    return estimate_for_search(host->game, query->position,
                               host->facts.surely_ends &&
                                   !position_is_huge(host->game, query->position));
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    ShortestMemo *self = state;
    if (bound_is_passed(self->parts.bound, self->host->game, query->position))
        return REPLY_DECLINED;
    if (!parts_number_all(&self->parts, query->position, &self->sum, error))
        return reply_for(false, error);
    add_new_parts(self);
    VEC_EACH (id, &self->sum)
        if (!depth_first_run(&self->order, (InternId)*id, visit, self, error))
            return reply_for(false, error);
    answer->shortest = length_of_sum(self, self->sum.at, self->sum.count);
    return reply_for(answer->shortest < TOO_LONG ||
                         FAIL(error, ERROR_SIZE, "the shortest play passes the limit of 2^63 - 1"),
                     error);
}

static void explain(const void *state, Text *text) {
    const ShortestMemo *self = state;
    if (self->lengths.count && !self->stuck)
        text_add(text, "shortest play: part by part with a memo, since no cycle was met\n");
}

static void free_state(void *state) {
    ShortestMemo *self = state;
    parts_free(&self->parts);
    depth_first_free(&self->order);
    VEC_FREE(&self->lengths);
    VEC_FREE(&self->options);
    VEC_FREE(&self->sum);
    memory_free(self);
}

const Engine shortest_engine = {
    .name = "shortest",
    .asks = ASKS(ASK_SHORTEST),
    .suits = suits,
    .create = create,
    .estimate = estimate,
    .answer = answer_query,
    .explain = explain,
    .free = free_state,
};
