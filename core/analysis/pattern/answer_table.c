#include "analysis/pattern/answer_table.h"

#include "base/tuning.h"
#include "base/watch.h"

#include <string.h>

typedef struct {
    AnswerTable *table;
    Solver *solver;
    uint64_t meter;
} TableFilling;

static bool add_position(void *context, Position position, const char *label, Error *error) {
    TableFilling *filling = context;
    AnswerTable *table = filling->table;
    Outcome outcome = OUTCOME_U;
    (void)label;
    if (!solver_outcome(filling->solver, position, &outcome, error)) return false;
    Value term = outcome == OUTCOME_P || outcome == OUTCOME_N ? outcome == OUTCOME_N : VALUE_NONE;
    if (table->has_values && !solver_grundy(filling->solver, position, &term, error)) return false;
    VEC_PUSH(&table->outcomes, outcome);
    VEC_PUSH(&table->terms, term);
    return watch_spend(&filling->meter, ANSWERED_POSITION_STEPS,
                       (Progress){"positions", table->terms.count, 0}, error);
}

static bool fill_starts_within_budget(TableFilling *filling, Error *error) {
    AnswerTable *table = filling->table;
    const Budget budget = budget_open(START_TABLE_BUDGET);
    const bool is_whole = question_each(table->domain->game, &(Question){.span = table->box},
                                        add_position, filling, error);
    budget_close(budget);
    if (is_whole) return true;
    if (!table->terms.count || (error->kind != ERROR_BUDGET && error->kind != ERROR_SIZE))
        return false;
    table->box.high[0] = table->box.low[0] + table->terms.count - 1;
    return budget_lasts(error);
}

/* Fills the table of a game that has both heaps and start positions. The heaps are built here,
 * since question_each would read a bare number as its start position. */
static bool fill_heaps(TableFilling *filling, Error *error) {
    const Span *box = &filling->table->box;
    for (uint64_t heap = box->low[0]; heap <= box->high[0]; heap++)
        if (!add_position(filling, (Position){(uint64_t[]){1, heap}, 2}, NULL, error)) return false;
    return true;
}

bool answer_table_fill(AnswerTable *table, Solver *solver, const Domain *domain, const Span *box,
                       bool with_values, Error *error) {
    Game *game = domain->game;
    const Question question = {.span = domain_typed_span(domain, box)};
    TableFilling filling = {table, solver, 0};
    *table = (AnswerTable){.domain = domain, .box = *box, .has_values = with_values};
    if (domain->is_starts && !domain->box_is_stated)
        return fill_starts_within_budget(&filling, error);
    if (!memory_require(16 * span_count(box), "a table of these positions", error)) return false;
    if (!domain->is_starts && game->traits.has_start && game->traits.coordinates == 1)
        return fill_heaps(&filling, error);
    Demand demand = {.values = with_values};
    demand_add_question(&demand, game, &question);
    return solver_expect(solver, &demand, error) &&
           question_each(game, &question, add_position, &filling, error);
}

void answer_table_free(AnswerTable *table) {
    VEC_FREE(&table->terms);
    VEC_FREE(&table->outcomes);
}

static Unsigned128 total_of(const uint64_t *numbers, size_t count) {
    Unsigned128 total = 0;
    for (size_t i = 0; i < count; i++) total += numbers[i];
    return total;
}

static bool refuse_fault(const AnswerTable *table, const Claim *claim, Fault fault,
                         const uint64_t *at, Error *error) {
    Span one = {.dimensions = table->box.dimensions};
    Text position = {0};
    for (size_t i = 0; i < one.dimensions; i++) one.low[i] = one.high[i] = at[i];
    one = domain_typed_span(table->domain, &one);
    span_print(&one, &position);
    error_set(error, ERROR_INPUT, "at %s: %s in '%.200s'", text_string(&position),
              fault_text(fault), claim->source);
    VEC_FREE(&position);
    return false;
}

bool answer_table_test(const AnswerTable *table, Claim *claim, TableVerdict *verdict,
                       Error *error) {
    const size_t count = table->box.dimensions;
    uint64_t at[MAX_COORDINATES];
    memcpy(at, table->box.low, sizeof at);
    *verdict = (TableVerdict){0};
    for (size_t i = 0; i < table->terms.count; i++, span_next(&table->box, at)) {
        const Outcome outcome = table->outcomes.at[i];
        if (!domain_has(table->domain, at)) continue;
        verdict->positions++;
        if ((claim_reads(claim, SLOT_GRUNDY) && !value_is_number(table->terms.at[i])) ||
            (claim_reads(claim, SLOT_WINS) && outcome != OUTCOME_P && outcome != OUTCOME_N))
            continue;
        bool holds = false;
        const Fault fault = claim_test(claim, (Component){at, count}, table->terms.at[i],
                                       outcome == OUTCOME_N, &holds);
        if (fault != FAULT_NONE) return refuse_fault(table, claim, fault, at, error);
        verdict->tested++;
        if (holds ||
            (verdict->fails && total_of(verdict->counterexample, count) <= total_of(at, count)))
            continue;
        verdict->fails = true;
        memcpy(verdict->counterexample, at, sizeof at);
    }
    return true;
}

static void read_terms(const void *source, uint64_t first, size_t count, Value *values) {
    const AnswerTable *table = source;
    memcpy(values, table->terms.at + (first - table->box.low[0]), count * sizeof *values);
}

Sequence answer_table_sequence(const AnswerTable *table) {
    return (Sequence){read_terms,
                      table,
                      table->box.low[0],
                      table->box.high[0] + 1,
                      game_scoring(table->domain->game),
                      !table->has_values};
}
