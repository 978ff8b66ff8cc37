#include "automata/logic.h"

#include "formula/arithmetic.h"

static const Numeration *numeration_needed_by(const Logic *logic) {
    switch (logic->kind) {
    case LOGIC_BITS: return numeration_of_base(2);
    case LOGIC_DIGIT: return numeration_of_base(10);
    case LOGIC_WEIGHT: return &NUMERATIONS[logic->number];
    case LOGIC_AUTOMATON: return logic->automaton->numeration;
    default: break;
    }
    if (logic->left && logic->left->numeration) return logic->left->numeration;
    return logic->right ? logic->right->numeration : NULL;
}

static const Logic *add(LogicPool *pool, Logic logic) {
    Logic *kept = NEW(Logic);
    *kept = logic;
    kept->id = pool->all.count;
    kept->numeration = numeration_needed_by(kept);
    VEC_PUSH(&pool->all, kept);
    return kept;
}

void logic_pool_free(LogicPool *pool) {
    VEC_EACH (logic, &pool->all) {
        automaton_free((*logic)->automaton);
        memory_free(*logic);
    }
    VEC_FREE(&pool->all);
}

const Logic *logic_constant(LogicPool *pool, bool truth) {
    return add(pool, (Logic){.kind = LOGIC_AT_LEAST_ZERO, .linear.constant = truth ? 0 : -1});
}

bool logic_is(const Logic *logic, bool truth) {
    return logic->kind == LOGIC_AT_LEAST_ZERO && !logic->free && !logic->linear.overflowed &&
           (logic->linear.constant >= 0) == truth;
}

/* Divides a comparison by the common factor of its coefficients, since its automaton has about as
 * many states as the coefficients add up to. */
static Linear without_common_factor(LogicKind kind, Linear linear) {
    uint64_t common = 0;
    for (size_t track = 0; track < LINEAR_SLOTS; track++)
        common = gcd(common, magnitude(linear.of[track]));
    if (linear.overflowed || common < 2 || common > INT64_MAX) return linear;
    if (kind == LOGIC_ZERO && magnitude(linear.constant) % common) return linear_constant(1);
    for (size_t track = 0; track < LINEAR_SLOTS; track++) linear.of[track] /= (int64_t)common;
    checked_divide(false, linear.constant, (int64_t)common, &linear.constant);
    return linear;
}

static const Logic *compare(LogicPool *pool, LogicKind kind, Linear linear) {
    linear = without_common_factor(kind, linear);
    const uint32_t free = linear_uses(&linear);
    bool is_natural = linear.constant >= 0;
    for (size_t track = 0; track < LINEAR_SLOTS; track++) is_natural &= linear.of[track] >= 0;
    if (!linear.overflowed && (!free || (is_natural && kind == LOGIC_AT_LEAST_ZERO)))
        return logic_constant(pool, kind == LOGIC_ZERO ? linear.constant == 0 : is_natural);
    return add(pool, (Logic){.kind = kind, .free = free, .linear = linear});
}

const Logic *logic_at_least(LogicPool *pool, Linear a, Linear b) {
    return compare(pool, LOGIC_AT_LEAST_ZERO, linear_at_least(a, b));
}

const Logic *logic_above(LogicPool *pool, Linear a, Linear b) {
    return compare(pool, LOGIC_AT_LEAST_ZERO, linear_above(a, b));
}

const Logic *logic_equal(LogicPool *pool, Linear a, Linear b) {
    return compare(pool, LOGIC_ZERO, linear_at_least(a, b));
}

const Logic *logic_bits(LogicPool *pool, size_t first, size_t second, size_t result,
                        unsigned truth) {
    return add(pool, (Logic){.kind = LOGIC_BITS,
                             .free = tracks_from(first, 1) | tracks_from(second, 1) |
                                     tracks_from(result, 1),
                             .tracks = {(uint8_t)first, (uint8_t)second, (uint8_t)result},
                             .number = truth});
}

const Logic *logic_on_digits(LogicPool *pool, LogicKind kind, size_t track, unsigned number) {
    return add(pool, (Logic){.kind = kind,
                             .free = tracks_from(track, 1),
                             .tracks = {(uint8_t)track},
                             .number = number});
}

const Logic *logic_automaton(LogicPool *pool, Automaton *automaton) {
    return add(pool,
               (Logic){.kind = LOGIC_AUTOMATON, .free = automaton->tracks, .automaton = automaton});
}

static const Logic *join(LogicPool *pool, LogicKind kind, const Logic *left, const Logic *right) {
    const bool decisive = kind == LOGIC_OR;
    if (logic_is(left, decisive) || logic_is(right, !decisive)) return left;
    if (logic_is(right, decisive) || logic_is(left, !decisive)) return right;
    return add(
        pool,
        (Logic){.kind = kind, .free = left->free | right->free, .left = left, .right = right});
}

const Logic *logic_and(LogicPool *pool, const Logic *left, const Logic *right) {
    return join(pool, LOGIC_AND, left, right);
}

const Logic *logic_or(LogicPool *pool, const Logic *left, const Logic *right) {
    return join(pool, LOGIC_OR, left, right);
}

const Logic *logic_not(LogicPool *pool, const Logic *logic) {
    if (logic->kind == LOGIC_NOT) return logic->left;
    if (logic->kind == LOGIC_AT_LEAST_ZERO) return logic_above(pool, (Linear){0}, logic->linear);
    return add(pool, (Logic){.kind = LOGIC_NOT, .free = logic->free, .left = logic});
}

const Logic *logic_but_not(LogicPool *pool, const Logic *left, const Logic *right) {
    return logic_and(pool, left, logic_not(pool, right));
}

const Logic *logic_differ(LogicPool *pool, const Logic *left, const Logic *right) {
    const Logic *only_left = logic_but_not(pool, left, right);
    return logic_or(pool, only_left, logic_but_not(pool, right, left));
}

const Logic *logic_exists(LogicPool *pool, uint32_t tracks, const Logic *logic) {
    for (size_t track = LINEAR_SLOTS; track-- > 0;)
        if ((tracks & logic->free) >> track & 1)
            logic = add(pool, (Logic){.kind = LOGIC_EXISTS,
                                      .free = logic->free & ~tracks_from(track, 1),
                                      .left = logic,
                                      .tracks = {(uint8_t)track}});
    return logic;
}

const Logic *logic_never(LogicPool *pool, const Logic *logic) {
    return logic_not(pool, logic_exists(pool, logic->free, logic));
}

const Logic *logic_swap(LogicPool *pool, const Logic *logic, size_t one, size_t other,
                        size_t count) {
    if (one == other || !(logic->free & (tracks_from(one, count) | tracks_from(other, count))))
        return logic;
    Logic moved = {.kind = LOGIC_MOVED, .left = logic};
    for (size_t track = 0; track < LINEAR_SLOTS; track++) {
        const size_t place = track - one < count     ? track - one + other
                             : track - other < count ? track - other + one
                                                     : track;
        moved.tracks[track] = (uint8_t)place;
        moved.free |= (logic->free >> track & 1) << place;
    }
    return add(pool, moved);
}
