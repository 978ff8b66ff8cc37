#include "pattern_search/strips.h"

#include "base/tuning.h"
#include "base/watch.h"
#include "proof/equations/period_logic.h"
#include "proof/finder.h"
#include "rules/algebra.h"

enum { MOST_STRIPS = 64, LONGEST_STRIP = 4096 };

typedef struct {
    GameLogic *logic;
    SampleSource source;
    size_t axis; /* the coordinate that is n */
    Span others; /* the values of the other coordinates; it has just 0 for the axis */
    Words terms; /* of the present strip */
    Description description;
    Periodicity last; /* of the last strip, which is that of the start positions */
} Strips;

/* Returns false unless one coordinate of `start` is n, and the others are small constants. */
static bool read_start(const Game *game, Strips *strips) {
    const Rule *start = game->rules ? &game->rules->start : NULL;
    size_t axes = 0;
    if (!start || start->times.count != 1 || start->repeats) return false;
    strips->others.dimensions = start->numbers.count;
    for (size_t i = 0; i < start->numbers.count; i++) {
        const Expression *number = start->numbers.at[i].tree;
        if (is_variable(number, SLOT_HEAP)) {
            strips->axis = i;
            axes++;
        } else if (number->operation == OP_CONSTANT && number->value >= 0) {
            strips->others.high[i] = (uint64_t)number->value;
        } else {
            return false;
        }
    }
    return axes == 1 && span_count(&strips->others) <= MOST_STRIPS;
}

static void read_terms(const void *terms, uint64_t first, size_t count, Value *values) {
    for (size_t i = 0; i < count; i++) values[i] = ((const Words *)terms)->at[first + i];
}

/* Adds a statement about a heap to one about tuples, for the strip through `at`. */
static const Logic *with_strip(const Strips *strips, const Logic *whole, const Logic *of_heap,
                               const uint64_t *at) {
    LogicPool *pool = &strips->logic->pool;
    if (!of_heap) return NULL;
    const Logic *own = logic_swap(pool, of_heap, TRACK_POSITION, TRACK_POSITION + strips->axis, 1);
    for (size_t i = 0; i < strips->others.dimensions; i++)
        if (i != strips->axis)
            own = logic_and(pool, own,
                            logic_equal(pool, linear_variable(TRACK_POSITION + i),
                                        linear_constant((int64_t)at[i])));
    return whole ? logic_or(pool, whole, own) : own;
}

/* Declines if the strip shows no short period. */
static bool describe_strip(Strips *strips, Game *game, Sequence terms, const uint64_t *at,
                           Error *error) {
    Span span = {.dimensions = strips->others.dimensions, .is_range = true};
    for (size_t i = 0; i < span.dimensions; i++) span.low[i] = span.high[i] = at[i];
    terms.read = read_terms;
    terms.source = &strips->terms;
    terms.end = min_u64(terms.end, LONGEST_STRIP);
    span.high[strips->axis] = terms.end - 1;
    strips->terms.count = 0;
    if (!strips->source.solve(game, &span, !terms.outcomes, &strips->terms, error) ||
        !periodicity_observe(&terms, &strips->last, error))
        return false;
    const Description own = strips->last.period
                                ? describe_period(strips->logic, &terms, strips->last)
                                : (Description){0};
    Description *all = &strips->description;
    all->relation = with_strip(strips, all->relation, own.relation, at);
    all->finished = with_strip(strips, all->finished, own.finished, at);
    return own.relation || FAIL(error, ERROR_DECLINED, "a strip shows no period");
}

static bool obeys_equations(Strips *strips) {
    GameLogic *logic = strips->logic;
    const Logic *region = logic_constant(&logic->pool, true);
    for (size_t i = 0; i < strips->others.dimensions; i++)
        if (i != strips->axis)
            region = logic_and(&logic->pool, region,
                               logic_at_least(&logic->pool,
                                              linear_constant((int64_t)strips->others.high[i]),
                                              linear_variable(TRACK_POSITION + i)));
    game_logic_restrict(logic, region);
    Decider decider = {
        .factory = {.numeration = numeration_of_base(2), .steps_left = STATEMENT_BUDGET}};
    const bool obeys =
        equations_examine(logic, &decider, strips->description).status == EQUATIONS_PROVED;
    decider_free(&decider);
    return obeys;
}

bool prove_period_of_strips(Game *game, SampleSource source, const Sequence *terms, Proof *proof,
                            Error *error) {
    Strips strips = {.source = source, .description.of_values = !terms->outcomes};
    uint64_t at[MAX_COORDINATES] = {0};
    if (terms->first || !terms->end || !read_start(game, &strips)) return true;
    strips.logic = game_logic_new(game);
    const Budget budget = budget_open(STATEMENT_BUDGET);
    bool is_described = !strips.logic->obstacle;
    do is_described = is_described && describe_strip(&strips, game, *terms, at, error);
    while (span_next(&strips.others, at));
    budget_close(budget);
    if (is_described && obeys_equations(&strips)) *proof = proof_by_automata(strips.last);
    game_logic_free(strips.logic);
    VEC_FREE(&strips.terms);
    return watch_goes_on(error);
}
