#include "planner/ranges.h"

#include "base/tuning.h"
#include "base/watch.h"

#include <string.h>

/* A single question may make an engine open a table, or prove a period. So after each stretch of
 * positions that were asked about one by one, the rest of the range is offered to the engines
 * again. */
bool schedule_visit_range(Schedule *schedule, const Span *span, RunVisit *visit_run,
                          PositionVisit *visit_one, void *context, Error *error) {
    uint64_t words[1 + MAX_COORDINATES] = {span->dimensions};
    const Position next = {words, 1 + span->dimensions};
    const RangeQuery range = {
        .span = span, .next = words + 1, .visit_run = visit_run, .context = context};
    const Query query = {.ask = ASK_RUNS, .outcome_only = true, .range = &range};
    memcpy(range.next, span->low, sizeof span->low);
    for (;;) {
        const Reply reply = schedule_ask(schedule, &query, &(Answer){0}, error);
        if (reply != REPLY_DECLINED) return reply == REPLY_ANSWERED;
        for (size_t i = 0; i < LONGEST_RUN; i++) {
            if (!visit_one(context, next, NULL, error)) return false;
            if (!span_next(span, range.next)) return true;
        }
    }
}

typedef struct {
    Schedule schedule;
    bool of_values;
    Words *terms;
    uint64_t meter;
} Sampling;

static bool count_terms(Sampling *sampling, size_t count, Error *error) {
    return watch_spend(&sampling->meter, SAMPLE_TERM_STEPS * count,
                       (Progress){"positions", sampling->terms->count, 0}, error);
}

static bool add_run(void *context, ValueRun run, Error *error) {
    Sampling *sampling = context;
    const Scoring scoring = sampling->schedule.host.facts.scoring;
    for (size_t i = 0; i < run.count; i++)
        VEC_PUSH(sampling->terms,
                 sampling->of_values ? run.values[i] : !value_loses(scoring, run.values[i]));
    return count_terms(sampling, run.count, error);
}

/* A pattern is about a game in which play ends, so the sample needs no bound; the caller's budget
 * ends it. */
static bool add_position(void *context, Position position, const char *label, Error *error) {
    Sampling *sampling = context;
    const Query query = {.ask = sampling->of_values ? ASK_VALUE : ASK_OUTCOME,
                         .position = position,
                         .bound = NO_BOUND};
    Answer answer = {0};
    (void)label;
    if (!reply_is_answer(schedule_ask(&sampling->schedule, &query, &answer, error), error))
        return false;
    if (sampling->of_values ? answer.value == VALUE_NONE : answer.outcome > OUTCOME_N)
        return FAIL(error, ERROR_DECLINED, "play can be endless");
    VEC_PUSH(sampling->terms, sampling->of_values ? answer.value : answer.outcome == OUTCOME_N);
    return count_terms(sampling, 1, error);
}

bool solve_sample(Game *game, const Span *span, bool of_values, Words *terms, Error *error) {
    Sampling *sampling = NEW(Sampling);
    Demand demand = {
        .count = span_count(span), .has_numbers = true, .values = of_values, .runs_only = true};
    memcpy(demand.corner, span->high, sizeof demand.corner);
    sampling->of_values = of_values;
    sampling->terms = terms;
    schedule_start(&sampling->schedule, game, (SolverOptions){.engine = ENGINE_TABLES});
    const bool solved =
        schedule_expect(&sampling->schedule, &demand, error) &&
        schedule_visit_range(&sampling->schedule, span, add_run, add_position, sampling, error);
    schedule_free(&sampling->schedule);
    memory_free(sampling);
    return solved;
}
