/* Recognises subtraction games: each result is the heap less an amount that does not depend on the
 * heap. A rule may still mention the heap in a bound that is redundant, such as `k <= n`, because
 * it only excludes takes that are larger than the heap. Interval arithmetic then bounds the
 * takes. */
#include "rules/algebra.h"
#include "rules/recognisers/recognisers.h"
#include "rules/run.h"

static bool is_positive(const Expression *node, const Interval *variables) {
    return !expression_uses(node, SLOT_HEAP) && expression_interval(node, variables).low > 0;
}

/* Returns a power d such that the expression is at least k^d for every k >= 1, or -1 if none is
 * known. */
static int64_t growth(const Expression *node, size_t k, const Interval *variables) {
    if (!node->left) return is_variable(node, k) ? 1 : is_positive(node, variables) ? 0 : -1;
    if (node->operation != OP_ADD && node->operation != OP_MULTIPLY && node->operation != OP_POWER)
        return -1;
    const int64_t a = growth(node->left, k, variables);
    const int64_t b = growth(node->right, k, variables);
    if (a < 0 || b < 0) return -1;
    if (node->operation == OP_ADD) return a > b ? a : b;
    if (node->operation == OP_MULTIPLY) return a + b > 2 ? 2 : a + b;
    if (node->right->operation == OP_CONSTANT) return node->right->value > 1 && a ? 2 : a;
    return a || (b && node->left->operation == OP_CONSTANT && node->left->value > 1);
}

/* Whether the result is n - E * k, and the end n / E. */
static bool ends_at_cofactor(const Expression *result, size_t k, const Expression *end,
                             const Interval *variables) {
    if (end->operation != OP_DIVIDE || !is_variable(end->left, SLOT_HEAP) ||
        result->operation != OP_SUBTRACT || !is_variable(result->left, SLOT_HEAP) ||
        result->right->operation != OP_MULTIPLY || !is_positive(end->right, variables))
        return false;
    const Expression *take = result->right;
    return (is_variable(take->left, k) && expression_same(take->right, end->right)) ||
           (is_variable(take->right, k) && expression_same(take->left, end->right));
}

/* Returns whether an upper end that depends on the heap is redundant: every member above `end` +
 * `shift` takes more than the heap holds. With such an end, min(end, 3) is just 3. */
static bool is_redundant_end(const Expression *result, size_t k, const Expression *end,
                             int64_t shift, const Interval *variables) {
    if (end->operation == OP_MIN && !end->left->uses)
        return is_redundant_end(result, k, end->right, shift, variables);
    if (end->operation == OP_MIN && !end->right->uses)
        return is_redundant_end(result, k, end->left, shift, variables);
    if (shift == 0 && ends_at_cofactor(result, k, end, variables)) return true;
    if (end->uses != 1 << SLOT_HEAP) return false;
    int64_t cost = 0;
    int64_t spared = 0;
    int64_t power = 1;
    if (expression_intercept(result, &spared) && expression_slope(result, k, &cost) && cost < 0 &&
        cost > INT32_MIN && !(result->uses & ~(end->uses | (uint64_t)1 << k))) {
        cost = -cost;
    } else if (result->operation == OP_SUBTRACT && is_variable(result->left, SLOT_HEAP) &&
               (power = growth(result->right, k, variables)) > 0) {
        cost = 1;
        spared = 0;
    } else {
        return false;
    }
    /* Now each k >= 1 takes at least cost * k^power - spared. */
    if (end->operation == OP_ISQRT)
        return is_variable(end->left, SLOT_HEAP) && power > 1 && shift == 0;
    if (end->operation == OP_DIVIDE)
        return is_variable(end->left, SLOT_HEAP) && constant_divisor(end) &&
               constant_divisor(end) <= cost && spared <= 0 && shift == 0;
    int64_t slope = 0;
    int64_t extra = 0;
    return expression_slope(end, SLOT_HEAP, &slope) && slope >= 1 &&
           expression_intercept(end, &extra) && (Signed128)extra + shift >= 0 &&
           (Signed128)cost * ((Signed128)extra + shift + 1) > spared;
}

static bool is_redundant_condition(const Expression *result, const Expression *condition,
                                   const Interval *variables) {
    if (condition->operation != OP_AT_MOST && condition->operation != OP_LESS) return false;
    const Expression *left = condition->left;
    const Expression *right = condition->right;
    if (left->operation == OP_VARIABLE && left->value != SLOT_HEAP &&
        is_redundant_end(result, (size_t)left->value, right,
                         condition->operation == OP_LESS ? -1 : 0, variables))
        return true;
    /* A condition is also redundant if it says "take <= n" or "result >= 0" in the result's own
     * words. */
    return condition->operation == OP_AT_MOST &&
           ((left->operation == OP_CONSTANT && left->value == 0 &&
             expression_same(right, result)) ||
            (result->operation == OP_SUBTRACT && expression_same(left, result->right) &&
             expression_same(right, result->left)));
}

static bool ignores_heap(Formula formula) {
    return !formula.tree || !expression_uses(formula.tree, SLOT_HEAP);
}

static bool sets_ignore_heap(const Rule *rule, const Expression *result,
                             const Interval *variables) {
    VEC_EACH (loop, &rule->loops) {
        VEC_EACH (term, &loop->terms) {
            if (!ignores_heap(term->low) ||
                !(ignores_heap(term->high) ||
                  is_redundant_end(result, loop->slot, term->high.tree, 0, variables)) ||
                !(ignores_heap(term->upto) ||
                  is_redundant_end(result, loop->slot, term->upto.tree, 0, variables)))
                return false;
        }
    }
    return true;
}

/* Narrows a loop's interval by a conjunct such as k > 0. */
static void narrow(const Expression *conjunct, Interval *variables) {
    if (conjunct->operation != OP_AT_MOST && conjunct->operation != OP_LESS) return;
    const int strict = conjunct->operation == OP_LESS;
    const Expression *left = conjunct->left;
    const Expression *right = conjunct->right;
    if (left->operation == OP_VARIABLE && right->operation == OP_CONSTANT) {
        Interval *own = &variables[left->value];
        const Signed128 end = (Signed128)right->value - strict;
        if (end < own->high && end >= own->low) own->high = end;
    } else if (left->operation == OP_CONSTANT && right->operation == OP_VARIABLE) {
        Interval *own = &variables[right->value];
        const Signed128 end = (Signed128)left->value + strict;
        if (end > own->low && end <= own->high) own->low = end;
    }
}

/* Bounds the takes of a rule. Returns false unless they are shown not to depend on the heap. */
static bool bound_takes(const Rule *rule, Interval *takes) {
    const Expression *result = single_result(rule);
    if (!result || !has_slope(result, SLOT_HEAP, 1)) return false;
    Interval variables[MAX_VARIABLES] = {[SLOT_HEAP] = {0, UNLIMITED}};
    VEC_EACH (loop, &rule->loops) variables[loop->slot] = loop_interval(loop, variables);
    Conjuncts conjuncts = {0};
    list_conjuncts(rule->condition.tree, &conjuncts);
    bool independent = sets_ignore_heap(rule, result, variables);
    VEC_EACH (conjunct, &conjuncts)
        independent &= !expression_uses(*conjunct, SLOT_HEAP) ||
                       is_redundant_condition(result, *conjunct, variables);
    VEC_EACH (conjunct, &conjuncts) narrow(*conjunct, variables);
    VEC_FREE(&conjuncts);
    variables[SLOT_HEAP] = (Interval){0, 0};
    const Interval left = expression_interval(result, variables);
    *takes = (Interval){-left.high, -left.low};
    return independent;
}

bool recognise_subtraction(const RuleBook *book, gamesolve_traits *traits) {
    Signed128 largest = 0;
    VEC_EACH (rule, &book->rules) {
        Interval takes;
        if (!bound_takes(rule_normal(rule), &takes) || takes.low < 1) return false;
        if (takes.high > largest) largest = takes.high;
    }
    traits->shape = GAMESOLVE_SUBTRACT;
    traits->largest_take = largest < UNLIMITED ? (uint64_t)largest : UINT64_MAX;
    return true;
}

/* A sink that turns the options of one heap into takes. */
typedef struct {
    gamesolve_sink sink;
    gamesolve_sink *out;
    uint64_t heap;
} LeftHeapSink;

static bool put_takes(gamesolve_sink *self, const uint64_t *left, size_t results, size_t count,
                      size_t length) {
    const LeftHeapSink *sink = (const LeftHeapSink *)self;
    uint64_t takes[EVALUATOR_LANES];
    for (size_t i = 0; i < results; i++) takes[i] = sink->heap - left[i];
    return sink->out->put_block(sink->out, takes, results, count, length);
}

static void pass_on_fault(gamesolve_sink *self, gamesolve_fault fault, const char *sentence) {
    gamesolve_sink *out = ((LeftHeapSink *)self)->out;
    out->fail(out, fault, sentence);
}

void subtraction_takes(RuleBook *book, uint64_t most, gamesolve_sink *out) {
    LeftHeapSink sink = {{.put_block = put_takes, .fail = pass_on_fault}, out, most};
    rule_book_run(book, &most, &sink.sink);
}
