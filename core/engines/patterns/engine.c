/* Heaps and tuples of any size, from a pattern that is proved for all positions.
 *
 * The host's pattern search guesses an automaton from a small table, and has it checked against the
 * rules. Nobody knows beforehand whether that will succeed, so the search only takes turns with the
 * other engines. Once a pattern is proved, this engine answers at once by reading the automaton. */
#include "engines/engine.h"

#include "base/tuning.h"
#include "engines/runs.h"
#include "engines/win_finder.h"
#include "pattern_search/wins.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    EngineHost *host;
    PatternReader readers[2]; /* for a pattern of outcomes, and for one of values */
    /* For a demand of many positions: reading the pattern is quicker than filling a table. */
    bool serves_range;
} PatternEngine;

static void *create(EngineHost *host) {
    PatternEngine *self = NEW(PatternEngine);
    self->host = host;
    return self;
}

/* An automaton finds the options with a given value, so the other parts must amount to a value. */
static bool suits_wins(const WinFinder *finder) {
    return win_finder_part_is_large(finder) &&
           (finder->judge == JUDGE_BY_VALUE ||
            (finder->judge == JUDGE_BY_OUTCOME && position_is_single(finder->position)));
}

static bool suits(const EngineHost *host, const Query *query) {
    if (!host_uses_patterns(host)) return false;
    if (query->ask == ASK_WINS) return suits_wins(query->wins);
    /* Reading an automaton for each tuple of a run would be no quicker than asking one by one. */
    if (query->ask == ASK_RUNS) return query->range->span->dimensions == 1;
    return query->range || game_is_numbers(host->game, position_first(query->position));
}

/* Runs and totals carry values whenever the demand wants them. */
static bool needs_values(const EngineHost *host, const Query *query) {
    const bool follows_demand = query->ask == ASK_RUNS || query->ask == ASK_TOTALS;
    return !query->outcome_only || (follows_demand && !host_wants_outcomes_only(host));
}

static Estimate estimate(void *state, const Query *query) {
    const PatternEngine *self = state;
    EngineHost *host = self->host;
    Patterns *patterns = &host->patterns;
    const bool of_values = needs_values(host, query);
    if (!host->asks_few && !self->serves_range) return NO_PROSPECT;
    if (patterns_proved(patterns, of_values)) return AT_ONCE;
    if (query->range || !host->asks_few ||
        positions_up_to(host->game, position_first(query->position).words) < FEW_POSITIONS ||
        patterns_logic(patterns)->obstacle || patterns_search(patterns, of_values)->is_over)
        return NO_PROSPECT;
    /* For a few questions, a short walk may spare the search altogether, so the walk goes first. */
    const bool waits = host->demand.count < FEW_QUESTIONS;
    return (Estimate){.prospect = PROSPECT_DOUBTFUL,
                      .head_start = waits ? -LEAST_PATTERN_SEARCH : 0};
}

/* Reads a run of heaps from the pattern, as a RunReader. */
static bool read_run(void *reader, Component first, size_t *count, Value *values, Error *error) {
    *count = min_u64(*count, LONGEST_RUN);
    for (size_t i = 0; i < *count; i++)
        if (!pattern_value(reader, (Component){&(uint64_t){first.words[0] + i}, 1}, &values[i],
                           error))
            return false;
    return true;
}

static bool find_wins(PatternReader *reader, WinFinder *finder, Error *error) {
    Positions options = {0};
    win_finder_start_over(finder);
    const bool found = pattern_find_wins(reader, finder->from, finder->rest, finder->search.all,
                                         &options, error) &&
                       win_finder_try_all(finder, &options, error);
    positions_free(&options);
    return found;
}

static bool read_answer(PatternEngine *self, FoundPattern *found, const Query *query,
                        Answer *answer, Error *error) {
    EngineHost *host = self->host;
    const RangeQuery *range = query->range;
    PatternReader *reader = &self->readers[found->description.of_values];
    reader->logic = host->patterns.logic;
    reader->found = found;
    host->patterns.has_answered[found->description.of_values] = true;
    switch (query->ask) {
    case ASK_PART_VALUE:
        return pattern_value(reader, position_first(query->position), &answer->value, error);
    case ASK_WINS: return find_wins(reader, query->wins, error);
    case ASK_RUNS: return range_visit_runs(range, read_run, reader, error);
    case ASK_TALLY: return pattern_tally(reader, range->span, range->tally, error);
    case ASK_LOSSES:
        return pattern_visit_losses(reader, range->span, range->visit_loss, range->context, error);
    default:
        return pattern_total(reader, range->span, needs_values(host, query), range->totals, error);
    }
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    PatternEngine *self = state;
    Patterns *patterns = &self->host->patterns;
    const bool of_values = needs_values(self->host, query);
    if (!patterns_proved(patterns, of_values) &&
        !pattern_search_run(patterns_search(patterns, of_values), error))
        return reply_for(false, error);
    FoundPattern *found = patterns_proved(patterns, of_values);
    return found ? reply_for(read_answer(self, found, query, answer, error), error)
                 : REPLY_DECLINED;
}

/* The steps that the demand would take without a pattern. */
static double forecast_other_work(EngineHost *host, bool of_values) {
    double steps = BOX_CELL_STEPS * positions_up_to(host->game, host->demand.corner);
    host->forecast(host, of_values, &steps);
    return host->asks_few && steps > 0 ? 2 * PATTERN_READ_STEPS * host->demand.count : steps;
}

/* A range is answered without turns, so the search gets its share of the range's work beforehand.
 */
static bool prepare(void *state, bool *serves_all, Error *error) {
    PatternEngine *self = state;
    EngineHost *host = self->host;
    const Demand *demand = &host->demand;
    if (!host_uses_patterns(host) || host->heap_values.file || demand->remoteness ||
        (host->asks_few && demand->count < FEW_POSITIONS))
        return true;
    const bool of_values = demand->values || (demand->has_sums && host->facts.values_add);
    const double other_work = forecast_other_work(host, of_values);
    const bool pays = demand->totals_only || demand->count * PATTERN_READ_STEPS < other_work ||
                      other_work > LONG_WORK_STEPS;
    const double share = fmin(other_work / SHARE_OF_TRIES, STANDARD_STEPS);
    if (pays && share >= LEAST_PATTERN_SEARCH && !patterns_logic(&host->patterns)->obstacle) {
        const Budget budget = budget_open((uint64_t)share);
        const bool going = pattern_search_run(patterns_search(&host->patterns, of_values), error);
        budget_close(budget);
        if (!going && error->kind != ERROR_BUDGET) return false;
    }
    *serves_all = self->serves_range = pays && patterns_proved(&host->patterns, of_values);
    return true;
}

static void explain(const void *state, Text *text) {
    const Patterns *patterns = &((const PatternEngine *)state)->host->patterns;
    for (size_t i = 0; i < COUNT_OF(patterns->has_answered); i++) {
        const FoundPattern *found = &patterns->searches[i].proved;
        if (patterns->has_answered[i])
            text_format(text,
                        "%s: a pattern that is proved by automata (%s), guessed from the numbers "
                        "up to %" PRIu64 "\n",
                        i ? "values" : "outcomes", found->decider.factory.numeration->name,
                        span_largest(&found->learnt_from));
    }
}

static void free_state(void *state) {
    PatternEngine *self = state;
    for (size_t i = 0; i < COUNT_OF(self->readers); i++) VEC_FREE(&self->readers[i].wins);
    memory_free(self);
}

const Engine pattern_engine = {
    .name = "patterns",
    .asks = ASKS(ASK_PART_VALUE) | ASKS(ASK_WINS) | ASKS(ASK_RUNS) | ASKS(ASK_LOSSES) |
            ASKS(ASK_TOTALS) | ASKS(ASK_TALLY),
    .create = create,
    .suits = suits,
    .estimate = estimate,
    .answer = answer_query,
    .prepare = prepare,
    .explain = explain,
    .free = free_state,
};
