/* Systems of inequalities are decided by Fourier-Motzkin elimination. Each new condition is
 * tightened to the integers, by dividing out the gcd of its coefficients and rounding the constant
 * down. */
#include "rules/linear.h"

#include <assert.h>
#include <string.h>

enum { MOST_CONDITIONS = 200, MOST_SPLITS = 5000 };

Linear linear_constant(int64_t constant) {
    return (Linear){.constant = constant, .overflowed = constant == INT64_MIN};
}

Linear linear_variable(size_t slot) {
    assert(slot < LINEAR_SLOTS);
    Linear linear = {0};
    linear.of[slot] = 1;
    return linear;
}

static bool add_product(int64_t *sum, int64_t factor, int64_t number) {
    int64_t product = 0;
    return !__builtin_mul_overflow(factor, number, &product) &&
           !__builtin_add_overflow(*sum, product, sum) && *sum != INT64_MIN;
}

Linear linear_add(Linear a, int64_t factor, Linear b, int64_t constant) {
    bool fits = !b.overflowed && add_product(&a.constant, factor, b.constant) &&
                add_product(&a.constant, 1, constant);
    for (size_t i = 0; i < LINEAR_SLOTS; i++)
        if (b.of[i]) fits &= add_product(&a.of[i], factor, b.of[i]);
    a.overflowed |= !fits;
    return a;
}

uint32_t linear_uses(const Linear *linear) {
    uint32_t uses = 0;
    for (size_t i = 0; i < LINEAR_SLOTS; i++) uses |= (uint32_t)(linear->of[i] != 0) << i;
    return uses;
}

bool linear_equal(const Linear *a, const Linear *b) {
    return !a->overflowed && !b->overflowed && a->constant == b->constant &&
           memcmp(a->of, b->of, sizeof a->of) == 0;
}

Linear linear_substitute(Linear linear, size_t slot, Linear value) {
    const int64_t factor = linear.of[slot];
    linear.of[slot] = 0;
    return factor ? linear_add(linear, factor, value, 0) : linear;
}

static Linear tightened(Linear condition) {
    uint64_t common = 0;
    for (size_t i = 0; i < LINEAR_SLOTS && common != 1; i++)
        if (condition.of[i]) common = gcd(common, magnitude(condition.of[i]));
    if (common < 2 || condition.overflowed) return condition;
    const int64_t divisor = (int64_t)common;
    for (size_t i = 0; i < LINEAR_SLOTS; i++) condition.of[i] /= divisor;
    condition.constant = condition.constant / divisor - (condition.constant % divisor < 0);
    return condition;
}

void region_add(Region *region, Linear condition) {
    VEC_PUSH(region, tightened(condition));
}

void region_add_equation(Region *region, Linear a, Linear b) {
    region_add(region, linear_at_least(a, b));
    region_add(region, linear_at_least(b, a));
}

void region_add_all(Region *region, const Region *more) {
    VEC_EACH (condition, more) VEC_PUSH(region, *condition);
}

Region region_copy(const Region *region) {
    Region copy = {0};
    region_add_all(&copy, region);
    return copy;
}

uint32_t region_uses(const Region *region) {
    uint32_t uses = 0;
    VEC_EACH (condition, region) uses |= linear_uses(condition);
    return uses;
}

void region_substitute(Region *region, size_t slot, Linear value) {
    VEC_EACH (condition, region) *condition = tightened(linear_substitute(*condition, slot, value));
}

/* Adds a condition. Of conditions that differ only in their constants, only the strongest is
 * kept. */
static void add_unless_weaker(Region *region, Linear condition) {
    VEC_EACH (known, region) {
        if (known->overflowed || condition.overflowed ||
            memcmp(known->of, condition.of, sizeof condition.of) != 0)
            continue;
        if (condition.constant < known->constant) known->constant = condition.constant;
        return;
    }
    VEC_PUSH(region, condition);
}

/* One step of Fourier-Motzkin elimination: replaces the conditions on a variable by what follows
 * from each pair of a lower and an upper bound. Returns false if it had to leave some out, which
 * only widens the region. */
static bool eliminate(Region *region, size_t slot) {
    Region rest = {0};
    bool whole = true;
    VEC_EACH (low, region) {
        if (!low->of[slot] || low->overflowed) add_unless_weaker(&rest, *low);
        if (low->of[slot] <= 0 || low->overflowed) continue;
        VEC_EACH (high, region) {
            if (high->of[slot] >= 0 || high->overflowed) continue;
            const Linear scaled = linear_add((Linear){0}, -high->of[slot], *low, 0);
            whole &= rest.count < MOST_CONDITIONS;
            if (whole)
                add_unless_weaker(&rest, tightened(linear_add(scaled, low->of[slot], *high, 0)));
        }
    }
    VEC_FREE(region);
    *region = rest;
    return whole;
}

/* Solves an equation of the region for the variable, if one has it with the factor 1. */
static bool substitute_by_equation(Region *region, size_t slot) {
    VEC_EACH (low, region) {
        if (low->of[slot] != 1) continue;
        const Linear opposite = linear_add((Linear){0}, -1, *low, 0);
        VEC_EACH (high, region) {
            if (!linear_equal(high, &opposite)) continue;
            region_substitute(region, slot, linear_add(opposite, 1, linear_variable(slot), 0));
            return true;
        }
    }
    return false;
}

/* Returns the variable in `slots` whose elimination makes the fewest conditions. Coefficients other
 * than 1 and -1 count against a variable, since they lose precision. */
static size_t cheapest_slot(const Region *region, uint32_t slots) {
    size_t cheapest = 0;
    uint64_t least = UINT64_MAX;
    for (; slots; slots &= slots - 1) {
        const size_t slot = (size_t)__builtin_ctz(slots);
        uint64_t counts[2] = {0};
        uint64_t has_factors = 0;
        VEC_EACH (condition, region) {
            counts[condition->of[slot] > 0] += condition->of[slot] != 0;
            has_factors |= magnitude(condition->of[slot]) > 1;
        }
        const uint64_t cost = counts[0] * counts[1] + has_factors * 16;
        if (cost < least) cheapest = slot, least = cost;
    }
    return cheapest;
}

/* Returns a region that contains the projection onto the variables in `kept`. */
static Region projection_onto(const Region *region, uint32_t kept) {
    Region projection = region_copy(region);
    for (uint32_t slots = region_uses(region) & ~kept; slots;) {
        const size_t slot = cheapest_slot(&projection, slots);
        if (!substitute_by_equation(&projection, slot)) eliminate(&projection, slot);
        slots &= ~(UINT32_C(1) << slot);
    }
    return projection;
}

bool region_is_empty(const Region *region) {
    Region projection = projection_onto(region, 0);
    bool empty = false;
    VEC_EACH (condition, &projection) empty |= !condition->overflowed && condition->constant < 0;
    VEC_FREE(&projection);
    return empty;
}

static Linear negated(Linear condition) {
    return linear_add((Linear){0}, -1, condition, -1);
}

bool region_implies(Region *region, Linear condition) {
    region_add(region, negated(condition));
    const bool implied = region_is_empty(region);
    region->count--;
    return implied;
}

bool region_meets(Region *region, const Region *other) {
    const size_t count = region->count;
    region_add_all(region, other);
    const bool meets = !region_is_empty(region);
    region->count = count;
    return meets;
}

/* Splits the region along the conditions of the first piece that it meets. Each part that lies
 * outside that piece must be covered by the later pieces. */
static bool is_covered(Region *region, const Region *piece, const Region *end, uint64_t *splits) {
    if (region_is_empty(region)) return true;
    while (piece < end && !region_meets(region, piece)) piece++;
    if (piece == end || ++*splits > MOST_SPLITS) return false;
    const size_t count = region->count;
    bool covered = true;
    VEC_EACH (condition, piece) {
        region_add(region, negated(*condition));
        covered = covered && !condition->overflowed && is_covered(region, piece + 1, end, splits);
        VEC_LAST(region) = *condition;
    }
    region->count = count;
    return covered;
}

bool region_is_covered(Region *region, const Regions *pieces) {
    if (!pieces->count) return region_is_empty(region);
    return is_covered(region, pieces->at, pieces->at + pieces->count, &(uint64_t){0});
}

void region_bounds(const Region *region, size_t slot, int64_t *low, int64_t *high) {
    Region projection = projection_onto(region, UINT32_C(1) << slot);
    *low = INT64_MIN;
    *high = INT64_MAX;
    VEC_EACH (condition, &projection) {
        if (condition->overflowed) continue;
        if (condition->of[slot] == 1 && -condition->constant > *low) *low = -condition->constant;
        if (condition->of[slot] == -1 && condition->constant < *high) *high = condition->constant;
    }
    VEC_FREE(&projection);
}

/* The elimination is exact if all lower bounds, or all upper bounds, have the coefficient 1, since
 * an integer then lies between them whenever any real number does. */
bool region_project(Region *region, size_t slot) {
    bool has_factors[2] = {false, false};
    VEC_EACH (condition, region) {
        if (condition->overflowed) return false;
        has_factors[condition->of[slot] > 0] |= magnitude(condition->of[slot]) > 1;
    }
    return substitute_by_equation(region, slot) ||
           (!(has_factors[0] && has_factors[1]) && eliminate(region, slot));
}

void regions_add(Regions *regions, const Region *region, Linear condition) {
    Region own = region_copy(region);
    region_add(&own, condition);
    if (region_is_empty(&own)) {
        VEC_FREE(&own);
    } else {
        VEC_PUSH(regions, own);
    }
}

void regions_free(Regions *regions) {
    VEC_EACH (region, regions) VEC_FREE(region);
    VEC_FREE(regions);
}
