/* The Sprague-Grundy theorem: the value of a sum is the nim sum of the values of its parts, and the
 * outcome follows from the value. The engine asks the planner for the value of each part.
 *
 * It also values a component that its plugin declares equal to a sum of heaps, such as a row of
 * coins in a coin-turning game. */
#include "engines/engine.h"

#include "game/moves.h"
#include "heap_tables/reading.h"

typedef struct {
    EngineHost *host;
    Positions summands;
} SumEngine;

static void *create(EngineHost *host) {
    SumEngine *self = NEW(SumEngine);
    self->host = host;
    return self;
}

static bool suits(const EngineHost *host, const Query *query) {
    const Component first = position_first(query->position);
    if (query->ask == ASK_PART_VALUE)
        return !host_allows_reference_only(host) && game_has_summands(host->game, first);
    if (query->ask == ASK_VALUE || host->facts.values_add) return true;
    /* Under misère play, a lone heap or tuple that never splits still has a value that tells who
     * wins. */
    return position_is_single(query->position) && !host_allows_reference_only(host) &&
           !host_splits_heaps(host) && game_is_numbers(host->game, first);
}

static Estimate estimate(void *state, const Query *query) {
    (void)state, (void)query;
    return AT_ONCE;
}

static bool add_summands(SumEngine *self, Component component, Value *sum, Error *error) {
    EngineHost *host = self->host;
    positions_keep(&self->summands, 0);
    if (!game_summands(host->game, component, &self->summands, error)) return false;
    *sum = 0;
    POSITION_EACH (heap, position_in(&self->summands.words)) {
        Value value = 0;
        if (heap.length && !heap_table_value(&host->heap_values, heap.words[0], &value, error))
            return false;
        *sum ^= value;
    }
    return true;
}

/* A terminal part is answered here, since it needs no table, however large it is. */
static Reply value_of_part(EngineHost *host, const Query *query, Answer *answer, Error *error) {
    const Component part = position_first(query->position);
    bool finished = !part.length;
    if (!host_allows_reference_only(host) && game_is_numbers(host->game, part) &&
        !game_is_terminal(host->game, part, &finished, error))
        return REPLY_FAILED;
    answer->value = value_of_finished(host->facts.scoring);
    return finished ? REPLY_ANSWERED : host->ask(host, query, answer, error);
}

static Reply add_parts(EngineHost *host, const Query *query, Answer *answer, Error *error) {
    answer->value = VALUE_NONE;
    if (query->bound.stated && bound_is_passed(query->bound, host->game, query->position))
        return REPLY_ANSWERED;
    Query of_part = {.ask = ASK_PART_VALUE, .bound = query->bound};
    of_part.outcome_only = query->ask == ASK_OUTCOME && position_is_single(query->position);
    answer->value = 0;
    POSITION_EACH (part, query->position) {
        Answer own = {0};
        of_part.position = position_alone(part);
        const Reply reply = value_of_part(host, &of_part, &own, error);
        if (reply != REPLY_ANSWERED) return reply;
        answer->value = value_add(answer->value, own.value);
        answer->left_open |= own.left_open;
    }
    answer->left_open &= answer->value == VALUE_NONE;
    return REPLY_ANSWERED;
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    SumEngine *self = state;
    if (query->ask == ASK_PART_VALUE)
        return reply_for(add_summands(self, position_first(query->position), &answer->value, error),
                         error);
    const Reply reply = add_parts(self->host, query, answer, error);
    if (reply != REPLY_ANSWERED || query->ask == ASK_VALUE) return reply;
    /* A position without a value may still have a winner, which the reference then finds. */
    answer->left_open = false;
    if (answer->value == VALUE_NONE) return REPLY_DECLINED;
    answer->outcome = value_loses(self->host->facts.scoring, answer->value) ? OUTCOME_P : OUTCOME_N;
    return REPLY_ANSWERED;
}

static void explain(const void *state, Text *text) {
    if (positions_count(&((const SumEngine *)state)->summands))
        text_add(text, "values: from sums of heaps, which the plugin says are worth the same\n");
}

static void free_state(void *state) {
    positions_free(&((SumEngine *)state)->summands);
    memory_free(state);
}

const Engine sum_engine = {
    .name = "sums",
    .asks = ASKS(ASK_VALUE) | ASKS(ASK_OUTCOME) | ASKS(ASK_PART_VALUE),
    .create = create,
    .suits = suits,
    .estimate = estimate,
    .answer = answer_query,
    .explain = explain,
    .free = free_state,
};
