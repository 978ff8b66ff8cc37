#include "pattern_search/formulas/hints.h"

#include "base/tuning.h"
#include "base/watch.h"

#include <math.h>
#include <string.h>

enum { LARGEST_CONSTANT = 1 << 16, LARGEST_MODULUS = 64, AXIS_LENGTH = 200 };

static void add_constant(Hints *hints, int64_t constant) {
    if (magnitude(constant) <= LARGEST_CONSTANT) VEC_PUSH(&hints->constants, magnitude(constant));
}

static void add_constants_of(Hints *hints, const Scope *scope) {
    VEC_EACH (node, &scope->nodes)
        if ((*node)->operation == OP_CONSTANT) add_constant(hints, (*node)->value);
}

Hints hints_start(const Domain *domain) {
    Hints hints = {0};
    if (domain->game->rules) add_constants_of(&hints, &domain->game->rules->book.scope);
    if (domain->condition) add_constants_of(&hints, &domain->condition->scope);
    add_constants_of(&hints, &domain->game->terminal.scope);
    words_make_set(&hints.constants);
    return hints;
}

/* Sets an extent for each variable that the condition keeps well inside a small box, and leaves the
 * others at 0. */
static void find_narrow_variables(const Domain *domain, uint64_t *extents) {
    enum { PROBED_CELLS = 1 << 14 };
    const uint64_t side = (uint64_t)pow(PROBED_CELLS, 1 / (double)domain->count);
    Span probe = {.dimensions = domain->count};
    uint64_t at[MAX_COORDINATES] = {0};
    if (!domain->condition || domain->count == 1) return;
    for (size_t v = 0; v < domain->count; v++)
        probe.high[v] = (at[v] = probe.low[v] = domain->smallest[v]) + side - 1;
    do {
        for (size_t v = 0; domain_has(domain, at) && v < domain->count; v++)
            extents[v] = max_u64(extents[v], at[v] - probe.low[v] + 1);
    } while (span_next(&probe, at));
    for (size_t v = 0; v < domain->count; v++)
        if (3 * extents[v] > 2 * side) extents[v] = 0;
}

/* A parameter gets few values, and the other variables enough for several periods of each. */
static void size_parameters(const Domain *domain, size_t round, uint64_t *extents) {
    const size_t played = domain->count - domain->parameters;
    const uint64_t values = (domain->parameters == 1   ? 18U
                             : domain->parameters == 2 ? 9U
                                                       : 6U)
                            << round;
    uint64_t total = 0;
    uint64_t skipped = 0; /* the condition may leave out the values up to one of its constants */
    if (domain->condition)
        VEC_EACH (node, &domain->condition->scope.nodes)
            if (is_constant_within(*node, 0, AXIS_LENGTH))
                skipped = max_u64(skipped, (uint64_t)(*node)->value);
    for (size_t v = played; v < domain->count; v++) {
        extents[v] = extents[v] ? extents[v] : skipped + values;
        total += min_u64(domain->smallest[v], LARGEST_CONSTANT) + extents[v];
    }
    if (domain->parameters && played == 1) extents[0] = 6 * total;
}

/* The side that the variables without an extent get, for a box of about so many cells. */
static uint64_t side_for(const Domain *domain, const uint64_t *extents, double cells) {
    size_t wide = 0;
    for (size_t v = 0; v < domain->count; v++) {
        wide += !extents[v];
        cells /= (double)max_u64(extents[v], 1);
    }
    return wide ? max_u64((uint64_t)(pow(cells, 1 / (double)wide) + 0.001), 3) : 0;
}

void hints_choose_box(Hints *hints, const Domain *domain, size_t round, const uint64_t *reach) {
    static const uint64_t heaps[FORMULA_ROUNDS] = {1 << 9, 1 << 12, 1 << 17};
    uint64_t extents[MAX_COORDINATES] = {0};
    find_narrow_variables(domain, extents);
    size_parameters(domain, round, extents);
    const double cells = (double)((uint64_t)FORMULA_TABLE_CELLS << 2 * round);
    const uint64_t affordable = side_for(domain, extents, 8 * cells);
    uint64_t side = domain->count == 1
                        ? heaps[round]
                        : min_u64(side_for(domain, extents, cells), UINT64_C(160) << round);
    VEC_EACH (constant, &hints->constants)
        if (2 * *constant + 4 <= affordable)
            side = max_u64(side, min_u64(3 * *constant + 4, affordable));
    for (size_t v = 0; v < domain->count; v++)
        if (reach[v] < affordable) side = max_u64(side, min_u64(2 * reach[v] + 2, affordable));
    const uint64_t listed_side = side_for(domain, extents, (double)(UINT64_C(160) << round));
    hints->box = (Span){.dimensions = domain->count, .is_range = true};
    for (size_t v = 0; v < domain->count; v++) {
        const uint64_t low = hints->box.low[v] = domain->smallest[v];
        const uint64_t extent = extents[v] ? extents[v] : side;
        hints->box.high[v] = low + extent - 1;
        /* With parameters, the exceptions would be as many as the values of those. */
        hints->listable[v] = domain->parameters ? low + min_u64(extent / 3, 2)
                             : extents[v]       ? hints->box.high[v]
                                                : low + min_u64(extent / 3, listed_side);
        if (!domain->box_is_stated) continue;
        /* Earlier rounds leave a part of a stated box to test their guess on. */
        const uint64_t stated = max_u64(domain->box.high[v], low);
        const uint64_t most = round || extents[v] ? stated : stated - (stated - low) / 2;
        hints->box.high[v] =
            round + 1 == FORMULA_ROUNDS ? stated : min_u64(hints->box.high[v], most);
        if (!extents[v]) hints->listable[v] = min_u64(hints->listable[v], low + (most - low) / 3);
    }
}

/* A line of the table: the cells first, first + stride, and so on. */
typedef struct {
    const Value *first;
    size_t stride, length;
} TableLine;

/* Whether the later two thirds of the line repeat with this period. */
static bool line_repeats(TableLine line, size_t period) {
    for (size_t i = line.length / 3; i + period < line.length; i++) {
        const Value one = line.first[i * line.stride];
        const Value other = line.first[(i + period) * line.stride];
        if (one != other && one != VALUE_NONE && other != VALUE_NONE) return false;
    }
    return true;
}

/* Returns the least period of a line, or 0. */
static size_t line_period(TableLine line) {
    for (size_t period = 1; 3 * period <= line.length && period <= FORMULA_TABLE_CELLS; period++)
        if (line_repeats(line, period)) return period;
    return 0;
}

/* Returns the line along the variable `axis` through the cell `index`, which starts the line. */
static TableLine line_from(const Span *box, const Words *terms, size_t axis, size_t index) {
    size_t stride = 1;
    for (size_t v = axis + 1; v < box->dimensions; v++) stride *= box->high[v] - box->low[v] + 1;
    return (TableLine){terms->at + index, stride, box->high[axis] - box->low[axis] + 1};
}

/* Counts the values of the parameters for which the modulus is the least period. */
static size_t count_fits(const Span *box, const Words *periods, const Linear *modulus) {
    uint64_t at[MAX_COORDINATES];
    size_t fits = 0;
    memcpy(at, box->low, sizeof at);
    VEC_EACH (period, periods) {
        int64_t value = modulus->constant;
        for (size_t v = 1; v < box->dimensions; v++) value += modulus->of[v] * (int64_t)at[v];
        if (value < 1) return 0;
        fits += (uint64_t)value == *period;
        span_next(box, at);
    }
    return fits;
}

/* For one heap with parameters: finds the linear form that is most often the period. */
static void fit_modulus(Hints *hints, const Words *terms) {
    enum { FACTORS = 4, LEAST_CONSTANT = -2, MOST_CONSTANT = 6, LEAST_FITS = 4 };
    const Span *box = &hints->box;
    const size_t lines = line_from(box, terms, 0, 0).stride;
    Words periods = {0};
    for (size_t i = 0; i < lines; i++) VEC_PUSH(&periods, line_period(line_from(box, terms, 0, i)));
    size_t most_fits = max_u64(LEAST_FITS, lines / 10) - 1;
    hints->remainder = (Remainder){0};
    for (size_t code = 1; code < (size_t)pow(FACTORS, (double)box->dimensions - 1); code++) {
        Linear modulus = {0};
        for (size_t v = 1, rest = code; rest; v++, rest /= FACTORS)
            modulus.of[v] = (int64_t)(rest % FACTORS);
        for (modulus.constant = LEAST_CONSTANT; modulus.constant <= MOST_CONSTANT;
             modulus.constant++) {
            const size_t fits = count_fits(box, &periods, &modulus);
            if (fits > most_fits) hints->remainder = (Remainder){true, 0, modulus};
            most_fits = max_u64(most_fits, fits);
        }
    }
    VEC_FREE(&periods);
}

void hints_read_table(Hints *hints, const Domain *domain, const Words *terms) {
    enum { MOST_LINES = 8, FEW_CONSTANTS = 4 };
    const Span *box = &hints->box;
    hints->moduli.count = 0;
    for (size_t axis = 0; !domain->parameters && axis < domain->count; axis++) {
        /* The lines are those at the first few values of the last other variable. */
        const size_t other = axis + 1 == domain->count ? minus_or_zero(axis, 1) : domain->count - 1;
        const TableLine across = line_from(box, terms, other, 0);
        for (size_t i = 0; i < (other == axis ? 1 : min_u64(across.length, MOST_LINES)); i++)
            VEC_PUSH(&hints->moduli, line_period(line_from(box, terms, axis, i * across.stride)));
    }
    for (size_t i = minus_or_zero(hints->constants.count, FEW_CONSTANTS);
         i < hints->constants.count; i++)
        for (uint64_t more = 0; more < 2 && hints->constants.at[i] < LARGEST_MODULUS; more++)
            VEC_PUSH(&hints->moduli, hints->constants.at[i] + more);
    words_make_set(&hints->moduli);
    if (domain->parameters + 1 == domain->count && domain->count > 1 &&
        domain->count < MOST_EXAMPLE_VARIABLES)
        fit_modulus(hints, terms);
}

static bool fit_axis(const Words *values, AxisValues *axis) {
    enum { LARGEST_DIVISOR = 8 };
    for (axis->divisor = 1; axis->divisor <= LARGEST_DIVISOR; axis->divisor++) {
        for (axis->modulus = 0; axis->modulus <= LARGEST_MODULUS; axis->modulus++) {
            size_t i = 0;
            for (; i < values->count; i++) {
                const uint64_t quotient = i / axis->divisor;
                if (values->at[i] != (axis->modulus ? quotient % axis->modulus : quotient)) break;
            }
            if (i == values->count) return true;
        }
    }
    return false;
}

bool hints_read_axes(Hints *hints, const Domain *domain, TableSource source, Error *error) {
    uint64_t extents[MAX_COORDINATES] = {0};
    find_narrow_variables(domain, extents);
    hints->has_axes = domain->count > 1 && !domain->parameters && !domain->smallest[0] &&
                      game_scoring(domain->game) == SCORE_NORMAL;
    for (size_t v = 0; hints->has_axes && v < domain->count; v++) {
        Span axis = {.dimensions = domain->count, .is_range = true};
        Words values = {0};
        axis.high[v] = extents[v] ? extents[v] - 1 : AXIS_LENGTH;
        const Budget budget = budget_open(FORMULA_AXIS_BUDGET);
        const bool is_filled = source.fill(source.context, &axis, true, &values, error);
        budget_close(budget);
        hints->has_axes = is_filled && fit_axis(&values, &hints->axes[v]);
        VEC_FREE(&values);
        if (!is_filled && !watch_check((Progress){"formulas", 0, 0}, error)) return false;
    }
    return true;
}
