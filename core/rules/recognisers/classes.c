/* Finds the residue classes that the takes of an endless subtraction set fall in.
 *
 * An expression built from + - *, constant powers, and division by positive constants is periodic
 * in its variable modulo any m. So evaluating one period of members shows every class. */
#include "rules/algebra.h"
#include "rules/recognisers/recognisers.h"

enum { LONGEST_PERIOD = 1 << 22, DEEPEST = 64 };

/* Returns the least common multiple of two periods. Here and below, 0 means that there is no known
 * period, or that it is too long. */
static uint64_t common_period(uint64_t a, uint64_t b) {
    const uint64_t both = a && b ? a / gcd(a, b) * b : 0;
    return both <= LONGEST_PERIOD ? both : 0;
}

/* Returns a period of the expression modulo `modulus`, in the loop's member. The heap counts as a
 * constant, since it cancels in the take. */
static uint64_t period_modulo(const Expression *node, uint64_t modulus) {
    if (!(node->uses & ~(uint64_t)1)) return 1;
    if (modulus > LONGEST_PERIOD) return 0;
    const uint64_t divisor = (uint64_t)constant_divisor(node);
    switch (node->operation) {
    case OP_VARIABLE: return modulus;
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
        return common_period(period_modulo(node->left, modulus),
                             period_modulo(node->right, modulus));
    case OP_POWER:
        return node->right->operation == OP_CONSTANT ? period_modulo(node->left, modulus) : 0;
    case OP_DIVIDE:
        return divisor && divisor <= LONGEST_PERIOD ? period_modulo(node->left, modulus * divisor)
                                                    : 0;
    case OP_MODULO: return divisor ? period_modulo(node->left, divisor) : 0;
    default: return 0;
    }
}

/* Returns a period of the expression's value itself, as for k % 3 == 1. */
static uint64_t exact_period(const Expression *node) {
    if (!node || !node->uses) return 1;
    if (node->operation == OP_VARIABLE || node->uses & 1 || node->depth > DEEPEST) return 0;
    if (node->operation == OP_MODULO && constant_divisor(node)) return period_modulo(node, 1);
    const uint64_t left = exact_period(node->left);
    return left ? common_period(left, exact_period(node->right)) : 0;
}

/* The state of marking the classes of one rule's takes modulo `modulus`. The members of its loop
 * matter only modulo `period`. */
typedef struct {
    const Expression *result;
    Conjuncts conditions; /* the periodic conjuncts; leaving out the others only adds classes */
    uint64_t period, modulus;
    /* NULL, or the classes of a named set in which a conjunct requires the member to lie. */
    bool *allowed;
    bool *classes;
} ClassMarking;

static bool mark_member(const ClassMarking *marking, int64_t member) {
    int64_t value = 0;
    checked_divide(true, member, (int64_t)marking->period, &member);
    if (marking->allowed && !marking->allowed[member]) return true;
    VEC_EACH (condition, &marking->conditions) {
        if (!expression_at(*condition, 0, member, &value)) return false;
        if (!value) return true;
    }
    if (!expression_at(marking->result, 0, member, &value)) return false;
    checked_divide(true, value, (int64_t)marking->modulus, &value);
    marking->classes[(marking->modulus - (uint64_t)value) % marking->modulus] = true;
    return true;
}

static bool mark_named(const ClassMarking *marking, const NamedSet *set) {
    bool *members = NEW_ARRAY(bool, marking->period);
    named_set_classes(set, marking->period, members);
    bool known = true;
    for (uint64_t c = 0; known && c < marking->period; c++)
        known = !members[c] || mark_member(marking, (int64_t)c);
    memory_free(members);
    return known;
}

static bool mark_range(const ClassMarking *marking, const Term *range) {
    const Expression *low = range->low.tree;
    const Expression *high = range->high.tree ? range->high.tree : low;
    if (low->operation != OP_CONSTANT) return false;
    for (Signed128 k = low->value; k < (Signed128)low->value + marking->period && k <= INT64_MAX &&
                                   (high->operation != OP_CONSTANT || k <= high->value);
         k++)
        if (!mark_member(marking, (int64_t)k)) return false;
    return true;
}

/* Tests a sample of a sequence for increase: one period, and then ever later terms until they
 * overflow. A sequence that stops increasing is an error from there on, and has no period to
 * prove. */
static bool keeps_increasing(const Expression *term, uint64_t period) {
    int64_t before = 0;
    int64_t member = 0;
    for (int64_t i = 1; i < INT64_MAX / 2; i = (uint64_t)i <= period ? i + 1 : 2 * i) {
        if (!expression_at(term, 0, i, &before) || !expression_at(term, 0, i + 1, &member)) break;
        if (member <= before) return false;
    }
    return true;
}

static bool mark_term(const ClassMarking *marking, const Term *term) {
    if (term->kind == TERM_NAMED) return mark_named(marking, &term->named);
    if (term->kind == TERM_RANGE) return mark_range(marking, term);
    if (term->kind == TERM_LIST) {
        VEC_EACH (member, &term->list)
            if (!mark_member(marking, *member)) return false;
        return true;
    }
    const uint64_t period =
        term->kind == TERM_SEQUENCE ? period_modulo(term->low.tree, marking->period) : 0;
    for (uint64_t i = 1; i <= period; i++) {
        int64_t member = 0;
        if (!expression_at(term->low.tree, 0, (int64_t)i, &member) || !mark_member(marking, member))
            return false;
    }
    return period > 0 && keeps_increasing(term->low.tree, period);
}

/* Returns the set in which a conjunct such as `k in squares` or `is_prime(k)` requires the member
 * to lie, or NULL. */
static const NamedSet *required_set(const Expression *conjunct) {
    static const NamedSet primes = {.name = SET_PRIMES};
    if (!is_variable(conjunct->left, SLOT_INNERMOST)) return NULL;
    if (conjunct->operation == OP_IS_PRIME) return &primes;
    const bool is_named = conjunct->operation == OP_TERM_HAS && conjunct->term->kind == TERM_NAMED;
    return is_named ? &conjunct->term->named : NULL;
}

static bool mark_loop(const Loop *loop, const NamedSet *required, ClassMarking *marking) {
    bool known = true;
    if (required) marking->allowed = NEW_ARRAY(bool, marking->period);
    if (required) named_set_classes(required, marking->period, marking->allowed);
    VEC_EACH (term, &loop->terms) known = known && mark_term(marking, term);
    memory_free(marking->allowed);
    marking->allowed = NULL;
    return known;
}

static bool mark_rule(const Rule *rule, ClassMarking *marking) {
    marking->result = single_result(rule);
    marking->period = period_modulo(marking->result, marking->modulus);
    Conjuncts all = {0};
    const NamedSet *required = NULL;
    list_conjuncts(rule->condition.tree, &all);
    marking->conditions.count = 0;
    VEC_EACH (conjunct, &all) {
        if (!required) required = required_set(*conjunct);
        const uint64_t both = common_period(marking->period, exact_period(*conjunct));
        if (!both) continue;
        marking->period = both;
        VEC_PUSH(&marking->conditions, *conjunct);
    }
    VEC_FREE(&all);
    if (!marking->period || rule->loops.count > 1) return false;
    return rule->loops.count ? mark_loop(rule->loops.at, required, marking)
                             : mark_member(marking, 0);
}

bool subtraction_classes(const RuleBook *book, uint64_t modulus, bool *classes) {
    ClassMarking marking = {.modulus = modulus};
    marking.classes = classes;
    bool known = true;
    VEC_EACH (rule, &book->rules) known = known && mark_rule(rule_normal(rule), &marking);
    VEC_FREE(&marking.conditions);
    return known;
}
