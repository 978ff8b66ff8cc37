#include "pattern_search/answers.h"

Assignment assignment_in(const GameLogic *logic, Component position) {
    Assignment tuple = {0};
    for (size_t i = 0; i < position.length; i++)
        assign(&tuple, TRACK_POSITION + i, position.words[i]);
    if (logic->remainder.is_used)
        assign(&tuple, TRACK_POSITION + position.length, remainder_at(&logic->remainder, position));
    return tuple;
}

bool pattern_value(PatternReader *reader, Component position, Value *value, Error *error) {
    const Description description = reader->found->description;
    const Automaton *automaton = pattern_automaton(reader->found, description.relation, error);
    Assignment tuple = assignment_in(reader->logic, position);
    if (!automaton) return false;
    if (!description.of_values) {
        *value = !automaton_allows(automaton, &tuple);
    } else if (automaton_next(automaton, &tuple, TRACK_VALUE, 0)) {
        *value = (Value)tuple.of[TRACK_VALUE];
        if (tuple.of[TRACK_VALUE] >= VALUE_NONE)
            return FAIL(error, ERROR_SIZE, "the value passes 64 bits");
    } else {
        automaton = pattern_automaton(reader->found, reader->logic->is_over, error);
        *value =
            automaton && automaton_allows(automaton, &tuple) ? VALUE_FINISHED : VALUE_WINS_AT_ONCE;
    }
    return automaton != NULL;
}

static const Logic *losses_of(PatternReader *reader) {
    if (!reader->losses)
        reader->losses = description_losses(reader->logic, reader->found->description);
    return reader->losses;
}

const Logic *logic_within(LogicPool *pool, const Span *span) {
    const Logic *statement = logic_constant(pool, true);
    for (size_t i = 0; i < span->dimensions; i++) {
        const Linear number = linear_variable(TRACK_POSITION + i);
        const Logic *fits = logic_at_least(pool, number, linear_constant((int64_t)span->low[i]));
        fits = logic_and(pool, fits,
                         logic_at_least(pool, linear_constant((int64_t)span->high[i]), number));
        statement = logic_and(pool, statement, fits);
    }
    return statement;
}

const Automaton *pattern_within(PatternReader *reader, const Span *span, const Logic *statement,
                                Error *error) {
    LogicPool *pool = &reader->logic->pool;
    return pattern_automaton(reader->found, logic_and(pool, statement, logic_within(pool, span)),
                             error);
}

static bool too_large(Error *error) {
    return FAIL(error, ERROR_SIZE, "a total passes the limit of 2^128");
}

static bool count_within(PatternReader *reader, const Span *span, const Logic *statement,
                         Unsigned128 *count, Error *error) {
    const Automaton *automaton = pattern_within(reader, span, statement, error);
    return automaton && (automaton_total(automaton, &(Assignment){0}, linear_constant(1), count) ||
                         too_large(error));
}

static bool total_values(PatternReader *reader, const Span *span, Totals *totals, Error *error) {
    const Automaton *values =
        pattern_within(reader, span, reader->found->description.relation, error);
    Assignment largest = {0};
    if (!values) return false;
    if (automaton_last(values, &largest, TRACK_VALUE))
        totals->largest_value = (Value)largest.of[TRACK_VALUE];
    return (automaton_total(values, &(Assignment){0}, linear_constant(1), &totals->valued) &&
            automaton_total(values, &(Assignment){0}, linear_variable(TRACK_VALUE),
                            &totals->value_sum)) ||
           too_large(error);
}

bool pattern_total(PatternReader *reader, const Span *span, bool with_values, Totals *totals,
                   Error *error) {
    Totals own = {0};
    if (!count_within(reader, span, reader->logic->is_position, &own.positions, error) ||
        !count_within(reader, span, losses_of(reader), &own.losing, error) ||
        (with_values && !total_values(reader, span, &own, error)))
        return false;
    totals->losing += own.losing;
    totals->valued += own.valued;
    totals->largest_value = max_u64(totals->largest_value, own.largest_value);
    return (!__builtin_add_overflow(totals->positions, own.positions, &totals->positions) &&
            !__builtin_add_overflow(totals->value_sum, own.value_sum, &totals->value_sum)) ||
           too_large(error);
}

bool pattern_tally(PatternReader *reader, const Span *span, Tally *tally, Error *error) {
    enum { MOST_VALUES = 1 << 12 };
    GameLogic *logic = reader->logic;
    const Automaton *values =
        pattern_within(reader, span, reader->found->description.relation, error);
    Assignment largest = {0};
    Unsigned128 unnumbered = 0;
    Unsigned128 finished = 0;
    const Logic *has_none = logic_but_not(&logic->pool, logic->is_position, logic->has_number);
    if (!values || !count_within(reader, span, has_none, &unnumbered, error) ||
        !count_within(reader, span, logic_and(&logic->pool, has_none, logic->is_over), &finished,
                      error))
        return false;
    const bool any = automaton_last(values, &largest, TRACK_VALUE);
    if (largest.of[TRACK_VALUE] >= MOST_VALUES)
        return FAIL(error, ERROR_DECLINED, "the values are too many to count");
    for (Value value = 0; any && value <= largest.of[TRACK_VALUE]; value++) {
        Assignment own = {0};
        Unsigned128 count = 0;
        assign(&own, TRACK_VALUE, value);
        automaton_total(values, &own, linear_constant(1), &count);
        tally_add(tally, value, (uint64_t)count);
    }
    tally_add(tally, VALUE_FINISHED, (uint64_t)finished);
    tally_add(tally, VALUE_WINS_AT_ONCE, (uint64_t)(unnumbered - finished));
    return true;
}

typedef struct {
    size_t coordinates;
    PositionVisit *visit;
    void *context;
    Error *error;
} LossVisit;

static bool visit_loss(void *context, const Assignment *tuple) {
    const LossVisit *own = context;
    uint64_t words[1 + MOST_LOGIC_COORDINATES] = {own->coordinates};
    for (size_t i = 0; i < own->coordinates; i++)
        words[1 + i] = (uint64_t)tuple->of[TRACK_POSITION + i];
    return own->visit(own->context, (Position){words, own->coordinates + 1}, NULL, own->error);
}

bool pattern_visit_losses(PatternReader *reader, const Span *span, PositionVisit *visit,
                          void *context, Error *error) {
    const Automaton *losses = pattern_within(reader, span, losses_of(reader), error);
    return losses &&
           automaton_each(losses, (Assignment){0}, tracks_from(TRACK_POSITION, span->dimensions),
                          visit_loss, &(LossVisit){span->dimensions, visit, context, error});
}
