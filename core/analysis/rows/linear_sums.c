/* The sum of a linear term over a set of positions follows from the set's moments: its size, and
 * the total of each coordinate and of the value. A proved period splits a range into arithmetic
 * progressions, whose moments have closed forms. Any other set is written as an automaton, which
 * gives the moments by counting its paths. */
#include "analysis/rows/linear_sums.h"

#include "base/tuning.h"
#include "base/watch.h"
#include "pattern_search/answers.h"
#include "pattern_search/patterns.h"

#include <math.h>

/* The linear forms that the inputs of formulas stand for, in a set of positions with one
 * outcome. */
typedef struct {
    Linear coordinates[MOST_LOGIC_COORDINATES];
    Linear value;
    bool wins;
} InputForms;

static InputForms on_tracks(bool wins) {
    InputForms forms = {.value = linear_variable(TRACK_VALUE), .wins = wins};
    for (size_t i = 0; i < MOST_LOGIC_COORDINATES; i++)
        forms.coordinates[i] = linear_variable(TRACK_POSITION + i);
    return forms;
}

static Linear form_of(const RowFormula *formula, size_t slot, const InputForms *forms) {
    const RowInput input = formula->inputs.at[slot];
    size_t coordinate = 0;
    int64_t offset = 0;
    if (input_follows_coordinate(solver_game(formula->solver), input, &coordinate, &offset))
        return linear_add(forms->coordinates[coordinate], 0, (Linear){0}, offset);
    return input.kind == INPUT_GRUNDY ? forms->value : linear_constant(forms->wins);
}

/* Translates the condition into logic. Returns NULL if automata cannot decide it. */
static const Logic *condition_for(const RowFormula *where, const InputForms *forms,
                                  LogicPool *pool) {
    if (!where->tree) return logic_constant(pool, true);
    Translator translator = {.pool = pool, .next_track = TRACK_OTHER};
    for (size_t slot = 0; slot < where->inputs.count; slot++)
        if (expression_uses(where->tree, slot))
            translator.variables[slot] = form_of(where, slot, forms);
    const Logic *condition = translate_truth(&translator, where->tree);
    translator_free(&translator);
    return translator.obstacle ? NULL : condition;
}

/* Whether the condition is the same for all heaps with one value. */
static bool reads_only_answers(const RowFormula *where) {
    return !(where->reads & ~READS_ANSWERS);
}

bool sum_is_linear(const RowFormula *term, const Filter *filter) {
    const RowFormula *where = &filter->where;
    int64_t number = 0;
    bool is_linear = solver_game(filter->solver)->traits.coordinates <= MOST_LOGIC_COORDINATES &&
                     filter->only <= ONLY_N && !filter->terms && term->suits_runs &&
                     (!where->tree || where->suits_runs) &&
                     expression_intercept(term->tree, &number);
    for (size_t slot = 0; is_linear && slot < term->inputs.count; slot++)
        is_linear = expression_slope(term->tree, slot, &number);
    LogicPool pool = {0};
    const InputForms forms = on_tracks(false);
    is_linear = is_linear && (reads_only_answers(where) || condition_for(where, &forms, &pool));
    logic_pool_free(&pool);
    return is_linear;
}

/* The moments of a set of positions: its size, and the total of each track over its members. */
typedef struct {
    mpz_t count, totals[TRACK_VALUE + 1];
} Moments;

typedef struct {
    const RowFormula *term;
    Filter *filter;
    bool reads_value;
    Moments moments;
    mpz_t total;
    uint64_t meter;
    uint64_t steps_left; /* for the automata of conditions */
} LinearSum;

static bool decline(Error *error) {
    return FAIL(error, ERROR_DECLINED, "no pattern gives this sum");
}

static void measure(Moments *moments, const Automaton *members) {
    mpz_set_ui(moments->count, 0);
    automaton_add_up(members, &(Assignment){0}, linear_constant(1), moments->count);
    for (size_t track = 0; track < COUNT_OF(moments->totals); track++) {
        mpz_set_ui(moments->totals[track], 0);
        if (members->tracks >> track & 1)
            automaton_add_up(members, &(Assignment){0}, linear_variable(track),
                             moments->totals[track]);
    }
}

/* Adds to the total the term's sum over the set that was last measured. */
static bool add_moments(LinearSum *sum, const InputForms *forms, Error *error) {
    const Moments *moments = &sum->moments;
    int64_t factor = 0;
    expression_intercept(sum->term->tree, &factor);
    big_add_product(sum->total, moments->count, factor);
    for (uint64_t left = sum->term->tree->uses; left; left &= left - 1) {
        const size_t slot = (size_t)__builtin_ctzll(left);
        const Linear input = form_of(sum->term, slot, forms);
        if (input.overflowed) return decline(error);
        expression_slope(sum->term->tree, slot, &factor);
        big_add_product(sum->total, moments->count, (Signed128)factor * input.constant);
        for (size_t track = 0; track < COUNT_OF(moments->totals); track++)
            if (input.of[track])
                big_add_product(sum->total, moments->totals[track],
                                (Signed128)factor * input.of[track]);
    }
    return true;
}

static bool allows_outcome(const Filter *filter, bool wins) {
    return filter->only != (wins ? ONLY_P : ONLY_N);
}

/* Sets the moments to those of the points of a box that meet the condition. The points' coordinates
 * are on the first tracks. */
static bool measure_by_automaton(LinearSum *sum, const Span *box, const InputForms *forms,
                                 Error *error) {
    LogicPool pool = {0};
    Decider decider = {.factory = {numeration_of_base(2), .steps_left = sum->steps_left}};
    const Logic *kept = condition_for(&sum->filter->where, forms, &pool);
    const Logic *exists = logic_within(&pool, box);
    const Automaton *members =
        kept ? decider_automaton(&decider, logic_and(&pool, exists, kept)) : NULL;
    if (members) measure(&sum->moments, members);
    const bool measured =
        members || (factory_lets_run_go_on(&decider.factory, error) && decline(error));
    sum->steps_left = decider.factory.steps_left;
    decider_free(&decider);
    logic_pool_free(&pool);
    return measured;
}

/* Sets the moments to those of the indices from 0 to `count` - 1. */
static void measure_all(Moments *moments, uint64_t count) {
    mpz_set_ui(moments->count, count);
    mpz_mul_ui(moments->totals[0], moments->count, minus_or_zero(count, 1));
    mpz_divexact_ui(moments->totals[0], moments->totals[0], 2);
}

static bool add_progression(void *context, Progression heaps, Error *error) {
    LinearSum *sum = context;
    Filter *filter = sum->filter;
    const Game *game = solver_game(filter->solver);
    const Linear index = linear_variable(0);
    const InputForms forms = {
        {linear_add(linear_constant(0), heaps.count > 1 ? (int64_t)heaps.step : 0, index,
                    (int64_t)heaps.first)},
        linear_add(linear_constant(0), (int64_t)heaps.rise, index, (int64_t)heaps.value),
        !value_loses(game_scoring(game), heaps.value)};
    if (!watch_work(&sum->meter, PROGRESSION_STEPS, (Progress){"heaps", heaps.first, 0}, error))
        return false;
    if (!allows_outcome(filter, forms.wins)) return true;
    if (sum->reads_value && heaps.value > INT64_MAX) {
        filter->lacked_answer = true;
        return true;
    }
    if (reads_only_answers(&filter->where) &&
        !(heaps.rise && filter->where.reads & READS(INPUT_GRUNDY))) {
        uint64_t words[2];
        Subject first =
            subject_in_run(game, (ValueRun){{&heaps.first, 1}, &heaps.value, 1}, 0, true, words);
        bool kept = false;
        if (!filter_keeps(filter, &first, &kept, error)) return false;
        measure_all(&sum->moments, kept ? heaps.count : 0);
    } else if (heaps.count < CONDITION_STEPS && heaps.step > 2 && heaps.step & (heaps.step - 1)) {
        /* A step that is no power of 2 needs a large automaton, so a short class is visited. */
        return decline(error);
    } else if (!measure_by_automaton(sum, &(Span){.dimensions = 1, .high = {heaps.count - 1}},
                                     &forms, error)) {
        return false;
    }
    return add_moments(sum, &forms, error);
}

static bool add_by_automaton(LinearSum *sum, const Span *span, Error *error) {
    Patterns *patterns = solver_patterns(sum->filter->solver);
    PatternReader reader = {.logic = patterns->logic,
                            .found = patterns_proved(patterns, sum->reads_value)};
    if (!reader.found) return decline(error);
    LogicPool *pool = &reader.logic->pool;
    const Description description = reader.found->description;
    const Logic *lost = description_losses(reader.logic, description);
    for (int wins = 0; wins <= 1; wins++) {
        if (!allows_outcome(sum->filter, wins)) continue;
        const InputForms forms = on_tracks(wins);
        const Logic *kept = condition_for(&sum->filter->where, &forms, pool);
        const Logic *own = wins ? logic_not(pool, lost) : lost;
        if (!kept) return decline(error);
        if (sum->reads_value) {
            const Automaton *lacking = pattern_within(
                &reader, span, logic_but_not(pool, own, reader.logic->has_number), error);
            sum->filter->lacked_answer |= lacking && !automaton_is_empty(lacking);
            own = logic_and(pool, own, description.relation);
        }
        const Automaton *members = pattern_within(&reader, span, logic_and(pool, own, kept), error);
        if (!members) return error->kind == ERROR_SIZE && decline(error);
        measure(&sum->moments, members);
        if (!add_moments(sum, &forms, error)) return false;
    }
    patterns->has_answered[description.of_values] = true;
    return true;
}

static bool add_without_answers(LinearSum *sum, const Span *span, Error *error) {
    const InputForms forms = on_tracks(false);
    if (span->dimensions > 1)
        return measure_by_automaton(sum, span, &forms, error) && add_moments(sum, &forms, error);
    return add_progression(
        sum, (Progression){span->low[0], 1, span->high[0] - span->low[0] + 1, 0, 0}, error);
}

static bool add_span(LinearSum *sum, const Span *span, Error *error) {
    if (!((sum->term->reads | filter_reads(sum->filter)) & READS_ANSWERS))
        return add_without_answers(sum, span, error);
    if (span->dimensions == 1) {
        if (solver_visit_progressions(sum->filter->solver, span, add_progression, sum, error))
            return true;
        if (error->kind != ERROR_DECLINED) return false;
        mpz_set_ui(sum->total, 0);
    }
    return add_by_automaton(sum, span, error);
}

bool sum_by_pattern(const RowFormula *term, Filter *filter, const Span *span, mpz_t total,
                    Error *error) {
    if (span_count(span) <= LONGEST_RUN) return decline(error);
    LinearSum sum = {.term = term,
                     .steps_left = (uint64_t)fmin(span_count(span), CONDITION_BUDGET),
                     .filter = filter,
                     .reads_value = (term->reads | filter_reads(filter)) & READS(INPUT_GRUNDY)};
    Moments *moments = &sum.moments;
    big_init(sum.total);
    big_init(moments->count);
    for (size_t i = 0; i < COUNT_OF(moments->totals); i++) big_init(moments->totals[i]);
    const bool added = add_span(&sum, span, error);
    if (added) mpz_add(total, total, sum.total);
    for (size_t i = 0; i < COUNT_OF(moments->totals); i++) mpz_clear(moments->totals[i]);
    mpz_clears(sum.total, moments->count, NULL);
    return added;
}
