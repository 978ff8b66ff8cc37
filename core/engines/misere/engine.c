#include "engines/engine.h"

#include "engines/heaps/planning.h"
#include "engines/misere/algebra.h"
#include "engines/sizes.h"

#include <assert.h>
#include <inttypes.h>

enum {
    /* Where heaps split, a search that looks too large nearly always is. */
    HEAD_START_STEPS = 1000000000,
    /* A search would outrun the quotient on small heaps, but never gives a period a proof. */
    SERIES_STEPS = 225000000,
};

typedef struct {
    EngineHost *host;
    Algebra *algebra;
    MisereMethod valued_by; /* for the last valuation */
    bool tried_series, made_quotient;
} MisereEngine;

/* Whether the query is about heaps alone, and the largest of them. */
static bool find_largest(const EngineHost *host, const Query *query, uint64_t *largest) {
    *largest = query->ask == ASK_TOTALS ? query->end - 1 : 0;
    bool fits = is_sum_for_algebra(host, query->position, largest);
    if (query->ask != ASK_MISERE_TALLY) return fits;
    for (size_t i = 1; i < query->ranges->count; i += 2)
        *largest = max_u64(*largest, query->ranges->at[i] - 1);
    for (size_t i = 0; fits && i < positions_count(query->others); i++)
        fits = is_sum_for_algebra(host, positions_at(query->others, i), largest);
    return fits;
}

static bool suits(const EngineHost *host, const Query *query) {
    const Game *game = host->game;
    const Demand *demand = &host->demand;
    uint64_t largest = 0;
    if (query->ask == ASK_QUOTIENT) return true;
    /* The algebra starts at the heap 0, which is no position in a game that has no heaps. */
    if (query->position.size && query->position.size == position_parts(query->position))
        return false;
    if ((game_values_add(game) && query->ask != ASK_GENUS) || !find_largest(host, query, &largest))
        return false;
    if (query->ask == ASK_PREPARE)
        return host_splits_heaps(host) && demand->in_order && !demand->open && demand->count > 1;
    if (query->ask == ASK_SERIES) return !game->traits.has_start && !quotient_obstacle(game);
    return query->ask != ASK_TOTALS || !game->traits.has_start;
}

static void *create(EngineHost *host, Error *error) {
    Algebra *algebra = algebra_new(host->game, host->options, error);
    if (!algebra) return NULL;
    MisereEngine *self = NEW(MisereEngine);
    *self = (MisereEngine){.host = host, .algebra = algebra};
    return self;
}

/* A quotient tells nothing of the genus. */
static MisereMethod last_method(const Query *query) {
    return query->ask == ASK_GENUS ? METHOD_TAME : METHOD_QUOTIENT;
}

static Estimate estimate_growth(const MisereEngine *self, const Query *query, uint64_t largest) {
    Algebra *algebra = self->algebra;
    const bool covers = algebra_method(algebra, largest, last_method(query));
    if (!covers && !algebra_can_grow(algebra, last_method(query)))
        return query->ask == ASK_MISERE_TALLY ? AT_ONCE : NO_PROSPECT;
    /* A table costs little beside a search, unless the moves skip most heaps. */
    if (tame_is_paired(&algebra->tame))
        return (Estimate){
            .prospect = PROSPECT_SURE,
            .steps = self->host->sparse ? heaps_steps_needed(&algebra->tame.grundy, largest) : 0};
    if (covers) return AT_ONCE;
    return (Estimate){.prospect = PROSPECT_DOUBTFUL,
                      .steps = host_splits_heaps(self->host) ? HEAD_START_STEPS : 0};
}

static Estimate estimate(void *state, const Query *query) {
    const MisereEngine *self = state;
    if (query->ask == ASK_QUOTIENT || query->ask == ASK_SERIES || query->ask == ASK_PREPARE)
        return AT_ONCE;
    uint64_t largest = 0;
    find_largest(self->host, query, &largest);
    const MisereMethod method = algebra_method(self->algebra, largest, METHOD_QUOTIENT);
    if (query->ask == ASK_TOTALS) return method == METHOD_QUOTIENT ? AT_ONCE : NO_PROSPECT;
    const Estimate growth = estimate_growth(self, query, largest);
    if (query->ask != ASK_VALUATION) return growth;
    return method && growth.steps == 0 ? AT_ONCE : NO_PROSPECT;
}

static bool value_of(void *state, Position position, Value *value, Error *error) {
    MisereEngine *self = state;
    return algebra_value(self->algebra, self->valued_by, position, value, error);
}

static Value add_values(const void *state, Value left, Value right) {
    const MisereEngine *self = state;
    return algebra_add(self->algebra, self->valued_by, left, right);
}

static bool loses_with(const void *state, Value value) {
    const MisereEngine *self = state;
    return algebra_loses(self->algebra, self->valued_by, value);
}

static bool aim(void *state, uint64_t heap, Value beside, Value *grundy) {
    MisereEngine *self = state;
    *grundy = tame_complement(beside);
    return tame_may_reach(&self->algebra->tame, heap, *grundy);
}

static Valuation valuation_by(MisereEngine *self, MisereMethod method) {
    Algebra *algebra = self->algebra;
    self->valued_by = method;
    return (Valuation){.context = self,
                       .value = value_of,
                       .add = add_values,
                       .loses = loses_with,
                       .pattern = method == METHOD_QUOTIENT ? algebra->quotient.proof.pattern
                                                            : (Pattern){0},
                       .grundy = tame_is_paired(&algebra->tame) ? &algebra->tame.grundy : NULL,
                       .aim = aim};
}

static bool total_heaps(Algebra *algebra, const Query *query, Totals *totals, Error *error) {
    MisereTally tally = {0};
    const bool tallied =
        algebra_tally_heaps(algebra, METHOD_QUOTIENT, query->first, query->end, &tally, error);
    for (size_t x = 0; tallied && x < tally.all.numbers.count; x++) {
        totals->positions += tally.all.numbers.at[x];
        if (tally.monoid->losing[x]) totals->losing += tally.all.numbers.at[x];
    }
    VEC_FREE(&tally.all.numbers);
    return tallied;
}

static bool tally_all(Algebra *algebra, MisereMethod method, const Query *query, MisereTally *tally,
                      Error *error) {
    const Words *ranges = query->ranges;
    for (size_t i = 0; i < ranges->count; i += 2)
        if (!algebra_tally_heaps(algebra, method, ranges->at[i], ranges->at[i + 1], tally, error))
            return false;
    for (size_t i = 0; i < positions_count(query->others); i++)
        if (!algebra_tally(algebra, method, positions_at(query->others, i), tally, error))
            return false;
    return true;
}

static bool answer_by(MisereEngine *self, MisereMethod method, const Query *query, Answer *answer,
                      Error *error) {
    Algebra *algebra = self->algebra;
    Value value = 0;
    assert(method != METHOD_NONE);
    switch (query->ask) {
    case ASK_VALUATION: *answer->into.valuation = valuation_by(self, method); return true;
    case ASK_TOTALS: return total_heaps(algebra, query, answer->into.totals, error);
    case ASK_MISERE_TALLY:
        return tally_all(algebra, method, query, answer->into.misere_tally, error);
    default: break;
    }
    if (!algebra_value(algebra, method, query->position, &value, error)) return false;
    if (query->ask == ASK_GENUS) tame_genus(value, answer->into.genus);
    answer->outcome = algebra_loses(algebra, method, value) ? OUTCOME_P : OUTCOME_N;
    return true;
}

static Reply grow_and_answer(MisereEngine *self, const Query *query, Answer *answer, Error *error) {
    Algebra *algebra = self->algebra;
    const MisereMethod last = last_method(query);
    uint64_t largest = 0;
    find_largest(self->host, query, &largest);
    while (!algebra_method(algebra, largest, last) && algebra_can_grow(algebra, last))
        if (!algebra_grow(algebra, largest, last, error)) return reply_for(false, error);
    const MisereMethod method = algebra_method(algebra, largest, last);
    if (method) return reply_for(answer_by(self, method, query, answer, error), error);
    if (tame_is_paired(&algebra->tame) && error_is_limit(&algebra->tame_obstacle)) {
        *error = algebra->tame_obstacle;
        algebra->tame_obstacle.kind = ERROR_NONE;
        return REPLY_FAILED;
    }
    if (query->ask != ASK_MISERE_TALLY) return REPLY_DECLINED;
    error_set(error, ERROR_SIZE, "no proof answers the question");
    return REPLY_FAILED;
}

/* Solves the last heap of a range first if it looks too large, so that a refusal comes early. */
static Reply prepare(EngineHost *host, Error *error) {
    const uint64_t words[] = {1, host->demand.corner[0]};
    const Query last = {.ask = ASK_OUTCOME, .position = {words, 2}, .bound = NO_BOUND};
    return sum_looks_too_large(host, last.position) ? host->ask(host, &last, &(Answer){0}, error)
                                                    : REPLY_ANSWERED;
}

static void read_outcomes(const void *source, uint64_t first, size_t count, Value *values) {
    const Quotient *quotient = source;
    for (size_t i = 0; i < count; i++)
        values[i] = !quotient->verified.losing[quotient_value(quotient, first + i)];
}

static Reply find_series(MisereEngine *self, uint64_t limit, Series *series, Error *error) {
    const Quotient *quotient = &self->algebra->quotient;
    const Budget first_try = budget_open(SERIES_STEPS);
    const bool going = self->tried_series || algebra_grow_quotient(self->algebra, limit, error);
    budget_close(first_try);
    self->tried_series = true;
    const bool stopped = !going && error->kind != ERROR_BUDGET;
    const uint64_t first = self->host->game->traits.smallest;
    const uint64_t end = quotient->verified.values.count;
    series->obstacle = "no complete misère quotient was found";
    if (stopped && (end <= first || !series_ends_with(series, error))) return REPLY_FAILED;
    if (!stopped && !quotient_is_complete(quotient)) return REPLY_DECLINED;
    self->algebra->used[METHOD_QUOTIENT] = true;
    series->terms = (Sequence){read_outcomes, quotient, first, end, self->host->scoring, true};
    series->checked_to = end - 1;
    if (stopped) return REPLY_ANSWERED;
    series->end = SERIES_COMPLETE;
    series->proof = quotient->proof;
    series->obstacle = "the quotient's period does not carry over";
    return reply_for(series_derive_outcomes(series, error), error);
}

static void describe_stop(const Quotient *quotient, Error *error) {
    error_append(error, ".\nThe quotient is unknown from heap %zu on",
                 quotient->verified.values.count);
    if (quotient->pending.order)
        error_append(error, "; the last candidate for that heap had the order %" PRIu32,
                     quotient->pending.order);
}

/* It is made apart from the algebra's, which may have grown further for other questions. */
static bool make_quotient(MisereEngine *self, uint64_t limit, Quotient *quotient, Error *error) {
    *quotient = quotient_start(self->host->game, self->host->options.engine == ENGINE_AUTO);
    const bool found =
        quotient_reach(quotient, limit, &(Effort){0}, error) || error->kind == ERROR_BUDGET;
    if (!found && error_is_limit(error)) describe_stop(quotient, error);
    /* Printing needs room, but after a timeout there is no time to give back gigabytes. */
    if (found || error->kind != ERROR_TIME) quotient_abandon(quotient);
    self->made_quotient = true;
    return found;
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    MisereEngine *self = state;
    switch (query->ask) {
    case ASK_PREPARE: return prepare(self->host, error);
    case ASK_SERIES: return find_series(self, query->end - 1, answer->into.series, error);
    case ASK_QUOTIENT:
        return reply_for(make_quotient(self, query->end - 1, answer->into.quotient, error), error);
    default: return grow_and_answer(self, query, answer, error);
    }
}

static void describe_reach(const void *state, const Query *query, Error *error) {
    const MisereEngine *self = state;
    if (!tame_is_paired(&self->algebra->tame) &&
        ASKS(query->ask) & (ASKS(ASK_OUTCOME) | ASKS(ASK_GENUS) | ASKS(ASK_MISERE_TALLY)))
        algebra_describe_reach(self->algebra, last_method(query), error);
}

static void explain(const void *state, Text *text) {
    const MisereEngine *self = state;
    algebra_explain(self->algebra, text);
    if (self->made_quotient) text_add(text, "the quotient: guessed and verified heap by heap\n");
}

static void free_state(void *state) {
    MisereEngine *self = state;
    algebra_free(self->algebra);
    memory_free(self);
}

const Engine misere_engine = {
    .asks = ASKS(ASK_OUTCOME) | ASKS(ASK_GENUS) | ASKS(ASK_VALUATION) | ASKS(ASK_TOTALS) |
            ASKS(ASK_SERIES) | ASKS(ASK_QUOTIENT) | ASKS(ASK_MISERE_TALLY) | ASKS(ASK_PREPARE),
    .suits = suits,
    .create = create,
    .estimate = estimate,
    .answer = answer_query,
    .describe_reach = describe_reach,
    .explain = explain,
    .free = free_state,
};
