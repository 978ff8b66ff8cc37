#include "rules/normal_form.h"

#include "rules/algebra.h"
#include "rules/form.h"

/* Larger formulas are left as they are. */
enum { DEEPEST = 12, MOST_CONJUNCTS = 8 };

static bool is_low_mask(const Expression *node) {
    return is_constant_within(node, 1, INT64_MAX / 2) && (node->value & (node->value + 1)) == 0;
}

/* Changes a node in place, so that all its parents see the change. */
static void replace(Expression *node, Operation operation, Expression *left, Expression *right) {
    node->operation = operation;
    node->left = left;
    node->right = right;
}

/* Rewrites a mask of low bits as a remainder, and a shift as a product or quotient. Division rounds
 * down, so the rewrites hold for negative numbers too. */
static void rewrite_bits(Scope *scope, Expression *node) {
    Expression *left = node->left;
    Expression *right = node->right;
    const bool shifts = node->operation == OP_SHIFT_LEFT || node->operation == OP_SHIFT_RIGHT;
    if (node->operation == OP_BIT_AND && is_low_mask(right)) {
        replace(node, OP_MODULO, left, expression_constant(scope, right->value + 1));
    } else if (node->operation == OP_BIT_AND && is_low_mask(left)) {
        replace(node, OP_MODULO, right, expression_constant(scope, left->value + 1));
    } else if (shifts && is_constant_within(right, 0, 62)) {
        replace(node, node->operation == OP_SHIFT_LEFT ? OP_MULTIPLY : OP_DIVIDE, left,
                expression_constant(scope, INT64_C(1) << right->value));
    }
}

static Expression *add_multiple(Scope *scope, Expression *sum, int64_t factor, size_t slot) {
    if (!factor) return sum;
    Expression *own = expression_variable(scope, slot);
    if (factor != 1)
        own = expression_apply(scope, OP_MULTIPLY, expression_constant(scope, factor), own);
    return sum->operation == OP_CONSTANT && !sum->value ? own
                                                        : expression_apply(scope, OP_ADD, own, sum);
}

/* Collects the terms of a linear expression, so that what cancels is gone. */
static Expression *collected(Scope *scope, Expression *node) {
    int64_t constant = 0;
    int64_t slopes[2] = {0};
    if (!expression_intercept(node, &constant) || !expression_slope(node, SLOT_HEAP, &slopes[0]) ||
        !expression_slope(node, SLOT_INNERMOST, &slopes[1]))
        return node;
    Expression *sum = expression_constant(scope, constant);
    return add_multiple(scope, add_multiple(scope, sum, slopes[0], SLOT_HEAP), slopes[1],
                        SLOT_INNERMOST);
}

/* Returns n - node. */
static Expression *heap_less(Scope *scope, Expression *node) {
    if (node && (node->operation == OP_MIN || node->operation == OP_MAX))
        return expression_apply(scope, node->operation == OP_MIN ? OP_MAX : OP_MIN,
                                heap_less(scope, node->left), heap_less(scope, node->right));
    return collected(
        scope, expression_apply(scope, OP_SUBTRACT, expression_variable(scope, SLOT_HEAP), node));
}

/* Replaces the member k by n - k. */
static Expression *with_take(Scope *scope, Expression *node) {
    if (!node || !expression_uses(node, SLOT_INNERMOST)) return node;
    if (!node->left) return heap_less(scope, node);
    return collected(scope, expression_on_term(scope, node->operation, node->term,
                                               with_take(scope, node->left),
                                               with_take(scope, node->right)));
}

/* Restates `k for k in A..B if C` as `n - k for k in n - B..n - A if C`, with n - k for k in C. */
static void restate_by_take(Rule *rule, Scope *scope) {
    Term *range = only_range(rule);
    Expression *condition = rule->condition.tree;
    if (!range || !rule->numbers.at || !is_variable(single_result(rule), SLOT_INNERMOST) ||
        range->low.tree->depth > DEEPEST || range->high.tree->depth > DEEPEST ||
        (condition && condition->depth > DEEPEST))
        return;
    Expression *low = heap_less(scope, range->high.tree);
    range->high.tree = heap_less(scope, range->low.tree);
    range->low.tree = low;
    rule->numbers.at[0].tree =
        expression_apply(scope, OP_SUBTRACT, expression_variable(scope, SLOT_HEAP),
                         expression_variable(scope, SLOT_INNERMOST));
    rule->condition.tree = with_take(scope, condition);
}

/* Either operand may be NULL, which stands for no condition. */
static Expression *both(Scope *scope, Expression *left, Expression *right) {
    return left && right ? expression_apply(scope, OP_AND, left, right) : left ? left : right;
}

/* Returns whether a guard is redundant: the rule is shown to have no legal move that fails it. A
 * guard that could fault is never redundant, since the fault must still be reported. */
static bool is_redundant(const Rule *rule, Scope *scope, Expression *guard) {
    if (expression_can_fault(guard)) return false;
    Rule failing = *rule;
    failing.condition.tree =
        both(scope, rule->condition.tree, expression_apply(scope, OP_NOT, guard, NULL));
    Form form = form_of_rule(&failing, 1);
    const bool has_no_move = !form.unread && !form.cases.count;
    form_free(&form);
    return has_no_move;
}

static void drop_redundant_ends(Rule *rule, Scope *scope) {
    VEC_EACH (loop, &rule->loops) {
        Formula *upto = &loop->terms.at[0].upto;
        Expression *end = upto->tree;
        if (loop->terms.count != 1 || !end || !expression_uses(end, SLOT_HEAP)) continue;
        upto->tree = NULL;
        if (!is_redundant(
                rule, scope,
                expression_apply(scope, OP_AT_MOST, expression_variable(scope, loop->slot), end)))
            upto->tree = end;
    }
}

/* Starts a range at 1 if its member 0 gives no move, as in `k in 0..n if k % 2`. A range from 0
 * would look like a pass. */
static void drop_redundant_zero(Rule *rule, Scope *scope) {
    Term *range = only_range(rule);
    if (!range || !is_constant_within(range->low.tree, 0, 0)) return;
    Expression *one = expression_constant(scope, 1);
    Expression *member = expression_variable(scope, SLOT_INNERMOST);
    if (is_redundant(rule, scope, expression_apply(scope, OP_AT_MOST, one, member)))
        range->low.tree = one;
}

/* Returns the `and` of the conjuncts other than the one at `skipped`. A conjunct may be NULL. */
static Expression *join_conjuncts(Scope *scope, const Conjuncts *conjuncts, size_t skipped) {
    Expression *all = NULL;
    for (size_t i = 0; i < conjuncts->count; i++)
        if (i != skipped) all = both(scope, all, conjuncts->at[i]);
    return all;
}

static void drop_redundant_guards(Rule *rule, Scope *scope) {
    Conjuncts guards = {0};
    list_conjuncts(rule->condition.tree, &guards);
    for (size_t i = 0; guards.count <= MOST_CONJUNCTS && i < guards.count; i++) {
        rule->condition.tree = join_conjuncts(scope, &guards, i);
        if (is_redundant(rule, scope, guards.at[i])) guards.at[i] = NULL;
    }
    rule->condition.tree = join_conjuncts(scope, &guards, SIZE_MAX);
    VEC_FREE(&guards);
}

/* Narrows a range by a conjunct such as k <= n / 2. Returns false for any other form. */
static bool narrow_range(Term *range, Scope *scope, const Expression *conjunct) {
    if (conjunct->operation != OP_LESS && conjunct->operation != OP_AT_MOST) return false;
    const bool is_upper = is_variable(conjunct->left, SLOT_INNERMOST);
    Expression *end = is_upper ? conjunct->right : conjunct->left;
    if (!is_variable(is_upper ? conjunct->left : conjunct->right, SLOT_INNERMOST) ||
        expression_uses(end, SLOT_INNERMOST) || expression_can_fault(end))
        return false;
    if (conjunct->operation == OP_LESS)
        end = expression_apply(scope, is_upper ? OP_SUBTRACT : OP_ADD, end,
                               expression_constant(scope, 1));
    Formula *own = is_upper ? &range->high : &range->low;
    own->tree = expression_apply(scope, is_upper ? OP_MIN : OP_MAX, own->tree, end);
    return true;
}

/* Turns conjuncts that bound the member into the ends of its range. The aim is a rule without a
 * condition, which can be recognised as a window. So the range changes only if no conjunct is left
 * over. */
static void fold_bounds_into_range(Rule *rule, Scope *scope) {
    Term *range = only_range(rule);
    if (!range) return;
    Conjuncts bounds = {0};
    Term narrowed = *range;
    list_conjuncts(rule->condition.tree, &bounds);
    bool are_bounds = bounds.count <= MOST_CONJUNCTS;
    VEC_EACH (bound, &bounds) are_bounds = are_bounds && narrow_range(&narrowed, scope, *bound);
    VEC_FREE(&bounds);
    if (!are_bounds) return;
    *range = narrowed;
    rule->condition.tree = NULL;
}

/* Copies a rule. The copy shares the expressions, which the scope owns, and lacks the members that
 * a named set has listed on demand. */
static Rule *copy_rule(const Rule *rule) {
    Rule *copy = NEW(Rule);
    *copy = (Rule){.source = rule->source, .repeats = rule->repeats, .condition = rule->condition};
    VEC_EACH (number, &rule->numbers) VEC_PUSH(&copy->numbers, *number);
    VEC_EACH (times, &rule->times) VEC_PUSH(&copy->times, *times);
    VEC_EACH (loop, &rule->loops) {
        Loop own = {.slot = loop->slot};
        VEC_EACH (term, &loop->terms) {
            Term item = *term;
            item.list = (Integers){0};
            item.named.members = (Words){0};
            item.named.listed_to = 0;
            item.file_name = NULL;
            VEC_EACH (member, &term->list) VEC_PUSH(&item.list, *member);
            VEC_PUSH(&own.terms, item);
        }
        VEC_PUSH(&copy->loops, own);
    }
    return copy;
}

void rule_book_normalise(RuleBook *book) {
    Scope *scope = &book->scope;
    for (size_t i = 0; i < scope->nodes.count; i++) rewrite_bits(scope, scope->nodes.at[i]);
    /* Tuples are reasoned about only through their linear form, which no such spelling changes. */
    if (book->coordinates != 1) return;
    VEC_EACH (rule, &book->rules) {
        rule->normal = copy_rule(rule);
        restate_by_take(rule->normal, scope);
        drop_redundant_ends(rule->normal, scope);
        drop_redundant_zero(rule->normal, scope);
        drop_redundant_guards(rule->normal, scope);
        fold_bounds_into_range(rule->normal, scope);
    }
}
