#include "rules/algebra.h"

static Signed128 lesser(Signed128 a, Signed128 b) {
    return a < b ? a : b;
}

static Signed128 greater(Signed128 a, Signed128 b) {
    return a > b ? a : b;
}

static bool is_unlimited(Signed128 end) {
    return end >= UNLIMITED || end <= -UNLIMITED;
}

static Signed128 clamp(Signed128 end) {
    return greater(-UNLIMITED, lesser(UNLIMITED, end));
}

/* Adds two lower ends or two upper ends. `side` is the infinity on that side of an interval. */
static Signed128 add_ends(Signed128 a, Signed128 b, Signed128 side) {
    return a == side || b == side ? side : clamp(a + b);
}

static Interval multiply(Interval a, Interval b) {
    const Signed128 corners[] = {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high};
    return (Interval){
        clamp(lesser(lesser(corners[0], corners[1]), lesser(corners[2], corners[3]))),
        clamp(greater(greater(corners[0], corners[1]), greater(corners[2], corners[3])))};
}

/* Computes one end of the result of an operation that rises with both operands. An unlimited
 * operand, or a fault, gives the infinity `side`. */
static Signed128 apply_to_end(Operation operation, Signed128 a, Signed128 b, Signed128 side) {
    int64_t result = 0;
    if (is_unlimited(a) || is_unlimited(b) ||
        apply(operation, (int64_t)a, (int64_t)b, &result) != FAULT_NONE)
        return side;
    return result;
}

static Interval apply_rising(Operation operation, Interval a, Interval b) {
    return (Interval){apply_to_end(operation, a.low, b.low, -UNLIMITED),
                      apply_to_end(operation, a.high, b.high, UNLIMITED)};
}

Interval expression_interval(const Expression *expression, const Interval *variables) {
    if (expression->operation == OP_CONSTANT)
        return (Interval){expression->value, expression->value};
    if (expression->operation == OP_VARIABLE) return variables[expression->value];
    if (expression->operation >= OP_LESS && expression->operation <= OP_OR) return ANY_NUMBER;
    const Interval a = expression_interval(expression->left, variables);
    const Interval b = expression->right ? expression_interval(expression->right, variables) : a;
    switch (expression->operation) {
    case OP_ADD:
        return (Interval){add_ends(a.low, b.low, -UNLIMITED), add_ends(a.high, b.high, UNLIMITED)};
    case OP_SUBTRACT:
        return (Interval){add_ends(a.low, -b.high, -UNLIMITED),
                          add_ends(a.high, -b.low, UNLIMITED)};
    case OP_MULTIPLY: return multiply(a, b);
    case OP_DIVIDE:
        return constant_divisor(expression) ? apply_rising(OP_DIVIDE, a, b) : ANY_NUMBER;
    case OP_MODULO: return b.low > 0 ? (Interval){0, b.high} : ANY_NUMBER;
    case OP_POWER: return a.low > 0 && b.low >= 0 ? apply_rising(OP_POWER, a, b) : ANY_NUMBER;
    case OP_ISQRT: return a.low >= 0 ? apply_rising(OP_ISQRT, a, a) : (Interval){0, UNLIMITED};
    case OP_MIN: return (Interval){lesser(a.low, b.low), lesser(a.high, b.high)};
    case OP_MAX: return (Interval){greater(a.low, b.low), greater(a.high, b.high)};
    default: return ANY_NUMBER;
    }
}

static Interval term_interval(const Term *term, const Interval *variables) {
    int64_t first = 0;
    switch (term->kind) {
    case TERM_RANGE:
        return (Interval){
            expression_interval(term->low.tree, variables).low,
            expression_interval(term->high.tree ? term->high.tree : term->low.tree, variables)
                .high};
    case TERM_LIST:
        return term->list.count ? (Interval){term->list.at[0], VEC_LAST(&term->list)}
                                : (Interval){1, 1};
    case TERM_OPEN_LIST: return (Interval){term->list.at[0], UNLIMITED};
    case TERM_DIGITS: return (Interval){0, 9};
    case TERM_NAMED: return (Interval){term->named.name == SET_PRIMES ? 2 : 1, UNLIMITED};
    case TERM_SEQUENCE:
        return expression_at(term->low.tree, 0, 1, &first) ? (Interval){first, UNLIMITED}
                                                           : ANY_NUMBER;
    default: {
        const Interval argument = expression_interval(term->low.tree, variables);
        return (Interval){1, greater(1, greater(argument.high, -argument.low))};
    }
    }
}

Interval loop_interval(const Loop *loop, const Interval *variables) {
    Interval all = {UNLIMITED, -UNLIMITED};
    VEC_EACH (term, &loop->terms) {
        Interval own = term_interval(term, variables);
        if (term->upto.tree)
            own.high = lesser(own.high, expression_interval(term->upto.tree, variables).high);
        all = (Interval){lesser(all.low, own.low), greater(all.high, greater(own.low, own.high))};
    }
    return all;
}

bool expression_at(const Expression *expression, int64_t heap, int64_t other, int64_t *value) {
    return expression_value(expression, heap, other, value) == FAULT_NONE;
}

bool expression_same(const Expression *left, const Expression *right) {
    enum { DEEPEST = 16 };
    if (!left || !right) return left == right;
    return left->depth <= DEEPEST && left->operation == right->operation &&
           left->value == right->value && left->term == right->term &&
           expression_same(left->left, right->left) && expression_same(left->right, right->right);
}

void list_conjuncts(Expression *condition, Conjuncts *conjuncts) {
    if (!condition) return;
    if (condition->operation != OP_AND) {
        VEC_PUSH(conjuncts, condition);
        return;
    }
    list_conjuncts(condition->left, conjuncts);
    list_conjuncts(condition->right, conjuncts);
}

int64_t constant_divisor(const Expression *expression) {
    const bool divides = expression->operation == OP_DIVIDE || expression->operation == OP_MODULO;
    return divides && expression->right && expression->right->operation == OP_CONSTANT &&
                   expression->right->value > 0
               ? expression->right->value
               : 0;
}

bool has_slope(const Expression *expression, size_t slot, int64_t slope) {
    int64_t found = 0;
    return expression_slope(expression, slot, &found) && found == slope;
}

const Expression *single_result(const Rule *rule) {
    return rule->numbers.count == 1 && !rule->repeats ? rule->numbers.at[0].tree : NULL;
}

Term *only_range(const Rule *rule) {
    if (rule->loops.count != 1 || rule->loops.at[0].terms.count != 1) return NULL;
    Term *term = rule->loops.at[0].terms.at;
    return term->kind == TERM_RANGE && term->high.tree && !term->upto.tree ? term : NULL;
}
