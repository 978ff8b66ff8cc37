/* Tuples whose moves change only one coordinate. The other coordinates are then fixed parameters,
 * so the tuples that share them, a slice, form a game of heaps. The engine reads the rules anew for
 * each slice, so a slice may get a shape, a fast table and a proved period. */
#include "engines/engine.h"

#include "base/budget.h"
#include "base/intern.h"
#include "base/tuning.h"
#include "heap_tables/planning.h"
#include "heap_tables/reading.h"

#include <string.h>

enum { MOST_SLICES = 1024 };

typedef struct {
    const EngineHost *host;
    Intern keys;
    VEC(HeapTable) slices; /* for each key; its `game` is NULL if the slice cannot have a table */
    size_t last;           /* 1 + the index of the slice that answered last, or 0 */
} SliceEngine;

static size_t heap_coordinate(const Game *game) {
    return (size_t)__builtin_ctzll(game->rules->changed);
}

static bool suits(const EngineHost *host, const Query *query) {
    const Game *game = host->game;
    const Component part = position_first(query->position);
    if (!game->rules || game->traits.coordinates < 2 || host_allows_reference_only(host) ||
        __builtin_popcountll(game->rules->changed) != 1 || game->plugin.numbers ||
        !game_is_numbers(game, part) || bound_is_passed(query->bound, game, query->position))
        return false;
    const size_t heap = heap_coordinate(game);
    if (host->asks_few) return part.words[heap] >= SHORTEST_SLICE;
    const uint64_t largest = host->demand.corner[heap];
    return largest >= SHORTEST_SLICE &&
           positions_up_to(game, host->demand.corner) <= MOST_SLICES * ((double)largest + 1);
}

static void *create(EngineHost *host) {
    SliceEngine *self = NEW(SliceEngine);
    self->host = host;
    return self;
}

static void forget_all(SliceEngine *self) {
    VEC_EACH (heaps, &self->slices) {
        heap_table_free(heaps);
        game_close(heaps->game);
    }
    VEC_FREE(&self->slices);
    intern_free(&self->keys);
    self->last = 0;
}

static HeapTable open_slice(const EngineHost *host, Slice slice, bool outcome_only) {
    Game *game = game_slice(host->game, slice, &(Error){0});
    if (!game || (!game_values_add(game) && shape_most_parts(&game->shape) > 1)) {
        game_close(game);
        return (HeapTable){0};
    }
    const bool outcomes = outcome_only && game->shape.kind->outcomes_stand_alone;
    return (HeapTable){.game = game,
                       .content = outcomes ? TABLE_OUTCOMES : TABLE_VALUES,
                       .options = heap_table_options(host->options)};
}

/* Returns the slice of the tuple, and sets `*heap` to its place there. The key of a slice is the
 * tuple, with the heap replaced by whether outcomes are enough. */
static HeapTable *slice_for(SliceEngine *self, const Query *query, uint64_t *heap) {
    const Component part = {query->position.words + 1, query->position.words[0]};
    const Slice slice = {part.words, heap_coordinate(self->host->game)};
    uint64_t key[MAX_COORDINATES];
    memcpy(key, part.words, part.length * sizeof *key);
    *heap = part.words[slice.axis];
    key[slice.axis] = query->outcome_only && host_wants_outcomes_only(self->host);
    InternId id = 0;
    if (intern_find(&self->keys, key, part.length, &id)) return &self->slices.at[id];
    /* A demand has up to MOST_SLICES slices, and each may have a table of outcomes and of values.
     */
    if (self->slices.count > 2 * MOST_SLICES ||
        (self->host->asks_few && memory_used() > memory_limit() / 4))
        forget_all(self);
    intern_add(&self->keys, key, part.length);
    VEC_PUSH(&self->slices, open_slice(self->host, slice, key[slice.axis]));
    steps_add(SLICE_OPENING_STEPS);
    return &VEC_LAST(&self->slices);
}

static Estimate estimate(void *state, const Query *query) {
    SliceEngine *self = state;
    if (!self->host->asks_few) return AT_ONCE;
    uint64_t heap = 0;
    HeapTable *heaps = slice_for(self, query, &heap);
    if (!heaps->game) return NO_PROSPECT;
    if (!shape_may_skip_heaps(&heaps->game->shape)) return AT_ONCE;
    return (Estimate){.prospect = PROSPECT_SURE, .steps = heap_table_steps_needed(heaps, heap)};
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    SliceEngine *self = state;
    uint64_t heap = 0;
    HeapTable *heaps = slice_for(self, query, &heap);
    if (!heaps->game) return REPLY_DECLINED;
    const uint64_t largest =
        self->host->asks_few ? heap : self->host->demand.corner[heap_coordinate(self->host->game)];
    if (!heap_table_expect(heaps, largest, error) ||
        !heap_table_value(heaps, heap, &answer->value, error))
        return reply_for(false, error);
    self->last = (size_t)(heaps - self->slices.at) + 1;
    return REPLY_ANSWERED;
}

static void explain(const void *state, Text *text) {
    const SliceEngine *self = state;
    const Game *game = self->host->game;
    if (!self->last) return;
    text_format(text,
                "tuples: as heaps %s, since no move changes another coordinate; the last table "
                "follows\n",
                game->traits.variables[heap_coordinate(game)]);
    heap_table_explain(&self->slices.at[self->last - 1], text);
}

static void free_state(void *state) {
    forget_all(state);
    memory_free(state);
}

const Engine slice_engine = {
    .name = "slices",
    .asks = ASKS(ASK_PART_VALUE),
    .suits = suits,
    .create = create,
    .estimate = estimate,
    .answer = answer_query,
    .explain = explain,
    .free = free_state,
};
