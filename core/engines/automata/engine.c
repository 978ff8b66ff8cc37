/* Heaps and tuples of any size, from a pattern that is proved for all. */
#include "engines/engine.h"

#include "base/budget.h"
#include "engines/automata/patterns.h"
#include "engines/automata/wins.h"

#include <inttypes.h>
#include <math.h>

enum { WALK_STEPS = 4000, SHARE_OF_SEARCH = 8, LEAST_SEARCH = 4000000, FEW_QUESTIONS = 16 };

static const double LONG_WORK = 1e12;

typedef struct {
    EngineHost *host;
    Patterns patterns;
    PatternReader readers[2];
    bool serves_range; /* for a dense demand, whose tables may be quicker even beside a pattern */
    bool law_has_answered;
} PatternEngine;

static bool suits(const EngineHost *host, const Query *query) {
    const Game *game = host->game;
    if (query->ask == ASK_PATTERNS) return true;
    if (host->options.engine != ENGINE_AUTO || host->options.has_bound || !host->large)
        return false;
    if (query->ask == ASK_PART_VALUE || query->ask == ASK_WINS)
        return game_is_numbers(game, position_first(query->position));
    return query->ask != ASK_PREPARE || !host->file;
}

static void *create(EngineHost *host, Error *error) {
    (void)error;
    PatternEngine *self = NEW(PatternEngine);
    *self = (PatternEngine){.host = host, .patterns.game = host->game};
    return self;
}

static bool needs_values(const PatternEngine *self, const Query *query) {
    const bool is_single =
        query->ask == ASK_PART_VALUE || query->ask == ASK_WINS || query->ask == ASK_LOSSES;
    return query->ask != ASK_ALWAYS_ENDS &&
           (!query->outcome_only || (!is_single && !host_wants_outcomes_only(self->host)));
}

static bool is_about_heaps(const Query *query) {
    return ASKS(query->ask) &
           (ASKS(ASK_READ) | ASKS(ASK_TOTALS) | ASKS(ASK_TALLY) | ASKS(ASK_PROGRESSIONS));
}

static Estimate estimate(void *state, const Query *query) {
    PatternEngine *self = state;
    const EngineHost *host = self->host;
    if (query->ask == ASK_PREPARE || query->ask == ASK_PATTERNS) return AT_ONCE;
    if (!host->sparse && !self->serves_range) return NO_PROSPECT;
    if (is_about_heaps(query) && host->game->traits.has_start) return NO_PROSPECT;
    if (self->patterns.below_law)
        return is_about_heaps(query) || query->ask == ASK_PART_VALUE ? AT_ONCE : NO_PROSPECT;
    if (query->ask == ASK_PROGRESSIONS) return NO_PROSPECT;
    if (patterns_proved(&self->patterns, needs_values(self, query))) return AT_ONCE;
    if ((query->ask != ASK_PART_VALUE && !(query->ask == ASK_WINS && query->worth_a_search)) ||
        !host->sparse || positions_up_to(host->game, query->position.words + 1) < FEW_POSITIONS ||
        patterns_logic(&self->patterns)->obstacle ||
        patterns_search(&self->patterns, needs_values(self, query))->is_over)
        return NO_PROSPECT;
    /* For a few questions, a short walk may spare the search altogether. */
    return (Estimate){.prospect = PROSPECT_DOUBTFUL,
                      .steps = host->demand.count < FEW_QUESTIONS ? -LEAST_SEARCH : 0};
}

/* For many positions there are no turns, so the search gets its share of their work first. */
static bool prepare(PatternEngine *self, bool *serves, Error *error) {
    EngineHost *host = self->host;
    const Demand *demand = &host->demand;
    const bool of_values = demand->values || (demand->has_sums && game_values_add(host->game));
    Answer forecast = {.steps = 200 * positions_up_to(host->game, demand->corner)};
    if ((host->sparse && demand->count < FEW_POSITIONS) || demand->remoteness) return true;
    host->ask(host, &(Query){.ask = ASK_FORECAST, .outcome_only = !of_values}, &forecast, error);
    if (host->sparse && forecast.steps > 0) forecast.steps = 2 * WALK_STEPS * demand->count;
    if (of_values && !patterns_try_law(&self->patterns, error)) return false;
    const bool pays = demand->totals_only || demand->count * WALK_STEPS < forecast.steps ||
                      forecast.steps > LONG_WORK;
    if (pays && forecast.steps >= SHARE_OF_SEARCH * LEAST_SEARCH &&
        !patterns_logic(&self->patterns)->obstacle) {
        const Budget budget =
            budget_open((uint64_t)fmin(forecast.steps / SHARE_OF_SEARCH, STANDARD_STEPS));
        const bool going = pattern_search_run(patterns_search(&self->patterns, of_values), error);
        budget_close(budget);
        if (!going && error->kind != ERROR_BUDGET) return false;
    }
    *serves = self->serves_range =
        self->patterns.below_law || (pays && patterns_proved(&self->patterns, of_values));
    return true;
}

static Value value_by_law(const Patterns *patterns, uint64_t heap) {
    return heap < patterns->law.from ? table_value(patterns->below_law, heap)
                                     : (Value)__builtin_ctzll(heap) + patterns->law.plus;
}

static void tally_by_law(const Patterns *patterns, uint64_t first, uint64_t end, Tally *tally) {
    const uint64_t from = min_u64(max_u64(first, patterns->law.from), end);
    table_tally(patterns->below_law, first, from, tally);
    for (unsigned exponent = 0; from < end && exponent < 63; exponent++) {
        const uint64_t count =
            (((end - 1) >> exponent) + 1) / 2 - (((from - 1) >> exponent) + 1) / 2;
        tally_add(tally, exponent + patterns->law.plus, count);
    }
}

/* The odd multiples of each power of 2. */
static Reply visit_by_law(PatternEngine *self, const Query *query, Error *error) {
    const ExponentLaw law = self->patterns.law;
    if (query->first < law.from) return REPLY_DECLINED;
    self->law_has_answered = true;
    for (unsigned exponent = 0; exponent < 63; exponent++) {
        const uint64_t skipped = (((query->first - 1) >> exponent) + 1) / 2;
        const Progression heaps = {.first = (2 * skipped + 1) << exponent,
                                   .step = UINT64_C(2) << exponent,
                                   .count = (((query->end - 1) >> exponent) + 1) / 2 - skipped,
                                   .value = exponent + law.plus};
        if (heaps.count && !query->visit_progression(query->context, heaps, error))
            return reply_for(false, error);
    }
    return REPLY_ANSWERED;
}

static void answer_by_law(PatternEngine *self, const Query *query, Answer *answer) {
    const Patterns *patterns = &self->patterns;
    self->law_has_answered = true;
    if (query->ask == ASK_PART_VALUE)
        answer->value = value_by_law(patterns, query->position.words[1]);
    if (query->ask == ASK_TALLY)
        tally_by_law(patterns, query->first, query->end, answer->into.tally);
    if (query->ask == ASK_READ) answer->count = query->end - query->first;
    for (size_t i = 0; query->ask == ASK_READ && i < answer->count; i++)
        answer->into.values[i] = value_by_law(patterns, query->first + i);
    if (query->ask != ASK_TOTALS) return;
    Tally tally = {0};
    tally_by_law(patterns, query->first, query->end, &tally);
    totals_add_tally(answer->into.totals, self->host->scoring, &tally);
    VEC_FREE(&tally.numbers);
}

static bool read_heaps(PatternReader *reader, const Query *query, Answer *answer, Error *error) {
    for (answer->count = 0; answer->count < query->end - query->first; answer->count++)
        if (!pattern_value(reader, (Component){&(uint64_t){query->first + answer->count}, 1},
                           &answer->into.values[answer->count], error))
            return false;
    return true;
}

static bool answer_by_pattern(PatternEngine *self, FoundPattern *found, const Query *query,
                              Answer *answer, Error *error) {
    PatternReader *reader = &self->readers[found->description.of_values];
    reader->logic = self->patterns.logic;
    reader->found = found;
    self->patterns.has_answered[found->description.of_values] = true;
    const Component part = position_first(query->position);
    const Span heaps = {.dimensions = 1, .low = {query->first}, .high = {query->end - 1}};
    switch (query->ask) {
    case ASK_PART_VALUE: return pattern_value(reader, part, &answer->value, error);
    case ASK_READ: return read_heaps(reader, query, answer, error);
    case ASK_TALLY: return pattern_tally(reader, &heaps, answer->into.tally, error);
    case ASK_LOSSES:
        return pattern_visit_losses(reader, query->span, query->visit, query->context, error);
    case ASK_WINS:
        return pattern_find_wins(reader, part, query->rest, query->all, answer->into.options,
                                 error);
    case ASK_ALWAYS_ENDS: return true;
    default:
        return pattern_total(reader, query->ask == ASK_TOTALS ? &heaps : query->span,
                             needs_values(self, query), answer->into.totals, error);
    }
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    PatternEngine *self = state;
    answer->patterns = &self->patterns;
    if (query->ask == ASK_PATTERNS) return REPLY_ANSWERED;
    if (query->ask == ASK_PREPARE) return reply_for(prepare(self, &answer->holds, error), error);
    if (query->ask == ASK_PROGRESSIONS) return visit_by_law(self, query, error);
    if (self->patterns.below_law) {
        answer_by_law(self, query, answer);
        return REPLY_ANSWERED;
    }
    const bool of_values = needs_values(self, query);
    if (!patterns_proved(&self->patterns, of_values) &&
        !pattern_search_run(patterns_search(&self->patterns, of_values), error))
        return reply_for(false, error);
    FoundPattern *found = patterns_proved(&self->patterns, of_values);
    return found ? reply_for(answer_by_pattern(self, found, query, answer, error), error)
                 : REPLY_DECLINED;
}

static void explain(const void *state, Text *text) {
    const PatternEngine *self = state;
    if (self->law_has_answered)
        text_add(text, "values: from the exponent of 2, as an induction proves\n");
    for (size_t i = 0; i < COUNT_OF(self->patterns.has_answered); i++) {
        const FoundPattern *found = &self->patterns.searches[i].proved;
        if (self->patterns.has_answered[i])
            text_format(text,
                        "%s: a pattern that is proved by automata (%s), guessed from the numbers "
                        "up to %" PRIu64 "\n",
                        i ? "values" : "outcomes", found->decider.shop.numeration->name,
                        span_largest(&found->learnt_from));
    }
}

static void free_state(void *state) {
    PatternEngine *self = state;
    for (size_t i = 0; i < COUNT_OF(self->readers); i++) VEC_FREE(&self->readers[i].wins);
    patterns_free(&self->patterns);
    memory_free(self);
}

const Engine pattern_engine = {
    .asks = ASKS(ASK_PART_VALUE) | ASKS(ASK_READ) | ASKS(ASK_TOTALS) | ASKS(ASK_TALLY) |
            ASKS(ASK_TUPLE_TOTALS) | ASKS(ASK_LOSSES) | ASKS(ASK_WINS) | ASKS(ASK_ALWAYS_ENDS) |
            ASKS(ASK_PROGRESSIONS) | ASKS(ASK_PATTERNS) | ASKS(ASK_PREPARE),
    .suits = suits,
    .create = create,
    .estimate = estimate,
    .answer = answer_query,
    .explain = explain,
    .free = free_state,
};
