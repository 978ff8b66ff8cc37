/* Misère sums of heaps, from the host's misère algebra: by Conway's theory of tame games, or by the
 * misère quotient of Plambeck and Siegel. Either gives each heap a value from which the outcome of
 * any sum follows. But either may have to grow for ever to cover a heap, so until it does, this
 * engine takes turns with a search of whole positions. */
#include "engines/engine.h"

#include "base/tuning.h"
#include "engines/sizes.h"
#include "heap_tables/planning.h"

typedef struct {
    EngineHost *host;
    bool tried_series; /* the quotient has had its first try at a series */
} MisereEngine;

static void *create(EngineHost *host) {
    MisereEngine *self = NEW(MisereEngine);
    self->host = host;
    return self;
}

static bool open_algebra(EngineHost *host, Error *error) {
    if (!host->algebra)
        host->algebra = algebra_new(host->game, heap_table_options(host->options), error);
    return host->algebra != NULL;
}

/* Returns whether the question is about heaps alone, and then sets `*largest` to the largest. */
static bool find_largest(const EngineHost *host, const Query *query, uint64_t *largest) {
    const MisereCount *count = query->misere_count;
    *largest = query->range ? query->range->span->high[0] : 0;
    bool fits = is_sum_for_algebra(host, query->position, largest);
    for (size_t i = 1; count && i < count->ranges->count; i += 2)
        *largest = max_u64(*largest, count->ranges->at[i] - 1);
    for (size_t i = 0; count && fits && i < positions_count(count->others); i++)
        fits = is_sum_for_algebra(host, positions_at(count->others, i), largest);
    return fits;
}

static bool suits(const EngineHost *host, const Query *query) {
    const Game *game = host->game;
    /* A sum of nothing but `none` may belong to a game that has no heaps at all. Each of its parts
     * is just one word, the length 0. */
    const bool is_empty =
        query->position.size && query->position.size == position_parts(query->position);
    if (is_empty || (host->facts.values_add && query->ask != ASK_GENUS) ||
        !find_largest(host, query, &(uint64_t){0}))
        return false;
    return query->ask != ASK_SERIES || (!game->traits.has_start && !quotient_obstacle(game));
}

/* The strongest method that can answer. A quotient tells nothing of the genus. */
static MisereMethod last_method(const Query *query) {
    return query->ask == ASK_GENUS ? METHOD_TAME : METHOD_QUOTIENT;
}

static Estimate estimate(void *state, const Query *query) {
    EngineHost *host = ((MisereEngine *)state)->host;
    /* If the algebra cannot be opened, the answer tries again and reports why. */
    if (query->ask == ASK_SERIES || !open_algebra(host, &(Error){0})) return AT_ONCE;
    Algebra *algebra = host->algebra;
    uint64_t largest = 0;
    find_largest(host, query, &largest);
    const MisereMethod method = algebra_method(algebra, largest, last_method(query));
    if (query->ask == ASK_TOTALS) return method == METHOD_QUOTIENT ? AT_ONCE : NO_PROSPECT;
    /* No other engine takes a misère tally, so this one has to give the refusal. */
    if (!method && !algebra_can_grow(algebra, last_method(query)))
        return query->ask == ASK_MISERE_TALLY ? AT_ONCE : NO_PROSPECT;
    /* A subtraction game needs only its table of Grundy values. That costs little beside a search,
     * unless the moves skip most heaps. */
    if (tame_is_subtraction_game(&algebra->tame))
        return (Estimate){
            .prospect = PROSPECT_SURE,
            .steps = host->asks_few ? heap_table_steps_needed(&algebra->tame.grundy, largest) : 0};
    if (method) return AT_ONCE;
    return (Estimate){.prospect = PROSPECT_DOUBTFUL,
                      .head_start = host_splits_heaps(host) ? ALGEBRA_HEAD_START : 0};
}

static bool total_heaps(Algebra *algebra, const RangeQuery *range, Error *error) {
    MisereTally tally = {0};
    const bool tallied = algebra_tally_heaps(algebra, METHOD_QUOTIENT, range->span->low[0],
                                             range->span->high[0] + 1, &tally, error);
    for (size_t element = 0; tallied && element < tally.all.numbers.count; element++) {
        range->totals->positions += tally.all.numbers.at[element];
        if (tally.monoid->losing[element]) range->totals->losing += tally.all.numbers.at[element];
    }
    VEC_FREE(&tally.all.numbers);
    return tallied;
}

static bool tally_all(Algebra *algebra, MisereMethod method, const MisereCount *count,
                      Error *error) {
    const Words *ranges = count->ranges;
    for (size_t i = 0; i < ranges->count; i += 2)
        if (!algebra_tally_heaps(algebra, method, ranges->at[i], ranges->at[i + 1], count->tally,
                                 error))
            return false;
    for (size_t i = 0; i < positions_count(count->others); i++)
        if (!algebra_tally(algebra, method, positions_at(count->others, i), count->tally, error))
            return false;
    return true;
}

/* Answers by a method that covers every heap of the question. */
static bool answer_by(Algebra *algebra, MisereMethod method, const Query *query, Answer *answer,
                      Error *error) {
    if (query->ask == ASK_TOTALS) return total_heaps(algebra, query->range, error);
    if (query->ask == ASK_MISERE_TALLY)
        return tally_all(algebra, method, query->misere_count, error);
    Value value = 0;
    if (!algebra_value(algebra, method, query->position, &value, error)) return false;
    if (query->ask == ASK_GENUS) tame_genus(value, query->genus);
    answer->outcome = algebra_loses(algebra, method, value) ? OUTCOME_P : OUTCOME_N;
    return true;
}

static Reply grow_and_answer(EngineHost *host, const Query *query, Answer *answer, Error *error) {
    Algebra *algebra = host->algebra;
    const MisereMethod last = last_method(query);
    uint64_t largest = 0;
    find_largest(host, query, &largest);
    while (!algebra_method(algebra, largest, last) && algebra_can_grow(algebra, last))
        if (!algebra_grow(algebra, largest, last, error)) return reply_for(false, error);
    const MisereMethod method = algebra_method(algebra, largest, last);
    if (method) return reply_for(answer_by(algebra, method, query, answer, error), error);
    /* A table that is too large for this heap may still do for a smaller one later. */
    if (tame_is_subtraction_game(&algebra->tame) && error_is_limit(&algebra->tame_obstacle)) {
        *error = algebra->tame_obstacle;
        algebra->tame_obstacle.kind = ERROR_NONE;
        return REPLY_FAILED;
    }
    if (query->ask != ASK_MISERE_TALLY) return REPLY_DECLINED;
    error_set(error, ERROR_SIZE, "no proof answers the question");
    return REPLY_FAILED;
}

static void read_outcomes(const void *source, uint64_t first, size_t count, Value *values) {
    const Quotient *quotient = source;
    for (size_t i = 0; i < count; i++)
        values[i] = !quotient->verified.losing[quotient_value(quotient, first + i)];
}

/* A search would outrun the quotient on small heaps, but only a complete quotient proves a period.
 * So the quotient gets one try before the terms are asked for one by one. Those questions may make
 * it complete after all, which is why the planner asks for the series again after each term. */
static Reply find_series(MisereEngine *self, const Query *query, Error *error) {
    const EngineHost *host = self->host;
    const Quotient *quotient = &host->algebra->quotient;
    Series *series = query->series;
    const Budget first_try = budget_open(ALGEBRA_SERIES_BUDGET);
    const bool going =
        self->tried_series || algebra_grow_quotient(host->algebra, query->limit, error);
    budget_close(first_try);
    self->tried_series = true;
    const bool run_has_ended = !going && error->kind != ERROR_BUDGET;
    const uint64_t first = host->game->traits.smallest;
    const uint64_t end = quotient->verified.values.count;
    series->obstacle = "no complete misère quotient was found";
    if (run_has_ended && (end <= first || !series_ends_with(series, error))) return REPLY_FAILED;
    if (!run_has_ended && !quotient_is_complete(quotient)) return REPLY_DECLINED;
    host->algebra->used[METHOD_QUOTIENT] = true;
    series->terms = (Sequence){read_outcomes, quotient, first, end, host->facts.scoring, true};
    series->checked_to = end - 1;
    if (run_has_ended) return REPLY_ANSWERED;
    series->end = SERIES_COMPLETE;
    series->proof = quotient->proof;
    series->obstacle = "the quotient's period does not carry over";
    return reply_for(series_derive_outcomes(series, error), error);
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    MisereEngine *self = state;
    if (!open_algebra(self->host, error)) return REPLY_FAILED;
    return query->ask == ASK_SERIES ? find_series(self, query, error)
                                    : grow_and_answer(self->host, query, answer, error);
}

/* If the last heap of a range looks too large, it is solved first, so that a refusal comes before
 * any row. */
static bool prepare(void *state, bool *serves_all, Error *error) {
    EngineHost *host = ((MisereEngine *)state)->host;
    const Demand *demand = &host->demand;
    const uint64_t words[] = {1, demand->corner[0]};
    const Query last = {.ask = ASK_OUTCOME, .position = {words, 2}, .bound = NO_BOUND};
    *serves_all = false;
    if (!host_splits_heaps(host) || !demand->in_order || demand->open || demand->count <= 1 ||
        !suits(host, &last) || !sum_looks_too_large(host, last.position))
        return true;
    return reply_is_answer(host->ask(host, &last, &(Answer){0}, error), error);
}

static void describe_reach(const void *state, const Query *query, Error *error) {
    const Algebra *algebra = ((const MisereEngine *)state)->host->algebra;
    if (algebra && !tame_is_subtraction_game(&algebra->tame) && query->ask != ASK_TOTALS &&
        query->ask != ASK_SERIES)
        algebra_describe_reach(algebra, last_method(query), error);
}

static void explain(const void *state, Text *text) {
    algebra_explain(((const MisereEngine *)state)->host->algebra, text);
}

const Engine misere_engine = {
    .name = "misere",
    .asks = ASKS(ASK_OUTCOME) | ASKS(ASK_GENUS) | ASKS(ASK_TOTALS) | ASKS(ASK_SERIES) |
            ASKS(ASK_MISERE_TALLY),
    .create = create,
    .suits = suits,
    .estimate = estimate,
    .answer = answer_query,
    .prepare = prepare,
    .describe_reach = describe_reach,
    .explain = explain,
    .free = memory_free,
};
